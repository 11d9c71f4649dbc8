"""Building the graph of conjunctive constructions from reviews (Cruz et al. 2011, 3.3.1)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from spacy.tokens import Doc

from ..corpus import Review
from ..errors import FeatlexError
from ..grammar import Grammar, get_grammar
from ..grammar.constructions import Construction, get_surface, is_direct
from ..grammar.coordination import Coordination
from ..grammar.words import join_words
from ..lexicon.graph import Graph
from .models import PIPELINE_LOCK, choose_model, parse, shared_parser
from .windows import Window, get_cutter, judge
from .workers import Workers

MODES = ("windows", "all", "none")
_SCAN_BATCH, _PARSE_BATCH, _WINDOW_BATCH = 500_000, 100_000, 500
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

    def scan(self, reviews: list[Review]) -> Findings:
        found = Findings()
        texts = []
        for review in reviews:
            if review.doc is not None and review.doc.has_annotation("DEP"):
                found.decided.update(self._from_doc(review.doc))
            else:
                texts.append(review.text)
        if self.mode == "all" and texts:
            with PIPELINE_LOCK:
                nlp = shared_parser(self.model, self.grammar.rules.lang)
                _coordination(self.grammar, nlp.vocab)  # A matcher must outlive the zone.
                with nlp.memory_zone():
                    for doc in parse(nlp, texts):
                        found.decided.update(self._from_doc(doc))
        else:
            for text in texts:
                self._from_text(text, found)
        return found

    def _from_doc(self, doc: Doc) -> Iterator[Link]:
        split, found = _coordination(self.grammar, doc.vocab).find(doc)
        return (_link(split.words, place, direct) for place, direct in found)

    def _from_text(self, text: str, found: Findings) -> None:
        words = self.grammar.split(text)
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

    def __init__(self, miner: Miner, workers: Workers) -> None:
        self._miner, self._workers = miner, workers
        self._graph = Graph(lang=miner.grammar.rules.lang)
        self._pending: Counter[tuple[Window, Link]] = Counter()
        self._verdicts: dict[Window, bool] = {}

    def add(self, found: Findings) -> None:
        for link, count in found.decided.items():
            self._graph.add(*link, count)
        self._pending.update(found.pending)
        if len(self._pending) > _MOST_PENDING:
            self.finish()

    def finish(self) -> Graph:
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


def mine_graph(
    reviews: Iterable[Any],
    *,
    parse: str = "windows",
    model: str | None = None,
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Graph:
    """Count the conjunctive constructions in reviews: strings, dicts, Docs or `Review`s.

    `parse` is "windows" (only where a scan sees a chance), "all" or "none". Parsed Docs are
    used as they are.
    """
    if parse not in MODES:
        raise FeatlexError(f"parse must be one of {', '.join(MODES)}, not {parse!r}")
    grammar = get_grammar(lang, rules)
    model = f"blank:{lang}" if parse == "none" else choose_model(model, lang)
    if model.startswith("blank:") or not grammar.rules.items("conjunction_patterns"):
        parse = "none"
    miner = Miner(grammar, model, parse)
    size = _PARSE_BATCH if parse == "all" else _SCAN_BATCH
    with Workers(jobs, scheduler) as workers:
        builder = GraphBuilder(miner, workers)
        for found in workers.map_reviews(miner.scan, reviews, characters=size, doing="Mining"):
            builder.add(found)
        return builder.finish()
