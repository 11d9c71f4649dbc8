"""Text and Docs as lists of normalised words, so that tokenisation never changes an answer."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from spacy.attrs import IDX, LOWER, SPACY
from spacy.strings import hash_string
from spacy.tokens import Doc

from ..lang import Rules
from .memo import LIMIT, Memo

HYPHEN, DASH, BREAK = "-", "–", "\n"
_PIECE = re.compile(r"\d+(?:[.,]\d+)+|\w+(?:'\w+)?|\n|-+|[^\w\s\ufe0f\U0001f3fb-\U0001f3ff]")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_HYPHEN_KEY, _DASH_KEY = hash_string(HYPHEN), 0


class DocWords(NamedTuple):
    """A Doc's words, with the index and first character of the token that each came from."""

    words: list[str]
    tokens: list[int]
    starts: list[int]


def join_words(words: Sequence[str]) -> str:
    """The way that a lexicon spells a run of words."""
    return " ".join(words).replace(" - ", "-")


class Splitter:
    """Splits into lower-case words, with contractions and common misspellings spelt out."""

    def __init__(self, rules: Rules) -> None:
        self._spellings = rules.grouped("spellings")
        self._clitics = rules.table("clitic_endings")
        self._chunks = Memo(self._split_chunk)
        self._tokens: dict[int, tuple[str, ...]] = {}

    def split(self, text: str) -> list[str]:
        chunks = text.lower().replace(BREAK, f" {BREAK} ").split(" ")
        words = list(chain.from_iterable(self._chunks.of(chunks)))
        self._mend_clitics(words)
        return words

    def term(self, text: str) -> str:
        """The lexicon's spelling of a term as someone typed it."""
        return join_words(self.split(text.strip()))

    def split_doc(self, doc: Doc) -> DocWords:
        keys, starts, spaces = doc.to_array([LOWER, IDX, SPACY]).reshape(-1, 3).T
        lowers = keys.tolist()
        if _HYPHEN_KEY in lowers:
            for i in np.flatnonzero(keys == _HYPHEN_KEY).tolist():
                if spaces[i] or i == 0 or spaces[i - 1]:
                    lowers[i] = _DASH_KEY
        if not 0 < len(self._tokens) < LIMIT:
            self._tokens = {_HYPHEN_KEY: (HYPHEN,), _DASH_KEY: (DASH,)}
        known = self._tokens
        for key in set(lowers).difference(known):
            known[key] = self._split_chunk(doc.vocab.strings[key])
        pieces = list(map(known.__getitem__, lowers))
        words = list(chain.from_iterable(pieces))
        tokens = np.arange(len(pieces)).repeat(list(map(len, pieces)) or 0)
        found = DocWords(words, tokens.tolist(), starts[tokens].tolist())
        self._mend_clitics(*found)
        return found

    def _split_chunk(self, chunk: str) -> tuple[str, ...]:
        if chunk.isalpha():
            return tuple(self._spellings.get(chunk, chunk).split())
        chunk = chunk.translate(_APOSTROPHES)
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
        if "t" not in words or "n't" not in self._clitics:
            return
        torn = set()
        for i in range(2, len(words)):
            if words[i] == "t" and words[i - 1] == "'":
                words[i] = self._clitics["n't"]
                torn.update([i - 1, i - 2] if words[i - 2] == "n" else [i - 1])
                words[i - 2] = self._spellings.get(f"{words[i - 2]}'t", words[i - 2]).split(" ")[0]
        for column in (words, *parallel):
            column[:] = [item for i, item in enumerate(column) if i not in torn]  # type: ignore[assignment]
