"""The games. Each is one folder, its files in grammars/, and one line in GAMES."""
