"""Words in context: what negates, overrides or scales them, and what joins them."""

from .language import Grammar, get_grammar

__all__ = ["Grammar", "get_grammar"]
