"""Making the fitted files in models/ and grammars/. bench/audio/split.py says what may be fitted on."""
