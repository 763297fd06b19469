"""Microphone, speaker and recordings. They move samples, and know nothing of what those mean."""
