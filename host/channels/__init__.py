"""Where input comes from and where views go. A channel knows no game."""
