"""Which words fit a stretch of sound, and how well."""
