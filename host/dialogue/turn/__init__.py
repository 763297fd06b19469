"""One utterance at the table, from the checks on it to its moves."""
