"""Deciding which columns hold the text, title, rating, label and id."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..errors import FeatlexError, file_error
from .cells import cell_text, keyword, parse_number
from .headers import Row

# For each role, groups of names from the surest down. "review" may come before each.
_NAMES = {
    "text": (
        "text",
        "review reviews body content comment comments message feedback fulltext tweet sms avis "
        "texte texto testo tekst commentaire comentario kommentar contenu inhalt reseña recensione",
        "sentence document",
    ),
    "title": (
        "headline heading titre titel título titulo titolo überschrift title",
        "summary subject",
    ),
    "rating": (
        "rating",
        "ratings stars star starrating overall overallrating sterne estrellas étoiles",
        "score reviewerscore rate bewertung note puntuación valoración calificación voto",
    ),
    "label": ("label", "labels class", "sentiment polarity folder"),
    "id": ("id", "docid documentid sentid uuid"),
}
_RANKS = {
    role: {name: rank for rank, group in enumerate(groups) for name in group.split()}
    for role, groups in _NAMES.items()
}
_SOME_RATING = re.compile(r"(?!av|mean|total|num|product)[a-z]{1,20}[ _.](rating|stars)")
_MOST_CLASSES = 50


@dataclass(frozen=True)
class Columns:
    """The columns that the user named, by header or by number from 1. The reader finds the others.

    An empty name means that there is no such column.
    """

    text: str | None = None
    title: str | None = None
    rating: str | None = None
    label: str | None = None

    def knows(self, name: str) -> bool:
        """Whether a cell is one that a header would have."""
        if len(name) > 200:
            return False
        named = [keyword(own) for own in vars(self).values() if own and not own.isdigit()]
        return keyword(name) in named or any(_rank(role, name) is not None for role in _RANKS)

    def is_text(self, name: str) -> bool:
        return keyword(name) == keyword(self.text) if self.text else _rank("text", name) is not None


@lru_cache(maxsize=4096)
def _rank(role: str, name: str) -> int | None:
    """How sure the name is for the role, lowest first. None if it does not name the role."""
    whole = re.sub(r"\(.*|/.*\d.*|[\W_]", "", keyword(name[:200]))
    ranks = _RANKS[role]
    if whole in ranks:
        return 2 * ranks[whole]
    whose = whole if role == "id" else re.sub("^(customer|user|guest)", "", whole)
    for bare in (whose, whose.removeprefix("review"), whose.removeprefix("reviews")):
        if bare in ranks:
            # A plain "title" may be the product's, so "review title" beats it.
            return 2 * ranks[bare] + (-1 if role == "title" else 1)
    if role == "rating" and _SOME_RATING.fullmatch(keyword(name)):
        return 2 * len(_NAMES[role])
    return None


class Chooser:
    """Chooses among the columns of a sample of rows."""

    def __init__(self, sample: Sequence[Row], source: object, line: int | None = None) -> None:
        self.source, self.line = source, line
        self.values: dict[str, list[str]] = {}
        for row in sample:
            for name, cell in row.items():
                values = self.values.setdefault(name, [])
                if not isinstance(cell, dict | list) and (text := cell_text(cell).strip()):
                    values.append(text[:500])

    def named(self, role: str, wish: str | None) -> str | None:
        """The column that the user asked for, else the one whose name says that it has the role."""
        if wish is not None:
            return self._wished(role, wish) if wish else None
        ranks = {
            n: r for n in self.values if (r := _rank(role, n)) is not None and self._fits(role, n)
        }
        best = [name for name in ranks if ranks[name] == min(ranks.values())]
        best = [name for name in best if self.values[name]] or best[:1]
        return self._only(role, best[:1] if role == "id" else best)

    def text(self, wish: str | None, taken: Sequence[str | None]) -> str:
        if name := self.named("text", wish):
            return name
        free = [
            n for n in self.values if n not in taken and self.values[n] and self._fits("text", n)
        ]
        fullest = max((len(self.values[name]) for name in free), default=0)
        free = [name for name in free if len(self.values[name]) > fullest / 10]
        prose = [n for n in free if self._mean_words(n) >= 3 and not self._repeats(n)]
        if name := self._only("text", prose or [n for n in free if not self._repeats(n)] or free):
            return name
        raise self.missing("text")

    def classes(self, taken: Sequence[str | None]) -> str | None:
        """The column that looks like a label, though its name does not say so."""
        free = [name for name in self.values if name not in taken and self.values[name]]
        few = [name for name in free if self._repeats(name)]
        is_short = len(free) == 1 and len(self.values[free[0]]) < 10
        return self._only("label", few or (free if is_short else []))

    def missing(self, role: str, wish: str | None = None) -> FeatlexError:
        what = f"column {wish!r}" if wish else f"{role} column"
        problem = f"no {what} among {_listed(list(self.values))}: name one with --{role}-column"
        return file_error(self.source, self.line, problem)

    def _wished(self, role: str, wish: str) -> str:
        names = list(self.values)
        for spelling in (wish, f"column {wish}"):
            if found := [name for name in names if keyword(name) == keyword(spelling)]:
                return wish if wish in found else found[0]
        if wish.isdecimal() and 0 < int(wish) <= len(names):
            return names[int(wish) - 1]
        raise self.missing(role, wish)

    def _fits(self, role: str, name: str) -> bool:
        values = self.values[name]
        if (
            role in ("text", "title")
            and values
            and all(parse_number(v) is not None for v in values)
        ):
            return keyword(name) == "text"
        if role == "title" and keyword(name) == "title":  # A product's title repeats.
            return len(values) < 20 or len(set(values)) > len(values) / 5
        if role == "rating" and keyword(name) in ("note", "bewertung"):  # These may be prose.
            return not values or any(parse_number(value) is not None for value in values)
        return True

    def _mean_words(self, name: str) -> float:
        return sum(len(value.split()) for value in self.values[name]) / len(self.values[name])

    def _repeats(self, name: str) -> bool:
        values = self.values[name]
        return len(set(map(keyword, values))) <= min(_MOST_CLASSES, len(values) / 2)

    def _only(self, role: str, names: list[str]) -> str | None:
        if len(names) > 1:
            problem = f"the {role} could be in {_listed(names)}: choose with --{role}-column"
            raise file_error(self.source, self.line, problem)
        return names[0] if names else None


def _listed(names: list[str]) -> str:
    return ", ".join(repr(name[:60]) for name in names[:30]) or "no columns"
