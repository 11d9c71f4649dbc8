"""Training the adapter and heads that the package ships. See docs/encoder.md."""
