"""The conversation, for any game: asking, checking, correcting, commands and set-up.

It does no I/O and reads no clock. An input and the time go in, and a Response comes out.
"""
