"""How much of what a table really says is understood, typed and spoken."""
