"""The cells of an Excel workbook."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ...errors import faults_of, file_error
from .. import limits
from .headers import Cells
from .sources import Source

SHEET_ROWS = 1_048_576
_QUOTED, _WORDS = re.compile(r""""[^"]*"|'[^']*'|\[[^]]*]"""), re.compile(r"[\w)] +[a-z]{2}")
_REAL_FORMULA = re.compile(r"[A-Z]{2,}\(|^=\W*[A-Z]{1,3}\$?\d|!\$?[A-Z]+\$?\d|^=[\W\d]*\d\)*$")


@dataclass
class Sheet:
    """Iterates, more than once, over `(row number, cells)`."""

    source: Source
    title: str

    def __iter__(self) -> Iterator[Cells]:
        # A formula's result takes a second reading, which starts only if there is a formula.
        results, padding = self._rows(results=True), 0
        for number, row in self._rows(results=False):
            shown = row
            if any(cell.data_type == "f" for cell in row):
                shown = next(cells for at, cells in results if at == number)
            cells = [_content(*pair) for pair in zip(row, shown, strict=True)]
            padding += 101 * cells.count("") - 100 * len(cells)
            if padding > limits.SHEET_EMPTY_CELLS:
                problem = "past the limit of empty cells: delete the stray columns on the right"
                raise file_error(self.source, number, problem)
            if row:
                yield number, cells

    def _rows(self, *, results: bool) -> Iterator[Cells]:
        with _workbook(self.source, results) as workbook:
            sheet = workbook[self.title]
            sheet.reset_dimensions()  # Some programs state them wrongly, which would lose rows.
            rows = enumerate(islice(sheet.iter_rows(), SHEET_ROWS), 1)
            while True:
                with warnings.catch_warnings(action="ignore"):  # About parts that we do not read.
                    some = list(islice(rows, 50))
                if not some:
                    return
                yield from some


def sheets(source: Source) -> list[Sheet]:
    with _workbook(source) as workbook:
        return [Sheet(source, s.title) for s in workbook.worksheets if s.sheet_state == "visible"]


@contextmanager
def _workbook(source: Source, results: bool = False) -> Iterator[Any]:
    from openpyxl import load_workbook

    with source.open() as stream, faults_of(source, "not an .xlsx workbook, or a damaged one"):
        file = stream if stream.seekable() else io.BytesIO(stream.read())
        with zipfile.ZipFile(file) as archive:
            source.check_unpacked(sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(file, read_only=True, data_only=results, keep_links=False)
        with closing(workbook):
            yield workbook


def _is_prose(formula: str) -> bool:
    """A real formula calls a function, names a cell, or is arithmetic, and quotes any words."""
    return bool(_WORDS.search(_QUOTED.sub("", formula))) or not _REAL_FORMULA.search(formula)


def _content(typed: Any, shown: Any) -> Any:
    """What a CSV of the same sheet would hold."""
    from openpyxl.utils.escape import unescape

    value = shown.value
    is_failed = typed.data_type == "f" and (not value or shown.data_type == "e")
    if is_failed and isinstance(typed.value, str) and _is_prose(typed.value):
        return typed.value
    if value is None or isinstance(value, str):
        return unescape(value or "")
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00")
    if "%" in shown.number_format:
        return f"{value * 100:g}%"
    if re.fullmatch(r"0\.0+", shown.number_format):  # Version 4.10 is not version 4.1.
        return f"{value:.{len(shown.number_format) - 2}f}"
    return value
