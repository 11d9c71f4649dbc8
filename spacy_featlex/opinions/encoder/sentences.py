"""A text as the encoder reads it: in sentences of words, and words in pieces.

>>> [sentence.words for sentence in split_sentences("Mr. Li's fine.Won’t load!!")]
[['Mr', '.', "Li's", 'fine'], ['Won’t', 'load', '!!']]
"""

import re
import sys
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tokenizers import Tokenizer

from ...lang.table_words import listed
from ...records import Offsets
from ...text.memo import Memo
from ...text.words import APOSTROPHES, Range

# Places count a sentence's words from 1. Place 0 stands for words or a target that go unsaid.
UNSAID: Range = (0, 1)
LONGEST_SENTENCE, _MOST_PIECES = 64, 6  # Their product must fit the encoder's 512 positions.
_WORD = re.compile(r"\w+(?:['’`´]\w+)*|([^\w\s\ufe0f\u200d\U0001f3fb-\U0001f3ff])\1*")
_SHORT_FORMS = "mr", "mrs", "ms", "dr", "prof", "st", "vs", "rs", "approx", "e.g", "i.e"
_NOT_SHORT = "".join(rf"(?<!\b(?i:{re.escape(form)})\.)" for form in _SHORT_FORMS)
_END = re.compile(
    rf"\n|[.!?…](?<!\b[A-HJ-Z]\.){_NOT_SHORT}[\"')”’]?(?:(?=\s(?!\s?[.!?]))|(?=[A-Z][a-z ]))"
    rf"|[.!?](?<=[a-z]{{3}}.)(?!{'|'.join(listed('address_endings'))})(?=[a-z]{{3}}|\d+\))"
)
_PAUSES = frozenset([",", ";", ":", ".", "!", "?", "..", "..."])
_JOINTS = frozenset(["but", "and", "so", "because", "also", "then", "however"])
_REPEATED = re.compile(r"(\D)\1{2,}")  # letters and marks alike: "sooo" and "!!!"
_PLAIN_MARKS = APOSTROPHES | str.maketrans("“”", '""')


class Sentence(NamedTuple):
    words: list[str]
    offsets: list[Offsets]
    extent: Offsets

    def characters(self, places: Range) -> Offsets | None:
        start, end = places
        return (self.offsets[start - 1][0], self.offsets[end - 2][1]) if start else None

    def places(self, characters: Offsets | None) -> Range | None:
        """The words that overlap these characters, if any do."""
        if characters is None:
            return UNSAID
        start = bisect_right(self.offsets, characters[0], key=lambda word: word[1])
        end = bisect_left(self.offsets, characters[1], key=lambda word: word[0])
        return (start + 1, end + 1) if start < end else None


def split_sentences(text: str, start: int = 0, stop: int = sys.maxsize) -> Iterator[Sentence]:
    """All of the text, or a part. A sentence that is too long is cut at a pause."""
    for end in [*(mark.end() for mark in _END.finditer(text, start, stop)), stop]:
        found = list(_WORD.finditer(text, start, end))
        words, offsets = [word[0] for word in found], [word.span() for word in found]
        first, start = 0, end
        while first < len(words):
            last = _cut(words, first)
            # A closing full stop says nothing, and would take a twentieth of the time.
            kept = slice(first, last - (last - first > 1 and words[last - 1] == "."))
            yield Sentence(words[kept], offsets[kept], (offsets[first][0], offsets[last - 1][1]))
            first = last


def _cut(words: list[str], first: int) -> int:
    if len(words) - first <= LONGEST_SENTENCE:
        return len(words)
    places = range(first + LONGEST_SENTENCE * 3 // 4, first + LONGEST_SENTENCE // 4, -1)
    return max(places, key=lambda i: 2 * (words[i - 1] in _PAUSES) + (words[i].lower() in _JOINTS))


class WordPieces(Memo[str, tuple[int, ...]]):
    """Each word's ids. Encoding word by word is quicker, and starts no threads to upset a fork."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        super().__init__(self._encode)
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer = tokenizer
        self.opening, self.closing = tokenizer.encode("").ids

    def _encode(self, word: str) -> tuple[int, ...]:
        plain = _REPEATED.sub(r"\1\1", word[:100].translate(_PLAIN_MARKS))
        if unicodedata.category(word[0]) in ("So", "Cs"):  # The vocabulary has no emoji.
            plain = unicodedata.name(word[0], "?").lower()
        ids = self.tokenizer.encode(f" {plain}", add_special_tokens=False).ids
        return tuple(ids[:_MOST_PIECES]) or self["?"]

    def of_sentence(self, words: Sequence[str]) -> list[tuple[int, ...]]:
        """The ids of place 0 and of each word. The closing id belongs to no place."""
        return [(self.opening,), *self.of(words)]
