"""Words in context: what negates, overrides or scales them, and what joins them."""
