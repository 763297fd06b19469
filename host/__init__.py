"""Partyhost. The public surface is the command line, the events and the saved files: see docs/interface.md."""
