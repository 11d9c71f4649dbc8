"""Discovering features by meaning: each opinion votes for a name, and names that agree merge."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress

import numpy as np

from ...lexicon.features import Features
from ...parallel import progress
from ...records import GENERAL
from ...text.grammar import Grammar
from ...text.personal import Names
from ...text.roles import WORD
from .adjustments import Adjustments
from .encoder import Encoder, one_thread, unit
from .extractor import judge
from .hints import Hint
from .sentences import split_sentences

_MOST_FEATURES, _MOST_WORDS, _FEWEST_OPINIONS = 30, 12, 2
_SMALLEST_SHARE, _RAREST_WORD = 0.004, 0.0006  # of the opinions, for a feature and for its word
_WHOLE = 0.2  # A target names the product if this share of its opinions are on the whole.
_SURE_VOTE = 0.6  # An opinion votes for its target or, from this cosine, for the nearest name.
_ALIKE = 0.72  # the cosine at which two names are one feature
# A listed word decides the filing, so it needs this share of its uses there, and this cosine.
_LOYAL, _NEAR = 0.8, 0.55
_SHORT_NAME = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]+){0,2}")


def features_by_meaning(texts: Sequence[str], encoder: Encoder, grammar: Grammar) -> Features:
    said, topics, is_general = _opinions(texts, encoder)
    targets = _as_names(said, texts, grammar)
    uses, fewest = Counter(filter(None, targets)), max(_FEWEST_OPINIONS, len(said) * _RAREST_WORD)
    common = [name for name, count in uses.most_common() if count >= fewest]
    products = _product_names(common, uses, Counter(compress(targets, is_general)))
    features: Features = {}
    if specific := [i for i, general in enumerate(is_general) if not general]:
        unfit = {*products, *grammar.rules.words("empty_nouns")}
        names = [name for name in dict.fromkeys([*common, *encoder.topics]) if name not in unfit]
        opinions = np.array(topics)[specific]
        meaning = dict(zip(names, encoder.embed(names), strict=True))
        # A rare target would draw votes only by lying between the true names.
        known = [
            n for n in names if n in encoder.topics or uses[n] >= _SMALLEST_SHARE * len(specific)
        ]
        nearness = opinions @ np.array([meaning[name] for name in known]).T
        votes = [
            targets[i]
            if targets[i] in meaning
            else known[row.argmax()]
            if row.max() >= _SURE_VOTE
            else ""
            for i, row in zip(specific, nearness, strict=True)
        ]
        for name, voters in _elected(votes, opinions, meaning).items():
            own = Counter(targets[specific[i]] for i in voters)
            loyal = (t for t, count in own.most_common() if count >= max(fewest, _LOYAL * uses[t]))
            near = (t for t in loyal if t in meaning and meaning[t] @ meaning[name] >= _NEAR)
            features[name] = list(dict.fromkeys([name, *near]))[:_MOST_WORDS]
    return features | ({GENERAL: products[:_MOST_WORDS]} if products else {})


def _opinions(
    texts: Sequence[str], encoder: Encoder
) -> tuple[list[str], list[np.ndarray], list[bool]]:
    """Each one's target, its topic's vector, and whether it is on the product as a whole."""
    sentences = dict.fromkeys((*s.words,) for text in texts for s in split_sentences(text))
    targets, topics, is_general = [], [], []
    with one_thread(), progress("Finding features", " opinions") as bar:
        for judged in judge(encoder, Adjustments(), [(words, Hint()) for words in sentences]):
            targets += [target for target, _ in judged.said]
            topics += list(judged.meanings.topic)
            is_general += (judged.meanings.general > 0).tolist()
            bar.update(len(judged.said))
    return targets, topics, is_general


def _product_names(common: list[str], uses: Counter[str], as_whole: Counter[str]) -> list[str]:
    """The targets that are often judged as a whole, and their kinds: "app" and "chat app"."""
    whole = {name for name in common if as_whole[name] >= max(2, _WHOLE * uses[name])}
    heads = {name.removesuffix("s") for name in whole}
    return [
        name
        for name in common
        if as_whole[name] and name.split()[-1].removesuffix("s") in heads or name in whole
    ]


def _as_names(targets: list[str], texts: Sequence[str], grammar: Grammar) -> list[str]:
    """Each target as a feature's word, with singular and plural as one, or "" if it is unfit."""
    people, counts = Names(grammar, texts), Counter(map(grammar.term, targets))

    def as_name(term: str) -> str:
        words = grammar.split(term)
        if not _SHORT_NAME.fullmatch(term) or any(map(people.is_personal, words)):
            return ""
        forms = sorted({term, term + "s", term.removesuffix("s")})
        return max(forms, key=counts.__getitem__) if grammar.roles.alone[words[-1]] in WORD else ""

    names = {term: as_name(term) for term in counts}
    return [names[grammar.term(target)] for target in targets]


def _elected(
    votes: list[str], opinions: np.ndarray, meaning: dict[str, np.ndarray]
) -> dict[str, list[int]]:
    """The features' names, the most voted for first, each with the voters for it or its like."""
    voters: dict[str, list[int]] = defaultdict(list)
    for i, name in enumerate(votes):
        voters[name].append(i)
    voters.pop("", None)
    leaders: dict[str, np.ndarray] = {}
    for name in sorted(voters, key=lambda name: (-len(voters[name]), name)):
        # Two names are alike if they mean the same, and the same is said under them.
        profile = unit(meaning[name] + unit(opinions[voters[name]].mean(axis=0)))
        leader = max(leaders, key=lambda other: leaders[other] @ profile, default=None)
        if leader and leaders[leader] @ profile >= _ALIKE:
            voters[leader] += voters[name]
        else:
            leaders[name] = profile
    least = max(_FEWEST_OPINIONS, _SMALLEST_SHARE * len(opinions))
    ranked = sorted(leaders, key=lambda name: -len(voters[name]))[:_MOST_FEATURES]
    return {name: voters[name] for name in ranked if len(voters[name]) >= least}
