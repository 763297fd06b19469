"""Cards, seats, events, views and what every game must offer. No I/O, no clock, and nothing else of ours."""
