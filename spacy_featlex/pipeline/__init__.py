"""The spaCy components, one a file, and the extensions that they set."""
