"""Reading reviews and labelled documents."""

import gzip
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from .records import Review, as_reviews


@dataclass(frozen=True)
class Columns:
    """The columns that the user named. The reader finds the others."""

    text: str | None = None
    title: str | None = None
    rating: str | None = None
    label: str | None = None


def read_reviews(
    *paths: str | Path, columns: Columns | None = None, labelled: bool = False
) -> Iterable[Review]:
    for path in paths:
        with gzip.open(path) if str(path).endswith(".gz") else open(path, "rb") as lines:
            yield from as_reviews(map(json.loads, lines))


def review_batches(
    reviews: Iterable[Any], *, characters: int, remote: bool = False
) -> Iterator[Iterable[Review]]:
    """Split reviews, in order, into picklable batches of about so many characters."""
    stream = as_reviews(reviews)
    while batch := list(islice(stream, max(characters // 500, 1))):
        yield batch
