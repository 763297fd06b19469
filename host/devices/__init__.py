"""Microphone, speaker, recordings and keyboard. They move samples and text, and know nothing of what those mean."""
