"""Discovering a domain's features from the targets of its opinions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from spacy.language import Language

from ..corpus.screening import screened
from ..errors import logger
from ..lexicon.features import IGNORE, Features
from ..lexicon.general import general_matcher
from ..parsing import parse_pieces, spread_sample
from ..records import GENERAL, OTHER
from ..text.grammar import Grammar, get_grammar
from ..text.personal import Names
from ..text.roles import Role
from .encoder.discovery import features_by_meaning
from .encoder.encoder import Encoder
from .parsed import Parsed
from .rules.patterns import PatternExtractor

_MOST_FEATURES, _SAMPLE_CHARACTERS = 40, 400_000
_FEWEST_OPINIONS, _SMALLEST_SHARE = 2, 0.002
# "This hotel" is common and "this breakfast" is not: the product is what reviewers point at.
_POINTED_AT, _FEWEST_POINTINGS = 0.1, 3
_NEAR = 0.4  # the cosine from which a target means a feature's word
_BRAND_SHARE = 0.3  # A brand, too, stands for the whole product.


def discover_features(
    reviews: Iterable[Any],
    nlp: Language,
    *,
    encoder: Encoder | None = None,
    rules: Mapping[str, Any] | None = None,
    jobs: int = 1,
) -> Features:
    """What a sample's opinions are about: by meaning with an `encoder`, else by their targets."""
    grammar = get_grammar(str(nlp.lang), rules)
    texts = _sample(reviews, nlp)
    if encoder and encoder.can_extract:
        features = features_by_meaning(texts, encoder, grammar, jobs)
    else:
        features = _commonest_targets(texts, nlp, grammar)
    logger.info(f"Discovered {len(features)} features: {', '.join(features)}")
    return features


def near_targets(
    features: Features, reviews: Iterable[Any], nlp: Language, encoder: Encoder, grammar: Grammar
) -> Features:
    """A sample's unlisted targets, each under the feature with the word nearest in meaning."""
    targets, _ = _targets(_sample(reviews, nlp), nlp, PatternExtractor(features, grammar), grammar)
    unlisted = sorted({name for name, feature in targets if feature not in features})
    known = [(f, word) for f, words in features.items() for word in words if f != IGNORE]
    known += [(f, f) for f in features if f not in (IGNORE, GENERAL, OTHER)]
    near: Features = {OTHER: []}  # With this listed, the patterns make no features of their own.
    if unlisted and known:
        nearness = encoder.embed(unlisted) @ encoder.embed([word for _, word in known]).T
        for target, row in zip(unlisted, nearness, strict=True):
            if row.max() >= _NEAR:
                near.setdefault(known[row.argmax()][0], []).append(target)
    return near


def _sample(reviews: Iterable[Any], nlp: Language) -> list[str]:
    return [r.text for r in spread_sample(screened(reviews, str(nlp.lang)), _SAMPLE_CHARACTERS)]


def _commonest_targets(texts: list[str], nlp: Language, grammar: Grammar) -> Features:
    """Each with its variants: "sound quality" for "sound"."""
    patterns = PatternExtractor({}, grammar)
    targets, products = _targets(texts, nlp, patterns, grammar)
    counts = Counter({name: count for (name, _), count in targets.items()})
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for (name, feature), count in targets.items():
        words = name.split()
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
    return features


def _targets(
    texts: list[str], nlp: Language, patterns: PatternExtractor, grammar: Grammar
) -> tuple[Counter[tuple[str, str]], set[str]]:
    """How often each target was filed under each feature, and the nouns for the whole product."""
    demonstratives = set(grammar.rules.words("demonstratives"))
    before_a_brand = Role.FUNCTION + Role.THE + Role.PREPOSITION
    targets, mentions, pointings, as_brand = (Counter[Any]() for _ in range(4))
    names = Names(grammar, texts)
    for parsed in _parsed(texts, nlp, grammar):
        mentions.update(parsed.lemma)
        for i, word in enumerate(parsed.lower):
            if word in demonstratives and parsed.head[i] > i:
                pointings[parsed.lemma[parsed.head[i]]] += 1
            is_inside = i and parsed.roles[i - 1] in before_a_brand
            if parsed.pos[i] == "PROPN" and is_inside and parsed.doc[i].is_title:
                as_brand[parsed.lemma[i]] += 1
        found = patterns(parsed)[0]
        for candidate in found:
            name = candidate.target and patterns.filer.lemma(parsed, candidate.target)
            if name and not any(map(names.is_personal, grammar.split(name))):
                targets[name, candidate.feature] += 1
    shares = (pointings, _POINTED_AT), (as_brand, _BRAND_SHARE)
    return targets, {
        name
        for seen, share in shares
        for name in seen
        if seen[name] >= max(_FEWEST_POINTINGS, share * mentions[name])
    }


def _parsed(texts: list[str], nlp: Language, grammar: Grammar) -> Iterator[Parsed]:
    # The zone keeps the reviews' words out of the vocabulary, which is saved with a pipeline.
    with nlp.memory_zone():
        yield from (
            Parsed(doc, general_matcher(grammar)) for doc in parse_pieces(nlp, texts) if doc
        )
