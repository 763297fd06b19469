"""Turning what happened into sentences, now or after a silence."""
