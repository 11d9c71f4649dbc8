"""Annotated opinions, in whichever format they come."""
