"""Labelled documents as the files that `featlex terms` and `spacy evaluate` read."""

from collections.abc import Sequence
from pathlib import Path

import srsly
from spacy.tokens import DocBin

from ..corpus import Review
from ..grammar.term_counts import blank_pipeline
from ..outputs import replace_folder


def write_holdout(
    train: Sequence[Review], test: Sequence[Review], folder: str | Path, *, lang: str = "en"
) -> None:
    """Write `train.jsonl`, and `test.spacy` with the labels as `doc.cats`."""
    classes = sorted({str(review.label) for review in (*train, *test)})
    tokenizer, docs = blank_pipeline(lang).tokenizer, DocBin(attrs=["ORTH"])
    for review in test:
        doc = tokenizer(review.text)
        doc.cats = {label: float(label == review.label) for label in classes}
        docs.add(doc)
    with replace_folder(folder) as fresh:
        srsly.write_jsonl(
            fresh / "train.jsonl", ({"text": r.text, "label": r.label} for r in train)
        )
        docs.to_disk(fresh / "test.spacy")
