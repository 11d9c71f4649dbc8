"""Where a build keeps what quotes its reviews: beside the pipeline, since `spacy package` copies
everything inside it."""

import os
from pathlib import Path

PIPELINE, PRIVATE = "pipeline", "private files"  # the kinds of the two folders


def private_folder(pipeline: str | Path) -> Path:
    return Path(f"{os.path.realpath(pipeline)}.private")


def kept_file(pipeline: str | Path, name: str) -> Path:
    """Version 0.1 kept these files inside the pipeline."""
    is_inside = Path(pipeline, "build.jsonl").exists()
    return (Path(pipeline) if is_inside else private_folder(pipeline)) / name
