"""What an opinion lexicon is, and looking its terms up."""
