"""The one loop, the session that it drives, and the threads that feed it."""
