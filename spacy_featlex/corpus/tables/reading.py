"""The one reader: telling what kind a file is, and opening it as rows of named cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ...errors import file_error, logger
from .. import limits
from .cells import cell_text, keyword, part_name
from .delimited import SEPARATORS, Delimited
from .headers import Cells, Header, Known, Row, find_header, name_cells
from .json_rows import json_rows
from .json_values import json_values
from .parquet import parquet_rows
from .sources import Source, find_sources
from .workbooks import sheets

Rows = Callable[[], Iterator[tuple[int, Row]]]
_BY_MAGIC = {b"PK\x03\x04": ".xlsx", b"PAR1": ".parquet", b"x\x9c": ".spacy"}
_FOREIGN = {b"\xd0\xcf\x11\xe0": "an .xls or password-protected workbook", b"%PDF": "a PDF"}
_BY_SUFFIX = {kind: kind for kind in (".csv", ".tsv", ".json", ".xml", *_BY_MAGIC.values())}
_BY_SUFFIX |= {".jsonl": ".json", ".ndjson": ".json"}
_BY_START = {
    ".json": r'\s*((\[\s*)?\{\s*"|\[\s*("|\]\s*$))',
    ".xml": r"\s*<(\?xml|Reviews>|sentences>)",
}


@dataclass
class Table:
    """`rows()` starts again at each call, and counts in `skipped` what is no row, by the reason."""

    name: str
    rows: Rows
    header: Header | None = None
    skipped: Counter[str] = field(default_factory=Counter)


def kind_of(source: Source, known: Known) -> str:
    """The suffix that the file should have."""
    with source.open() as file:
        magic = file.read(4)
    if magic in _FOREIGN:
        raise file_error(source, None, f"this is {_FOREIGN[magic]}: save it as .xlsx or .csv")
    if kind := _BY_MAGIC.get(magic) or _BY_MAGIC.get(magic[:2]) or _BY_SUFFIX.get(source.suffix):
        return kind
    for kind, start in _BY_START.items():
        if re.match(start, source.head):
            return kind
    lines = [line for line in source.head.splitlines() if line.strip()][:40]
    if sum("\t" in line.strip() for line in lines) > 0.8 * len(lines):
        return ".tsv"
    has_header = any(_is_header(line, known, first=i == 0) for i, line in enumerate(lines[:10]))
    return ".csv" if has_header and len(lines) > 1 else ".txt"


def _is_header(line: str, known: Known, first: bool) -> bool:
    cells = [cell.strip('" ') for cell in re.split(f"[{SEPARATORS}]", line[:2000])]
    terse = [cell for cell in cells if len(cell.split()) <= 3]
    names = sum(map(known, set(terse)))
    return names > 1 or (names == 1 and first and terse == cells and ", " not in line)


def open_tables(source: Source, kind: str, known: Known, is_content: Known) -> list[Table]:
    """`known` tells the column names that mark a header, and `is_content` the chief one."""
    match kind:
        case ".xlsx":
            return _sheet_tables(source, known)
        case ".json":
            return [Table(source.name, lambda: json_rows(json_values(source), is_content, source))]
        case ".parquet":
            return [Table(source.name, partial(parquet_rows, source))]
        case ".txt":
            return [Table(source.name, partial(_whole_file if source.member else _lines, source))]
        case ".csv" | ".tsv":
            grid = Delimited(source, known, "\t" if kind == ".tsv" else None)
            header = find_header(grid, known)
            grid.skips_spaces &= len(header.cells) > 1  # In one column, ", " is prose.
            return [_grid_table(source.name, grid, header, grid.separator)]
    raise file_error(source, None, "expected a table: CSV, TSV, xlsx, Parquet, JSON or plain text")


def _grid_table(name: str, grid: Iterable[Cells], header: Header, separator: str | None) -> Table:
    skipped: Counter[str] = Counter()
    return Table(name, partial(name_cells, grid, header, name, separator, skipped), header, skipped)


def _lines(source: Source) -> Iterator[tuple[int, Row]]:
    return ((number, {"text": line.strip()}) for number, line in source.lines() if line.strip())


def _whole_file(source: Source) -> Iterator[tuple[int, Row]]:
    """In a folder, a text file is one document, and the folder that it is in may be its class."""
    assert source.member
    text = ""
    for _, line in source.lines():
        text += line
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
            tables.append(_grid_table(name, sheet, header, None))
        else:
            logger.warning(f"{name}: left out this sheet, which has other columns")
    return tables


def read_table(path: str | Path, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield `(line, row)`. Names are in lower case and cells are text."""

    def known(name: str) -> bool:
        return part_name(name) in required

    for source in find_sources(path):
        for table in open_tables(source, kind_of(source, known), known, known):
            if table.header and table.header.cells:
                _require(table.header.names(), required, table.name, table.header.line or 1)
            for line, row in table.rows():
                _require(list(row), required, table.name, line)
                yield line, {keyword(name): cell_text(cell) for name, cell in row.items()}


def _require(names: list[str], required: Sequence[str], source: str, line: int) -> None:
    if missing := [name for name in required if name not in map(part_name, names)]:
        found = ", ".join(map(keyword, names))[:300]
        raise file_error(source, line, f"no column {', '.join(map(repr, missing))}; found {found}")


def say_read(source: object, taken: int, skipped: Counter[str], what: str = "rows") -> None:
    """Every read ends with this account."""
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in skipped.items() if count)
    account = f"{source}: took {taken:,} {what}, skipped {skipped.total():,}"
    logger.info(f"{account} ({reasons})" if reasons else account)
