"""Discovering features by meaning: each opinion votes for a name, and names that agree merge."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from difflib import get_close_matches
from itertools import chain

import numpy as np
from scipy.special import expit

from ...lexicon.features import Features
from ...parallel import batched, progress
from ...records import GENERAL
from ...text.grammar import Grammar
from ...text.personal import Names
from ...text.roles import WORD
from ...themes.points import point_reader
from ...themes.products import product_names
from .adjustments import Adjustments
from .encoder import Encoder, one_thread, unit
from .extractor import judge
from .filing import Said
from .hints import Hint
from .sentences import split_sentences

_MOST_FEATURES, _MOST_WORDS, _FEWEST_OPINIONS = 30, 12, 2
_SMALLEST_SHARE, _RAREST_WORD = 0.004, 0.0006  # of the opinions, for a feature and for its word
_WORDS_A_BATCH, _MOST_THREADS = 3000, 4
_SURE_VOTE = 0.6  # An opinion votes for its target or, from this cosine, for the nearest name.
_SPELT_ALIKE = 0.87
_ALIKE = 0.72  # the cosine at which two names are one feature
# A listed word decides the filing, so it needs this share of its uses there, and this cosine.
_LOYAL, _NEAR = 0.8, 0.55
_SHORT_NAME = re.compile(r"[^\W\d_]{2,}(?:[ -][^\W\d_]+){0,2}")


def features_by_meaning(
    texts: Sequence[str], encoder: Encoder, grammar: Grammar, jobs: int
) -> Features:
    said, topics, on_the_whole = _opinions(texts, encoder, jobs)
    targets = _as_names([target for target, _ in said], texts, grammar)
    uses, fewest = Counter(filter(None, targets)), max(_FEWEST_OPINIONS, len(said) * _RAREST_WORD)
    common = [name for name, count in uses.most_common() if count >= fewest]
    judged = zip(targets, (words for _, words in said), on_the_whole.tolist(), strict=True)
    wholes = [
        name for name in product_names(judged, texts, point_reader(grammar)) if name in common
    ]
    # Their kinds, such as "chat app", name the product too.
    products = [name for name in common if name in wholes or name.split()[-1] in wholes]
    features: Features = {}
    if specific := np.flatnonzero(on_the_whole < 0.5).tolist():
        unfit = {*products, *grammar.rules.words("empty_nouns")}
        names = [name for name in dict.fromkeys([*common, *encoder.topics]) if name not in unfit]
        opinions = topics[specific]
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
    return features | ({GENERAL: products[: 2 * _MOST_WORDS]} if products else {})


def _opinions(
    texts: Sequence[str], encoder: Encoder, jobs: int
) -> tuple[list[Said], np.ndarray, np.ndarray]:
    """Each one's target and words, its topic's vector, and the chance that it is on the whole."""
    sentences = dict.fromkeys((*s.words,) for text in texts for s in split_sentences(text))

    def read(batch: list[tuple[str, ...]]) -> list[tuple[Said, np.ndarray, float]]:
        passages = judge(encoder, Adjustments(), [(words, Hint()) for words in batch])
        return [
            row for _, said, m in passages for row in zip(said, m.topic, m.general, strict=True)
        ]

    # Threads serve, since the encoder's arithmetic runs outside Python.
    with one_thread(), ThreadPoolExecutor(min(jobs, _MOST_THREADS)) as threads:
        batches = threads.map(read, batched(sorted(sentences, key=len), _WORDS_A_BATCH, len))
        rows = list(progress("Finding features", " opinions", chain.from_iterable(batches)))
    said, topics, odds = zip(*rows, strict=True) if rows else ((), (), ())
    return list(said), np.array(topics), expit(np.array(odds))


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
        leader = max(leaders, key=lambda other: unit(leaders[other]) @ profile, default=None)
        leader = leader if leader and unit(leaders[leader]) @ profile >= _ALIKE else None
        # The encoder reads a rare spelling, such as "noice", as another word.
        if leader := next(iter(get_close_matches(name, leaders, 1, _SPELT_ALIKE)), leader):
            voters[leader] += voters[name]
            leaders[leader] += len(voters[name]) * profile
        else:
            leaders[name] = len(voters[name]) * profile
    least = max(_FEWEST_OPINIONS, _SMALLEST_SHARE * len(opinions))
    ranked = sorted(leaders, key=lambda name: -len(voters[name]))[:_MOST_FEATURES]
    return {name: voters[name] for name in ranked if len(voters[name]) >= least}
