"""The questions before and between games."""
