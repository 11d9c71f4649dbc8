"""Finding the opinions in a parsed Doc."""
