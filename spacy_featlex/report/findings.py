"""What the reviews come to: the themes in order of weight, what changed, and how groups differ."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ..corpus.tables.headers import Row
from ..records import COMPLAINT, MOOD, PRAISE, REQUEST, Placed, Review
from ..text.memo import new_columns
from ..themes.changes import Excess, contrasts, rises
from ..themes.naming import kind_of_theme
from ..themes.stars import StarGap, review_weight, star_gaps
from .ledger import Ledger

CLASS = "class"  # A class lexicon's classes are counted as themes are.
THEME_COLUMNS = "theme", "kind", "feature", "reviews", "share", "stars", "margin", "weight", "new"
CHANGE_COLUMNS = "theme", "period", "reviews", "expected", "out_of", "kind", "change"
GROUP_COLUMNS = "group", "reviews", "mean_stars", "summary"
_MORE = {
    COMPLAINT: "More complaints of",
    REQUEST: "More requests for",
    PRAISE: "More praise for",
    CLASS: "More of the class",
}


class Topic(NamedTuple):
    """All that a count needs to know of an opinion."""

    theme: str | None
    feature: str
    kind: str


class Theme(NamedTuple):
    name: str
    kind: str
    feature: str
    reviews: int
    stars: StarGap | None
    weight: float  # of each review
    is_new: bool


class Findings:
    """`said` has a row for each review and a column for each topic, and `members` for each theme.

    `new` names the themes that were learned from these reviews, after earlier ones.
    """

    def __init__(self, ledger: Ledger, new: Collection[str]) -> None:
        self.ledger, self.topics = ledger, new_columns()
        columns, ends = array("i"), array("q", [0])
        for review in ledger:
            columns.extend(sorted({number for number, _ in self.topics_of(review)}))
            ends.append(len(columns))
        shape = len(ledger), len(self.topics)
        self.said = sparse.csr_array((np.ones(len(columns), bool), columns, ends), shape)
        self.themes, self.members = self._ranked(new)
        self.rises = rises(*self._counts(ledger.periods.of, len(ledger.periods.names)))
        self.rises.sort(key=lambda rise: (-rise.place, -rise.surprise))

    def topics_of(self, review: Review) -> Iterator[tuple[int, Placed | None]]:
        if review.label is not None:
            yield self.topics[Topic(review.label, "", CLASS)], None
        for opinion in review.opinions:
            if kind := opinion.kind:
                yield self.topics[Topic(opinion.theme, opinion.feature, kind)], opinion

    def _ranked(self, new: Collection[str]) -> tuple[list[Theme], sparse.csc_array]:
        """A theme takes the kind and the feature that most of its reviews give it."""
        kinds: dict[str, Counter[str]] = defaultdict(Counter)
        features: dict[str, Counter[str]] = defaultdict(Counter)
        for topic, count in zip(self.topics, self.said.sum(axis=0), strict=True):
            if topic.theme not in (None, MOOD) or topic.kind == CLASS:
                kinds[topic.theme][topic.kind] += count
                features[topic.theme][topic.feature] += count
        numbers = {name: number for number, name in enumerate(kinds)}
        owners = [(n, numbers[t.theme]) for t, n in self.topics.items() if t.theme in numbers]
        rows, columns = np.array(owners, int).reshape(-1, 2).T
        shape = len(self.topics), len(numbers)
        members = (self.said @ sparse.csr_array((rows >= 0, (rows, columns)), shape)).tocsc()
        names, sizes, themes = list(kinds), members.sum(axis=0).tolist(), {}
        kind_of = [kind_of_theme(kinds[name]) for name in names]
        # Complaints come in bundles, and so does praise, so each side is estimated together.
        for side, sign in ((COMPLAINT, REQUEST), -1), ((PRAISE,), 1), ((CLASS,), 0):
            own = [n for n, kind in enumerate(kind_of) if kind in side]
            gaps = star_gaps(members[:, own], self.ledger.ratings) if sign else [None] * len(own)
            for n, gap in zip(own, gaps, strict=True):
                feature, weight = features[names[n]].most_common(1)[0][0], review_weight(gap, sign)
                is_new = names[n] in new
                themes[n] = Theme(names[n], kind_of[n], feature, sizes[n], gap, weight, is_new)

        def rank(n: int) -> tuple[bool, float, str]:
            return kind_of[n] == PRAISE, -sizes[n] * themes[n].weight, names[n]

        order = sorted(themes, key=rank)
        return [themes[n] for n in order], members[:, order]

    def _counts(self, places: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
        """Each theme's reviews at each place, and all the reviews there."""
        at = _at_places(places, size)
        return (self.members.T @ at).toarray(), at.sum(axis=0)

    def theme_rows(self) -> list[Row]:
        rows = (
            (theme.name, theme.kind, theme.feature, theme.reviews)
            + (round(theme.reviews / len(self.ledger), 4),)
            + (theme.stars or (None, None))
            + (round(theme.reviews * theme.weight, 1), theme.is_new or None)
            for theme in self.themes
        )
        return [dict(zip(THEME_COLUMNS, row, strict=True)) for row in rows]

    def change_rows(self) -> list[Row]:
        """The latest first. A theme is new if it was all but unknown in every earlier period."""
        periods = self.ledger.periods
        counts, sizes = self._counts(periods.of, len(periods.names))

        def row(rise: Excess) -> Row:
            theme, earlier = self.themes[rise.theme], counts[rise.theme, : rise.place].sum()
            is_new = earlier <= 0.2 * rise.reviews and rise.expected <= 0.1 * rise.reviews
            cells = theme.name, periods.names[rise.place], rise.reviews, round(rise.expected, 1)
            more = int(sizes[rise.place]), theme.kind, "new" if is_new else "rose"
            return dict(zip(CHANGE_COLUMNS, cells + more, strict=True))

        return list(map(row, self.rises))

    def group_rows(self) -> list[Row]:
        if not (groups := self.ledger.groups):
            return []
        counts, sizes = self._counts(groups.of, len(groups.names))
        apart = defaultdict(list)
        for excess in sorted(contrasts(counts, sizes), key=lambda excess: -excess.surprise):
            apart[excess.place].append(excess)
        at, rows = _at_places(groups.of, len(sizes)).tocsc(), []
        is_grouped = groups.of >= 0
        at, ratings = at[is_grouped], self.ledger.ratings[is_grouped]
        for n, (name, size) in enumerate(zip(groups.names, sizes.tolist(), strict=True)):
            rated = (own := ratings[at[:, [n]].indices])[~np.isnan(own)]
            gap = star_gaps(at[:, [n]], ratings)[0] if len(rated) else None
            mean = round(float(rated.mean()), 2) if len(rated) else None
            cells = name, size, mean, self._summary(gap, apart[n], size)
            rows.append(dict(zip(GROUP_COLUMNS, cells, strict=True)))
        return rows

    def _summary(self, gap: StarGap | None, excesses: list[Excess], size: int) -> str:
        parts = []
        if gap and gap.is_clear and abs(gap.value) >= 0.05:
            way = "above" if gap.value > 0 else "below"
            parts.append(f"Rated {abs(gap.value):.1f} stars {way} the others")
        for is_praise in False, True:
            for excess in excesses:
                if ((theme := self.themes[excess.theme]).kind == PRAISE) == is_praise:
                    own, rest = _percent(excess.reviews / size), _percent(excess.expected / size)
                    parts.append(
                        f"{_MORE[theme.kind]} “{theme.name}” ({own} against {rest} elsewhere)"
                    )
                    break
        first, *others = parts or ["Nothing sets it apart beyond chance"]
        return "; ".join([first, *(part[0].lower() + part[1:] for part in others)]) + "."


def _at_places(places: np.ndarray, size: int) -> sparse.csr_array:
    """A row for each review, with a 1 under its period or its group."""
    rows = np.flatnonzero(places >= 0)
    return sparse.csr_array((np.ones(len(rows), int), (rows, places[rows])), (len(places), size))


def _percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.02 else f"{share:.0%}"
