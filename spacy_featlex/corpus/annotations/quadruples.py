"""The line formats of ACOS and ASQP: a sentence, then its opinions."""

import ast
import re
import warnings
from collections.abc import Callable

from ...records import Review
from ..tables.sources import Source
from .placing import Phrase, Placer

LineReader = Callable[[int, str, Placer], Review]

_RANGE = r"(-?\d{1,6}),(-?\d{1,6})"
_ACOS = re.compile(rf"{_RANGE} (\S+) ([012]) {_RANGE}")
_ACOS_POLARITIES = ("negative", "neutral", "positive")
_LONGEST_ASQP_LIST = 100_000


def line_reader(source: Source, kind: str) -> LineReader | None:
    """The reader for the file's lines, if it is in one of these formats."""
    if kind not in (".txt", ".tsv", ".csv"):
        return None
    first = source.head.lstrip().partition("\n")[0]
    if re.search(r"####\s*\[\s*[\[(\]]", first):
        return _asqp
    return _acos if _ACOS.match(first.partition("\t")[2]) else None


def _acos(line: int, content: str, placer: Placer) -> Review:
    text, *cells = content.split("\t")
    tokens = [match.span() for match in re.finditer(r"\S+", text)]

    def phrase(first: int, stop: int) -> Phrase:
        if 0 <= first < stop <= len(tokens):
            return Phrase(None, tokens[first][0], tokens[stop - 1][1])
        if (first, stop) != (-1, -1):
            placer.count_unplaced(line, f"tokens {first},{stop}")
        return Phrase()

    opinions = []
    for cell in filter(None, map(str.strip, cells)):
        if not (match := _ACOS.fullmatch(cell)):
            raise placer.error(line, f"expected '1,2 FOOD#QUALITY 2 3,4', found {cell[:60]!r}")
        target, words = phrase(int(match[1]), int(match[2])), phrase(int(match[5]), int(match[6]))
        parts = {"feature": match[3], "polarity": _ACOS_POLARITIES[int(match[4])]}
        opinions.append(placer.opinion(line, text, parts, [words], target))
    return Review(text, opinions=opinions)


def _asqp(line: int, content: str, placer: Placer) -> Review:
    text, separator, marked = content.rpartition("####")
    try:
        with warnings.catch_warnings(action="ignore"):  # About backslashes in the text.
            quadruples = ast.literal_eval(marked[:_LONGEST_ASQP_LIST].replace("\xa0", " ").strip())
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        quadruples = None
    if not (separator and isinstance(quadruples, list) and all(map(_is_quadruple, quadruples))):
        raise placer.error(line, "expected text####[(target, category, polarity, words), ...]")
    opinions = []
    for target, feature, polarity, words in quadruples:
        parts = {"feature": feature, "polarity": polarity}
        opinions.append(placer.opinion(line, text, parts, [Phrase(words)], Phrase(target)))
    return Review(text, opinions=opinions)


def _is_quadruple(item: object) -> bool:
    return isinstance(item, tuple | list) and [type(part) for part in item] == [str] * 4
