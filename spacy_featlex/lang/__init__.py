"""Per language, data only: cue words, word lists and dependency patterns."""

from .rules import Rules, get_rules, has_rules, read_rules

__all__ = ["Rules", "get_rules", "has_rules", "read_rules"]
