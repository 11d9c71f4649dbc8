"""Text and Docs as lists of normalised words, so that tokenisation never changes an answer."""

import re
from collections.abc import Sequence
from itertools import chain, compress, count
from operator import not_
from typing import Any, NamedTuple

from spacy.attrs import IDX, LOWER
from spacy.tokens import Doc

from ..lang import Rules
from .memo import MEMO_LIMIT, Memo

Range = tuple[int, int]  # of words, end exclusive
HYPHEN, DASH, NEWLINE = "-", "–", "\n"
_PIECE = re.compile(r"\d+(?:[.,]\d+)+|\w+(?:'\w+)?|\n|-+|[^\w\s\ufe0f\U0001f3fb-\U0001f3ff]")
APOSTROPHES = str.maketrans("’‘`´", "''''")


class DocWords(NamedTuple):
    """A Doc's words, with the index and first character of the token that each came from."""

    words: list[str]
    tokens: list[int]
    starts: list[int]


def join_words(words: Sequence[str]) -> str:
    """The way that a lexicon spells a run of words."""
    return " ".join(words).replace(" - ", "-")


def _spliced(found: DocWords, irregular: list[tuple[int, tuple[str, ...]]]) -> DocWords:
    """Put in the words of the tokens that have several, or none."""
    words: list[str] = []
    tokens: list[int] = []
    starts: list[int] = []
    done = 0
    for i, pieces in irregular:
        words += found.words[done:i]
        words += pieces
        tokens += found.tokens[done:i] + [i] * len(pieces)
        starts += found.starts[done:i] + [found.starts[i]] * len(pieces)
        done = i + 1
    return DocWords(
        words + found.words[done:], tokens + found.tokens[done:], starts + found.starts[done:]
    )


class Splitter:
    """Splits into lower-case words, with contractions and common misspellings spelt out."""

    def __init__(self, rules: Rules) -> None:
        self._spellings = rules.grouped("spellings")
        self._clitics = rules.table("clitic_endings")
        inner = [ending for ending in self._clitics if "'" in ending[1:]]
        self._torn = [(*ending.split("'", 1), self._clitics[ending]) for ending in inner]
        self._chunks = Memo(self._split_chunk)
        self._plain_tokens: dict[int, str] = {}

    def split(self, text: str) -> list[str]:
        if text.isalpha():  # as most terms are
            return list(self._split_chunk(text.lower()))
        chunks = text.lower().replace(NEWLINE, f" {NEWLINE} ").split(" ")
        words = list(chain.from_iterable(self._chunks.of(chunks)))
        self._mend_clitics(words)
        return words

    def term(self, text: str) -> str:
        """The lexicon's spelling of a term as someone typed it."""
        return join_words(self.split(text.strip()))

    def split_doc(self, doc: Doc) -> DocWords:
        rows: Any = doc.to_array([LOWER, IDX])
        keys, starts = rows.reshape(-1, 2).T.tolist()
        words: list[Any] = list(map(self._plain_tokens.get, keys))
        found = DocWords(words, list(range(len(keys))), starts)
        # Most tokens are one word that was seen before. Only the rest cost any Python.
        irregular = []
        for i in compress(count(), map(not_, words)):
            pieces = self._split_token(doc, i, keys[i])
            if len(pieces) == 1:
                words[i] = pieces[0]
            else:
                irregular.append((i, pieces))
        if irregular:
            found = _spliced(found, irregular)
        self._mend_clitics(*found)
        return found

    def split_text(self, text: str) -> tuple[list[str], list[int]]:
        """The words of `split`, each with the character at which it starts."""
        words: list[str] = []
        starts: list[int] = []
        chunks = self._chunks
        for piece in _PIECE.finditer(text.translate(APOSTROPHES)):
            own, start = chunks[piece[0].lower()], piece.start()
            if piece[0] == HYPHEN and len(text[max(start - 1, 0) : start + 2].strip()) == 3:
                own = (HYPHEN,)
            words += own
            starts += [start] * len(own)
        self._mend_clitics(words, starts)
        return words, starts

    def _split_token(self, doc: Doc, i: int, key: int) -> tuple[str, ...]:
        text = doc.vocab.strings[key]
        if text == HYPHEN:
            return (DASH if not i or doc[i].whitespace_ or doc[i - 1].whitespace_ else HYPHEN,)
        pieces = self._chunks[text]
        if len(pieces) == 1:
            if len(self._plain_tokens) >= MEMO_LIMIT:
                self._plain_tokens.clear()
            self._plain_tokens[key] = pieces[0]
        return pieces

    def _split_chunk(self, chunk: str) -> tuple[str, ...]:
        if chunk.isalpha():
            return tuple(self._spellings[chunk].split()) if chunk in self._spellings else (chunk,)
        chunk = chunk.translate(APOSTROPHES)
        if chunk in self._clitics:
            return (self._clitics[chunk],)
        words = []
        for piece in _PIECE.finditer(chunk):
            word = piece[0]
            if word[0] in "-—":
                inside = word == HYPHEN and piece.start() > 0 and piece.end() < len(chunk)
                words.append(HYPHEN if inside else DASH)
            else:
                words.extend(self._spell(word))
        return tuple(words)

    def _spell(self, word: str) -> list[str]:
        if word in self._spellings:
            return self._spellings[word].split()
        for ending, meaning in self._clitics.items():
            if word.endswith(ending):
                return [*self._spell(word.removesuffix(ending)), meaning]
        return [word] if word else []

    def _mend_clitics(self, words: list[str], *parallel: list[int]) -> None:
        """Rejoin what another tokeniser tore apart: "isn ' t" and "was n ' t"."""
        for letter, tail, meaning in self._torn if "'" in words else ():
            torn = set()
            for i in range(2, len(words)):
                if words[i] == tail and words[i - 1] == "'":
                    words[i] = meaning
                    torn.update([i - 1, i - 2] if words[i - 2] == letter else [i - 1])
                    whole = f"{words[i - 2]}'{tail}"
                    words[i - 2] = self._spellings.get(whole, words[i - 2]).split(" ")[0]
            columns: list[list[Any]] = [words, *parallel]
            for column in columns if torn else ():
                column[:] = [item for i, item in enumerate(column) if i not in torn]
