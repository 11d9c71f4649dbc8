"""Our own files, and writing any file without losing someone's work."""
