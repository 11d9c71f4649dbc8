"""Each word's role in its sentence. The logic reads these, never a language's words.

A text's roles are one string, a character a word, which is small on a Doc and quick to search.
"""

import re
from collections.abc import Callable, Sequence
from itertools import compress, count

from ..lang.rules import Rules
from .forms import Forms
from .memo import Memo
from .phrase_index import PhraseIndex
from .words import DASH, HYPHEN, NEWLINE


class Role:
    """Each is named for a typical English member."""

    CONTENT, COMPARATIVE = "x", "m"
    CONTINUED = "_"  # the second and later words of a cue
    FUNCTION, THE, PREPOSITION, ALSO, SET_PHRASE, THINK, IF = "f", "e", "p", "a", "z", "t", "c"
    AND, BUT, OR, NOR = "&", "b", "o", "r"
    NOT, NO, NEVER = "n", "N", "k"
    VERY, SO, FAIRLY, A_BIT, MORE = "i", "s", "d", "h", "M"
    TOO, AT_BEST, SUFFICIENTLY, ENOUGH = "D", "B", "P", "E"
    WISH, COULD_BE = "W", "w"
    STOP, QUESTION, BREAK, COMMA, HYPHEN = ".", "?", ";", ",", "-"


WORD = Role.CONTENT + Role.COMPARATIVE
NEGATOR = Role.NOT + Role.NO + Role.NEVER + Role.NOR
DEGREE = Role.VERY + Role.SO + Role.FAIRLY + Role.A_BIT
DOMINANT_CUE = Role.TOO + Role.SUFFICIENTLY + Role.ENOUGH
ANY_WISH = Role.WISH + Role.COULD_BE
SENTENCE_END = Role.STOP + Role.QUESTION
CLAUSE_END = SENTENCE_END + Role.BREAK + Role.BUT
PHRASE_END = CLAUSE_END + Role.COMMA + Role.AND
# Words that say nothing themselves, and so stand between a cue and what it governs.
FILLER = Role.FUNCTION + Role.ALSO + DEGREE + Role.MORE
_GROUPS = {name: value for name, value in (globals() | dict(vars(Role))).items() if name.isupper()}

# The key in a language's rules for each role. Later keys win where a word stands under two.
_KEYS = {
    "function_words": Role.FUNCTION,
    "definites": Role.THE,
    "set_phrases": Role.SET_PHRASE,
    "light_adverbs": Role.ALSO,
    "prepositions": Role.PREPOSITION,
    "clause_openers": Role.BREAK,
    "belief_verbs": Role.THINK,
    "conditions": Role.IF,
    "additive": Role.AND,
    "contrastive": Role.BUT,
    "alternative": Role.OR,
    "negative_additive": Role.NOR,
    "intensifiers": Role.VERY,
    "emphasis": Role.SO,
    "diminishers": Role.FAIRLY,
    "hedges": Role.A_BIT,
    "more": Role.MORE,
    "comparatives": Role.COMPARATIVE,
    "weak_wishes": Role.COULD_BE,
    "wishes": Role.WISH,
    "excess": Role.TOO,
    "excess_after": Role.AT_BEST,
    "sufficiency": Role.SUFFICIENTLY,
    "enough": Role.ENOUGH,
    "negators": Role.NOT,
    "absence": Role.NO,
    "emphatic_negators": Role.NEVER,
}
_PUNCTUATION = {
    **dict.fromkeys([".", "!", "…", NEWLINE], Role.STOP),
    **dict.fromkeys([";", ":", "(", ")", "[", "]", "*", "•", "|", DASH], Role.BREAK),
    **dict.fromkeys(['"', "'", "“", "”"], Role.FUNCTION),
    **{"?": Role.QUESTION, ",": Role.COMMA, "/": Role.OR, HYPHEN: Role.HYPHEN},
}
_LONGEST_CLAUSE = 25


def role_pattern(pattern: str) -> re.Pattern[str]:
    """A regular expression in which a role's name stands for a word. `A/B` is either.

    >>> bool(role_pattern("NOT VERY/SO* WORD").fullmatch(Role.NOT + Role.VERY + Role.CONTENT))
    True
    """

    def letters(names: re.Match[str]) -> str:
        return f"[{re.escape(''.join(_GROUPS[name] for name in names[0].split('/')))}]"

    return re.compile(re.sub(r"[A-Z][A-Z_/]+", letters, pattern), re.VERBOSE)


def clause(roles: str, start: int, end: int, ends: str = CLAUSE_END) -> tuple[int, int]:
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
        cues = {tuple(split(cue)): role for key, role in _KEYS.items() for cue in rules.words(key)}
        self._listed = _PUNCTUATION | {cue[0]: role for cue, role in cues.items() if len(cue) == 1}
        self._phrases = PhraseIndex({cue: role for cue, role in cues.items() if len(cue) > 1})
        self._guarded = frozenset(rules.words("excess_before_terms"))
        self.alone = Memo(self._role)

    def _role(self, word: str) -> str:
        if word in self._listed:
            return self._listed[word]
        return Role.COMPARATIVE if self._forms.is_comparative(word) else Role.CONTENT

    def __call__(self, words: Sequence[str]) -> str:
        roles = self.alone.of(words)
        free = 0
        for start, end, role in self._phrases.find(words):
            if start >= free:
                roles[start:end] = role + Role.CONTINUED * (end - start - 1)
                free = end
        # German "zu" means "too" only before what could be an adjective.
        for i in compress(count(), map(self._guarded.__contains__, words)) if self._guarded else ():
            is_bare = roles[i] == Role.TOO and roles[i + 1 : i + 2] != [Role.CONTINUED]
            if is_bare and not any(map(self._forms.may_be_term, words[i + 1 : i + 2])):
                roles[i] = Role.FUNCTION
        return "".join(roles)
