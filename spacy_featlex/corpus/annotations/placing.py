"""Placing annotated phrases in their text, and accounting for those that cannot be placed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ...errors import FeatlexError, file_error, logger
from ...lang.table_words import listed, synonyms
from ...records import GENERAL, Offsets, Opinion, Placed
from ..tables.cells import identifier, keyword, parse_number

_PIECES = re.compile(r"\.\.\.|…|[|;]")
_QUOTES = str.maketrans("’‘“”", "''\"\"")
_LONGEST_SOUGHT = 2000
_MOST_PLACES = 100


@dataclass(frozen=True)
class Phrase:
    """Text, offsets, or both. Where they disagree the text wins, and `start` is only a hint."""

    text: str | None = None
    start: int | None = None
    end: int | None = None

    def is_implicit(self) -> bool:
        if self.text is None:
            return self.start == self.end
        return self.text.strip() in ("", "NULL")


@dataclass
class Placer:
    """Makes the opinions of one file, and counts what goes wrong, by kind."""

    source: object
    faults: dict[str, tuple[int, str]] = field(default_factory=dict)
    skipped: Counter[str] = field(default_factory=Counter)

    def opinion(
        self,
        line: int,
        text: str,
        parts: Mapping[str, Any],
        words: Sequence[Phrase] = (),
        target: Phrase | None = None,
        *,
        sent: Offsets | None = None,
    ) -> Placed:
        """A phrase that occurs twice is taken in the sentence, or else nearest to the other."""
        polarity, near = parts.get("polarity"), sent[0] if sent else None
        if (known := synonyms("polarities").get(keyword(polarity))) is None:
            problem = f"the polarity is {str(polarity)[:40]!r}, not positive, negative or neutral"
            raise self.error(line, problem)
        pieces = [p for phrase in words for p in _pieces(text, phrase)]
        places = [found for piece in pieces if (found := self._places(line, text, piece, near))]
        targets = self._places(line, text, target, near) if target else []
        at = _nearest(targets, places[0] if places else []) if targets else None
        placed: list[Offsets] = []
        for found in places:
            placed.append(_nearest(found, placed[-1:] or ([at] if at else [])))
        feature = keyword(parts.get("feature")) or GENERAL
        is_request = known == "negative" and keyword(parts.get("request")) in [
            *listed("yes"),
            "1",
            "x",
        ]
        verdict = (
            parse_number(parts.get("score")),
            is_request,
            keyword(parts.get("sign_from")) or None,
            identifier(parts.get("theme")),
        )
        return Opinion(feature, at, tuple(placed), sent, known, *verdict)

    def _places(self, line: int, text: str, phrase: Phrase, near: int | None) -> list[Offsets]:
        if phrase.is_implicit():
            return []
        found = _occurrences(text, phrase)
        if not found:
            what = repr(phrase.text[:60]) if phrase.text else f"[{phrase.start}, {phrase.end}]"
            self.count_unplaced(line, what)
        if found and phrase.start is not None:
            return [_nearest(found, [(phrase.start, phrase.start)])]
        if near is not None:
            return [place for place in found if place[0] >= near][:1] or found
        return found

    def count(self, fault: str, line: int, example: str) -> None:
        count, first = self.faults.get(fault, (0, f"{example} on line {line}"))
        self.faults[fault] = count + 1, first

    def count_unplaced(self, line: int, example: str) -> None:
        fault = "phrases could not be placed in their text, and their opinions go without them"
        self.count(fault, line, example)

    def error(self, line: int, problem: str) -> FeatlexError:
        return file_error(self.source, line, problem)

    def report(self) -> None:
        for fault, (count, first) in self.faults.items():
            logger.warning(f"{self.source}: {count} {fault}; the first is {first}")


def _pieces(text: str, phrase: Phrase) -> list[Phrase]:
    """People type words that are apart as "not ... helpful"."""
    if phrase.text and _PIECES.search(phrase.text) and not _occurrences(text, phrase):
        parts = [Phrase(part, phrase.start) for part in _PIECES.split(phrase.text) if part.strip()]
        if parts and all(_occurrences(text, part) for part in parts):
            return parts
    return [phrase]


def _occurrences(text: str, phrase: Phrase) -> list[Offsets]:
    start, end = phrase.start, phrase.end
    if phrase.text is None:
        is_inside = start is not None and end is not None and 0 <= start < end <= len(text)
        return [(start, end)] if is_inside else []  # type: ignore[list-item]
    typed = phrase.text.strip()
    if start is not None and start >= 0 and text.startswith(typed, start):
        return [(start, start + len(typed))]
    # Case, spacing and the shape of quotes vary between a text and what was typed from it.
    tokens = re.findall(r"\w+?(?=\w'\w\b)|\w+|\S", typed.translate(_QUOTES))
    if len(tokens) > _LONGEST_SOUGHT:
        return []
    pattern = r"\s*".join(map(re.escape, tokens))
    # "clean" is not in "unclean", but a long phrase may have lost a letter at either end.
    before, after = (
        r"\b" if _is_spaced_letter(c) and len(tokens) < 3 else "" for c in (typed[0], typed[-1])
    )
    matches = re.finditer(before + pattern + after, text.translate(_QUOTES), re.I)
    return [match.span() for match in islice(matches, _MOST_PLACES)]


def _is_spaced_letter(character: str) -> bool:
    """Chinese and Japanese, from U+2E80 up, have no spaces between words."""
    return character.isalnum() and character < "\u2e80"


def _nearest(places: list[Offsets], others: list[Offsets]) -> Offsets:
    return min(places, key=lambda p: min((abs(p[0] - o[0]) for o in others), default=0))
