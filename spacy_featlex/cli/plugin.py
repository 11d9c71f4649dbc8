"""Adds `python -m spacy featlex`."""

from spacy.cli import app as spacy_app

from . import app

spacy_app.add_typer(app, name="featlex")
