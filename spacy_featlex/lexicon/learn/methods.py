"""From an induced lexicon to a finished one, by either method, with corrections on top."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from ...errors import FeatlexError
from ...text.grammar import Grammar, get_grammar
from ..corrections import as_corrections
from ..features import check_feature
from ..general import general_lexicon
from ..graph import Graph
from ..lexicon import Entry, Lexicon
from ..usage import Key, Usage
from .combination import SOURCES, Combination
from .expansion import expand_by_feature


def expand(
    induced: Lexicon,
    *graphs: Graph,
    usage: Usage | None = None,
    prior: Lexicon | None = None,
    corrections: Iterable[Any] = (),
    sources: Collection[str] = SOURCES,
    rules: Mapping[str, Any] | None = None,
) -> Lexicon:
    """Expand an induced lexicon over the sum of the graphs, by the method that induced it.

    `usage`, `prior` (by default the general lexicon) and `sources` serve the combined method.
    """
    grammar = get_grammar(induced.lang, rules)
    graph = sum(graphs, Graph(lang=induced.lang))
    if graph.lang != induced.lang:
        raise FeatlexError(f"the graph is in {graph.lang!r}, and the lexicon in {induced.lang!r}")
    corrected = corrected_values(corrections, induced, grammar)
    if induced.method == "paper":
        seeded = _with_entries(induced, _overlay(induced, corrected))
        entries: Iterable[Entry] = expand_by_feature(seeded, graph)
    else:
        prior = general_lexicon(grammar) if prior is None else prior
        combination = Combination(induced, graph, usage or Usage(), prior, grammar, sources)
        entries = combination.entries(corrected)
    return _with_entries(induced, _overlay(entries, corrected))


def _with_entries(model: Lexicon, entries: Iterable[Entry]) -> Lexicon:
    return Lexicon(entries, features=model.feature_words, method=model.method, lang=model.lang)


def corrected_values(
    corrections: Iterable[Any], induced: Lexicon, grammar: Grammar
) -> dict[Key, float]:
    corrected: dict[Key, float] = {}
    for term, feature, value, origin in as_corrections(corrections):
        try:
            key = grammar.term(term), feature and check_feature(feature, induced.features)
        except FeatlexError as error:
            raise FeatlexError(f"{origin}: {error}") from None
        if corrected.setdefault(key, value) != value:
            raise FeatlexError(f"{origin}: {term!r} already has the orientation {corrected[key]:g}")
    if induced.method != "paper":
        return corrected
    # The paper's lexicon has no value across features, so each feature gets the correction.
    everywhere = {
        (t, f): v for (t, named), v in corrected.items() if not named for f in induced.features
    }
    return everywhere | {key: value for key, value in corrected.items() if key[1]}


def _overlay(entries: Iterable[Entry], corrected: Mapping[Key, float]) -> list[Entry]:
    """A correction is final: one for all features also removes what features had learned."""
    by_key = {(entry.term, entry.feature or ""): entry for entry in entries}
    kept = [entry for (term, _), entry in by_key.items() if (term, "") not in corrected]
    for key, value in corrected.items():
        old = by_key.get(key) or Entry(*key, value)
        sources = {"correction": {"value": value}, **old.sources}
        kept.append(replace(old, orientation=value, confidence=1.0, sources=sources))
    return kept
