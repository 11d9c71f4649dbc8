"""Telling what kind of file a source is."""

import re
from enum import Enum, auto

from ..errors import file_error
from .delimited import SEPARATORS
from .headers import Known
from .sources import Source


class Kind(Enum):
    DELIMITED = auto()
    TABBED = auto()
    WORKBOOK = auto()
    JSON = auto()
    TEXT = auto()
    XML = auto()
    DOCBIN = auto()


_BY_SUFFIX = {
    ".csv": Kind.DELIMITED,
    ".tsv": Kind.TABBED,
    ".json": Kind.JSON,
    ".jsonl": Kind.JSON,
    ".ndjson": Kind.JSON,
    ".xml": Kind.XML,
}
_FOREIGN = {b"\xd0\xcf\x11\xe0": "an .xls or password-protected workbook", b"%PDF": "a PDF"}
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"|\s*\[\s*("|\]\s*$)')
_XML_START = re.compile(r"\s*<(\?xml|Reviews>|sentences>)")


def kind_of(source: Source, known: Known) -> Kind:
    with source.open() as file:
        magic = file.read(4)
    if magic in _FOREIGN:
        raise file_error(source, None, f"this is {_FOREIGN[magic]}: save it as .xlsx or .csv")
    if magic == b"PK\x03\x04" or source.suffix == ".xlsx":
        return Kind.WORKBOOK
    if magic[:2] == b"x\x9c" or source.suffix == ".spacy":
        return Kind.DOCBIN
    if source.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[source.suffix]
    head = source.head()
    if _JSON_START.match(head):
        return Kind.JSON
    if _XML_START.match(head):
        return Kind.XML
    lines = [line for line in head.splitlines() if line.strip()][:40]
    if sum("\t" in line.strip() for line in lines) > 0.8 * len(lines):
        return Kind.TABBED
    has_header = any(_is_header(line, known, first=i == 0) for i, line in enumerate(lines[:10]))
    return Kind.DELIMITED if has_header and len(lines) > 1 else Kind.TEXT


def _is_header(line: str, known: Known, first: bool) -> bool:
    cells = [cell.strip('" ') for cell in re.split(f"[{SEPARATORS}]", line[:2000])]
    names = sum(map(known, set(cells)))
    is_terse = all(len(cell.split()) <= 3 for cell in cells) and ", " not in line
    return names > 1 or (names == 1 and first and is_terse)
