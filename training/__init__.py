"""Making the fitted files in models/ and grammars/. bench/split.py says what may be fitted on."""
