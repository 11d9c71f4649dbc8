"""Discovering features by meaning: each opinion votes for a name, and names that agree merge."""

from collections import Counter, defaultdict
from collections.abc import Sequence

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
from .filing import blend
from .finding import Hint
from .sentences import split_sentences
from .synonyms import alike_groups

MOST_FEATURES, MOST_WORDS, FEWEST_OPINIONS, SMALLEST_SHARE = 30, 12, 2, 0.006
ALIKE = 0.62  # the mean cosine at which two groups of names are one feature
LOYAL = 0.7  # A word names a feature if this share of its uses is filed there.


def features_by_meaning(texts: Sequence[str], encoder: Encoder, grammar: Grammar) -> Features:
    sentences = dict.fromkeys((*s.words,) for text in texts for s in split_sentences(text))
    said, vectors, is_general = [], [], []
    with one_thread(), progress("Finding features", " opinions") as bar:
        for judged in judge(encoder, Adjustments(), [(words, Hint()) for words in sentences]):
            said += judged.said
            vectors += list(blend(judged.meanings))
            is_general += (judged.meanings.general > 0).tolist()
            bar.update(len(judged.said))
    targets = _as_names([target for target, _ in said], texts, grammar)
    uses, whole = (
        Counter(filter(None, targets)),
        Counter(t for t, g in zip(targets, is_general, strict=True) if g),
    )
    fewest = max(FEWEST_OPINIONS, len(said) // 1500)
    common = [name for name, count in uses.most_common() if count >= fewest]
    products = [name for name in common if whole[name] >= 0.4 * uses[name]]
    specific = [i for i, general in enumerate(is_general) if not general]
    features: Features = {}
    if specific:
        names = [name for name in dict.fromkeys([*common, *encoder.topics]) if name not in products]
        groups = _voted_groups(names, np.array(vectors)[specific], encoder)
        for members, voters in groups[:MOST_FEATURES]:
            if len(voters) >= max(FEWEST_OPINIONS, SMALLEST_SHARE * len(specific)):
                own = Counter(targets[specific[i]] for i in voters)
                loyal = [
                    t
                    for t, n in own.most_common()
                    if t in names and t in common and n >= LOYAL * uses[t]
                ]
                words = dict.fromkeys(
                    [*members[:1], *loyal, *(m for m in members if m not in uses)]
                )
                features[members[0]] = list(words)[:MOST_WORDS]
    return features | ({GENERAL: products[:MOST_WORDS]} if products else {})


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


def _voted_groups(
    names: list[str], opinions: np.ndarray, encoder: Encoder
) -> list[tuple[list[str], list[int]]]:
    """Groups of names, the most voted for first, each with the opinions that chose them."""
    vectors = encoder.embed(names)
    voters = defaultdict(list)
    for i, choice in enumerate((opinions @ vectors.T).argmax(axis=1).tolist()):
        voters[choice].append(i)
    chosen = sorted(voters, key=lambda n: (-len(voters[n]), names[n]))
    uses = unit(np.array([opinions[voters[n]].mean(axis=0) for n in chosen]))
    groups = alike_groups(unit(vectors[chosen] + uses), ALIKE)
    made = [
        ([names[chosen[i]] for i in group], [v for i in group for v in voters[chosen[i]]])
        for group in groups
    ]
    return sorted(made, key=lambda group: -len(group[1]))
