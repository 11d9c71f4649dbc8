"""Opinions by scorers that are trained on annotations."""
