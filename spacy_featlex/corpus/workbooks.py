"""The cells of an Excel workbook."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ..errors import FeatlexError, file_error
from . import limits
from .sources import Source


@dataclass
class Sheet:
    """Iterates, more than once, over `(row number, cells)`."""

    source: Source
    title: str

    def __iter__(self) -> Iterator[tuple[int, list[Any]]]:
        from openpyxl.utils.escape import unescape

        with _workbook(self.source) as workbook:
            sheet = workbook[self.title]
            sheet.reset_dimensions()  # Some programs state them wrongly, which would lose rows.
            rows = enumerate(islice(sheet.iter_rows(values_only=True), limits.SHEET_ROWS), 1)
            padding = 0
            for number, row in _quietly(rows):
                empty = row.count(None)
                padding += empty - 100 * (len(row) - empty)
                if padding > limits.SHEET_EMPTY_CELLS:
                    problem = "past the limit of empty cells: delete the stray columns on the right"
                    raise file_error(self.source, number, problem)
                if empty < len(row):
                    yield number, ["" if c is None else _plain(c, unescape) for c in row]


def _quietly(rows: Iterator[Any]) -> Iterator[Any]:
    """Without openpyxl's warnings about parts of the sheet that we do not read."""
    while True:
        with warnings.catch_warnings(action="ignore"):
            some = list(islice(rows, 50))
        if not some:
            return
        yield from some


def sheets(source: Source) -> list[Sheet]:
    with _workbook(source) as workbook:
        return [Sheet(source, s.title) for s in workbook.worksheets if s.sheet_state == "visible"]


@contextmanager
def _workbook(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook

    with source.open() as stream:
        file = stream if stream.seekable() else io.BytesIO(stream.read())
        try:
            with zipfile.ZipFile(file) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
            if problem := limits.unpacking_problem(source.path.stat().st_size, unpacked):
                raise file_error(source, None, problem)
            with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
                workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            with closing(workbook):
                yield workbook
        except FeatlexError:
            raise
        except Exception as error:  # openpyxl has no exception of its own for a damaged file.
            problem = f"not an .xlsx workbook, or a damaged one: {error}"
            raise file_error(source, None, problem) from None


def _plain(cell: Any, unescape: Callable[[str], str]) -> Any:
    if isinstance(cell, str):
        return unescape(cell)
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return str(cell).removesuffix(" 00:00:00")
    return cell
