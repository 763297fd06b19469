"""The microphone's sound without the host's own voice, and its levels over the room's noise."""
