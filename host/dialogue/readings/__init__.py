"""The few ways in which a turn with real cards may have gone, and how each further word weighs them."""
