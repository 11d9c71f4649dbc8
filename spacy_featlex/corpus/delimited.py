"""The cells of CSV and its relatives."""

import csv
import re
from collections.abc import Iterator

from ..errors import FeatlexError, file_error
from . import limits
from .sources import Source

SEPARATORS = ",;\t|"
# Behind an apostrophe, a spreadsheet takes these for text and not for a formula.
FORMULA = re.compile(r"'*[=+\-@]")
_SNIFFED_CHARACTERS = 8000
# CleverCSV's search for URLs is quadratic in the length of a word.
_LONG_WORD = re.compile(rf'[^\s"{SEPARATORS}]{{60,}}')


class Delimited:
    """Iterates, more than once, over `(line, cells)`."""

    def __init__(self, source: Source, separator: str | None = None) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_CHARACTERS))
        self.source = source
        self.separator = separator or _sniff(source.head())
        self.skips_spaces = self.separator != "\t"
        self.quoted = self.separator == "," or self._quotes_are_syntax()

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        for line, cells in self._parse(self.quoted):
            yield line, [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in cells]

    def _quotes_are_syntax(self) -> bool:
        """Excel quotes cells; a script that joins them leaves quotation marks as they fall."""
        try:
            for _ in self._parse(quoted=True):
                pass
        except FeatlexError:
            widths = {len(cells) for _, cells in self._parse(quoted=False) if len(cells) > 1}
            return len(widths) != 1 or f'"{self.separator}"' in self.source.head().split("\n")[0]
        return True

    def _parse(self, quoted: bool) -> Iterator[tuple[int, list[str]]]:
        line, size = 1, 0

        def lines() -> Iterator[str]:
            nonlocal size
            for text in self.source.lines():
                size += len(text)
                if size > limits.RECORD_CHARACTERS:
                    raise file_error(self.source, line, limits.TOO_LONG)
                yield text

        reader = csv.reader(
            lines(),
            delimiter=self.separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=self.skips_spaces,
            strict=True,
        )
        try:
            for cells in reader:
                if len(cells) > limits.COLUMNS:
                    problem = f"more than the limit of {limits.COLUMNS:,} columns"
                    raise file_error(self.source, line, problem)
                yield line, cells
                line, size = reader.line_num + 1, 0
        except csv.Error as error:
            problem = f"a quotation mark in this row is not closed or not doubled ({error})"
            raise file_error(self.source, line, problem) from None


def _sniff(head: str) -> str:
    from clevercsv import Detector

    sample = _LONG_WORD.sub("x", head[:_SNIFFED_CHARACTERS].replace("\0", ""))
    dialect = Detector().detect(sample, delimiters=list(SEPARATORS)) if sample.strip() else None
    return (dialect and dialect.delimiter) or ","
