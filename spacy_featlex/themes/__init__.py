"""Themes: one point that many people make. Grouping, naming, ranking, and change over time."""
