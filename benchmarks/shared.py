"""What the benchmarks have in common: the public data, and Markdown tables."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import spacy_featlex as featlex

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"

logging.getLogger("spacy_featlex").setLevel(logging.ERROR)


def reviews_of(domain: str) -> list[featlex.Review]:
    return list(featlex.read_reviews(DATA / domain / "reviews.jsonl.gz"))


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
