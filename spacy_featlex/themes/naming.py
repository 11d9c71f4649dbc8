"""Naming each theme with a short phrase that is typical of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import log

import numpy as np

from ..classes.statistics import STATISTICS, term_statistics
from ..lexicon.features import Features
from ..lexicon.general import general_matcher
from ..lexicon.orientation import orientation
from ..records import COMPLAINT, REQUEST, Placed
from ..text.negation import LEANING
from ..text.roles import NEGATOR
from .points import Point, PointReader
from .space import Space, term_matrix

_MOST_WORDS, _CANDIDATES = 6, 400
_VERDICT, _SYNONYMOUS, _USUAL_NEGATION = 0.12, 0.6, 0.25
_OF_ITS_KIND = 0.5  # A request should be named as one, and a complaint not.
_PLAIN = re.compile(r"[^\W_]+(?:[ '/-][^\W_]+)*")
_SHORT_GAP = re.compile(r"[\s'’-]*(?:\w[\w'’]{0,20}(?:[\s-]+|$)){0,3}")


def kind_of_theme(counts: Counter[str]) -> str:
    """What one reviewer asks for, another complains is missing, so a third makes it a request."""
    commonest = counts.most_common(1)[0][0]
    return (
        REQUEST
        if commonest == COMPLAINT and 2 * counts[REQUEST] >= counts[COMPLAINT]
        else commonest
    )


def phrase_of(text: str, opinion: Placed, *, sides: re.Pattern[str]) -> str | None:
    """The target and the words in one piece, if they are near, with the side that they are on."""
    if not (words := opinion.extent):
        return None
    (start, gap), (resume, end) = sorted([words, opinion.target or words])
    if gap < resume and not _SHORT_GAP.fullmatch(text, gap, resume):
        return None
    while start and (text[start - 1].isalpha() or text[start - 1] in "'’"):
        start -= 1  # The parser takes "n't" for a word.
    if found := sides.search(text, max(start - 20, 0), start):
        # A lone "left" says so only right before a target.
        is_target_first = bool(opinion.target) and opinion.target < words  # type: ignore[operator]
        if not found[2] if is_target_first else " " in found[1]:
            start = found.start()
    phrase = " ".join(text[start : max(gap, end)].lower().replace("’", "'").split())
    return phrase if _PLAIN.fullmatch(phrase) and phrase.count(" ") < _MOST_WORDS else None


def names_of(
    said: Sequence[tuple[str, Placed]],
    points: Sequence[Point],
    labels: np.ndarray,
    closeness: np.ndarray,
    space: Space,
    reader: PointReader,
    is_public: Callable[[str], bool],
) -> Iterator[list[str]]:
    """For each theme its possible names, best first. `closeness` is each point's with its theme.

    A good name is said often, lies near the centre, and has the theme's commonest terms.
    """
    grammar, is_member = reader.grammar, labels >= 0
    listed = "|".join(map(re.escape, grammar.rules.words("which_sides"))) or "(?!)"
    sides = re.compile(rf"\b({listed})( \w{{2,3}})? $", re.I)
    counts = term_matrix([point.terms for point in points], space.columns)[is_member]
    shares = term_statistics(counts, labels[is_member])[STATISTICS.index("F1")]
    for label, share in enumerate(shares):
        typical = share / max(share.max(), 1e-9)
        members = np.flatnonzero(labels == label)
        kind = kind_of_theme(Counter(str(said[n][1].kind) for n in members.tolist()))
        uses, nearness = Counter[str](), defaultdict[str, float](float)
        for n in members[:: -(-len(members) // _CANDIDATES)].tolist():
            if phrase := phrase_of(*said[n], sides=sides):
                uses[phrase] += 1
                nearness[phrase] += closeness[n] + _OF_ITS_KIND * (said[n][1].kind == kind)
        is_praise, worth = points[members[0]].is_praise, {}
        split = {phrase: grammar.split(phrase) for phrase in uses}
        negated = {p for p, words in split.items() if set(NEGATOR) & set(grammar.roles(words))}
        is_negation_odd = sum(uses[p] for p in negated) < _USUAL_NEGATION * uses.total()
        for phrase, count in uses.items():
            words = split[phrase]
            if all(map(is_public, words)):
                terms = reader.terms_of(phrase, is_praise)
                parts = [typical[space.columns[t]] if t in space.columns else 0 for t in terms]
                fit = max(parts, default=-1) + sum(min(part, 0.4) - 0.12 for part in parts)
                worth[phrase] = fit + 0.3 * log(count) + nearness[phrase] / count
                # Its negation may have stood outside it: "none of the staff were helpful".
                value = orientation(general_matcher(grammar).read(words), 0, len(words), None) or 0
                worth[phrase] -= (-value if is_praise else value) > LEANING
                # Among "heating issues", a few say "no heating", and mean the opposite.
                worth[phrase] -= is_negation_odd and phrase in negated
                # A verdict says less than a reason would: "not worth the price", "price is high".
                worth[phrase] -= _VERDICT * sum(map(reader.is_verdict, words))
                worth[phrase] -= 0.3 * (len(words) == 1) + 0.03 * len(words)
        yield sorted(worth, key=lambda phrase: (-worth[phrase], phrase))


def saying_the_same(
    options: list[list[str]],
    filed: list[Counter[str]],
    alike: np.ndarray,
    listed: Features,
    reader: PointReader,
) -> list[int]:
    """For each theme, the first under its feature whose name says all that its own does.

    So "very small" joins "room was small", and "screen issue" joins "bad display" if the themes
    are `alike` and both words are `listed` for the feature. Larger themes stand first.
    """
    features = [each.most_common(1)[0][0] for each in filed]
    said = [reader.terms_of(names[0]) if names else set() for names in options]
    homes: list[int] = []
    for n, (feature, terms) in enumerate(zip(features, said, strict=True)):
        synonyms = reader.terms_of(" ".join([feature, *listed.get(feature, [])]))
        same = (
            homes[m]
            for m in range(n)
            if features[m] == feature
            and terms
            and (
                terms <= said[m]
                or (
                    alike[n, m] >= _SYNONYMOUS
                    and said[m] & synonyms
                    and terms <= said[m] | synonyms
                )
            )
        )
        homes.append(next(same, n))
    return homes
