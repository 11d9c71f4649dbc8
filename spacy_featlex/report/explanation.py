"""Why a term has its value."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..classes.lexicon import ClassLexicon
from ..errors import FeatlexError
from ..lexicon.features import check_feature
from ..lexicon.lexicon import Entry, Lexicon
from ..lexicon.matching import OPPOSITE, TermMatcher
from ..lexicon.orientation import orientation, polarity_of
from ..pipeline.running import extract
from ..records import ANNOTATION, CORRECTION, ENCODER, LEXICON, PATTERN, SIGNS
from ..text.grammar import get_grammar

# The files keep short names for the sources. People get ones that say what they are.
SOURCE_NAMES = {
    "prior": "word list",
    "domain": "all features",
    "graph": "joined words",
    "company": "nearby opinions",
    "excess": "too or enough",
    "ratings": "star ratings",
}


def describe_source(name: str, source: Mapping[str, Any]) -> str:
    """One source of an entry, in words."""
    source = defaultdict(int, source)  # A lexicon written by hand may leave any of it out.
    match name:
        case "correction":
            return "set by a person, and final"
        case "prior":
            return f"listed in {source.get('name', 'the general lexicon')}"
        case "domain":
            return "its value across features"
        case "annotations":
            return ", ".join(f"{source[kind]} {kind}" for kind in SIGNS if source.get(kind))
        case "graph":
            links = source.get("neighbours", [])
            named = ", ".join(
                f"{term} ({direct} alike, {inverse} opposed)" for term, direct, inverse in links
            )
            ranks = f"PR+ {source['plus']:g}, PR- {source['minus']:g}; " if "plus" in source else ""
            return f"{ranks}joined to {named}" if named else ranks.rstrip("; ")
        case "company":
            return f"around {source['seen']:,} plain uses and {source['negated']:,} negated ones"
        case "excess":
            return f'with "too" or "a bit": {source["too"]:,}, with "enough": {source["enough"]:,}'
        case "ratings":
            return f"uses with high ratings: {source['high']:,}, with low ones: {source['low']:,}"
    return ""


def explain(
    lexicon: Lexicon | ClassLexicon,
    term: str,
    feature: str | None = None,
    *,
    rules: Mapping[str, Any] | None = None,
) -> str:
    """The value of a term or phrase, with its sources, its neighbours and examples."""
    if isinstance(lexicon, ClassLexicon):
        rows = [row for row in lexicon.rows() if row["term"] == term.lower()]
        if not rows:
            raise _missing(term, [entry.term for entry in lexicon])
        return "\n".join(", ".join(f"{name} {cell}" for name, cell in row.items()) for row in rows)
    feature = feature and check_feature(feature, lexicon.features)
    grammar = get_grammar(lexicon.lang, rules)
    words = grammar.split(term)
    reading = TermMatcher(lexicon, grammar).read(words)
    parts = [found for _, _, found, outermost in reading["matches"] if outermost]
    value = orientation(reading, 0, len(words), feature) if words else None
    if not parts and value is None:
        raise _missing(term, list(lexicon.values))
    lines = []
    if parts not in ([grammar.term(term)], [term.lower()]):
        shown = "unknown" if value is None else f"{value:+.2f}"
        made_of = ", ".join(part.replace(OPPOSITE, "the opposite of ") for part in parts)
        lines.append(f"{term}: {shown}, from {made_of or 'its dominant expression'}")
    for part in dict.fromkeys(part.removeprefix(OPPOSITE) for part in parts):
        lines += _explain_term(lexicon, part, feature)
    return "\n".join(lines)


def _missing(term: str, known: list[str]) -> FeatlexError:
    near = ", ".join(get_close_matches(term.lower(), known, n=5))
    return FeatlexError(f"{term!r} is not in the lexicon. Near ones: {near or 'none'}")


def _explain_term(lexicon: Lexicon, term: str, feature: str | None) -> list[str]:
    entries = {entry.feature: entry for entry in lexicon.entries_of(term)}
    lines = []
    if feature and feature not in entries:
        fallback = "it takes the value across features" if None in entries else "it is unknown"
        lines.append(f"{term} has no value of its own for {feature}, so {fallback}.")
    graph: dict[str, Any] = next(
        (g for e in entries.values() if "neighbours" in (g := e.sources.get("graph", {}))), {}
    )
    for name in dict.fromkeys([feature, None]):
        if entry := entries.pop(name, None):
            if "graph" in entry.sources:
                entry = replace(
                    entry, sources={**entry.sources, "graph": graph | entry.sources["graph"]}
                )
            lines += _explain_entry(entry)
    if entries:
        others = ", ".join(f"{name} {entry.orientation:+.2f}" for name, entry in entries.items())
        lines.append(f"By feature: {others}")
    return lines


def _explain_entry(entry: Entry) -> list[str]:
    where = f"for {entry.feature}" if entry.feature else "across features"
    verdict = f"{entry.orientation:+.2f} ({polarity_of(entry.orientation)})"
    lines = [f"{entry.term}, {where}: {verdict}, confidence {entry.confidence:.2f}"]
    for name, source in entry.sources.items():
        value = f"{source['value']:+.2f}" if "value" in source else ""
        weight = f"× {source['weight']:.1f}" if "weight" in source else ""
        label = SOURCE_NAMES.get(name, name)
        lines.append(f"  {label:17}{value:6}{weight:8}{describe_source(name, source)}")
    return lines + [f'  "{example}"' for example in entry.examples]


_SIGN_SOURCES = {
    LEXICON: "the lexicon",
    ENCODER: "the encoder, which read the whole sentence",
    PATTERN: "a pattern",
    CORRECTION: "a person's correction",
    ANNOTATION: "an annotation of this sentence",
}


def explain_opinions(pipeline: Language | str | Path, text: str) -> str:
    """Each opinion in a text, and what gave it its sign."""
    lines = []
    for review in extract(pipeline, [text]):
        for o in review.opinions:
            words, target = review.quote(o.extent), review.quote(o.target)
            said = " on ".join(f'"{part}"' for part in (words, target) if part) or "The sentence"
            verdict = f"{o.score:+.2f} ({'a request' if o.request else o.polarity})"
            source = _SIGN_SOURCES[o.sign_from or LEXICON]
            lines.append(f"{said}, under {o.feature}: {verdict}. The sign is from {source}.")
    return "\n".join(lines)
