"""Tables for the terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from typer import echo


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    # Reviews may hold escape codes, which a terminal would obey.
    return f"{value:,}" if isinstance(value, int) else printable(str(value))


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    body = list(rows)
    cells = [list(header), *(list(map(_cell, row)) for row in body)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    is_text = [isinstance(value, str) for value in (body[0] if body else header)]
    for row in cells:
        padded = zip(row, widths, is_text, strict=True)
        echo("  ".join(c.ljust(w) if text else c.rjust(w) for c, w, text in padded).rstrip())
