"""Our own JSON Lines files: a header with format and version, then one record a line."""

import codecs
import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import orjson

from ..errors import file_error

Record = dict[str, Any]
T = TypeVar("T")

# These files are read into memory whole.
FILE_BYTES = 2_000_000_000
LINE_BYTES = 32_000_000
_FAULTS = (ValueError, TypeError, AttributeError, IndexError, OverflowError, RecursionError)

_dumps = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def encodable(text: str) -> str:
    """JSON can hold half of an emoji, and UTF-8 cannot. Offsets stay as they were."""
    return text.encode(errors="replace").decode()


def _encode(record: Record) -> bytes:
    return _dumps(record).encode(errors="replace")


def _decode(line: bytes) -> Record:
    if len(line) > LINE_BYTES:
        raise ValueError(f"longer than the limit of {LINE_BYTES:,} bytes")
    if not isinstance(record := orjson.loads(line), dict):
        raise ValueError("expected a JSON object")
    return record


@dataclass(frozen=True)
class Format:
    """A named, versioned kind of file."""

    name: str
    version: int

    def dumps(self, records: Iterable[Record], **header: Any) -> bytes:
        lines = [_encode(record) for record in records]
        end = {"records": len(lines), "last": zlib.crc32(lines[-1]) if lines else 0}
        first = _encode({"format": self.name, "version": self.version, **header, **end})
        return b"\n".join([first, *lines, b""])

    def loads(
        self, data: bytes, convert: Callable[[Record], T], source: object
    ) -> tuple[Record, list[T]]:
        """Return the header and the converted records. Errors name `source` and the line."""
        numbered = enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(), 1)
        lines = [(number, line.strip()) for number, line in numbered if line.strip()]
        header = self._header(lines[0][1] if lines else b"", source)
        # People may delete lines by hand; only a file that also lost its last line was cut.
        if len(lines) - 1 < header.get("records", 0) and (
            zlib.crc32(lines[-1][1]) != header.get("last")
        ):
            problem = (
                f"this {self.name} file is truncated: {len(lines) - 1} of {header['records']} "
                'records. If you deleted them on purpose, remove "records" from line 1'
            )
            raise file_error(source, lines[-1][0], problem)
        records = []
        for number, line in lines[1:]:
            try:
                records.append(convert(_decode(line)))
            except KeyError as error:
                raise file_error(source, number, f"the record has no {error}") from None
            except json.JSONDecodeError as error:
                fault = "truncated" if number == lines[-1][0] else "not valid JSON here"
                problem = f"this {self.name} file is {fault} ({error.msg}: column {error.colno})"
                raise file_error(source, number, problem) from None
            except _FAULTS as error:
                raise file_error(source, number, f"bad {self.name} record: {error}") from None
        return header, records

    def _header(self, line: bytes, source: object) -> Record:
        try:
            header = _decode(line)
            name, version = header["format"], int(header["version"])
            header["records"] = int(header.get("records", 0))
        except UnicodeError:
            raise file_error(source, 1, f"not a {self.name} file, or not in UTF-8") from None
        except (KeyError, *_FAULTS):
            raise file_error(source, 1, f"not a {self.name} file, or a truncated one") from None
        if name != self.name:
            raise file_error(source, 1, f"expected a {self.name} file, found {name}")
        if version > self.version:
            problem = (
                f"{name} version {version} is newer than {self.version}: upgrade spacy-featlex"
            )
            raise file_error(source, 1, problem)
        return header


def read_bytes(path: str | Path) -> bytes:
    try:
        if Path(path).stat().st_size > FILE_BYTES:
            raise file_error(path, None, f"larger than the limit of {FILE_BYTES:,} bytes")
        return Path(path).read_bytes()
    except OSError as error:
        raise file_error(path, None, error.strerror or str(error)) from None
