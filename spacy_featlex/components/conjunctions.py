"""The `featlex_conjunctions` component."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..grammar import Grammar, get_grammar
from ..grammar.coordination import Coordination
from .extensions import CONJUNCTIONS
from .order import PARSER, check_order


@Language.factory(
    "featlex_conjunctions", default_config={"rules": {}}, assigns=["doc._.conjunctions"]
)
def make_conjunctions(nlp: Language, name: str, rules: dict[str, Any]) -> "ConjunctionFinder":
    return ConjunctionFinder(nlp, name, grammar=get_grammar(str(nlp.lang), rules))


class ConjunctionFinder:
    """Sets `doc._.conjunctions`, from the parse or, with none, from neighbouring adjectives."""

    def __init__(self, nlp: Language, name: str, *, grammar: Grammar) -> None:
        self.nlp = nlp
        self.name = name
        self._coordination = Coordination(grammar, nlp.vocab)

    def __call__(self, doc: Doc) -> Doc:
        if len(doc) and not (doc.has_annotation("DEP") and doc.has_annotation("POS")):
            check_order(self.nlp, self.name, PARSER)
        split, found = self._coordination.find(doc)

        def offsets(start: int, end: int) -> list[int]:
            last = doc[split.tokens[end - 1]]
            return [split.starts[start], last.idx + len(last)]

        doc.user_data[CONJUNCTIONS] = [
            [*offsets(*place[:2]), *offsets(*place[2:]), direct] for place, direct in found
        ]
        return doc

    def __getstate__(self) -> tuple[Any, ...]:
        return self.nlp, self.name, self._coordination.grammar, self.nlp.vocab

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.nlp, self.name, grammar, vocab = state
        self._coordination = Coordination(grammar, vocab)
