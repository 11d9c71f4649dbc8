"""The extensions: typed views, built on demand, of the plain data that a Doc carries.

The data is kept under the keys of Doc extensions, which `Doc.from_docs` and `Span.as_doc` drop,
and it counts characters rather than tokens, which a merge leaves alone.
"""

from bisect import bisect_left
from collections.abc import Collection
from typing import Any, NamedTuple

from spacy.tokens import Doc, Span, Token

from ..errors import logger
from ..lexicon.features import feature_name
from ..lexicon.orientation import FAINT, Reading, orientation, overlapping, polarity_of
from ..records import OPINIONS_KEY, SIGNS, Offsets, Opinion, data_key, stored_opinions
from ..text.negation import core
from ..text.roles import CLAUSE_END, Role, clause

READING, STARTS, CONJUNCTIONS = map(data_key, ("reading", "starts", "conjunctions"))
CLASS_TERMS: Any = ("._.", "class_terms", None, None)
# Blue and orange stay apart without colour vision.
DISPLACY_OPTIONS = {
    "spans_key": OPINIONS_KEY,
    "colors": {"positive": "#8ec7f0", "negative": "#f5b26b", "neutral": "#d9d9d9"},
}


class Conjunction(NamedTuple):
    """Two joined terms. `direct` says that they should share an orientation."""

    left: Span
    right: Span
    direct: bool


def word_range(doc: Doc, start_char: int, end_char: int) -> tuple[int, int]:
    starts = doc.user_data[STARTS]
    return bisect_left(starts, start_char), bisect_left(starts, end_char)


def span_orientation(span: Span, feature: str | None = None) -> float | None:
    """The orientation in context, from -1 to 1, or None where it is unknown."""
    data = span.doc.user_data
    reading = data.get(READING)
    if reading is None:
        return None
    start, end = word_range(span.doc, span.start_char, span.end_char)
    return orientation(reading, start, end, feature and feature_name(feature))


def token_orientation(token: Token, feature: str | None = None) -> float | None:
    """The orientation in context, from -1 to 1, or None where it is unknown."""
    return span_orientation(token.doc[token.i : token.i + 1], feature)


def span_orientations(span: Span) -> dict[str, float]:
    reading: Reading | None = span.doc.user_data.get(READING)
    if reading is None:
        return {}
    whole = word_range(span.doc, span.start_char, span.end_char)
    terms = {(first, last): term for first, last, term, _ in overlapping(reading, *whole)}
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


def doc_opinions(doc: Doc) -> list[Opinion[Span, Span | None]]:
    def span(place: Offsets | None) -> Span | None:
        return doc.char_span(*place, alignment_mode="expand") if place else None

    return [
        Opinion(o.feature, span(o.target), span(o.extent), span(o.sent) or doc[:], *o[4:])
        for o in stored_opinions(doc)
    ]


def target_polarity(span: Span, feature: str | None = None) -> str | None:
    """What the text says of this span as a target, or None if it says nothing."""
    doc = span.doc
    about = [
        SIGNS[o.polarity] if o.score is None else o.score
        for o in stored_opinions(doc)
        if o.target and o.target[0] < span.end_char and span.start_char < o.target[1]
    ]
    reading = doc.user_data.get(READING)
    if not about and reading:
        start, end = word_range(doc, span.start_char, span.end_char)
        around = clause(reading["roles"], start, end, CLAUSE_END + Role.COMMA)
        value = orientation(reading, *around, feature_name(feature or span.text))
        about = [value] if value and abs(value) > FAINT else []
    return polarity_of(sum(about)) if about else None


def doc_class_terms(doc: Doc) -> dict[str, float] | None:
    return doc.user_data.get(CLASS_TERMS)


_EXTENSIONS: list[tuple[Any, str, str, Any]] = [
    (Doc, "conjunctions", "getter", doc_conjunctions),
    (Doc, "opinions", "getter", doc_opinions),
    (Doc, "class_terms", "getter", doc_class_terms),
    (Span, "orientation", "method", span_orientation),
    (Span, "orientations", "getter", span_orientations),
    (Span, "target_polarity", "method", target_polarity),
    (Token, "orientation", "method", token_orientation),
    (Token, "orientations", "getter", token_orientations),
]


def claim_extensions(needed: Collection[str] = ()) -> None:
    """Set each name that is free. Another package's stays, so ours also has one with a prefix."""
    for holder, name, kind, function in _EXTENSIONS:
        holder.set_extension(f"featlex_{name}", force=True, **{kind: function})
        if not holder.has_extension(name):
            holder.set_extension(name, **{kind: function})
        elif name in needed and function not in holder.get_extension(name):
            logger.warning(f"{holder.__name__}._.{name} is taken: use ._.featlex_{name}")


claim_extensions()
