"""Conjunctive constructions in a Doc, decided by its parse where it has one."""

from collections.abc import Iterable
from itertools import product
from typing import Any

import numpy as np
from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..errors import FeatlexError
from .constructions import Construction, get_surface, is_direct
from .grammar import Grammar
from .words import DocWords

_ATTRIBUTES: list[int | str] = ["POS", "TAG", "LEMMA", "MORPH", "DEP", "HEAD"]


class Coordination:
    def __init__(self, grammar: Grammar, vocab: Vocab) -> None:
        self.grammar = grammar
        self._surface = get_surface(grammar)
        self._tags = frozenset(grammar.rules.words("term_tags"))
        self._matcher = DependencyMatcher(vocab)
        self._sides: dict[int, tuple[int, int]] = {}
        for number, pattern in enumerate(grammar.rules.items("conjunction_patterns")):
            key = vocab.strings.add(f"featlex_conjunction_{number}")
            try:
                names = [node["RIGHT_ID"] for node in pattern]
                self._sides[key] = names.index("left"), names.index("right")
                self._matcher.add(key, [pattern])
            except (ValueError, KeyError, TypeError) as error:
                problem = "must be a DependencyMatcher pattern with nodes `left` and `right`"
                raise FeatlexError(f"the conjunction pattern {pattern} {problem}") from error

    def __reduce__(self) -> tuple[Any, ...]:
        return Coordination, (self.grammar, self._matcher.vocab)

    def find(self, doc: Doc) -> tuple[DocWords, list[tuple[Construction, bool]]]:
        """The Doc's words, and its constructions, each with whether it is direct."""
        split = self.grammar.split_doc(doc)
        roles = self.grammar.roles(split.words)
        if self._sides and doc.has_annotation("DEP"):
            found = self.confirm(
                doc, split, self._surface.find(split.words, roles, self._surface.allowed)
            )
        else:
            found = list(self._surface.find(split.words, roles, self._surface.likely))
        judged = [(place, is_direct(roles, place)) for place in found]
        return split, [(place, direct) for place, direct in judged if direct is not None]

    def confirm(
        self, doc: Doc, split: DocWords, places: Iterable[Construction]
    ) -> list[Construction]:
        """The places whose sides are terms, and are linked by a dependency pattern."""
        words, tokens, _ = split

        def is_term(start: int, end: int) -> bool:
            return any(
                self._surface.settled[words[i]]
                or doc[tokens[i]].tag_.lower() in self._tags
                or doc[tokens[i]].pos_.lower() in self._tags
                for i in range(start, end)
            )

        places = [p for p in places if is_term(*p[:2]) and is_term(*p[2:])]
        if not places:
            return []
        excerpt, origins = _excerpt(doc, [(tokens[p[0]], tokens[p[3] - 1] + 1) for p in places])
        links = {
            (origins[nodes[self._sides[key][0]]], origins[nodes[self._sides[key][1]]])
            for key, nodes in self._matcher(excerpt)
        }
        return [
            place
            for place in places
            if not links.isdisjoint(
                product(tokens[place[0] : place[1]], tokens[place[2] : place[3]])
            )
        ]


def _excerpt(doc: Doc, ranges: list[tuple[int, int]]) -> tuple[Doc, list[int]]:
    """A Doc of each range with its parents and grandparents, and where each token came from.

    The matcher tries every pair of nodes in a sentence. On whole Docs it would cost a tenth of
    the parse, and far more on a sentence of thousands of words.
    """
    rows: Any = doc.to_array(["ORTH", *_ATTRIBUTES])
    heads = (rows[:, -1].astype("int64") + np.arange(len(doc))).tolist()
    origins: list[int] = []
    offsets: list[int] = []
    for start, end in ranges:
        kept = sorted({j for i in range(start, end) for j in (i, heads[i], heads[heads[i]])})
        position = {token: i for i, token in enumerate(kept)}
        offsets += [position.get(heads[token], i) - i for i, token in enumerate(kept)]
        origins += kept
    rows = rows[origins]
    rows[:, -1] = np.array(offsets).astype("uint64")
    words = [doc.vocab.strings[key] for key in rows[:, 0].tolist()]
    return Doc(doc.vocab, words).from_array(_ATTRIBUTES, rows[:, 1:]), origins
