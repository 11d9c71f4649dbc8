"""Making Reviews of rows, once it is known which column holds what."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from ..errors import file_error, quoted
from ..records import Review
from .choosing import Chooser
from .columns import STARS, Columns, rank
from .ratings import Scale, find_scale
from .tables.cells import cell_text, clean_text, identifier, is_filler, keyword
from .tables.headers import Row
from .tables.reading import Rows

SAMPLE_ROWS = 500
_EXTRACTED = {"text", "sentence", "words_start"}  # Only a table from `extract` has these.
_QUOTES = {"“": "”", '"': '"', "«": "»", "„": "“"}


class Layout:
    """Which column holds what, by the first rows and any `later` ones that brought new columns."""

    def __init__(
        self, rows: Rows, source: str, wish: Columns, labelled: bool, later: Sequence[Row] = ()
    ) -> None:
        self.source, self.wish, self.labelled, self.later = source, wish, labelled, later
        first = list(islice(rows(), SAMPLE_ROWS))
        chooser = Chooser([*(row for _, row in first), *later], source, first[0][0])
        self._names = set(chooser.values)
        if self._names >= _EXTRACTED:
            rating = STARS if wish.rating is None and STARS in self._names else wish.rating
            wish = replace(wish, text=wish.text or "text", rating=rating)
        self.title = chooser.named("title", wish.title)
        self.rating = chooser.named("rating", wish.rating)
        self.label, self.id = chooser.named("label", wish.label), chooser.named("id", None)
        taken = [self.title, self.rating, self.label, self.id]
        only_title = self.title if self._names.issubset(taken) else None
        self.texts = {only_title: None} if only_title else chooser.texts(wish.texts, taken)
        self.title = None if self.title in self.texts else self.title
        self.rating = None if self.rating in self.texts else self.rating
        self.scale: Scale | None = None
        if self.rating:
            # The scale comes from the whole file: one sorted by rating starts with the low ones.
            prose = [*self.texts, self.title or ""]
            cells = ((n, row.get(self.rating)) for n, row in rows() if any(map(row.get, prose)))
            self.scale = find_scale(cells, self.rating, source)
        if labelled and not (self.label or (self.scale and wish.rating)):
            rating = self.rating if self.scale else None
            self.label = chooser.classes([*self.texts, self.title, self.id], rating)

    def __str__(self) -> str:
        parts = [
            f"text from {quoted(self.texts)}",
            self.title and f"title from {self.title!r}",
            self.scale and f"rating from {self.rating!r} ({self.scale})",
            f"label from {self.label!r}"
            if self.label
            else self.labelled and "label from the rating",
            self.id and f"id from {self.id!r}",
        ]
        return ", ".join(part for part in parts if part)

    def is_outgrown(self, row: Row) -> bool:
        """Whether the row has a telling column that the sample lacked, as JSON may."""
        new = () if self._names.issuperset(row) else row.keys() - self._names
        return any(self.wish.knows(name) or rank("rating", name) for name in new)

    def review(self, line: int, row: Row) -> Review | str:
        """The row's review, or the reason why it has none."""
        columns = dict(row)
        parts, reason = [], "with no text"
        for name, heading in self.texts.items():
            text = self._prose(line, columns.pop(name, None))
            # A message that says "N/A" is still a message to classify.
            if text and not self.labelled and is_filler(text, is_side=bool(heading)):
                reason = "with only filler, such as N/A"
            elif text:
                parts += [f"{heading}: {x}" for x in text.splitlines() if x] if heading else [text]
        # A heading counts as one only at the start of a line.
        text, joint = "\n".join(parts), "\n" if any(self.texts.values()) else " "
        if self.title and (title := self._prose(line, columns.pop(self.title, None))):
            text = text if is_filler(title) else f"{_as_sentence(title)}{joint}{text}".strip()
        if not text:
            return reason
        review = Review(text, id=identifier(columns.pop(self.id or "", None)), columns=columns)
        review.source = self.source
        if self.scale and self.rating:
            review.rating = self.scale.stars(row.get(self.rating), self.source, line)
        if self.label:
            review.label = keyword(identifier(row.get(self.label))) or None
        elif self.labelled and (stars := review.rating):
            review.label = "positive" if stars >= 3.5 else "negative" if stars <= 2.5 else "neutral"
        return review

    def _prose(self, line: int, cell: Any) -> str:
        if isinstance(cell, list) and all(isinstance(part, str) for part in cell):
            cell = "\n".join(cell)
        if isinstance(cell, dict | list):
            raise file_error(self.source, line, f"expected text, found {str(cell)[:40]}")
        return clean_text(cell_text(cell))


def _as_sentence(title: str) -> str:
    if len(title) > 2 and _QUOTES.get(title[0]) == title[-1] and title[-1] not in title[1:-1]:
        title = title[1:-1].strip()
    return title if title.endswith(tuple(".!?…。！？")) else f"{title}."
