"""From a sample of reviews with their opinions to themes, or to more of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from zlib import crc32

import numpy as np

from ..errors import FeatlexError, logger
from ..lexicon.features import IGNORE, Features
from ..parsing import spread
from ..records import GENERAL, MOOD, Placed, Review
from ..text.grammar import Grammar
from ..text.personal import Names, mask_details
from .grouping import FEWEST_REVIEWS, group, likeness, term_weights
from .naming import names_of, saying_the_same
from .points import Point, PointReader, point_reader, without
from .products import product_names
from .space import Vectors, centre_of
from .themes import UNIT, Learned, Side, Themes, meanings_at

SAMPLE_CHARACTERS = 3_000_000
_MOST_THEMES = 150, 60  # of complaints and requests, and of praise
_MOST_TERMS, _FEWEST_NAMINGS = 30, 10
_MOOD = 0.3  # the share of a group's opinions that judge the product as a whole
# Mean complaints had cosines over .9 for one product in different years, and under .8 for two.
_SAME_PRODUCT, _ENOUGH_TO_TELL = 0.83, 100
_KNOWN = 0.6  # A group that is this like an earlier theme is no new one.


def assigner_by_words(
    reviews: Iterable[Review], grammar: Grammar, features: Features
) -> Callable[[list[Review]], list[list[Placed]]]:
    sample = spread(reviews, SAMPLE_CHARACTERS)
    points = [*chain(*map(point_reader(grammar), sample))]
    return partial(learn(sample, points, None, grammar, features)[0].assign, grammar=grammar)


def learn(
    reviews: Sequence[Review],
    points: list[Point | None],
    meanings: np.ndarray | None,
    grammar: Grammar,
    features: Features,
    earlier: Themes | None = None,
) -> tuple[Themes, list[list[Placed]]]:
    """The themes, of which `earlier` ones stay as they are, and each review's opinions with them.

    Every opinion has a point and a row of `meanings`.
    """
    reviews = [replace(review, text=mask_details(review.text)) for review in reviews]
    reader, people = point_reader(grammar), Names(grammar, (review.text for review in reviews))
    if earlier and _is_another_product(earlier, points, meanings):
        if earlier.is_edited:
            raise FeatlexError(
                "the edited themes are of another product: write elsewhere, or add --fresh --force"
            )
        logger.warning("The earlier themes are dropped, since they are of another product")
        earlier = None
    elif earlier:
        logger.info("Keeping the earlier themes. To learn them afresh, add --fresh")
    products = () if earlier else features.get(GENERAL, []) + _products(reviews, reader)
    before = earlier or Themes(products=[*dict.fromkeys(products)])
    points = without(points, reader.product_terms(before.products))

    def is_public(word: str) -> bool:
        """A pipeline may be published, so it takes no name, and no word that only a few wrote."""
        is_common = people.texts[word] >= FEWEST_REVIEWS and not people.is_personal(word)
        return is_common or word in grammar.rules.vocabulary

    used = (word for word, count in people.texts.items() if count > 1)
    private = {reader.stem[word] for word in used if people.is_personal(word)}
    said = [(n, r.text, o) for n, r in enumerate(reviews) for o in r.opinions]
    taken = {MOOD, IGNORE, *(name.lower() for t in before for name in (t.name, t.shown or ""))}
    sides = []
    for is_praise, old in enumerate(before.sides):
        own = {n: p for n, p in enumerate(points) if p and p.is_praise == is_praise and p.reasons}
        sample = _Sample([*own.values()], [said[n] for n in own], meanings_at(meanings, [*own]))
        side = sample.weighed(old, private)
        found = sample.themes(side, _MOST_THEMES[is_praise], reader, features, is_public, taken)
        sides.append(replace(side, themes=[*old.themes, *found]))
    themes, known = replace(before, sides=(sides[0], sides[1])), {t.name for t in before}
    themes.sample = crc32("".join(review.text for review in reviews).encode(errors="replace"))
    if known and themes.sample != before.sample:
        themes.new = [theme.name for theme in themes if theme.name not in known]
    return themes, themes.assign_points(reviews, points, meanings)


def _is_another_product(
    earlier: Themes, points: list[Point | None], meanings: np.ndarray | None
) -> bool:
    rows = [n for n, point in enumerate(points) if point and not point.is_praise and point.reasons]
    if len(rows) < _ENOUGH_TO_TELL or not (old := np.array(earlier.sides[0].centre)).any():
        return False
    new = meanings_at(meanings, rows).mean(axis=0)
    return old @ new < _SAME_PRODUCT * np.linalg.norm(old) * np.linalg.norm(new)


def _products(reviews: list[Review], reader: PointReader) -> list[str]:
    """A person's list of features seldom has all the names of the whole."""
    judged = [
        (target.lower(), review.quote(o.extent) or "", float(o.feature == GENERAL))
        for review in reviews
        for o in review.opinions
        if (target := review.quote(o.target)) and target.isalpha()
    ]
    uses = Counter(target for target, _, _ in judged)
    common = (each for each in judged if uses[each[0]] >= _FEWEST_NAMINGS)
    return product_names(common, [review.text for review in reviews], reader)


