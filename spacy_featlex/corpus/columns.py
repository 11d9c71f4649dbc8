"""What a column's name says about its role."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..lang.table_words import any_of, listed, plain_words, ranked
from ..records import CONS, PROS
from .tables.cells import keyword

_ROLES = ("text", "title", "rating", "label", "id", "date")
LOOSELY_NAMED, _VERDICT = 10, 11  # ranks below those of all the listed names
# `extract` puts this before an input column whose name it needs for one of its own.
CARRIED = "input_"
FILE = "file"  # the column that names a review's input, where inputs are compared
STARS = "stars_out_of_5"  # where it states the rating as it understood it


@dataclass(frozen=True)
class Columns:
    """The columns that the user named, by header or by number from 1. The reader finds the others.

    Several text columns make one review. An empty name means that there is no such column.
    """

    text: str | Sequence[str] | None = None
    title: str | None = None
    rating: str | None = None
    label: str | None = None

    @property
    def texts(self) -> list[str]:
        return [self.text] if isinstance(self.text, str) else list(self.text or ())

    def knows(self, name: str) -> bool:
        """Whether a cell is one that a header would have."""
        if len(name) > 200:
            return False
        named = filter(None, [*self.texts, self.title, self.rating, self.label])
        if keyword(name) in (keyword(own) for own in named if not own.isdigit()):
            return True
        is_side = len(name.split()) == 1 and name.title() in (PROS, CONS)
        return is_side or any(_listed_rank(role, name) is not None for role in _ROLES)

    def is_text(self, name: str) -> bool:
        if self.texts:
            return keyword(name) in map(keyword, self.texts)
        return rank("text", name) is not None or bool(side_of(name))


def has_words(name: str, key: str) -> bool:
    return bool(any_of(key).search(plain_words(name)))


def side_of(name: str) -> str | None:
    """The heading for a column of only the good points, or only the bad ones."""
    if has_words(name, "not_side_words"):
        return None
    rest, is_cons = any_of("cons_words").subn("", plain_words(name))
    is_pros = bool(any_of("pros_words").search(rest))
    return None if is_pros == bool(is_cons) else PROS if is_pros else CONS


def rank(role: str, name: str) -> int | None:
    """How sure the name is for the role, lowest first. None if it does not name the role.

    >>> [rank("rating", name) for name in ("Rating (1-5)", "NPS_Score", "voted_up", "avg_rating")]
    [0, 10, 11, None]
    """
    found = _listed_rank(role, name)
    if found is not None or role != "rating" or has_words(name, "not_rating_words"):
        return found
    if has_words(name, "rating_words"):
        return LOOSELY_NAMED
    return _VERDICT if has_words(name, "verdict_words") else None


@lru_cache(maxsize=4096)
def _listed_rank(role: str, name: str) -> int | None:
    unscaled = re.sub(r"\(.*|/.*\d.*", "", name.removeprefix(CARRIED))
    whole = re.sub(r" out of \d+$| ", "", plain_words(unscaled))
    ranks = ranked(role)
    if whole in ranks:
        return 2 * ranks[whole]
    whose = whole if role == "id" else re.sub(f"^({'|'.join(listed('people'))})", "", whole)
    for bare in (whose, *map(whose.removeprefix, listed("documents"))):
        if bare in ranks:
            # A plain "title" may be the product's, so "review title" beats it.
            return 2 * ranks[bare] + {"title": -1, "text": 0}.get(role, 1)
    return None
