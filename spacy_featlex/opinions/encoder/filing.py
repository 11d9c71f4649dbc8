"""Filing each opinion under the feature nearest to its meaning, unless it names one."""

import re
from collections.abc import Sequence
from itertools import permutations

import numpy as np
from scipy.special import log_expit, log_softmax

from ...lexicon.feature_names import FeatureFinder
from ...lexicon.features import IGNORE, Features
from ...records import GENERAL, OTHER
from ...text.grammar import Grammar
from ...text.memo import Memo
from .adjustments import Decision
from .decisions import Meanings
from .encoder import Encoder

_SHARPNESS = 20.0
# A lower cosine scores better on the benchmarks, but fills a feature with unrelated opinions.
_LEAST_SIMILARITY = 0.34
# In log odds. A name in the target decides, and one in the words nearly does.
_IN_TARGET, _IN_WORDS, _WHOLE_PRODUCT = 20.0, 8.0, 1.5
Said = tuple[str, str]  # an opinion's target and its words, either of which may be empty


class MeaningFiler:
    """`features` lists the options. With none given, they are the topics that the encoder knows."""

    def __init__(self, encoder: Encoder, features: Features, grammar: Grammar) -> None:
        specific = sorted(features.keys() - {IGNORE, GENERAL, OTHER}) or encoder.topics
        self.features, self._grammar = [*specific, OTHER, GENERAL], grammar
        self._numbers = {feature: i for i, feature in enumerate(self.features)}
        names = [[re.sub(r"#general$|[#_]", " ", f), *features.get(f, ())] for f in specific]
        self._vectors = encoder.embed([name for each in names for name in each])
        self._firsts = np.cumsum([0, *map(len, names[:-1])])
        # "Other", and the "quality" of ENTITY#QUALITY, are everyday words that name no feature.
        named = {f: words for f, words in features.items() if words or not ("#" in f or f == OTHER)}
        self._finder = FeatureFinder(named, grammar)
        self._listed = {w for f in named for name in (f, *named[f]) for w in grammar.split(name)}
        self.named = Memo(self._named)

    def _named(self, phrase: str) -> tuple[str, ...]:
        """The features that a phrase has a name of, in any form: "crashing" for "crash"."""
        words, base = self._grammar.split(phrase), self._grammar.forms.base
        words = [w if w in self._listed else base(w, self._listed) or w for w in words]
        found = list(self._finder.find(words))
        # "Room service" is not also the room.
        inner = {n for n, m in permutations(found, 2) if m[0] <= n[0] and n[1] <= m[1]}
        return tuple(dict.fromkeys(f for name in found if name not in inner for f in name[2]))

    def is_ignored(self, target: str) -> bool:
        return self.named[target] == (IGNORE,)

    def __call__(self, meanings: Meanings, said: Sequence[Said]) -> Decision:
        nearest = np.maximum.reduceat(meanings.topic @ self._vectors.T, self._firsts, axis=1)
        nearness = np.column_stack([nearest, np.full(len(said), _LEAST_SIMILARITY)])
        specific = (
            log_softmax(_SHARPNESS * nearness, axis=1) + log_expit(-meanings.general)[:, None]
        )
        scores = np.column_stack([specific, log_expit(meanings.general)])
        for row, phrases in zip(scores, said, strict=True):
            for phrase, bonus in zip(phrases, (_IN_TARGET, _IN_WORDS), strict=True):
                for feature in self._numbers.keys() & self.named[phrase]:
                    row[self._numbers[feature]] += _WHOLE_PRODUCT if feature == GENERAL else bonus
        return Decision("feature", scores, meanings.clues)
