"""Words to meanings and lines to words, all from the data in grammars/. It knows no rules and no sound."""
