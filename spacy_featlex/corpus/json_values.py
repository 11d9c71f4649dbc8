"""Streaming the values of JSON Lines, or the items of a JSON array, with their lines."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..errors import file_error
from . import limits

_GAP = re.compile(r"[\s,\ufeff]*")
# NaN and Infinity, which pandas and Python write, stand for a missing value.
_decode = json.JSONDecoder(parse_constant=lambda _: None, strict=False).raw_decode
# A value cut by the end of a block fails this close to it, unless the cut is in a string.
_LONGEST_TOKEN = 16


def json_values(blocks: Iterable[str], source: object, line: int = 1) -> Iterator[tuple[int, Any]]:
    blocks = iter(blocks)
    text, at, in_array, ended = "", 0, False, False
    while True:
        start = _GAP.match(text, at).end()  # type: ignore[union-attr]
        line += text.count("\n", at, start)
        at = start
        if at < len(text):
            if text[at] == ("]" if in_array else "["):
                at, in_array = at + 1, not in_array
                continue
            try:
                value, end = _decode(text, at)
            except json.JSONDecodeError as error:
                cut = error.pos > len(text) - _LONGEST_TOKEN or "Unterminated" in error.msg
                if ended or not cut:
                    raise _syntax_error(source, line, at, error) from None
            except RecursionError:
                raise file_error(source, line, limits.TOO_DEEP) from None
            except ValueError:
                raise file_error(source, line, "a number has too many digits") from None
            else:
                if ended or end < len(text):
                    if end - at > 2 * limits.NESTING:
                        brackets = _check_size(text[at:end], source, line)
                        if brackets > limits.NESTING and _too_deep(value):
                            raise file_error(source, line, limits.TOO_DEEP)
                    yield line, value
                    line += text.count("\n", at, end)
                    at = end
                    continue
        elif ended:
            if in_array:
                raise file_error(source, line, "truncated JSON: the array is never closed")
            return
        _check_size(text[at:], source, line)
        more = _take(blocks, min(len(text) - at, limits.RECORD_CHARACTERS - len(text) + at))
        text, at, ended = text[at:] + more, 0, not more


def _check_size(record: str, source: object, line: int) -> int:
    """Refuse a record that would fill the memory. Returns how many brackets it opens."""
    if len(record) > limits.RECORD_CHARACTERS:
        raise file_error(source, line, limits.TOO_LONG)
    if (brackets := record.count("{") + record.count("[")) > limits.RECORD_CONTAINERS:
        raise file_error(source, line, limits.TOO_MANY)
    return brackets


def _take(blocks: Iterator[str], characters: int) -> str:
    """Doubling what is at hand keeps the time for a long value linear."""
    taken = []
    for block in blocks:
        taken.append(block)
        characters -= len(block)
        if characters < 0:
            break
    return "".join(taken)


def _syntax_error(source: object, line: int, start: int, error: json.JSONDecodeError) -> Exception:
    found = error.doc[error.pos : error.pos + 30].partition("\n")[0]
    where = repr(found) if found else "the end"
    if lines := error.doc.count("\n", start, error.pos):
        where += f" on line {line + lines}"
    problem = f"not valid JSON, or truncated: {error.msg.removesuffix(' at')} at {where}"
    return file_error(source, line, problem)


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [v.values() if type(v) is dict else v for v in level if type(v) in (dict, list)]
        if not nested:
            return False
        level = [item for items in nested for item in items]
    return True
