"""A parsed Doc and its lexicon terms as plain lists, which are far quicker to walk than Tokens."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..grammar.memo import LIMIT
from ..grammar.roles import CLAUSE_ENDS, clause
from ..lexicon.matching import TermMatcher
from ..lexicon.reading import orientation

Range = tuple[int, int]
_NAMES: dict[int, str] = {}  # spaCy's hashes are the same in every vocabulary
NOUNS = ("NOUN", "PROPN")


@dataclass(slots=True)
class Found:
    """An opinion as ranges of tokens. With no `value`, the lexicon gives one for its words."""

    anchor: int
    words: Range | None
    target: Range | None = None
    feature: str = ""
    value: float | None = None
    flipped: bool = False
    chance: float = 1.0
    is_framed: bool = False


class Parsed:
    def __init__(self, doc: Doc, matcher: TermMatcher) -> None:
        self.words, self.token_of, _ = matcher.grammar.split_doc(doc)
        self.doc, self.reading, self.size = doc, matcher.read(self.words), len(doc)
        rows = doc.to_array(["LOWER", "LEMMA", "POS", "TAG", "DEP", "HEAD", "SENT_START"])
        columns = rows[:, :5].T.tolist()
        if len(_NAMES) > LIMIT:
            _NAMES.clear()
        for key in set().union(*columns).difference(_NAMES):
            _NAMES[key] = doc.vocab.strings[key].lower()
        self.lower, lemmas, pos, self.tag, self.dep = (
            list(map(_NAMES.__getitem__, c)) for c in columns
        )
        self.lemma = lemmas if all(lemmas) else self.lower
        self.pos = list(map(str.upper, pos))
        heads, openings = rows[:, 5:].astype("int64").T
        self.head: list[int] = (heads + np.arange(self.size)).tolist()
        self.children: list[list[int]] = [[] for _ in range(self.size)]
        for child, head in enumerate(self.head):
            if head != child:
                self.children[head].append(child)
        self.sentence_starts: list[int] = [
            0,
            *(np.flatnonzero(openings[1:] == 1) + 1).tolist(),
            self.size,
        ]
        self.first_word: list[int] = np.searchsorted(
            self.token_of, np.arange(self.size + 1)
        ).tolist()
        letters = self.reading["roles"]
        self.roles = "".join([letters[a] if a < b else "f" for a, b in pairwise(self.first_word)])

    def tokens(self, start: int, end: int) -> Range:
        """The tokens of a range of words."""
        return self.token_of[start], self.token_of[end - 1] + 1

    def words_of(self, tokens: Range) -> list[str]:
        return self.words[self.first_word[tokens[0]] : self.first_word[tokens[1]]]

    def value(self, tokens: Range, feature: str | None = None) -> float | None:
        start, end = self.first_word[tokens[0]], self.first_word[tokens[1]]
        return orientation(self.reading, start, end, feature)

    def root(self, tokens: Range) -> int:
        """The first token whose head lies outside the range, content words first."""
        start, end = tokens
        tops = [
            i for i in range(start, end) if not start <= self.head[i] < end or self.head[i] == i
        ]
        return next((i for i in tops if self.roles[i] in "xm"), tops[-1] if tops else start)

    def sentence(self, token: int) -> Range:
        at = bisect_right(self.sentence_starts, token)
        return self.sentence_starts[at - 1], self.sentence_starts[at]

    def sentences(self) -> Iterator[Range]:
        return pairwise(self.sentence_starts)

    def clause(self, token: int, ends: str = CLAUSE_ENDS) -> Range:
        """The tokens around one, up to punctuation or a contrast. It needs no good parse."""
        return clause(self.roles, token, token + 1, ends)

    def characters(self, tokens: Range) -> list[int]:
        span = self.doc[tokens[0] : tokens[1]]
        return [span.start_char, span.end_char]
