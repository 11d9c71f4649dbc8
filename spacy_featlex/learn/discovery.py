"""Discovering a domain's features from the targets of its opinions."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from spacy.tokens import Doc

from ..extraction.naming import GENERAL
from ..extraction.parsed import Parsed
from ..extraction.patterns import PatternExtractor
from ..grammar import Grammar
from ..lexicon.features import Features
from ..lexicon.general import general_matcher

MOST_FEATURES = 40
_FEWEST_OPINIONS, _SMALLEST_SHARE = 2, 0.002
# "This hotel" is common and "this breakfast" is not: the product is what reviewers point at.
_POINTED_AT, _FEWEST_POINTINGS = 0.1, 3
_BRAND_SHARE = 0.3  # A brand, too, stands for the whole product.


def discover(docs: Iterable[Doc], grammar: Grammar) -> Features:
    """The commonest targets, each with its variants: synonyms, and "sound quality" for "sound"."""
    patterns, matcher = PatternExtractor({}, grammar), general_matcher(grammar)
    demonstratives = set(grammar.rules.words("demonstratives"))
    targets: Counter[tuple[str, str]] = Counter()
    mentions: Counter[str] = Counter()
    pointings: Counter[str] = Counter()
    as_name: Counter[str] = Counter()
    for doc in filter(None, docs):
        parsed = Parsed(doc, matcher)
        mentions.update(parsed.lemma)
        for i, word in enumerate(parsed.lower):
            if word in demonstratives and parsed.head[i] > i:
                pointings[parsed.lemma[parsed.head[i]]] += 1
            if parsed.pos[i] == "PROPN" and i and parsed.roles[i - 1] in "fep" and doc[i].is_title:
                as_name[parsed.lemma[i]] += 1
        for found in patterns(parsed)[0]:
            if found.target:
                targets[patterns.namer.lemma(parsed, found.target), found.feature] += 1

    counts = Counter({name: count for (name, _), count in targets.items()})
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for (name, feature), count in targets.items():
        words = name.split()
        pointed = pointings[name] >= max(_FEWEST_POINTINGS, _POINTED_AT * mentions[name])
        pointed |= as_name[name] >= max(_FEWEST_POINTINGS, _BRAND_SHARE * mentions[name])
        if feature == name and len(words) > 1 and not patterns.namer.topic(words):
            # "Room size" joins "room", unless it is the commoner, as "build quality" is.
            words = words[:1] if counts[words[0]] >= count else words
            feature = " ".join(words)
        if not patterns.namer.is_standard(feature):
            feature = patterns.namer.topic(words) or (GENERAL if pointed else feature)
        groups[feature][name] += count

    fewest = max(_FEWEST_OPINIONS, _SMALLEST_SHARE * targets.total())
    ranked = sorted(groups.items(), key=lambda group: (-group[1].total(), group[0]))
    features = {}
    for feature, names in ranked[:MOST_FEATURES]:
        if names.total() >= fewest:
            ordered = sorted(names, key=lambda name: (-names[name], name))
            features[feature if patterns.namer.is_standard(feature) else ordered[0]] = ordered
    return features
