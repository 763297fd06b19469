"""The benchmarks, by subject. `python -m bench` lists them. Nothing here ships."""
