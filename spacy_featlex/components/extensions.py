"""The extensions: typed views, built on demand, of the plain data that a Doc carries.

The data is kept under the keys of Doc extensions, which `Doc.from_docs` and `Span.as_doc` drop,
and it counts characters rather than tokens, which a merge leaves alone.
"""

from bisect import bisect_left
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..grammar.context import core
from ..grammar.roles import CLAUSE_ENDS, clause
from ..lexicon import reading as readings
from ..lexicon.features import feature_name
from ..lexicon.reading import Reading


def _key(name: str) -> Any:
    """Where `doc._.NAME` lives in `doc.user_data`, which is quicker to go to directly."""
    Doc.set_extension(name, default=None, force=True)
    return "._.", name, None, None


READING, STARTS = _key("featlex_reading"), _key("featlex_starts")
CONJUNCTIONS, OPINIONS = _key("featlex_conjunctions"), _key("featlex_opinions")
# Blue and orange stay apart without colour vision.
DISPLACY_OPTIONS = {
    "spans_key": "featlex_opinions",
    "colors": {"positive": "#8ec7f0", "negative": "#f5b26b", "neutral": "#d9d9d9"},
}


class Conjunction(NamedTuple):
    """Two joined terms. `direct` says that they should share an orientation."""

    left: Span
    right: Span
    direct: bool


class Opinion(NamedTuple):
    """What is said (`words`) about what (`target`). Either is None where it is implicit."""

    feature: str
    target: Span | None
    words: Span | None
    sent: Span
    polarity: str
    score: float


def word_range(doc: Doc, start_char: int, end_char: int) -> tuple[int, int]:
    starts = doc.user_data[STARTS]
    return bisect_left(starts, start_char), bisect_left(starts, end_char)


def span_orientation(span: Span, feature: str | None = None) -> float | None:
    """The orientation in context, from -1 to 1, or None where it is unknown."""
    data = span.doc.user_data
    reading = data.get(READING)
    if reading is None:
        return None
    starts = data[STARTS]
    start, end = bisect_left(starts, span.start_char), bisect_left(starts, span.end_char)
    return readings.orientation(reading, start, end, feature and feature_name(feature))


def token_orientation(token: Token, feature: str | None = None) -> float | None:
    """The orientation in context, from -1 to 1, or None where it is unknown."""
    return span_orientation(token.doc[token.i : token.i + 1], feature)


def span_orientations(span: Span) -> dict[str, float]:
    reading: Reading | None = span.doc.user_data.get(READING)
    if reading is None:
        return {}
    whole = word_range(span.doc, span.start_char, span.end_char)
    terms = {(first, last): term for first, last, term, _ in readings.overlapping(reading, *whole)}
    term = terms.get(whole) or terms.get(core(reading["roles"], *whole))
    return dict(reading["terms"][term]) if term else {}


def token_orientations(token: Token) -> dict[str, float]:
    return span_orientations(token.doc[token.i : token.i + 1])


def doc_conjunctions(doc: Doc) -> list[Conjunction]:
    found = []
    for *offsets, direct in doc.user_data.get(CONJUNCTIONS) or ():
        left, right = doc.char_span(*offsets[:2]), doc.char_span(*offsets[2:])
        if left is not None and right is not None:
            found.append(Conjunction(left, right, direct))
    return found


def doc_opinions(doc: Doc) -> list[Opinion]:
    def span(offsets: list[int] | None) -> Span | None:
        return doc.char_span(offsets[0], offsets[1], alignment_mode="expand") if offsets else None

    return [
        Opinion(feature, span(target), span(words), span(sent) or doc[:], polarity, score)
        for feature, target, words, sent, polarity, score in doc.user_data.get(OPINIONS) or ()
    ]


def target_polarity(span: Span, feature: str | None = None) -> str | None:
    """What the text says of this span as a target, or None if it says nothing."""
    doc = span.doc
    about = [
        score
        for _, target, _, _, _, score in doc.user_data.get(OPINIONS) or ()
        if target and target[0] < span.end_char and span.start_char < target[1]
    ]
    reading = doc.user_data.get(READING)
    if not about and reading:
        start, end = word_range(doc, span.start_char, span.end_char)
        around = clause(reading["roles"], start, end, CLAUSE_ENDS + ",")
        value = readings.orientation(reading, *around, feature_name(feature or span.text))
        about = [value] if value and abs(value) > readings.FAINT else []
    return readings.polarity_of(sum(about)) if about else None


Doc.set_extension("conjunctions", getter=doc_conjunctions, force=True)
Doc.set_extension("opinions", getter=doc_opinions, force=True)
Span.set_extension("orientation", method=span_orientation, force=True)
Span.set_extension("orientations", getter=span_orientations, force=True)
Span.set_extension("target_polarity", method=target_polarity, force=True)
Token.set_extension("orientation", method=token_orientation, force=True)
Token.set_extension("orientations", getter=token_orientations, force=True)
