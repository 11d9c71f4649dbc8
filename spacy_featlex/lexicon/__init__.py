"""What a lexicon is, and its files."""
