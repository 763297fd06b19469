"""The recordings, synthetic voices, rooms and scenes that benchmarks and fitting share."""
