"""Where someone's speech ends, and where it may have begun."""
