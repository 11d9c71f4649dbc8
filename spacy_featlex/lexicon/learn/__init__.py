"""The first paper, a section a file, and then the other evidence for a term's orientation."""
