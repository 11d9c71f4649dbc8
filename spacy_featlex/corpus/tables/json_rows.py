"""Making rows of JSON values, which may be wrapped, grouped or nested."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...errors import file_error
from .cells import keyword
from .headers import Known, Row

_REMEMBERED_KEYS = 1000


def json_rows(
    values: Iterable[tuple[int, Any]], is_content: Known, source: object
) -> Iterator[tuple[int, Row]]:
    """`is_content` knows the key that makes an object a record rather than a group of them."""
    spellings: dict[str, str] = {}
    seen: set[str] = set()
    content = None
    for line, value in values:
        if type(value) is dict and type(value.get(content)) is str and seen.issuperset(value):
            yield line, value
            continue
        if isinstance(value, str):
            value = {"text": value}
        if not isinstance(value, dict):
            raise file_error(source, line, f"expected a JSON object, found {str(value)[:40]}")
        for row in _records(value, is_content):
            if len(seen) < _REMEMBERED_KEYS:
                seen.update(spellings.setdefault(keyword(key), key) for key in row)
            respelled = {key: spellings.get(keyword(key), key) for key in row if key not in seen}
            row = {k if respelled.get(k, k) in row else respelled[k]: v for k, v in row.items()}
            content = content or next(filter(is_content, row), None)
            yield line, row


def _as_columns(value: Row) -> list[list[Any]] | None:
    """The columns of a table saved column by column, as pandas does by default."""
    if all(isinstance(v, dict) and all(map(str.isdecimal, v)) for v in value.values()):
        columns = [list(v.values()) for v in value.values()]
    elif all(isinstance(v, list) for v in value.values()):
        columns = list(value.values())
    else:
        return None
    has_objects = any(isinstance(cell, dict) for column in columns for cell in column)
    return None if has_objects or len(set(map(len, columns))) > 1 else columns


def _records(value: Row, is_content: Known) -> Iterator[Row]:
    """The records within an object. Each inherits the plain values of the groups it is in."""
    if any(is_content(key) and not isinstance(v, dict | list) for key, v in value.items()):
        yield value
        return
    if any(map(is_content, value)) and (columns := _as_columns(value)):
        yield from (dict(zip(value, cells, strict=True)) for cells in zip(*columns, strict=True))
        return
    plain = {key: v for key, v in value.items() if not isinstance(v, dict | list)}
    found = False
    for key, nested in value.items():
        if key in plain:
            continue
        for item in nested if isinstance(nested, list) else [nested]:
            if isinstance(item, str) and is_content(key):
                item = {key: item}
            for record in _records(item, is_content) if isinstance(item, dict) else ():
                if any(map(is_content, record)) or (not plain and item is not nested):
                    found = True
                    yield plain | record
    if not found:
        yield value
