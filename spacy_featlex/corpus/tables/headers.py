"""Finding the header of a grid of cells, and naming the cells below it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import mode
from typing import Any

from ...errors import file_error
from ...lang.table_words import any_of, plain_words
from .cells import cell_text, parse_number

Row = dict[str, Any]
Cells = tuple[int, list[Any]]
Known = Callable[[str], bool]

_SEARCHED_ROWS, _LONGEST_NAME = 40, 3
_CODE = re.compile(r"[A-Za-z]{1,3}\d+([_.]\w+)?")


@dataclass
class Header:
    """`line` is 0 where there is no header, and `last_line` is where its extra rows end.

    `known` counts the names that the caller expects.
    """

    line: int
    cells: list[str]
    known: int = 0
    last_line: int = 0

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))

    def names(self) -> list[str]:
        names: dict[str, None] = {}
        for number, cell in enumerate(self.cells, 1):
            name = cell or f"column {number}"
            while name in names:
                name = f"{name} {number}"
            names[name] = None
        return list(names)


def find_header(grid: Iterable[Cells], known: Known) -> Header:
    """The top row with the most familiar names, else the first full row, unless that is data."""
    texts = ((line, [cell_text(cell).strip() for cell in cells]) for line, cells in grid)
    filled = islice((row for row in texts if any(row[1])), _SEARCHED_ROWS)
    rows = [Header(line, cells, sum(map(known, set(cells))), line) for line, cells in filled]
    if not rows:
        return Header(0, [])
    usual = min(mode(row.width for row in rows), 2)
    first = next(row for row in rows if row.width >= usual)
    named = (row for i, row in enumerate(rows) if row.known and _stands_out(row, rows[:i]))
    header = max(named, key=lambda row: (row.known, row.width), default=first)
    below = rows[rows.index(header) + 1 :]
    extras = [row for row in below[:2] if _restates(row, header, below[1:])]
    header.last_line = max(row.line for row in (header, *extras))
    for i, (name, question) in enumerate(
        zip(header.cells, extras[0].cells if extras else (), strict=False)
    ):
        if _CODE.fullmatch(name) and " " in question:
            header.cells[i] = f"{name}: {question}"
    if header.known or extras or _names_columns([header.cells, *(row.cells for row in below)]):
        return header
    return Header(0, [""] * (1 if usual == 1 else max(len(row.cells) for row in rows)))


def _stands_out(row: Header, above: list[Header]) -> bool:
    """A row of data may hold a word such as "review" too, but then it follows others like it."""
    if row.known > 1 or all(other.width < row.width for other in above):
        return True
    return len(above) <= 5 and row.line > above[-1].line + 1 and _is_terse(row.cells)


def _is_terse(cells: list[str]) -> bool:
    longest = _LONGEST_NAME if len(cells) > 1 else 1
    return all(len(c.split()) <= longest and not c.endswith((".", "!")) for c in cells)


def is_question(cell: str) -> bool:
    return cell.endswith(("?", ":")) or bool(any_of("questions").search(plain_words(cell)))


def _restates(row: Header, header: Header, data: list[Header]) -> bool:
    """Whether a row is a survey tool's extra header, which spells out names such as "Q1"."""
    pairs = list(zip(row.cells, header.cells, strict=False))
    questions = sum(bool(_CODE.fullmatch(name)) and is_question(cell) for cell, name in pairs)
    echoes = sum(name.isalpha() and cell.replace(" ", "") == name for cell, name in pairs)
    is_marked = any(any_of("survey_marks").search(plain_words(cell)) for cell in row.cells)
    is_echo = questions + echoes > 1 and bool(questions or header.known)
    columns = zip(header.cells, row.cells, *(other.cells for other in data), strict=False)
    is_above_numbers = len(data) > 1 and any(
        _CODE.fullmatch(name) and len(cell.split()) > 2 and None not in map(parse_number, cells)
        for name, cell, *cells in columns
    )
    return is_marked or is_above_numbers or (is_echo and row.cells != header.cells)


class _Sniffer(csv.Sniffer):
    def sniff(self, *_: Any) -> Any:  # type: ignore[override]
        return csv.excel  # We wrote the sample ourselves.


def _names_columns(rows: list[list[str]]) -> bool:
    """Whether a first row with no familiar name is a header all the same."""
    first, *below = rows
    recurs = any(c and c == other for row in below for c, other in zip(first, row, strict=False))
    if recurs or any(parse_number(cell) is not None for cell in first):
        return False
    csv.writer(sample := io.StringIO()).writerows(rows)
    is_unlike_data = len(below) > 2 and len(first) > 1 and _Sniffer().has_header(sample.getvalue())
    return is_unlike_data or _is_terse(first) or any(map(is_question, first))


def name_cells(
    grid: Iterable[Cells], header: Header, source: object, separator: str | None, skipped: Counter
) -> Iterator[tuple[int, Row]]:
    """The rows below the header. Unnamed columns appear only where they hold something."""
    names = header.names()
    unnamed = [name for name, cell in zip(names, header.cells, strict=True) if not cell]
    skipped.clear()
    for line, cells in grid:
        is_blank = not "".join(map(str, cells)).strip("` \t\r\n")  # A chat's table ends in ```.
        if is_blank or line <= header.last_line or cells == header.cells:
            if line != header.line:
                skipped["empty" if is_blank else "in a title or a second header"] += 1
            continue
        row = dict(zip(names, cells + [""] * (len(names) - len(cells)), strict=False))
        beyond = enumerate(cells[len(names) :], len(names) + 1)
        if extra := {f"column {number}": cell for number, cell in beyond if str(cell).strip()}:
            if separator is None:
                row |= extra
            elif len(names) == 1:  # Nobody quotes the commas in a file with one column.
                row[names[0]] = separator.join(cells)
            else:
                problem = f"{len(cells)} cells for {len(names)} columns: quote text that has"
                raise file_error(source, line, f"{problem} {separator!r} in it")
        for name in unnamed:
            if row[name] == "":
                del row[name]
        yield line, row
