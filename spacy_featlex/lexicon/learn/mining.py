"""Building the graph of terms from unannotated reviews (Cruz et al. 2011, section 3.3.1).

    weight of an edge = direct constructions - inverse constructions

>>> from spacy_featlex import mine_graph
>>> (edge,) = mine_graph(["Clean and quiet.", "Quiet, clean.", "Clean but quiet."], parse="none")
>>> edge.left, edge.right, edge.weight
('clean', 'quiet', 1)
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from spacy.tokens import Doc

from ...parallel import Workers
from ...parsing import PIPELINE_LOCK, parse_pieces, shared_parser
from ...records import Review
from ...text.constructions import Construction, get_surface, is_direct
from ...text.coordination import Coordination
from ...text.grammar import Grammar
from ...text.words import join_words
from ..graph import Graph
from .windows import Window, get_cutter, judge

_WINDOW_BATCH = 500
_MOST_PENDING = _MOST_VERDICTS = 300_000
Link = tuple[str, str, bool]


@dataclass
class Findings:
    """The constructions in a batch: decided ones, and those that wait for their window."""

    decided: Counter[Link] = field(default_factory=Counter)
    pending: Counter[tuple[Window, Link]] = field(default_factory=Counter)


@dataclass(frozen=True)
class Miner:
    """The work that is sent to workers. It pickles small: they load the model themselves."""

    grammar: Grammar
    model: str
    mode: str

    def scan(self, reviews: list[Review], split: list[list[str]]) -> Findings:
        found = Findings()
        texts = []
        for review, words in zip(reviews, split, strict=True):
            if review.doc is not None and review.doc.has_annotation("DEP"):
                found.decided.update(self._from_doc(review.doc))
            elif self.mode == "all":
                texts.append(review.text)
            else:
                self._from_words(words, found)
        if texts:
            with PIPELINE_LOCK:
                nlp = shared_parser(self.model, self.grammar.rules.lang)
                _coordination(self.grammar, nlp.vocab)  # A matcher must outlive the zone.
                with nlp.memory_zone():
                    for doc in parse_pieces(nlp, texts):
                        found.decided.update(self._from_doc(doc))
        return found

    def _from_doc(self, doc: Doc) -> Iterator[Link]:
        split, found = _coordination(self.grammar, doc.vocab).find(doc)
        return (_link(split.words, place, direct) for place, direct in found)

    def _from_words(self, words: list[str], found: Findings) -> None:
        roles = self.grammar.roles(words)
        if self.mode == "none":
            surface = get_surface(self.grammar)
            for place in surface.find(words, roles, surface.likely):
                if (direct := is_direct(roles, place)) is not None:
                    found.decided[_link(words, place, direct)] += 1
            return
        for place, window in get_cutter(self.grammar).cut(words, roles):
            if (direct := is_direct(roles, place)) is not None:
                found.pending[window, _link(words, place, direct)] += 1

    def judge(self, windows: Sequence[Window]) -> list[bool]:
        with PIPELINE_LOCK:
            nlp = shared_parser(self.model, self.grammar.rules.lang)
            coordination = _coordination(self.grammar, nlp.vocab)
            with nlp.memory_zone():
                return judge(windows, nlp, coordination)


def _link(words: Sequence[str], place: Construction, direct: bool) -> Link:
    return join_words(words[place[0] : place[1]]), join_words(words[place[2] : place[3]]), direct


_coordination = lru_cache(maxsize=4)(Coordination)


class GraphBuilder:
    """Merges findings into a graph, and has each distinct window parsed once."""

    def __init__(self, lang: str, miner: Miner | None, workers: Workers) -> None:
        self._miner, self._workers = miner, workers
        self._graph = Graph(lang=lang)
        self._pending: Counter[tuple[Window, Link]] = Counter()
        self._verdicts: dict[Window, bool] = {}

    def add(self, found: Findings) -> None:
        for link, count in found.decided.items():
            self._graph.add(*link, count)
        self._pending.update(found.pending)
        if len(self._pending) > _MOST_PENDING:
            self.finish()

    def finish(self) -> Graph:
        if not self._miner:
            return self._graph
        if len(self._verdicts) > _MOST_VERDICTS:
            self._verdicts.clear()
        new = sorted({window for window, _ in self._pending}.difference(self._verdicts))
        batches = [new[i : i + _WINDOW_BATCH] for i in range(0, len(new), _WINDOW_BATCH)]
        for batch, verdicts in zip(
            batches, self._workers.map(self._miner.judge, batches), strict=True
        ):
            self._verdicts.update(zip(batch, verdicts, strict=True))
        for (window, link), count in self._pending.items():
            if self._verdicts[window]:
                self._graph.add(*link, count)
        self._pending.clear()
        return self._graph
