"""The real command, a browser, a sound server and the models, as benchmarks and tests drive them."""
