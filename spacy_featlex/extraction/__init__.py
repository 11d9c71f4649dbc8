"""Finding opinions in a parsed Doc, by patterns or by learned scorers."""
