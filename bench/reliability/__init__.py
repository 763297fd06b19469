"""Kills, long evenings and hours of sound."""
