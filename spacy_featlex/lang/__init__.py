"""Per language, data only: cue words, word lists and dependency patterns."""
