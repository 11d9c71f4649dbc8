"""A text's slice of a lexicon as plain data, and the orientation of any range of its words."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import TypedDict

from ..text.negation import INTENSIFIED, LEANING, PLAIN, bare_dominant, context, core
from ..text.roles import NEGATOR, WORD, Role
from .lexicon import ACROSS, Values

# Start, end, term, and whether it is outermost: no earlier or longer match overlaps it.
Match = tuple[int, int, str, bool]
LONGEST_TERM = 12
# Up to this, a value is only the drift of the reviews around a word that is no opinion itself.
FAINT = 0.1
NEUTRAL = 0.015
_COMPLAINT_WEIGHT = 1.5  # Praise is the usual thing, so a complaint beside it says more.


class Reading(TypedDict):
    roles: str
    matches: list[Match]
    firsts: list[int]
    terms: dict[str, Values]
    flexible: bool


def term_value(reading: Reading, term: str, feature: str | None) -> float | None:
    values = reading["terms"][term]
    return values[feature] if feature in values else values.get(ACROSS)


def polarity_of(value: float) -> str:
    return "neutral" if abs(value) < NEUTRAL else "positive" if value > 0 else "negative"


def is_faint(values: Values) -> bool:
    return len(values) == 1 and 0 < abs(values.get(ACROSS, 0)) <= FAINT


def overlapping(reading: Reading, start: int, end: int) -> Iterator[Match]:
    firsts = reading["firsts"]
    first, last = bisect_left(firsts, start - LONGEST_TERM), bisect_left(firsts, end)
    return (match for match in reading["matches"][first:last] if match[1] > start)


def has_term(reading: Reading, start: int, end: int) -> bool:
    """Whether any of the words is part of a term that is more than faint."""
    return not all(is_faint(reading["terms"][m[2]]) for m in overlapping(reading, start, end))


def orientation(reading: Reading, start: int, end: int, feature: str | None) -> float | None:
    """The orientation of words `start` to `end` in context, composed from the terms in them."""
    roles, matches = reading["roles"], reading["matches"]
    at = bisect_left(reading["firsts"], start)
    if at < len(matches):
        first, last, term, outermost = matches[at]
        if outermost and first == start and last == end:
            value = term_value(reading, term, feature)
            if value is not None:
                governing = context(roles, start, end)
                return value if governing is PLAIN else governing.apply(value)
    parts = _parts(reading, start, end, feature)
    if max(map(abs, parts), default=0) <= FAINT * INTENSIFIED:
        fallback = _without_terms(reading, start, end)
        if fallback or not parts:
            return fallback
    weights = [abs(part) * (_COMPLAINT_WEIGHT if part < 0 else 1) for part in parts]
    return sum(p * w for p, w in zip(parts, weights, strict=True)) / (sum(weights) or 1)


def _parts(reading: Reading, start: int, end: int, feature: str | None) -> list[float]:
    """The value in context of each term, and of each other word under a dominant expression."""
    roles = reading["roles"]
    parts: list[float] = []
    free = start
    for first, last, term, outermost in overlapping(reading, start, end):
        inside = first >= start and last <= end
        # A word of an idiom means what the idiom means.
        shared = roles[max(first, start) : min(last, end)]
        idiom = reading["flexible"] and outermost and any(role in shared for role in WORD)
        value = term_value(reading, term, feature)
        if max(first, start) >= free and (inside or idiom) and value is not None:
            value = context(roles, first, last).apply(value) or 0.0
            # In "great disappointment" and "perfectly awful" the praise only says how much.
            if parts and first == free and parts[-1] > 0 and value < -LEANING:
                parts.pop()
            parts += [*_dominated(roles, free, first), value]
            free = last
    return [*parts, *_dominated(roles, free, end)]


def _dominated(roles: str, start: int, end: int) -> Iterator[float]:
    for i in range(start, end):
        if roles[i] in WORD and (value := context(roles, i, i + 1).apply(None)):
            yield value


def _without_terms(reading: Reading, start: int, end: int) -> float | None:
    roles = reading["roles"]
    first, last = core(roles, start, end)
    if first == last and (value := bare_dominant(roles, start, end)):
        return value
    if not reading["flexible"]:
        return None
    # Reviewers mention what is absent, or "a bit" so, to complain of it.
    inside = roles[start:end]
    plain = inside in (Role.NOT, Role.NOT + Role.CONTENT)
    plain &= roles[start + 1 : start + 2] != Role.CONTINUED
    denied = any(role in inside for role in NEGATOR) and not plain
    hedged = first < last and context(roles, first, last).hedged
    return -LEANING if denied or hedged else None
