"""Undo, and replacing an earlier move."""
