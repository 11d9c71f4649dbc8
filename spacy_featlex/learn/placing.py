"""Laying annotated opinions over the words of their texts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..corpus import AnnotatedOpinion, as_annotated
from ..grammar import Grammar
from ..grammar.context import core
from ..grammar.term_counts import blank_pipeline
from ..grammar.words import join_words

SIGNS = {"positive": 1, "negative": -1, "neutral": 0}


class PlacedText(NamedTuple):
    doc: Doc
    words: list[str]
    starts: list[int]
    roles: str
    opinions: list[AnnotatedOpinion]

    def word_range(self, start_char: int, end_char: int) -> tuple[int, int]:
        """The words of every token that the characters touch."""
        span = self.doc.char_span(start_char, end_char, alignment_mode="expand")
        if span is None:
            return (bisect_right(self.starts, start_char),) * 2
        return bisect_left(self.starts, span.start_char), bisect_left(self.starts, span.end_char)

    def terms(self, opinion: AnnotatedOpinion) -> Iterator[tuple[str, int, int]]:
        """Each piece of the opinion's words without its cues, and where that is."""
        for piece in opinion.words:
            start, end = core(self.roles, *self.word_range(*piece))
            if start < end:
                yield join_words(self.words[start:end]), start, end


_shared_blank = lru_cache(maxsize=4)(blank_pipeline)


def place(annotated: Iterable[Any], grammar: Grammar) -> list[PlacedText]:
    tokenize = _shared_blank(grammar.rules.lang).tokenizer
    placed = []
    for text in annotated:
        if not isinstance(text, PlacedText):
            (record,) = as_annotated([text])
            doc = tokenize(record.text)
            words, _, starts = grammar.split_doc(doc)
            text = PlacedText(doc, words, starts, grammar.roles(words), record.opinions)
        placed.append(text)
    return placed
