"""Our own JSON Lines files: a header with format and version, then one record a line."""

import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from .errors import file_error
from .outputs import replace_file

Record = dict[str, Any]
T = TypeVar("T")

_encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


@dataclass(frozen=True)
class Format:
    """A named, versioned kind of file."""

    name: str
    version: int

    def dumps(self, records: Iterable[Record], **header: Any) -> bytes:
        lines = [_encode(record).encode() for record in records]
        end = {"records": len(lines), "last": zlib.crc32(lines[-1]) if lines else 0}
        first = _encode({"format": self.name, "version": self.version, **header, **end})
        return b"\n".join([first.encode(), *lines, b""])

    def loads(
        self, data: bytes, convert: Callable[[Record], T], source: object
    ) -> tuple[Record, list[T]]:
        """Return the header and the converted records. Errors name `source` and the line."""
        lines = [(n, line) for n, line in enumerate(data.splitlines(), 1) if line.strip()]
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
                records.append(convert(json.loads(line)))
            except KeyError as error:
                raise file_error(source, number, f"the record has no {error}") from None
            except (ValueError, TypeError, AttributeError, RecursionError) as error:
                raise file_error(source, number, f"bad {self.name} record: {error}") from None
        return header, records

    def _header(self, line: bytes, source: object) -> Record:
        try:
            header = json.loads(line)
            name, version = header["format"], int(header["version"])
            header["records"] = int(header.get("records", 0))
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            raise file_error(source, 1, f"not a {self.name} file, or a truncated one") from None
        if name != self.name:
            raise file_error(source, 1, f"expected a {self.name} file, found {name}")
        if version > self.version:
            problem = f"{name} version {version} is newer than {self.version}: upgrade spacy-featlex"
            raise file_error(source, 1, problem)
        return header


def read_bytes(path: str | Path) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise file_error(path, None, error.strerror or str(error)) from None


def write_bytes(path: str | Path, data: bytes) -> None:
    with replace_file(path) as scratch:
        scratch.write_bytes(data)
