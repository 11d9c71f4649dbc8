"""A lexicon from annotated opinions alone (Cruz et al. 2011, section 3.2).

Each opinion gives its term +1 or -1, inverted under negation. One with a dominant expression
says nothing about its other words.

    orientation = (positive - negative) / opinions

>>> said = {"feature": "bed", "polarity": "negative", "words": "not soft"}
>>> induce([{"text": "It is not soft.", "opinions": [said]}], method="paper").get("soft", "bed")
1.0
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from ...errors import check_method
from ...records import SIGNS
from ...text.grammar import get_grammar
from ...text.negation import context
from ...text.personal import Names
from ...text.roles import WORD
from ...text.words import join_words
from ..features import Features, FeaturesLike, as_features, feature_name
from ..lexicon import Entry, Lexicon
from ..orientation import LONGEST_TERM
from ..usage import EXAMPLES
from .annotated_words import PlacedText, place

_POLARITIES = {sign: polarity for polarity, sign in SIGNS.items()}
_EXAMPLE_MARGIN = 60


def induce(
    annotated: Iterable[Any],
    *,
    features: FeaturesLike = None,
    method: str = "combined",
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Count what annotations say of each term. "combined" also pools them across features."""
    check_method(method)
    grammar = get_grammar(lang, rules)
    texts = place(annotated, grammar)
    names = Names(grammar)
    for text in texts:
        names.add(text.text, text.words)
    tallies: dict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, str | None], dict[str, None]] = defaultdict(dict)
    for text in texts:
        for opinion in text.opinions:
            sign = SIGNS.get(opinion.polarity, 0)
            if not sign and method == "paper":
                continue
            for term, start, end in text.terms(opinion):
                governing = context(text.roles, start, end)
                has_name = end - start > 1 and any(word in names for word in text.words[start:end])
                if governing.dominant or has_name or end - start > LONGEST_TERM:
                    continue
                for feature in [opinion.feature] + [None] * (method != "paper"):
                    tallies[term, feature][_POLARITIES[-sign if governing.negated else sign]] += 1
                    examples[term, feature][_around(text, *opinion.words[0])] = None
    entries = [
        Entry(
            *key,
            orientation=round((tally["positive"] - tally["negative"]) / tally.total(), 4),
            confidence=round(tally.total() / (tally.total() + 1), 3),
            sources={
                "annotations": dict(sorted(tally.items()))
                | ({"mentions": n} if (n := names.uses[key[0]]) else {})
            },
            examples=list(examples[key])[:EXAMPLES],
        )
        for key, tally in tallies.items()
    ]
    named = _annotated_features(texts, names) | as_features(features)
    return Lexicon(entries, features=named, method=method, lang=lang)


def _around(text: PlacedText, start: int, end: int) -> str:
    whole = text.text
    first = max(start - _EXAMPLE_MARGIN, 0)
    before, after = whole[first:start], whole[end : end + _EXAMPLE_MARGIN]
    if first:
        before = "… " + before.partition(" ")[2]
    if end + _EXAMPLE_MARGIN < len(whole):
        after = after.rpartition(" ")[0] + " …"
    return " ".join((before + whole[start:end] + after).split())


def _annotated_features(texts: list[PlacedText], names: Names) -> Features:
    """Each annotated feature, with the targets that mean it more often than not."""
    meanings: dict[str, Counter[str]] = defaultdict(Counter)
    features: Features = {}
    for text in texts:
        for opinion in text.opinions:
            features.setdefault(feature_name(opinion.feature), [])
            start, end = text.word_range(*opinion.target or (0, 0))
            is_name = any(word in names for word in text.words[start:end])
            if 0 < end - start <= 2 and text.roles[end - 1] in WORD and not is_name:
                meanings[join_words(text.words[start:end])][feature_name(opinion.feature)] += 1
    for target, counts in sorted(meanings.items()):
        ((feature, count),) = counts.most_common(1)
        if 2 * count > counts.total():
            features[feature].append(target)
    return features
