"""Streaming the values of JSON Lines, or the items of a JSON array, with their lines."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any

import ijson

from ...errors import file_error
from .. import limits
from .sources import Source

# NaN and Infinity, which pandas and Python write, stand for a missing value.
_decode = json.JSONDecoder(parse_constant=lambda _: None, strict=False).decode
_NOT_A_NUMBER = re.compile(r'(?<!\\)": ?(?:NaN|-?Infinity)\b')
_PIECE = 1 << 16


def json_values(source: Source) -> Iterator[tuple[int, Any]]:
    first = next((text for _, text in source.lines(whole=False) if text.strip()), "").strip()
    return _line_by_line(source) if first[:1] + first[-1:] == "{}" else _streamed(source)


def _line_by_line(source: Source) -> Iterator[tuple[int, Any]]:
    for line, text in source.lines():
        if text := text.strip(", \t\r\n\ufeff"):
            value = None
            if text.count("{") + text.count("[") <= limits.NESTING:
                with suppress(ValueError):
                    value = _decode(text)
            # The slow way checks the limits, and says what is wrong.
            yield from [(line, value)] if value else _values(iter([(line, text)]), source)


def _streamed(source: Source) -> Iterator[tuple[int, Any]]:
    return _values(source.lines(whole=False), source)


def _values(lines: Iterator[tuple[int, str]], source: Source) -> Iterator[tuple[int, Any]]:
    depth = floor = 0  # The items of an outer array are values, and the array is not.
    for line, event, content in _events(lines, source):
        if event == ("end_array" if floor else "start_array") and depth == 0:
            floor = 1 - floor
            continue
        if depth == 0:
            builder, start, containers, characters = ijson.ObjectBuilder(), line, 0, 0
        builder.event(event, float(content) if isinstance(content, Decimal) else content)
        opens = event.startswith("start")
        depth, containers = depth + opens - event.startswith("end"), containers + opens
        characters += len(content) + 1 if isinstance(content, str) else 1
        if depth > limits.NESTING:
            raise file_error(source, start, limits.TOO_DEEP)
        if containers > limits.RECORD_CONTAINERS:
            raise file_error(source, start, limits.TOO_MANY)
        if characters > limits.RECORD_CHARACTERS:
            raise file_error(source, start, limits.TOO_LONG)
        if depth == 0:
            yield start, builder.value


def _events(lines: Iterator[tuple[int, str]], source: Source) -> Iterator[tuple[int, str, Any]]:
    events, line, pending = ijson.sendable_list(), 0, 0
    parser = ijson.basic_parse_coro(events, multiple_values=True)
    try:
        for line, text in lines:
            data = _NOT_A_NUMBER.sub('": null', text).encode(errors="replace")
            for at in range(0, len(data), _PIECE):
                parser.send(data[at : at + _PIECE])
                pending = 0 if events else pending + _PIECE
                if pending > limits.RECORD_CHARACTERS and len(data) > _PIECE:
                    raise file_error(source, line, limits.TOO_LONG)
                yield from ((line, name, content) for name, content in events)
                events.clear()
        if line:
            parser.close()
    except (ijson.JSONError, UnicodeError, ArithmeticError) as error:
        fault = str(error).partition("\n")[0][:80]
        raise file_error(source, line, f"not valid JSON, or truncated: {fault}") from None
    yield from ((line, name, content) for name, content in events)
