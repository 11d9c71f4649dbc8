"""Making Reviews of rows, once it is known which column holds what."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any

from ..errors import file_error
from .cells import cell_text, clean_text, identifier, keyword
from .columns import Chooser, Columns
from .headers import Row
from .ratings import Scale, find_scale
from .records import Review

Rows = Callable[[], Iterator[tuple[int, Row]]]
SAMPLE_ROWS = 500
_QUOTES = {"“": "”", '"': '"', "«": "»", "„": "“"}
_keyword = lru_cache(maxsize=1024)(keyword)


@dataclass
class Layout:
    """Which column holds what. It was chosen among `names`, from a sample and `later_rows`."""

    source: str
    wish: Columns
    text: str
    title: str | None = None
    rating: str | None = None
    label: str | None = None
    id: str | None = None
    scale: Scale = field(default_factory=Scale)
    label_by_stars: bool = False
    names: set[str] = field(default_factory=set)
    empty_rating: str | None = None
    later_rows: Sequence[Row] = ()

    def __str__(self) -> str:
        taken = {role: getattr(self, role) for role in ("text", "title", "rating", "label", "id")}
        parts = {role: f"{role} from {name!r}" for role, name in taken.items() if name}
        if self.rating:
            parts["rating"] += f" ({self.scale})"
        if self.label_by_stars:
            parts["label"] = "label from the rating"
        return ", ".join(parts.values())

    def is_outgrown(self, row: Row) -> bool:
        """Whether the row has something that the sample lacked, such as the first rating."""
        if self.empty_rating and row.get(self.empty_rating) not in (None, ""):
            return True
        return not self.names.issuperset(row) and any(map(self.wish.knows, row.keys() - self.names))

    def review(self, line: int, row: Row) -> Review | None:
        """None for an empty document."""
        columns = dict(row)
        text = self._prose(line, columns.pop(self.text, None))
        if self.title and (title := self._prose(line, columns.pop(self.title, None))):
            text = f"{_as_sentence(title)} {text}".strip()
        if not text:
            return None
        review = Review(text, columns=columns)
        if self.id:
            review.id = identifier(columns.pop(self.id, None))
        if self.rating:
            review.rating = stars(self.scale, row.get(self.rating), self.source, line)
        if self.label:
            review.label = _keyword(identifier(row.get(self.label))) or None
        elif self.label_by_stars and (rating := review.rating):
            review.label = (
                "positive" if rating >= 3.5 else "negative" if rating <= 2.5 else "neutral"
            )
        return review

    def _prose(self, line: int, cell: Any) -> str:
        if type(cell) is str:
            return clean_text(cell)
        if isinstance(cell, list) and all(isinstance(part, str) for part in cell):
            return clean_text("\n".join(cell))
        if isinstance(cell, dict | list | bytes):
            raise file_error(self.source, line, f"expected text, found {str(cell)[:40]}")
        return cell_text(cell)


def stars(scale: Scale, cell: Any, source: object, line: int) -> float | None:
    try:
        return scale.stars(cell)
    except ValueError as error:
        raise file_error(source, line, str(error)) from None


def _as_sentence(title: str) -> str:
    if len(title) > 2 and _QUOTES.get(title[0]) == title[-1] and title[-1] not in title[1:-1]:
        title = title[1:-1].strip()
    return title if title.endswith(tuple(".!?…。！？")) else f"{title}."


def find_layout(
    rows: Rows, source: str, wish: Columns, labelled: bool, more: Sequence[Row] = ()
) -> Layout | None:
    """Choose from the first rows and any `more`. None if there are no rows."""
    first = list(islice(rows(), SAMPLE_ROWS))
    if not first:
        return None
    chooser = Chooser([*(row for _, row in first), *more], source, first[0][0])
    title, rating = chooser.named("title", wish.title), chooser.named("rating", wish.rating)
    label, id_ = chooser.named("label", wish.label), chooser.named("id", None)
    only_title = title and set(chooser.values) <= {title, rating, label, id_}
    text = title if title and only_title else chooser.text(wish.text, [title, rating, label, id_])
    title, rating = (None if name == text else name for name in (title, rating))
    layout = Layout(
        source, wish, text, title, rating, label, id_, names=set(chooser.values), later_rows=more
    )
    if rating and not chooser.values[rating] and not labelled:
        layout.rating, layout.empty_rating = None, rating  # Spares a pass over the file.
    elif rating:
        # The scale comes from the whole file: one sorted by rating starts with the low ones.
        documents = ((n, row) for n, row in rows() if row.get(text) or (title and row.get(title)))
        scale = find_scale(((n, row.get(rating)) for n, row in documents), rating, source)
        layout.rating, layout.scale = (rating, scale) if scale else (None, Scale())
    if labelled and not label:
        layout.label_by_stars = bool(layout.rating)
        if not layout.rating:
            layout.label = chooser.classes([text, title, id_])
            if not layout.label:
                raise chooser.missing("label")
    return layout
