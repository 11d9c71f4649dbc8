"""The one reader: any supported file as rows of named cells."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..errors import file_error, logger
from . import limits
from .cells import cell_text, keyword
from .delimited import Delimited
from .formats import Kind, kind_of
from .headers import Header, Known, Row, find_header, name_cells
from .json_rows import json_rows
from .json_values import json_values
from .sources import Source, find_sources
from .workbooks import sheets


@dataclass
class Table:
    """`rows()` starts again at each call. `name` is for messages."""

    name: str
    rows: Callable[[], Iterator[tuple[int, Row]]]
    header: Header | None = None


def open_tables(source: Source, kind: Kind, known: Known, is_content: Known) -> list[Table]:
    """`known` tells the column names that mark a header; `is_content`, the chief one."""
    if kind is Kind.WORKBOOK:
        return _sheet_tables(source, known)
    if kind is Kind.JSON:
        name = source.name
        return [
            Table(name, lambda: json_rows(json_values(source.blocks(), name), is_content, name))
        ]
    if kind is Kind.TEXT:
        return [Table(source.name, partial(_whole_file if source.member else _lines, source))]
    if kind in (Kind.XML, Kind.DOCBIN):
        raise file_error(source, None, "expected a table: CSV, TSV, xlsx, JSON or plain text")
    grid = Delimited(source, "\t" if kind is Kind.TABBED else None)
    header = find_header(grid, known)
    grid.skips_spaces &= len(header.cells) > 1  # In one column, a comma and a space are prose.
    return [Table(source.name, partial(name_cells, grid, header, source, grid.separator), header)]


def _lines(source: Source) -> Iterator[tuple[int, Row]]:
    for number, line in enumerate(source.lines(), 1):
        if text := line.strip():
            yield number, {"text": text}


def _whole_file(source: Source) -> Iterator[tuple[int, Row]]:
    """In a folder, a text file is one document, and the folder that it is in may be its class."""
    assert source.member
    text = ""
    for block in source.blocks():
        text += block
        if len(text) > limits.RECORD_CHARACTERS:
            raise file_error(source, None, limits.TOO_LONG)
    row = {"id": source.member.as_posix(), "text": text}
    yield 1, row | ({"folder": source.member.parent.name} if source.member.parent.name else {})


def _sheet_tables(source: Source, known: Known) -> list[Table]:
    """The sheet that looks most like what is wanted, and those with the same columns."""
    found = [(sheet, find_header(sheet, known)) for sheet in sheets(source)]
    found = [(sheet, header) for sheet, header in found if header.cells]
    best = max((h for _, h in found), key=lambda h: (h.known, len(h.cells)), default=Header(0, []))
    tables = []
    for sheet, header in found:
        name = f"{source}[{sheet.title}]" if len(found) > 1 else source.name
        if set(map(keyword, header.cells)) == set(map(keyword, best.cells)):
            tables.append(Table(name, partial(name_cells, sheet, header, name, None), header))
        else:
            logger.warning(f"{name}: left out this sheet, which has other columns")
    return tables


def read_table(
    path: str | Path, required: Sequence[str] = ()
) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield `(line, row)`. Keys are in lower case; cells are text, as in the file.

    Where one column is required, a plain list with no header is that column.
    """
    wanted = [keyword(name) for name in required]

    def known(name: str) -> bool:
        return keyword(name) in wanted

    for source in find_sources([path]):
        source.member = None
        kind = kind_of(source, known)
        for table in open_tables(source, kind, known, known if wanted else bool):
            if kind is Kind.TEXT and len(wanted) == 1:
                yield from ((line, {wanted[0]: row["text"]}) for line, row in table.rows())
            else:
                yield from _checked_rows(table, wanted)


def _checked_rows(table: Table, wanted: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    header = table.header
    if header and len(header.cells) == len(wanted) == 1 and not header.known:
        header.line, header.cells = 0, wanted
    elif header and not wanted and not header.line:
        header.line, header.cells = next(
            ((n, list(map(cell_text, row.values()))) for n, row in table.rows()), (0, [])
        )
    if header and header.cells:
        _require(map(keyword, header.names()), wanted, table.name, header.line or 1)
    for line, cells in table.rows():
        row = {keyword(name): cell_text(cell) for name, cell in cells.items()}
        _require(row, wanted, table.name, line)
        yield line, row


def _require(names: Iterable[str], wanted: list[str], source: str, line: int) -> None:
    names = list(names)
    if missing := [name for name in wanted if name not in names]:
        problem = f"no column {', '.join(map(repr, missing))}; found {', '.join(names)[:300]}"
        raise file_error(source, line, problem)
