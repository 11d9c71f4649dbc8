"""Reading annotated opinions."""

from pathlib import Path

import srsly

from .records import AnnotatedText, as_annotated


def read_annotations(*paths: str | Path) -> list[AnnotatedText]:
    return [text for path in paths for text in as_annotated(srsly.read_jsonl(path))]
