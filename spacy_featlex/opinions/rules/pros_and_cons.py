"""Opinions that only a heading, "Pros:" or "Cons:", makes into opinions."""

from collections.abc import Iterator

from ...text.negation import DOMINANT
from ...text.roles import NEGATOR, SENTENCE_END, Role
from ...text.sides import sides
from ...text.words import DASH, HYPHEN, NEWLINE, Range
from ..parsed import Candidate, Parsed, first_as_range
from .cues import Marks
from .opinion_words import with_cues
from .targets import TargetFinder

_LONGEST_LIST, _LONGEST_ITEM = 120, 5
_ITEM_END = SENTENCE_END + Role.BREAK + Role.COMMA + Role.AND
BY_SIDE = 0.45


def headings(parsed: Parsed, marks: Marks) -> list[tuple[Range, float]]:
    def is_heading(start: int, end: int) -> bool:
        mark = "".join(parsed.words[end : end + 1])
        opens_a_clause = not start or parsed.reading["roles"][start - 1] in Role.STOP + Role.BREAK
        return mark == ":" or (mark in (DASH, HYPHEN, NEWLINE) and opens_a_clause)

    signed = [(words, DOMINANT) for words in marks["pros"]]
    signed += [(words, -DOMINANT) for words in marks["cons"]]
    return sorted((parsed.tokens(*words), value) for words, value in signed if is_heading(*words))


def listed_items(
    parsed: Parsed, marks: Marks, opinionated: set[int], targets: TargetFinder
) -> Iterator[Candidate]:
    """The bare items after a heading, up to the first that is a whole clause."""
    found = headings(parsed, marks)
    stops = [words[0] for words, _ in found[1:]] + [parsed.size]
    for ((_, start), value), stop in zip(found, stops, strict=False):
        for item in _items(parsed, start, min(stop, start + _LONGEST_LIST), stop):
            if not opinionated.isdisjoint(item):
                continue
            if len(item) > _LONGEST_ITEM or any(parsed.pos[i] in ("AUX", "PRON") for i in item):
                break
            if nouns := [i for i in item if targets.is_target(parsed, i) or len(item) == 1]:
                yield Candidate(nouns[-1], None, first_as_range(nouns[::-1]), value=value)


def _items(parsed: Parsed, at: int, last_start: int, stop: int) -> Iterator[range]:
    while at < last_start:
        if parsed.roles[at] in _ITEM_END or not parsed.lower[at][0].isalpha():
            at += 1
        else:
            item = range(at, min(parsed.clause(at, _ITEM_END)[1], stop))
            yield item
            at = item.stop


def with_sides(
    parsed: Parsed, found: list[Candidate], targets: TargetFinder
) -> Iterator[Candidate]:
    """On a line of pros or cons, a mild word takes the side's sign, and a sentence with no
    opinion is one about its first noun. A clear word keeps its own: "Cons: none, all great"."""
    for start, end, sign in sides(parsed.words, parsed.grammar):
        first, last = parsed.first_token(start), parsed.first_token(end)
        own = [c for c in found if first <= c.anchor < last]
        for candidate in (c for c in own if abs(c.value or 0) < BY_SIDE):
            candidate.value = sign * BY_SIDE
        for sentence in parsed.sentences():
            tokens = range(max(sentence[0], first), min(sentence[1], last))
            nouns = [i for i in tokens if targets.is_target(parsed, i)]
            is_denial = bool(tokens) and parsed.roles[tokens[0]] in NEGATOR
            if nouns and not is_denial and not any(c.anchor in tokens for c in own):
                noun = targets.head_noun(parsed, nouns[0])
                near = (i for i in tokens if abs(i - noun) < _LONGEST_ITEM)
                words = first_as_range([i for i in near if parsed.pos[i] == "ADJ"])
                words = words and with_cues(parsed, words)
                yield Candidate(noun, words, (noun, noun + 1), value=sign * BY_SIDE)
