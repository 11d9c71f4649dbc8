"""Writing a table that a spreadsheet opens safely and our reader reads back unchanged."""

import csv
import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from numbers import Real
from pathlib import Path
from typing import Any

from ...errors import file_error
from ...storage.jsonl import encodable
from ...storage.safe_writes import check_suffix, replace_file
from .cells import cell_text
from .delimited import FORMULA
from .workbooks import SHEET_ROWS

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
# Text that a spreadsheet holds as a number with nothing lost: no leading zero, at most 15 digits.
_NUMBER = re.compile(r"(?=.{1,15}$)(?!-0(?:\.0*)?$)-?(?:0|[1-9]\d*)(?:\.(\d+))?", re.A)
# A spreadsheet that parts cells at ";" or a tab must not find a formula behind one.
_DELICATE = re.compile(r"^ |[;\t]\s*[=+\-@]")
_NEGATIVE = re.compile(r"-\d*[.,]?\d+(?:[eE][+-]?\d+)?", re.A)


def write_table(
    path: str | Path,
    header: Sequence[str],
    rows: Iterable[Sequence[Any]],
    kind: str = "table",
    *,
    force: bool = False,
) -> None:
    """Write .csv, .tsv or .xlsx, whole or not at all. None is an empty cell."""
    suffix = check_suffix(path, TABLE_SUFFIXES)
    cells = (list(map(_cell, row)) for row in chain([header], rows))
    with replace_file(path, kind, force=force) as scratch:
        if suffix == ".xlsx":
            _write_workbook(scratch, cells, path)
        else:
            _write_delimited(scratch, cells, "," if suffix == ".csv" else "\t")


def _cell(value: Any) -> Any:
    if isinstance(value, Real) and not isinstance(value, bool):
        if isinstance(value, int) and abs(value) >= 10**15:  # A spreadsheet would round it.
            return str(value)
        return value if math.isfinite(value) else ""
    return encodable(cell_text(value))


def _write_delimited(path: Path, rows: Iterable[list[Any]], separator: str) -> None:
    def could_run(cell: Any) -> bool:
        return isinstance(cell, str) and bool(FORMULA.match(cell)) and not _NEGATIVE.fullmatch(cell)

    # Excel takes a file for UTF-8 only if it has a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        plain = csv.writer(file, delimiter=separator)
        quoted = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        for row in rows:
            is_delicate = any(isinstance(cell, str) and _DELICATE.search(cell) for cell in row)
            (quoted if is_delicate else plain).writerow(f"'{c}" if could_run(c) else c for c in row)


def _write_workbook(path: Path, rows: Iterable[list[Any]], name: object) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
    try:
        with Workbook(path, options) as workbook:
            sheet = workbook.add_worksheet()
            sheet.freeze_panes(1, 0)
            decimals = [workbook.add_format({"num_format": f"{0:.{n}f}"}) for n in range(15)]

            def write(line: int, column: int, cell: Any) -> int:
                if not isinstance(cell, str):
                    return sheet.write_number(line, column, cell)
                if number := _NUMBER.fullmatch(cell):
                    style = decimals[len(number[1] or "")]
                    return sheet.write_number(line, column, float(cell), style)
                return sheet.write_string(line, column, cell)

            for line, row in enumerate(rows):
                if any(write(line, column, cell) for column, cell in enumerate(row) if cell != ""):
                    problem = f"a sheet holds {SHEET_ROWS:,} rows, and a cell 32,767 characters"
                    raise file_error(name, line + 1, f"{problem}: write .csv instead")
    except FileCreateError as error:
        raise error.args[0] from None  # The OSError that it wraps.
