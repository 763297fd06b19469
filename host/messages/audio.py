"""The form of sound between the microphone and the recogniser."""

RATE = 16_000
"""Samples a second, everywhere between the microphone's resampler and the recogniser."""
