"""Finding opinions with a small pretrained encoder, which needs no parser."""
