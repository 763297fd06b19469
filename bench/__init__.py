"""Benchmarks, and the scripts that make the fitted files. Nothing here ships."""
