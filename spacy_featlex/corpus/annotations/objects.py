"""Annotations as objects: our JSON, SemEval-2022's, and Docs with span groups."""

import re
from functools import lru_cache
from typing import Any

from spacy.tokens import Doc

from ...lang.table_words import synonyms
from ...records import OPINIONS, OPINIONS_KEY, TERMS_KEY, Placed, Review, stored_opinions
from ..tables.cells import identifier, keyword, parse_number, part_name
from ..tables.headers import Row
from .placing import Phrase, Placer

RECORD_PARTS = "feature", "polarity", "words", "target", "score", "request", "sign_from", "theme"
_SEMEVAL_OFFSETS = re.compile(r"(\d{1,9}):(\d{1,9})")


def split_parts(row: Row, wanted: tuple[str, ...]) -> tuple[Row, Row]:
    """The wanted parts under our names, and the other cells under their own."""
    parts, others = {}, dict(row)
    for part, name in _named_parts(tuple(row), wanted).items():
        parts[part] = others.pop(name)
    return parts, others


@lru_cache(maxsize=1024)
def _named_parts(names: tuple[str, ...], wanted: tuple[str, ...]) -> dict[str, str]:
    named: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (name not in wanted, keyword(name) not in wanted)):
        if part_name(name) in wanted:
            named.setdefault(part_name(name), name)
    return named


def annotated_record(line: int, row: Row, placer: Placer) -> Review:
    parts, columns = split_parts(row, ("id", "text", "opinions", "themes"))
    text, marked = parts.get("text"), parts.get("opinions")
    if not isinstance(text, str):
        raise placer.error(line, 'the record has no "text"')
    if not isinstance(marked, list | tuple) or not all(isinstance(o, dict) for o in marked):
        raise placer.error(line, 'the record needs "opinions": a list of objects, or []')
    opinions = [_opinion(line, text, opinion, placer) for opinion in marked]
    return Review(text, id=identifier(parts.get("id")), columns=columns, opinions=opinions)


def _opinion(line: int, text: str, record: Row, placer: Placer) -> Placed:
    parts, _ = split_parts(record, RECORD_PARTS)
    words, targets = (_phrases(line, parts.get(key), placer) for key in ("words", "target"))
    target = targets[0] if targets else None
    if len(targets) > 1 and None not in (targets[0].start, targets[-1].end):
        ordered = sorted(targets, key=lambda phrase: phrase.start or 0)
        target = Phrase(None, ordered[0].start, ordered[-1].end)  # A target is one stretch.
    return placer.opinion(line, text, parts, words, target)


def _phrases(line: int, value: Any, placer: Placer) -> list[Phrase]:
    match value:
        case None | [[], []]:
            return []
        case str():
            return [Phrase(value)]
        case [start, end] if None not in (offsets := (_offset(start), _offset(end))):
            return [Phrase(None, *offsets)]
        case [[*texts], [*spans]] if all(isinstance(item, str) for item in texts + spans):
            found = [_SEMEVAL_OFFSETS.fullmatch(span) for span in spans]
            if len(texts) == len(found) and all(found):
                return [
                    Phrase(t, int(m[1]), int(m[2])) for t, m in zip(texts, found, strict=True) if m
                ]
        case [*pieces] if all(isinstance(piece, str | list | tuple) for piece in pieces):
            return [phrase for piece in pieces for phrase in _phrases(line, piece, placer)]
    raise placer.error(line, f"expected text or [start, end] offsets, found {str(value)[:60]}")


def _offset(value: Any) -> int | None:
    number = None if isinstance(value, list | tuple) else parse_number(value)
    return int(number) if number is not None and number.is_integer() else None


def annotated_doc(number: int, doc: Doc, placer: Placer) -> Review:
    """The Doc's own opinions, and those of other span groups, whose spans are opinion words."""
    text, opinions = doc.text, stored_opinions(doc)
    for key, group in doc.spans.items():
        is_ours = key in (TERMS_KEY, OPINIONS_KEY) or "featlex" in group.attrs
        if is_ours and (OPINIONS in doc.user_data or not any(span.label for span in group)):
            continue
        for span in group:
            feature, polarity = _split_label(span.label_)
            if not polarity and keyword(key) in synonyms("polarities"):
                polarity = key
            elif not (feature or is_ours or key in ("sc", "opinions")):
                feature = key
            if polarity:
                words = [Phrase(None, span.start_char, span.end_char)]
                parts = {"feature": feature, "polarity": polarity}
                opinions.append(placer.opinion(number, text, parts, words))
            else:
                fault = "spans have no polarity in their label or group, and are left out"
                placer.count(fault, number, repr(span.label_))
    return Review(text, opinions=list(dict.fromkeys(opinions)))


def _split_label(label: str) -> tuple[str, str]:
    """Reads "service:negative", "negative service" and "negative"."""
    names = "|".join(name for name in synonyms("polarities") if name.isalpha())
    if match := re.fullmatch(rf"(?:(.*)[\W_])?({names})\)?", label, re.I):
        return (match[1] or "").rstrip(" :"), match[2]
    if match := re.fullmatch(rf"({names})[\W_]+(.*)", label, re.I):
        return match[2], match[1]
    return label, ""
