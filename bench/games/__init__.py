"""Whole games at simulated tables."""
