"""Any supported file as rows of named cells: one file a format."""
