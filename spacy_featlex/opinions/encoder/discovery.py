"""Discovering features by meaning: each opinion votes for a name, and names that agree merge."""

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
from .finding import Hint
from .sentences import split_sentences

MOST_FEATURES, MOST_WORDS, FEWEST_OPINIONS, SMALLEST_SHARE = 30, 12, 2, 0.006
WHOLE = 0.15  # A target names the product if this share of its opinions are on the whole.
ALIKE = 0.66  # the cosine at which two names are one feature
EARNED, NEAR = 0.15, 0.45
LOYAL = 0.8  # A word names a feature if this share of its uses is filed there.


def features_by_meaning(texts: Sequence[str], encoder: Encoder, grammar: Grammar) -> Features:
    sentences = dict.fromkeys((*s.words,) for text in texts for s in split_sentences(text))
    said, vectors, is_general = [], [], []
    with one_thread(), progress("Finding features", " opinions") as bar:
        for judged in judge(encoder, Adjustments(), [(words, Hint()) for words in sentences]):
            said += [target for target, _ in judged.said]
            vectors += list(judged.meanings.topic)
            is_general += (judged.meanings.general > 0).tolist()
            bar.update(len(judged.said))
    targets = _as_names(said, texts, grammar)
    uses, fewest = Counter(filter(None, targets)), max(FEWEST_OPINIONS, len(said) // 1500)
    common = [name for name, count in uses.most_common() if count >= fewest]
    products = _product_names(common, uses, Counter(compress(targets, is_general)))
    features: Features = {}
    if specific := [i for i, general in enumerate(is_general) if not general]:
        names = [name for name in dict.fromkeys([*common, *encoder.topics]) if name not in products]
        least = max(FEWEST_OPINIONS, SMALLEST_SHARE * len(specific))
        opinions, meaning = (
            np.array(vectors)[specific],
            dict(zip(names, encoder.embed(names), strict=True)),
        )
        # A rare target that draws many votes only happens to lie between the true names.
        votes = Counter(_votes(opinions, meaning))
        lucky = {n for n in common if uses[n] < EARNED * votes[n] and n not in encoder.topics}
        for name, voters in _elected(
            opinions, {n: meaning[n] for n in names if n not in lucky}, least
        ).items():
            own = Counter(targets[specific[i]] for i in voters)
            loyal = (
                t for t, n in own.most_common() if n >= max(fewest, LOYAL * uses[t]) and t in names
            )
            near = (t for t in loyal if meaning[t] @ meaning[name] >= NEAR)
            features[name] = list(dict.fromkeys([name, *near]))[:MOST_WORDS]
    return features | ({GENERAL: products[:MOST_WORDS]} if products else {})


def _product_names(common: list[str], uses: Counter[str], as_whole: Counter[str]) -> list[str]:
    """The targets that are often judged as a whole, and their kinds: "app" and "chat app"."""
    whole = {name for name in common if as_whole[name] >= max(2, WHOLE * uses[name])}
    heads = {name.removesuffix("s") for name in whole}
    return [name for name in common if name in whole or name.split()[-1].removesuffix("s") in heads]


def _as_names(targets: list[str], texts: Sequence[str], grammar: Grammar) -> list[str]:
    """Each target as a feature's word, with singular and plural as one, or "" if it is unfit."""
    people, empty = (
        Names(grammar, texts),
        {*grammar.rules.words("empty_nouns"), *grammar.rules.words("pronouns")},
    )
    counts, plain = Counter(map(grammar.term, targets)), {"": ""}
    for name in counts:
        words = grammar.split(name)
        is_fit = (
            0 < len(words) <= 3
            and name not in empty
            and name.replace(" ", "").replace("-", "").isalpha()
        )
        is_fit = is_fit and grammar.roles.alone[words[-1]] in WORD and len(name) > 1
        is_fit = is_fit and not any(map(people.is_personal, words))
        forms = sorted({name, name + "s", name.removesuffix("s")})
        plain[name] = max(forms, key=counts.__getitem__) if is_fit else ""
    return [plain[grammar.term(target)] for target in targets]


def _votes(opinions: np.ndarray, meaning: dict[str, np.ndarray]) -> list[str]:
    """The name nearest to each opinion."""
    names = list(meaning)
    return [names[n] for n in (opinions @ np.array([*meaning.values()]).T).argmax(axis=1)]


def _elected(
    opinions: np.ndarray, meaning: dict[str, np.ndarray], least: float
) -> dict[str, list[int]]:
    """The features' names, the most voted for first, each with the voters for it or its like."""
    voters: dict[str, list[int]] = defaultdict(list)
    for i, name in enumerate(_votes(opinions, meaning)):
        voters[name].append(i)
    leaders: dict[str, np.ndarray] = {}
    for name in sorted(voters, key=lambda name: (-len(voters[name]), name)):
        # Two names are alike if they mean the same, and the same is said under them.
        profile = unit(meaning[name] + unit(opinions[voters[name]].mean(axis=0)))
        leader = max(leaders, key=lambda other: leaders[other] @ profile, default=None)
        if leader and leaders[leader] @ profile >= ALIKE:
            voters[leader] += voters[name]
        else:
            leaders[name] = profile
    ranked = sorted(leaders, key=lambda name: -len(voters[name]))[:MOST_FEATURES]
    return {name: voters[name] for name in ranked if len(voters[name]) >= least}
