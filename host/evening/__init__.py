"""What outlives a game: the roster, the tally, the plan for the next game, and every step so far. No I/O, no words."""
