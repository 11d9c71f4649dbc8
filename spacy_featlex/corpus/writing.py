"""Writing a table that a spreadsheet opens safely and our reader reads back unchanged."""

import csv
import math
from collections.abc import Iterable, Sequence
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import Any

from ..errors import file_error
from ..outputs import replace_file
from . import limits
from .cells import cell_text
from .delimited import FORMULA

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def write_table(path: str | Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Write .csv, .tsv or .xlsx, whole or not at all. None is an empty cell."""
    suffix = Path(path).suffix.lower()
    if suffix != ".xlsx" and suffix not in _SEPARATORS:
        raise file_error(path, None, "a table's name must end in .csv, .tsv or .xlsx")
    cells = (list(map(_cell, row)) for row in chain([header], rows))
    with replace_file(path) as scratch:
        if suffix == ".xlsx":
            _write_workbook(scratch, cells, path)
        else:
            _write_delimited(scratch, cells, _SEPARATORS[suffix])


def _cell(value: Any) -> Any:
    if isinstance(value, Real) and not isinstance(value, bool):
        if isinstance(value, int) and abs(value) >= 10**15:  # A spreadsheet would round it.
            return str(value)
        return value if math.isfinite(value) else ""
    # JSON can carry half a surrogate pair, which UTF-8 cannot.
    return cell_text(value).encode(errors="replace").decode()


def _write_delimited(path: Path, rows: Iterable[list[Any]], separator: str) -> None:
    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        plain = csv.writer(file, delimiter=separator)
        quoted = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        for row in rows:
            row = [f"'{c}" if isinstance(c, str) and FORMULA.match(c) else c for c in row]
            has_leading_space = any(isinstance(c, str) and c[:1] == " " for c in row)
            (quoted if has_leading_space else plain).writerow(row)


def _write_workbook(path: Path, rows: Iterable[list[Any]], name: object) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    try:
        with Workbook(path, {"constant_memory": True, "tmpdir": path.parent}) as workbook:
            sheet = workbook.add_worksheet()
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    if cell != "" and write(number, column, cell):
                        problem = (
                            f"a sheet holds {limits.SHEET_ROWS:,} rows, and a cell "
                            f"{limits.SHEET_CELL_CHARACTERS:,} characters: write .csv instead"
                        )
                        raise file_error(name, number + 1, problem)
    except FileCreateError as error:
        raise error.args[0] from None  # The OSError that it wraps.
