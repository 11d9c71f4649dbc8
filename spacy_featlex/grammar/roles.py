"""One letter per word for its role. The logic reads these letters, never a language's words."""

from collections.abc import Callable, Sequence
from itertools import compress, count

from ..lang import Rules
from .forms import Forms
from .memo import Memo
from .phrases import PhraseIndex
from .words import BREAK, DASH, HYPHEN

CONTENT = "x"
COMPARATIVE = "m"
CONTINUED = "_"  # the second and later words of a cue
WORDS = CONTENT + COMPARATIVE
NEGATORS = "nNkr"
DEGREES = "isdh"
SENTENCE_ENDS = ".?"
CLAUSE_ENDS = SENTENCE_ENDS + ";b"
_LONGEST_CLAUSE = 25
# Later keys win where a word stands under two.
LETTERS = {
    "function_words": "f",
    "definites": "e",
    "set_phrases": "z",
    "light_adverbs": "a",
    "prepositions": "p",
    "clause_openers": ";",
    "belief_verbs": "t",
    "conditions": "c",
    "additive": "&",
    "contrastive": "b",
    "alternative": "o",
    "negative_additive": "r",
    "intensifiers": "i",
    "emphasis": "s",
    "diminishers": "d",
    "hedges": "h",
    "more": "M",
    "comparatives": COMPARATIVE,
    "weak_wishes": "w",
    "wishes": "W",
    "excess": "D",
    "excess_after": "B",
    "sufficiency": "P",
    "enough": "E",
    "negators": "n",
    "absence": "N",
    "emphatic_negators": "k",
}
_PUNCTUATION = {
    **dict.fromkeys([".", "!", "…", BREAK], "."),
    **dict.fromkeys([";", ":", "(", ")", "[", "]", "*", "•", "|", DASH], ";"),
    **dict.fromkeys(['"', "'", "“", "”"], "f"),
    "?": "?",
    ",": ",",
    "/": "o",
    HYPHEN: "-",
}


def clause(roles: str, start: int, end: int, ends: str = CLAUSE_ENDS) -> tuple[int, int]:
    """A range widened up to the nearest of the roles `ends` on each side."""
    first, last = max(start - _LONGEST_CLAUSE, 0), min(end + _LONGEST_CLAUSE, len(roles))
    while start > first and roles[start - 1] not in ends:
        start -= 1
    while end < last and roles[end] not in ends:
        end += 1
    return start, end


class RoleTagger:
    def __init__(self, rules: Rules, forms: Forms, split: Callable[[str], list[str]]) -> None:
        self._forms = forms
        cues = {
            tuple(split(cue)): letter for key, letter in LETTERS.items() for cue in rules.words(key)
        }
        self._listed = _PUNCTUATION | {cue[0]: role for cue, role in cues.items() if len(cue) == 1}
        self._phrases = PhraseIndex({cue: role for cue, role in cues.items() if len(cue) > 1})
        self._guarded = frozenset(rules.words("excess_before_terms"))
        self.alone = Memo(self._role)

    def _role(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        return COMPARATIVE if self._forms.is_comparative(word) else CONTENT

    def __call__(self, words: Sequence[str]) -> str:
        roles = self.alone.of(words)
        free = 0
        for start, end, role in self._phrases.find(words):
            if start >= free:
                roles[start:end] = role + CONTINUED * (end - start - 1)
                free = end
        for i in compress(count(), map(self._guarded.__contains__, words)) if self._guarded else ():
            if roles[i] == "D" and not any(map(self._forms.may_be_term, words[i + 1 : i + 2])):
                roles[i] = roles[i] if roles[i + 1 : i + 2] == [CONTINUED] else "f"
        return "".join(roles)
