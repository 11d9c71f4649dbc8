"""The reviews of a report. Their texts wait in a temporary file, so memory holds only numbers."""

import tempfile
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from os import SEEK_END
from typing import IO, Any

import numpy as np
import orjson

from ..corpus.dates import DateFinder
from ..corpus.in_memory import as_annotated
from ..corpus.screening import Copies
from ..errors import logger
from ..parallel import batched
from ..records import Placed, Review, from_row, to_row
from ..storage.jsonl import encodable
from ..text.personal import mask_details
from .groups import GroupColumn
from .periods import periods_of

_BATCH = 100_000


def shown(text: str) -> str:
    return mask_details(encodable(text))


class Ledger:
    """Holds each review once, with its details masked and a class as its `label`."""

    def __init__(
        self, file: IO[bytes], texts: Iterable[Any], by: str | None, date_column: str | None
    ) -> None:
        self._file, self.has_themes = file, False
        self._places = array("q")  # each review's start and length
        copies, ratings = Copies(), array("d")
        dates, column = DateFinder(date_column), None if by is None else GroupColumn(by)
        for text in as_annotated(texts):
            if not copies.has(text):
                self._write(text)
                ratings.append(np.nan if text.rating is None else text.rating)
                dates.add(text)
                if column:
                    column.add(text)
        copies.report()
        self.copies, self.ratings = copies.count, np.array(ratings)
        self.by, self.groups = by, column.finish() if column else None
        self.days, self.date_problem = dates.finish()
        self.periods = periods_of(self.days)
        if self.date_problem:
            logger.warning(f"Changes are left out where {self.date_problem}: write 2024-03-31")

    def _write(self, text: Review) -> None:
        self.has_themes = self.has_themes or any(opinion.theme for opinion in text.opinions)
        opinions = (
            o._replace(feature=encodable(o.feature), theme=o.theme and encodable(o.theme))
            for o in text.opinions
        )
        parts = shown(text.text), text.classes.get("label"), text.id and shown(text.id)
        self._places.extend(self._appended(*parts, opinions))

    def _appended(
        self, text: str, label: str | None, id_: str | None, opinions: Iterable[Placed]
    ) -> tuple[int, int]:
        line = orjson.dumps([text, label, id_, list(map(to_row, opinions))], default=float)
        return self._file.seek(0, SEEK_END), self._file.write(line)

    def revise(self, opinions_of: Callable[[list[Review]], list[list[Placed]]]) -> None:
        places = array("q")
        for batch in batched(self, _BATCH, lambda review: len(review.text)):
            for review, opinions in zip(batch, opinions_of(batch), strict=True):
                places.extend(self._appended(review.text, review.label, review.id, opinions))
        self._places = places

    def __len__(self) -> int:
        return len(self._places) // 2

    def __getitem__(self, number: int) -> Review:
        self._file.seek(self._places[2 * number])
        text, label, id_, opinions = orjson.loads(self._file.read(self._places[2 * number + 1]))
        return Review(text, label=label, id=id_, opinions=list(map(from_row, opinions)))

    def __iter__(self) -> Iterator[Review]:
        return map(self.__getitem__, range(len(self)))


@contextmanager
def open_ledger(
    texts: Iterable[Any], by: str | None = None, date_column: str | None = None
) -> Iterator[Ledger]:
    with tempfile.TemporaryFile() as file:
        yield Ledger(file, texts, by, date_column)
