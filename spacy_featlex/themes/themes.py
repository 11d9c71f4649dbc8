"""Learned themes as plain data: assigning opinions to them, and their file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..records import MOOD, Placed, Review
from ..storage.jsonl import Format, Record
from ..text.grammar import Grammar
from .grouping import LEAST_COSINE
from .points import Point, point_reader, without
from .space import Space, Vectors, nearest, term_matrix

FORMAT, THEMES_DATA = Format("featlex-themes", 1), "themes.jsonl"
_HEADER = "encoder", "products", "new", "sample"
UNIT = 10_000  # Vectors are saved as whole numbers of this part.


class Learned(NamedTuple):
    """`name` is the learned one, and `shown` what a person made of it: None to hide it."""

    name: str
    shown: str | None
    meaning: list[int]
    terms: dict[str, int]


@dataclass
class Side:
    """The themes of complaints and requests, or those of praise."""

    centre: list[int] = field(default_factory=list)
    weights: dict[str, float] = field(default_factory=dict)
    themes: list[Learned] = field(default_factory=list)

    @cached_property
    def space(self) -> Space:
        return Space(np.array(self.centre) / UNIT, self.weights)

    @cached_property
    def vectors(self) -> Vectors:
        meanings = np.array([theme.meaning for theme in self.themes], np.float32)
        terms = term_matrix([theme.terms for theme in self.themes], self.space.columns)
        return Vectors(meanings.reshape(len(self.themes), len(self.centre)), terms).unit()

    def names(self, points: Sequence[Point], meanings: np.ndarray) -> Iterator[str | None]:
        numbers = [-1] * len(points)
        if self.themes:
            numbers = nearest(self.space(points, meanings), self.vectors, LEAST_COSINE).tolist()
        for point, n in zip(points, numbers, strict=True):
            theme = self.themes[n] if n >= 0 else None
            # A bare verdict joins a theme only if its clause names it: "awful when it crashes".
            if point.is_bare and not (theme and next(iter(theme.terms), None) in point.terms):
                yield MOOD
            else:
                yield theme.shown if theme else None


@dataclass
class Themes:
    """`encoder` is the checksum of the one that gave the meanings.

    `new` came with the last reviews. `sample` is their checksum, so a rerun keeps `new`.
    """

    sides: tuple[Side, Side] = field(default_factory=lambda: (Side(), Side()))
    encoder: str | None = None
    products: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)
    sample: int = 0

    def __iter__(self) -> Iterator[Learned]:
        return (theme for side in self.sides for theme in side.themes)

    @property
    def is_edited(self) -> bool:
        return any(theme.shown not in (theme.name, MOOD) for theme in self)

    @property
    def new_names(self) -> set[str]:
        """As they are shown. One that a person merged into an older theme is not new."""
        older = {theme.shown for theme in self if theme.name not in self.new}
        return {theme.shown for theme in self if theme.shown and theme.shown not in older}

    def assign(
        self, reviews: Sequence[Review], grammar: Grammar, meanings: np.ndarray | None = None
    ) -> list[list[Placed]]:
        """Each review's opinions with their themes. `meanings` has a row for every opinion."""
        reader = point_reader(grammar)
        points = without(chain(*map(reader, reviews)), reader.product_terms(self.products))
        return self.assign_points(reviews, points, meanings)

    def assign_points(
        self, reviews: Sequence[Review], points: list[Point | None], meanings: np.ndarray | None
    ) -> list[list[Placed]]:
        names: list[str | None] = [None] * len(points)
        for is_praise, side in enumerate(self.sides):
            own = [(n, p) for n, p in enumerate(points) if p and p.is_praise == is_praise]
            rows = [n for n, _ in own]
            found = side.names([point for _, point in own], meanings_at(meanings, rows))
            for n, name in zip(rows, found, strict=True):
                names[n] = name
        each = iter(names)
        return [[o._replace(theme=next(each)) for o in review.opinions] for review in reviews]

    def _records(self) -> Iterator[Record]:
        for is_praise, side in enumerate(self.sides):
            yield {"praise": bool(is_praise), "centre": side.centre, "weights": side.weights}
            yield from ({"praise": bool(is_praise)} | theme._asdict() for theme in side.themes)

    def to_bytes(self) -> bytes:
        return FORMAT.dumps(self._records(), **{name: getattr(self, name) for name in _HEADER})

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "themes") -> "Themes":
        sides = Side(), Side()

        def add(record: Record) -> None:
            side = sides[record["praise"]]
            if "centre" in record:
                side.centre, side.weights = list(record["centre"]), dict(record["weights"])
            elif len(record["meaning"]) == len(side.centre):
                side.themes.append(Learned(*(record[name] for name in Learned._fields)))
            else:
                raise ValueError("its meaning is not as long as the centre")

        header, _ = FORMAT.loads(data, add, source)
        return cls(sides, **{name: header[name] for name in _HEADER if name in header})


def meanings_at(meanings: np.ndarray | None, rows: list[int]) -> np.ndarray:
    return (np.zeros((len(rows), 0)) if meanings is None else meanings[rows]).astype(np.float32)
