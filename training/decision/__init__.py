"""Fitting the decision on what the real listener makes of simulated games."""
