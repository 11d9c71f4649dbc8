"""The cells of CSV and its relatives."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, islice

from ...errors import FeatlexError, file_error
from .. import limits
from .headers import Cells, Known
from .sources import BLOCK, Source

SEPARATORS = ",;\t|"
# Behind an apostrophe, a spreadsheet takes these for text and not for a formula.
FORMULA = re.compile(r"[\s']*[=+\-@]")
_SNIFFED_ROWS = 50
_SWALLOWED = re.compile(r"\n[^\n\t]*+\t")  # a line break, and then the next row's cells


class Delimited:
    """Iterates, more than once, over `(line, cells)`."""

    def __init__(self, source: Source, known: Known, separator: str | None = None) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), limits.RECORD_CHARACTERS))
        self.source = source
        self.separator = separator or _separator(source.head, known)
        self.skips_spaces = self.separator != "\t"
        self._quoted = self.separator == "," or self._quotes_are_syntax()

    def __iter__(self) -> Iterator[Cells]:
        for line, cells in self._parse(self._quoted):
            yield line, [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in cells]

    def _quotes_are_syntax(self) -> bool:
        """Excel quotes cells. A script that joins them leaves quotation marks as they fall, and
        then every line is a whole row, which a cell that runs on to the next line would swallow."""
        widths = {line: len(cells) for line, cells in self._parse(quoted=False) if any(cells)}
        rows = [width for width in widths.values() if width > 1]
        if not rows or f'"{self.separator}"' in self.source.head.partition("\n")[0]:
            return True
        is_even = len(set(rows)) == 1
        if not is_even and self.separator != "\t":
            return True
        try:
            parsed = [
                (line, any(map(_SWALLOWED.search, cells)))
                for line, cells in self._parse(quoted=True)
                if any(cells)
            ]
        except FeatlexError:
            return not is_even and (max(rows) > rows[0] or 1 in widths.values())
        if not is_even:  # Some rows lack their last cells.
            return not any(swallows and widths[line] == rows[0] for line, swallows in parsed)
        return len(parsed) == len(widths) or 1 in dropwhile(rows[0].__ne__, widths.values())

    def _parse(self, quoted: bool) -> Iterator[Cells]:
        reader = csv.reader(
            (text for _, text in self.source.lines()),
            delimiter=self.separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=self.skips_spaces,
            strict=True,
        )
        line = 1
        try:
            for cells in reader:
                if len(cells) > limits.COLUMNS:
                    problem = f"more than the limit of {limits.COLUMNS:,} columns"
                    raise file_error(self.source, line, problem)
                yield line, cells
                line = reader.line_num + 1
        except csv.Error as error:
            problem = f"a quotation mark in this row is not closed or not doubled ({error})"
            raise file_error(self.source, line, problem) from None


def _separator(head: str, known: Known) -> str:
    """The one that shows the most familiar names, else cuts the largest share of rows alike.

    Libraries guess from the characters, and prose is full of commas, semicolons and quotes.
    """

    def fit(separator: str) -> tuple[int, float, int]:
        reader = csv.reader(io.StringIO(head, newline=""), delimiter=separator)
        rows = list(islice(filter(None, reader), _SNIFFED_ROWS))
        rows = rows[:-1] if len(head) > BLOCK / 4 and len(rows) > 1 else rows  # It may be cut.
        cut = [row for row in rows if len(row) > 1]
        names = max((sum(map(known, set(row))) for row in cut[: _SNIFFED_ROWS // 5]), default=0)
        width, count = [*Counter(map(len, cut)).most_common(1), (0, 0)][0]
        return names, count / (len(rows) or 1), width

    return max(SEPARATORS, key=fit)
