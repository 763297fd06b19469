"""Typed lines, and the view as a terminal draws it. All text is shown as text."""