class _Sample:
    """The points of one side, each with its review's number and text, and its opinion."""

    def __init__(
        self, points: list[Point], said: list[tuple[int, str, Placed]], meanings: np.ndarray
    ) -> None:
        self._points, self._meanings = points, meanings
        self._reviews = np.array([number for number, _, _ in said], int)
        self._said = [(text, opinion) for _, text, opinion in said]

    def weighed(self, old: Side, private: set[str]) -> Side:
        """The earlier themes, with the terms that these points bring."""
        if not self._points:
            return old
        pairs = zip(self._reviews.tolist(), self._points, strict=True)
        uses = Counter(term for _, term in {(n, t) for n, point in pairs for t in point.terms})
        terms = sorted(
            t for t, count in uses.items() if count >= FEWEST_REVIEWS and t not in private
        )
        weights = term_weights(self._points, self._meanings, terms)
        weights = old.weights | {t: max(w, old.weights.get(t, 0)) for t, w in weights.items()}
        centre = old.centre if old.themes else _whole(centre_of(self._meanings))
        return Side(centre, weights, old.themes)

    def themes(
        self,
        side: Side,
        most: int,
        reader: PointReader,
        listed: Features,
        is_public: Callable[[str], bool],
        taken: set[str],
    ) -> Iterator[Learned]:
        if not (self._points and side.weights):
            return
        vectors = side.space(self._points, self._meanings)
        features = np.array([opinion.feature for _, opinion in self._said])
        numbers = np.unique(features, return_inverse=True)[1]
        if (labels := group(vectors, self._reviews, numbers, most)).max() < 0:
            return
        cosines = vectors.cosines(centres := vectors.centres(labels))
        closeness = np.take_along_axis(cosines, labels[:, None], axis=1)[:, 0]
        options = [
            *names_of(self._said, self._points, labels, closeness, side.space, reader, is_public)
        ]
        filed = [Counter(features[labels == n].tolist()) for n in range(len(options))]
        labels = np.append(
            saying_the_same(options, filed, likeness(centres, centres), listed, reader), -1
        )[labels]
        centres = vectors.centres(labels)
        is_known = likeness(centres, side.vectors).max(axis=1, initial=0) >= _KNOWN
        for n in np.unique(labels[labels >= 0]).tolist():
            if not is_known[n] and (name := next((x for x in options[n] if x not in taken), None)):
                taken.add(name)
                theme = _learned(name, centres.take(np.array([n])), list(side.weights))
                # Such as "never going back". It is kept, so that its like stay out of the others.
                is_mood = vectors.meanings.size and filed[n][GENERAL] >= _MOOD * filed[n].total()
                yield theme._replace(shown=MOOD) if is_mood else theme


def _learned(name: str, centre: Vectors, terms: list[str]) -> Learned:
    """Its terms stand in order, the strongest first."""
    values = dict(zip(centre.terms.indices.tolist(), _whole(centre.terms.data), strict=True))
    strongest = sorted(values, key=lambda n: (-values[n], terms[n]))[:_MOST_TERMS]
    return Learned(name, name, _whole(centre.meanings[0]), {terms[n]: values[n] for n in strongest})


def _whole(values: np.ndarray) -> list[int]:
    return np.rint(values * UNIT).astype(int).tolist()
