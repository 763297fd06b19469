"""How much the host talks."""
