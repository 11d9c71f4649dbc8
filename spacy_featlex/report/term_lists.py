"""Short lists from a lexicon: the words that surprise, and the terms of each class."""

from math import log1p

from ..classes.lexicon import ClassLexicon
from ..corpus.tables.headers import Row
from ..lexicon.lexicon import Entry, Lexicon
from ..lexicon.orientation import FAINT, is_faint

_LISTED, _FEATURES_A_SIDE, _CLASSES, _CLASS_TERMS = 20, 3, 60, 15


def opinion_terms(lexicon: Lexicon) -> dict[str, list[Entry]]:
    """The entries of each term that is not faint, the most used term first."""
    terms = {t: lexicon.entries_of(t) for t, v in lexicon.values.items() if not is_faint(v)}

    def rank(term: str) -> tuple[int, float, str]:
        return -max(e.uses for e in terms[term]), -max(e.confidence for e in terms[term]), term

    return {term: terms[term] for term in sorted(terms, key=rank)}


def _firmness(entry: Entry) -> float:
    return abs(entry.orientation) * entry.confidence


def two_faced(terms: dict[str, list[Entry]]) -> list[Row]:
    """Terms that praise one feature and fault another, those surest of both first."""
    found = []
    for term, entries in terms.items():
        ranked = sorted(entries, key=_firmness, reverse=True)
        praise = [e for e in ranked if e.orientation > FAINT][:_FEATURES_A_SIDE]
        complaint = [e for e in ranked if e.orientation < -FAINT][:_FEATURES_A_SIDE]
        if praise and complaint:
            found.append((term, praise, complaint))
    found.sort(key=lambda row: -min(_firmness(row[1][0]), _firmness(row[2][0])))
    return [
        {"term": term}
        | {"positive": [(e.feature, e.orientation) for e in praise]}
        | {"negative": [(e.feature, e.orientation) for e in complaint]}
        for term, praise, complaint in found[:_LISTED]
    ]


def overturned(terms: dict[str, list[Entry]]) -> list[Row]:
    """Terms whose value across features has the other sign from the prior's."""
    found = [
        (entry, prior)
        for entries in terms.values()
        for entry in entries
        if entry.feature is None
        and (prior := entry.sources.get("prior", {}).get("value", 0)) * entry.orientation < 0
        and abs(entry.orientation) > FAINT
    ]
    found.sort(key=lambda pair: -_firmness(pair[0]) * log1p(pair[0].uses))
    return [{"term": e.term, "was": was, "now": e.orientation} for e, was in found[:_LISTED]]


def class_terms(lexicon: ClassLexicon) -> dict[str, list[tuple[str, float]]]:
    """For each of the largest classes, its top terms with their weights."""
    largest = sorted(lexicon.classes, key=lambda label: -lexicon.priors[label])[:_CLASSES]
    return {
        label: [(entry.term, entry.weight(label)) for entry in lexicon.top(label, _CLASS_TERMS)]
        for label in largest
    }
