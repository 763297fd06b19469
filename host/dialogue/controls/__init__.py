"""Commands about the host itself, which change no game."""
