"""Finding the header of a grid of cells, and naming the cells below it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ..errors import file_error
from .cells import cell_text, parse_number

Row = dict[str, Any]
Cells = tuple[int, list[Any]]
Known = Callable[[str], bool]

_SEARCHED_ROWS = 40


@dataclass
class Header:
    """`line` is 0 where there is no header; `known` counts the names that the caller expects."""

    line: int
    cells: list[str]
    known: int = 0

    def names(self) -> list[str]:
        names: dict[str, None] = {}
        for number, cell in enumerate(self.cells, 1):
            name = cell or f"column {number}"
            while name in names:
                name = f"{name} {number}"
            names[name] = None
        return list(names)


def find_header(grid: Iterable[Cells], known: Known) -> Header:
    texts = ((line, [cell_text(c).strip() for c in cells]) for line, cells in grid)
    rows = list(islice((row for row in texts if any(row[1])), _SEARCHED_ROWS))
    if not rows:
        return Header(0, [])
    headers = [Header(line, cells, sum(map(known, set(cells)))) for line, cells in rows]
    named = [h for i, h in enumerate(headers) if h.known and _stands_out(h, headers[:i])]
    if named:
        return max(named, key=lambda header: (header.known, _width(header)))
    usual = Counter(map(_width, headers)).most_common(1)[0][0]
    start = next(i for i, header in enumerate(headers) if _width(header) >= min(usual, 2))
    if _names_columns(headers[start], headers[start + 1 :]):
        return headers[start]
    return Header(0, [""] * (1 if usual == 1 else max(len(h.cells) for h in headers)))


def _width(row: Header) -> int:
    return sum(map(bool, row.cells))


def _stands_out(row: Header, above: list[Header]) -> bool:
    """A row of data may hold a word such as "review" too, but then it follows others like it."""
    if row.known > 1 or not above:
        return True
    after_gap = len(above) <= 5 and row.line - above[-1].line > 1
    is_names = all(len(cell.split()) <= 3 and parse_number(cell) is None for cell in row.cells)
    return all(_width(other) < _width(row) for other in above) or (after_gap and is_names)


def _names_columns(row: Header, below: list[Header]) -> bool:
    """Whether a first row with no familiar name is a header all the same."""
    columns = [
        (cell, [other.cells[i] for other in below if any(other.cells[i : i + 1])])
        for i, cell in enumerate(row.cells)
        if cell
    ]
    if any(cell in values or parse_number(cell) is not None for cell, values in columns):
        return False
    if any(values and None not in map(parse_number, values) for _, values in columns):
        return True
    most_words = 3 if len(columns) > 1 else 1
    return all(len(cell.split()) <= most_words and cell[-1] not in ".!" for cell, _ in columns)


def name_cells(
    grid: Iterable[Cells], header: Header, source: object, separator: str | None
) -> Iterator[tuple[int, Row]]:
    """The rows below the header. Unnamed columns appear only where they hold something."""
    names = header.names()
    unnamed = [name for name, cell in zip(names, header.cells, strict=True) if not cell]
    for line, cells in grid:
        if line <= header.line or cells == header.cells or _is_blank(cells):
            continue
        if len(cells) < len(names):
            if cells == ["```"]:  # The end of a table copied from a chat or a README.
                continue
            cells += [""] * (len(names) - len(cells))
        row = dict(zip(names, cells, strict=False))
        if len(cells) > len(names) and not _is_blank(cells[len(names) :]):
            if separator is None:
                row |= {
                    f"column {n}": c for n, c in enumerate(cells, 1) if n > len(names) and c != ""
                }
            elif len(names) == 1:  # Nobody quotes the commas in a file with one column.
                row[names[0]] = separator.join(cells)
            else:
                problem = f"{len(cells)} cells for {len(names)} columns"
                raise file_error(
                    source, line, f"{problem}: quote text that has {separator!r} in it"
                )
        for name in unnamed:
            if row[name] == "":
                del row[name]
        yield line, row


def _is_blank(cells: list[Any]) -> bool:
    return not "".join(map(str, cells)).strip()
