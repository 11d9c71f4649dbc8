"""Laying annotated opinions over the words of their texts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ...corpus.in_memory import as_annotated
from ...parsing import blank_pipeline
from ...records import Placed
from ...text.grammar import Grammar
from ...text.negation import core
from ...text.personal import mask_details
from ...text.words import join_words


class PlacedText(NamedTuple):
    text: str
    doc: Doc
    words: list[str]
    starts: list[int]
    roles: str
    opinions: list[Placed]

    def word_range(self, start_char: int, end_char: int) -> tuple[int, int]:
        """The words of every token that the characters touch."""
        span = self.doc.char_span(start_char, end_char, alignment_mode="expand")
        if span is None:
            return (bisect_right(self.starts, start_char),) * 2
        return bisect_left(self.starts, span.start_char), bisect_left(self.starts, span.end_char)

    def terms(self, opinion: Placed) -> Iterator[tuple[str, int, int]]:
        """Each piece of the opinion's words without its cues, and where that is."""
        for piece in opinion.words:
            start, end = core(self.roles, *self.word_range(*piece))
            if start < end:
                yield join_words(self.words[start:end]), start, end


_shared_blank = lru_cache(maxsize=4)(blank_pipeline)


def place(annotated: Iterable[Any], grammar: Grammar) -> list[PlacedText]:
    """Texts that are placed already stay as they are. The others have their details masked."""
    items = list(annotated) if isinstance(annotated, Iterator) else annotated
    if isinstance(items, list) and all(isinstance(item, PlacedText) for item in items):
        return list(items)
    placed = []
    for review in as_annotated(items):
        doc = _shared_blank(grammar.rules.lang).tokenizer(text := mask_details(review.text))
        words, _, starts = grammar.split_doc(doc)
        placed.append(PlacedText(text, doc, words, starts, grammar.roles(words), review.opinions))
    return placed
