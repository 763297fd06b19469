"""Hypotheses to meanings with probabilities, and those to a verdict."""
