"""Opinions with no annotations: patterns over the parse."""
