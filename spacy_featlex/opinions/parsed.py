"""A parsed Doc and its lexicon terms as plain lists, which are far quicker to walk than Tokens."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..lexicon.lexicon import ACROSS
from ..lexicon.matching import TermMatcher
from ..lexicon.orientation import orientation, overlapping, polarity_of
from ..records import LEXICON, PATTERN, Offsets, Opinion, Placed
from ..text.memo import MEMO_LIMIT
from ..text.negation import Context, context
from ..text.roles import CLAUSE_END, WORD, Role, clause
from ..text.words import Range

_NAMES: dict[int, str] = {}  # spaCy's hashes are the same in every vocabulary
NOUNS, VERBS = ("NOUN", "PROPN"), ("VERB", "AUX")


@dataclass(slots=True)
class Candidate:
    """Tokens that may prove to be an opinion. With no `value`, the lexicon gives one for `words`.

    A value that `is_default` gives way to what the lexicon has learned for the feature.
    """

    anchor: int
    words: Range | None
    target: Range | None = None
    feature: str = ""
    value: float | None = None
    flipped: bool = False
    chance: float = 1.0
    is_framed: bool = False
    is_default: bool = False


def first_as_range(tokens: list[int]) -> Range | None:
    return (tokens[0], tokens[0] + 1) if tokens else None


class Parsed:
    def __init__(self, doc: Doc, matcher: TermMatcher) -> None:
        self.grammar = matcher.grammar
        self.words, self.token_of, _ = self.grammar.split_doc(doc)
        self.doc, self.reading, self.size = doc, matcher.read(self.words), len(doc)
        rows = doc.to_array(["LOWER", "LEMMA", "POS", "TAG", "DEP", "HEAD", "SENT_START"])
        columns = rows[:, :5].T.tolist()
        if len(_NAMES) > MEMO_LIMIT:
            _NAMES.clear()
        for key in set().union(*columns).difference(_NAMES):
            _NAMES[key] = doc.vocab.strings[key].lower()
        named = (list(map(_NAMES.__getitem__, column)) for column in columns)
        self.lower, lemmas, pos, self.tag, self.dep = named
        self.lemma = lemmas if all(lemmas) else self.lower
        self.pos = list(map(str.upper, pos))
        heads, openings = rows[:, 5:].astype("int64").T
        self.head: list[int] = (heads + np.arange(self.size)).tolist()
        self.children: list[list[int]] = [[] for _ in range(self.size)]
        for child, head in enumerate(self.head):
            if head != child:
                self.children[head].append(child)
        self.sentence_starts = [0, *(np.flatnonzero(openings[1:] == 1) + 1).tolist(), self.size]
        self.first_word = np.searchsorted(self.token_of, np.arange(self.size + 1)).tolist()
        letters = self.reading["roles"]
        roles = [letters[a] if a < b else Role.FUNCTION for a, b in pairwise(self.first_word)]
        self.roles = "".join(roles)
        # The parser makes nothing of a contraction that stayed one token, such as "doesn`t".
        seconds = (i for i in range(1, len(self.words)) if self.token_of[i] == self.token_of[i - 1])
        alone = self.grammar.roles.alone
        self.unsplit = [self.token_of[i] for i in seconds if alone[self.words[i]] == Role.NOT]
        for token in filter(None, self.unsplit):
            self.pos[token] = "AUX"
            self.pos[token - 1] = "NOUN" if self.roles[token - 1] in WORD else self.pos[token - 1]

    def tokens(self, start: int, end: int) -> Range:
        """The tokens of a range of words."""
        return self.token_of[start], self.token_of[end - 1] + 1

    def first_token(self, word: int) -> int:
        return self.token_of[word] if word < len(self.words) else self.size

    def tokens_at(self, characters: Offsets | None) -> Range | None:
        span = self.doc.char_span(*characters, alignment_mode="expand") if characters else None
        return (span.start, span.end) if span else None

    def first_noun(self, start: int, end: int, default: int = -1) -> int:
        return next((i for i in range(start, min(end, self.size)) if self.pos[i] in NOUNS), default)

    def is_listed_adjective(self, token: int) -> bool:
        return self.grammar.forms.is_adjective(self.lower[token])

    def words_of(self, tokens: Range) -> list[str]:
        return self.words[self.first_word[tokens[0]] : self.first_word[tokens[1]]]

    def value(self, tokens: Range, feature: str | None = None) -> float | None:
        start, end = self.first_word[tokens[0]], self.first_word[tokens[1]]
        return orientation(self.reading, start, end, feature)

    def has_own_value(self, tokens: Range, feature: str) -> bool:
        """Whether the lexicon settles the term for this feature, or calls it no opinion at all."""
        matches = overlapping(self.reading, self.first_word[tokens[0]], self.first_word[tokens[1]])
        values = [self.reading["terms"][term] for _, _, term, _ in matches]
        return any(feature in each or each.get(ACROSS) == 0 for each in values)

    def context(self, tokens: Range) -> Context:
        return context(self.reading["roles"], *(self.first_word[edge] for edge in tokens))

    def root(self, tokens: Range) -> int:
        """The first token whose head lies outside the range, content words first."""
        start, end = tokens
        tops = [i for i in range(*tokens) if not start <= self.head[i] < end or self.head[i] == i]
        return next((i for i in tops if self.roles[i] in WORD), tops[-1] if tops else start)

    def sentence(self, token: int) -> Range:
        at = bisect_right(self.sentence_starts, token)
        return self.sentence_starts[at - 1], self.sentence_starts[at]

    def sentences(self) -> Iterator[Range]:
        return pairwise(self.sentence_starts)

    def clause(self, token: int, ends: str = CLAUSE_END) -> Range:
        """The tokens around one, up to punctuation or a contrast. It needs no good parse."""
        return clause(self.roles, token, token + 1, ends)

    def characters(self, tokens: Range) -> Offsets:
        span = self.doc[tokens[0] : tokens[1]]
        return span.start_char, span.end_char

    def opinion(self, found: Candidate) -> Placed:
        value, sent = found.value or 0, self.characters(self.sentence(found.anchor))
        target = found.target and self.characters(found.target)
        words = (self.characters(found.words),) if found.words else ()
        verdict = (
            polarity_of(value),
            round(value, 3),
            False,
            PATTERN if found.is_framed else LEXICON,
        )
        return Opinion(found.feature, target, words, sent, *verdict)
