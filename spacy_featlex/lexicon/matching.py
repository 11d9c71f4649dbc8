"""Finding a lexicon's terms among words."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress, count
from operator import itemgetter
from typing import Any

from ..text.grammar import Grammar
from ..text.memo import Memo
from ..text.phrase_index import PhraseIndex
from ..text.roles import DEGREE, NEGATOR, WORD, Role
from ..text.spelling import Speller
from ..text.words import DASH, HYPHEN
from .lexicon import Lexicon, Values
from .orientation import Match, Reading, is_faint

_TRUSTED = 0.65
_FREE = {Role.CONTENT + chr(code) for code in range(128)} - {Role.CONTENT + Role.CONTINUED}
_SPENT_CUES = Role.NOT + Role.NO + Role.NEVER + Role.TOO + Role.ENOUGH + Role.WISH
OPPOSITE = "~"


class TermMatcher:
    def __init__(self, lexicon: Lexicon, grammar: Grammar) -> None:
        self.lexicon = lexicon
        self.grammar = grammar
        # The paper's method matches terms as they are written.
        self._flexible = lexicon.method != "paper"
        self._words: dict[str, str] = {}
        phrases: dict[tuple[str, ...], str] = {}
        for term in lexicon.values:
            words = grammar.split(term)
            if len(words) == 1 and (words[0] == term or words[0] not in lexicon.values):
                self._words[words[0]] = term
            elif len(words) > 1:
                phrases[tuple(words)] = term
                for variant in _hyphenations(words):
                    phrases.setdefault(variant, term)
        self._phrases = PhraseIndex(phrases)
        self.term_of = Memo(self._term_of)
        self.values = Memo(self._values)
        self.is_faint = Memo[str, bool](lambda term: is_faint(self.values[term]))

    def __reduce__(self) -> tuple[Any, ...]:
        return TermMatcher, (self.lexicon, self.grammar)

    def _term_of(self, word: str) -> str | None:
        """The term that a word is, inflects or misspells; or, after a "~", is the opposite of."""
        if word in self._words or not self._flexible:
            return self._words.get(word)
        forms, trusted = self.grammar.forms, self._trusted
        if not word.isalpha() or self.grammar.roles.alone[word] not in WORD + Role.VERY:
            return None
        if base := forms.base(word, trusted):
            return trusted[base]
        if base := forms.opposite(word, trusted):
            return OPPOSITE + trusted[base]
        return trusted.get(self._speller.correct(word) or "")

    @cached_property
    def _trusted(self) -> dict[str, str]:
        """The words sure enough to lend their value to their other forms."""
        entries = {word: self.lexicon.entry(term) for word, term in self._words.items()}
        return {w: e.term for w, e in entries.items() if e and e.confidence >= _TRUSTED}

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._trusted, self.grammar.forms)

    def _values(self, term: str) -> Values:
        known = self.lexicon.values
        return known.get(term) or {f: -value or 0.0 for f, value in known[term[1:]].items()}

    def _is_free(self, words: Sequence[str], roles: str, at: int) -> bool:
        """Whether a word is a term here: not part of a cue, nor the "pretty" of "pretty bad"."""
        role, following = roles[at], roles[at + 1 : at + 2]
        if Role.CONTINUED in (role, following):
            return False
        if role not in DEGREE + NEGATOR or following not in (Role.CONTENT, Role.COMPARATIVE):
            return True
        governed = self.term_of[words[at + 1]]
        return words[at] in self._words and (not governed or self.is_faint[governed])

    def read(self, words: Sequence[str]) -> Reading:
        roles = self.grammar.roles(words)
        terms: list[Any] = self.term_of.of(words)
        matches: list[Match] = [
            (i, i + 1, terms[i], True)
            for i in compress(count(), terms)
            if roles[i : i + 2] in _FREE or self._is_free(words, roles, i)
        ]
        if phrases := self._phrases.find(words):
            matches, roles = _with_phrases(matches, phrases, roles)
        values = self.values
        return {
            "roles": roles,
            "matches": matches,
            "firsts": [match[0] for match in matches],
            "terms": {match[2]: values[match[2]] for match in matches},
            "flexible": self._flexible,
        }


def _with_phrases(
    singles: list[Match], phrases: list[tuple[int, int, str]], roles: str
) -> tuple[list[Match], str]:
    """All the matches, by start and then longest first; and the roles that idioms leave."""
    covered: set[int] = set()
    longer = []
    for start, end, term in phrases:
        longer.append((start, end, term, start not in covered))
        if start not in covered:
            covered.update(range(start, end))
    # An idiom uses up its own cues: "could not fault" negates nothing after it.
    if spent := [i for i in covered if roles[i] in _SPENT_CUES]:
        letters = list(roles)
        for i in spent:
            letters[i] = Role.CONTENT
        roles = "".join(letters)
    inner = [(*match[:3], False) if match[0] in covered else match for match in singles]
    return sorted(longer + inner, key=itemgetter(0)), roles


def _hyphenations(words: list[str]) -> list[tuple[str, ...]]:
    """The phrase with spaces, hyphens or spaced hyphens throughout."""
    bare = [word for word in words if word != HYPHEN]
    joints = [HYPHEN, DASH] if len(bare) < len(words) or len(bare) == 2 else [HYPHEN]
    joined = [tuple(w for word in bare for w in (joint, word))[1:] for joint in joints]
    return [tuple(bare), *joined] if len(bare) > 1 else []
