"""The `featlex_conjunctions` component."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..text.coordination import Coordination
from ..text.grammar import get_grammar
from .base import PARSER, Component
from .extensions import CONJUNCTIONS


class ConjunctionFinder(Component):
    """Sets `doc._.conjunctions`, from the parse or, with none, from neighbouring adjectives."""

    def __init__(
        self, nlp: Language, name: str, *, rules: dict[str, Any], scorer: Callable | None
    ) -> None:
        super().__init__(nlp, name, scorer, "conjunctions")
        self._coordination = Coordination(get_grammar(str(nlp.lang), rules), nlp.vocab)

    def __call__(self, doc: Doc) -> Doc:
        if len(doc) and not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
            self.check_order(PARSER)
        split, found = self._coordination.find(doc)

        def offsets(start: int, end: int) -> list[int]:
            last = doc[split.tokens[end - 1]]
            return [split.starts[start], last.idx + len(last)]

        doc.user_data[CONJUNCTIONS] = [
            [*offsets(*place[:2]), *offsets(*place[2:]), direct] for place, direct in found
        ]
        return doc
