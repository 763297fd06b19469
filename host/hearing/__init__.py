"""Sound to a verdict: act, ask or ignore. It knows an Expectation's phrases, and nothing of games."""
