"""One pass over the reviews, which mines the graph, counts the words, or does both."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from ...corpus.screening import screened
from ...errors import FeatlexError
from ...parallel import Workers
from ...parsing import choose_model, sample
from ...records import Review
from ...text.grammar import Grammar, get_grammar
from ...text.personal import mask_details
from ..feature_names import FeatureFinder
from ..features import Features, FeaturesLike, as_features
from ..graph import Graph
from ..usage import Usage
from .counting import Tally, UsageBuilder, UsageCounter
from .mining import Findings, GraphBuilder, Miner

PARSE_MODES = ("windows", "all", "none")
_SCAN_BATCH, _PARSE_BATCH = 500_000, 100_000
_HEAD_CHARACTERS, _EXAMPLE_CHARACTERS = 6_000_000, 1_500_000


class Scan(NamedTuple):
    """`head` holds the first reviews, for whatever else needs a sample of them."""

    graph: Graph
    usage: Usage
    head: list[Review]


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
    grammar = get_grammar(lang, rules)
    return scan(reviews, grammar, Workers(jobs, scheduler), parse=parse, model=model).graph


def count_usage(
    reviews: Iterable[Any],
    *,
    features: FeaturesLike = None,
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Usage:
    """Count how the reviews use each word, overall and beside each feature's names."""
    grammar = get_grammar(lang, rules)
    return scan(reviews, grammar, Workers(jobs, scheduler), features=as_features(features)).usage


def scan(
    reviews: Iterable[Any],
    grammar: Grammar,
    workers: Workers,
    parse: str | None = None,
    model: str | None = None,
    features: Features | None = None,
    seen: set[int] | None = None,
) -> Scan:
    """Mine if there is a way to `parse`, and count if there are `features`, even empty ones."""
    miner = _miner(grammar, parse, model) if parse else None
    counter = None if features is None else UsageCounter(grammar, FeatureFinder(features, grammar))
    graph, usage = GraphBuilder(grammar.rules.lang, miner, workers), UsageBuilder(grammar)
    head: list[Review] = []

    def keeping_the_head() -> Iterator[Review]:
        room = _HEAD_CHARACTERS
        for review in screened(reviews, grammar.rules.lang, seen):
            head.extend([Review(review.text)] if room > 0 else [])
            room -= len(review.text)
            yield review

    work = partial(_scan_batch, grammar, miner, counter)
    size = _PARSE_BATCH if parse == "all" else _SCAN_BATCH
    with workers:
        for findings, tally in workers.map_reviews(work, keeping_the_head(), size, "Reading"):
            graph.add(findings)
            if tally:
                usage.add(*tally)
        result = Scan(graph.finish(), usage.finish(), head)
    if counter:
        counter.add_examples(result.usage, sample(head, _EXAMPLE_CHARACTERS))
    return result


def _miner(grammar: Grammar, parse: str, model: str | None) -> Miner:
    if parse not in PARSE_MODES:
        raise FeatlexError(f"parse must be one of {', '.join(PARSE_MODES)}, not {parse!r}")
    model = choose_model("blank" if parse == "none" else model, grammar.rules.lang)
    has_patterns = grammar.rules.items("conjunction_patterns") and not model.startswith("blank:")
    return Miner(grammar, model, parse if has_patterns else "none")


def _scan_batch(
    grammar: Grammar, miner: Miner | None, counter: UsageCounter | None, reviews: list[Review]
) -> tuple[Findings, Tally | None]:
    reviews = [replace(review, text=mask_details(review.text)) for review in reviews]
    split = [grammar.split(review.text) for review in reviews]
    findings = miner.scan(reviews, split) if miner else Findings()
    return findings, counter(reviews, split) if counter else None
