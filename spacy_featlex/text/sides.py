"""The lines of a review that stand under "Pros:" or "Cons:"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from .grammar import Grammar
from .words import NEWLINE


def sides(words: Sequence[str], grammar: Grammar) -> Iterator[tuple[int, int, int]]:
    """The range of words after each heading that opens a line, and its sign."""
    if ":" not in words:
        return
    breaks = [i for i, word in enumerate(words) if word == NEWLINE]
    for start, end in pairwise([-1, *breaks, len(words)]):
        if words[start + 2 : start + 3] == [":"] and words[start + 1] in grammar.headings:
            line = words[start + 3 : end]
            # "Pros: light. Cons: dear. I use it daily" does not say where a side ends.
            if not any(a in grammar.headings and b == ":" for a, b in pairwise(line)):
                yield start + 3, end, grammar.headings[words[start + 1]]
