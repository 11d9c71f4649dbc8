"""An opinion as a phrase that reads alone, and as a quotation with its parts marked."""

import re
from functools import lru_cache
from itertools import pairwise

from ..lang.rules import get_rules, has_rules
from ..records import Offsets, Placed

# A stretch of a quotation, and whether it is the "target", the "words" or neither ("").
Piece = tuple[str, str]
_MARGIN, _LONGEST_QUOTE, _LONGEST_PHRASE = 110, 320, 80
_FULL_STOP = re.compile(r"[.!?…]+(?:\s+|$|(?=[A-Z]))|[。！？]|\s*\n\s*")
_SHORT_GAP = re.compile(r"[\s'’-]*(?:\w[\w'’]{0,20}(?:[\s-]+|$)){0,3}")


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _parts(opinion: Placed) -> list[Offsets]:
    return sorted([*opinion.words, *filter(None, [opinion.target])])


def _plain(text: str) -> str:
    return clip(" ".join(text.lower().replace("’", "'").split()), _LONGEST_PHRASE)


@lru_cache(maxsize=4)
def _which_side(lang: str) -> re.Pattern[str]:
    """No part of the target, but it says which part failed: "one side has stopped working"."""
    sides = "|".join(get_rules(lang).words("which_sides") if has_rules(lang) else []) or "(?!)"
    return re.compile(rf"\b((?:{sides}))( \w{{2,3}})? $", re.I)


def phrase_of(text: str, opinion: Placed, lang: str) -> tuple[str, str]:
    """What counts as the same phrase, and how this review put it.

    "Small room" and "rooms are very small" are the same. An implicit opinion has neither.
    """
    parts = _parts(opinion)
    if not opinion.words:
        return "", ""
    start, end = parts[0]
    if opinion.target in (None, parts[0]):
        found = _which_side(lang).search(text, max(start - 20, 0), start)
        # A lone "left" says so only right before a target.
        if found and (not found[2] if opinion.target else " " in found[1]):
            parts.insert(0, found.span(1))
            start, end = parts[0]
    wording = text[start:end]
    for first, last in parts[1:]:
        is_near = first <= end or _SHORT_GAP.fullmatch(text, end, first)
        wording += text[end:last] if is_near else f" … {text[first:last]}"
        end = max(end, last)
    singular = {_plain(text[a:b]).removesuffix("s") for a, b in parts}
    return repr(sorted(singular)), _plain(wording)


def quotation(text: str, opinion: Placed) -> list[Piece]:
    """The opinion's sentence, cut short if it is long. Empty where nothing can be marked.

    The sentence is found by punctuation, because extracted files do not say where it is.
    """
    parts = _parts(opinion)
    if not parts:
        return []
    first, last = parts[0][0], max(end for _, end in parts)
    if last - first > _LONGEST_QUOTE - _MARGIN:
        first, last = min(opinion.words, default=parts[0])
        last = min(last, first + _LONGEST_QUOTE - _MARGIN)
    margin = min(_MARGIN, (_LONGEST_QUOTE - (last - first)) // 2)
    start, end, before, after = max(first - margin, 0), min(last + margin, len(text)), "", ""
    if stops := list(_FULL_STOP.finditer(text, start, first)):
        start = stops[-1].end()
    elif start:
        start, before = max(text.find(" ", start, first) + 1, start), "… "
    if stop := _FULL_STOP.search(text, last, end):
        end = stop.end()
    elif end < len(text):
        end, after = max(text.rfind(" ", last, end), last), " …"
    cuts = sorted({start, end, *(at for part in parts for at in part if start < at < end)})
    pieces = [(text[a:b], _role(a, opinion)) for a, b in pairwise(cuts)]
    return [piece for piece in [(before, ""), *pieces, (after, "")] if piece[0]]


def _role(at: int, opinion: Placed) -> str:
    if opinion.target and opinion.target[0] <= at < opinion.target[1]:
        return "target"
    return "words" if any(start <= at < end for start, end in opinion.words) else ""
