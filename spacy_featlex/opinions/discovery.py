"""Discovering a domain's features from the targets of its opinions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..corpus.screening import screened
from ..errors import logger
from ..lexicon.features import Features
from ..lexicon.general import general_matcher
from ..parsing import parse_pieces, sample
from ..records import GENERAL
from ..text.grammar import Grammar, get_grammar
from ..text.personal import Names
from ..text.roles import Role
from .parsed import Parsed
from .rules.patterns import PatternExtractor

_MOST_FEATURES, _SAMPLE_CHARACTERS = 40, 600_000
_FEWEST_OPINIONS, _SMALLEST_SHARE = 2, 0.002
# "This hotel" is common and "this breakfast" is not: the product is what reviewers point at.
_POINTED_AT, _FEWEST_POINTINGS = 0.1, 3
_BRAND_SHARE = 0.3  # A brand, too, stands for the whole product.
_BRAND_TEXTS, _BRAND_TEXT_SHARE = 10, 0.02  # A rarer name may be a person's.


def discover_features(
    reviews: Iterable[Any], nlp: Language, *, rules: Mapping[str, Any] | None = None
) -> Features:
    """The commonest targets in a sample, each with its variants: "sound quality" for "sound"."""
    grammar = get_grammar(str(nlp.lang), rules)
    spread = sample(screened(reviews, str(nlp.lang)), _SAMPLE_CHARACTERS, spread=True)
    texts = [review.text for review in spread]
    patterns = PatternExtractor({}, grammar)
    # The zone keeps the reviews' words out of the vocabulary, which is saved with a pipeline.
    with nlp.memory_zone():
        targets, products = _targets(parse_pieces(nlp, texts), patterns, grammar)
    names, fewest_texts = Names(grammar, texts), max(_BRAND_TEXTS, _BRAND_TEXT_SHARE * len(texts))
    counts = Counter({name: count for (name, _), count in targets.items()})
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for (name, feature), count in targets.items():
        words = name.split()
        if any(word in names and names.texts[word] < fewest_texts for word in grammar.split(name)):
            continue
        if feature == name and len(words) > 1 and not patterns.filer.topic(words):
            # "Room size" joins "room", unless it is the commoner, as "build quality" is.
            words = words[:1] if counts[words[0]] >= count else words
            feature = " ".join(words)
        if feature not in patterns.filer.standard:
            feature = patterns.filer.topic(words) or (GENERAL if name in products else feature)
        groups[feature][name] += count

    features = {}
    ranked = sorted(groups.items(), key=lambda item: (-item[1].total(), item[0]))
    for feature, group in ranked[:_MOST_FEATURES]:
        if group.total() >= max(_FEWEST_OPINIONS, _SMALLEST_SHARE * targets.total()):
            ordered = sorted(group, key=lambda name: (-group[name], name))
            features[feature if feature in patterns.filer.standard else ordered[0]] = ordered
    logger.info(f"Discovered {len(features)} features: {', '.join(features)}")
    return features


def _targets(
    docs: Iterable[Doc], patterns: PatternExtractor, grammar: Grammar
) -> tuple[Counter[tuple[str, str]], set[str]]:
    """How often each target was filed under each feature, and the nouns for the whole product."""
    demonstratives = set(grammar.rules.words("demonstratives"))
    before_a_brand = Role.FUNCTION + Role.THE + Role.PREPOSITION
    targets, mentions, pointings, as_brand = (Counter[Any]() for _ in range(4))
    for doc in filter(None, docs):
        parsed = Parsed(doc, general_matcher(grammar))
        mentions.update(parsed.lemma)
        for i, word in enumerate(parsed.lower):
            if word in demonstratives and parsed.head[i] > i:
                pointings[parsed.lemma[parsed.head[i]]] += 1
            is_inside = i and parsed.roles[i - 1] in before_a_brand
            if parsed.pos[i] == "PROPN" and is_inside and doc[i].is_title:
                as_brand[parsed.lemma[i]] += 1
        found = patterns(parsed)[0]
        for candidate in found:
            if candidate.target:
                targets[patterns.filer.lemma(parsed, candidate.target), candidate.feature] += 1
    shares = (pointings, _POINTED_AT), (as_brand, _BRAND_SHARE)
    return targets, {
        name
        for seen, share in shares
        for name in seen
        if seen[name] >= max(_FEWEST_POINTINGS, share * mentions[name])
    }
