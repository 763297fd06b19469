"""A simulated table: synthetic guests in a noisy room, who play against the real host. For the demo and benchmarks."""
