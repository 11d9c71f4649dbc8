"""Files, folders and standard input, as bytes and text that can be read more than once."""

import gzip
import io
import os
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any

from ...errors import file_error, logger
from ...storage.receipts import MARKER
from .. import limits

BLOCK = 1 << 16
# Among all the encodings that chardet knows, a short Western file is often taken for a rare one.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "mac_roman", "cp932", "gb18030", "cp949"),
)
_SUFFIXES = ".csv .tsv .txt .json .jsonl .ndjson .xlsx .xml .spacy .parquet"
# A pipe can be read only once, so its copy serves for as long as the program runs.
_stdin_copies: weakref.WeakKeyDictionary[Any, Path] = weakref.WeakKeyDictionary()


@dataclass
class Source:
    """One file. `name` is for messages; `member` is its path within a folder that was given."""

    name: str
    path: Path
    member: Path | None = None

    def __str__(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") as file:
                is_packed = file.peek(2).startswith(b"\x1f\x8b")
                yield io.BufferedReader(_Gunzip(file, self), BLOCK) if is_packed else file
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise file_error(self, None, f"truncated or damaged gzip file: {error}") from None
        except OSError as error:
            raise file_error(self, None, error.strerror or str(error)) from None

    def check_unpacked(self, size: int, *, in_memory: bool = True) -> None:
        if in_memory and size > limits.UNPACKED_BYTES:
            problem = f"{limits.UNPACKED_BYTES:,} bytes: split it"
        elif size > max(self.path.stat().st_size * limits.EXPANSION, limits.EXPANSION_FREE_BYTES):
            problem = f"{limits.EXPANSION} times its size"
        else:
            return
        raise file_error(self, None, f"unpacks to more than the limit of {problem}")

    @cached_property
    def encoding(self) -> str:
        import chardet

        with self.open() as file:
            # Plain ASCII is the same in all of them, so the sample is where that ends.
            blocks = iter(partial(file.read, BLOCK), b"")
            sample = next((b for b in blocks if not b.isascii() or b"\0" in b), b"utf-8")
            sample += file.read(BLOCK)
        found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)
        return found["encoding"] or "utf-8"

    def lines(self, *, whole: bool = True) -> Iterator[tuple[int, str]]:
        """Numbered lines with their ends. One past the limit is refused or, if not `whole`, cut."""
        number = 1
        with self.open() as file, io.TextIOWrapper(file, self.encoding, newline="") as text:
            try:
                while line := text.readline(limits.RECORD_CHARACTERS + 1):
                    is_cut = len(line) > limits.RECORD_CHARACTERS
                    if is_cut and whole:
                        raise file_error(self, number, limits.TOO_LONG)
                    yield number, line
                    number += not is_cut
            except UnicodeDecodeError as error:
                number += error.object[: error.start].count(b"\n")
                problem = f"not text, or not all in one encoding ({self.encoding})"
                raise file_error(self, number, f"{problem}: save it as UTF-8") from None

    @cached_property
    def head(self) -> str:
        with self.open() as file:
            return file.read(BLOCK).decode(self.encoding, errors="replace")


class _Gunzip(io.RawIOBase):
    def __init__(self, file: IO[bytes], source: Source) -> None:
        self._file, self._source = gzip.GzipFile(fileobj=file), source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._source.check_unpacked(self._file.tell(), in_memory=False)
        return self._file.readinto(buffer)


def find_sources(path: str | Path) -> list[Source]:
    """A file, the files of a folder, or "-" for standard input."""
    if str(path) == "-":
        if sys.stdin not in _stdin_copies:
            _stdin_copies[sys.stdin] = _copy(sys.stdin.buffer, owner=sys.stdin)
        return [Source("<stdin>", _stdin_copies[sys.stdin])]
    if os.path.isdir(path):
        return _folder(Path(path))
    source = Source(str(path), Path(path).absolute())
    if not os.path.isfile(path):  # A pipe, or nothing at all.
        with source.open() as pipe:
            source.path = _copy(pipe, owner=source)
    return [source]


def _folder(folder: Path) -> list[Source]:
    found, others = list[Source](), list[Source]()
    for parent, children, names in os.walk(folder):
        shown = (child for child in children if not child.startswith((".", "__")))
        children[:] = sorted(child for child in shown if not Path(parent, child, MARKER).exists())
        for path in (Path(parent, n) for n in sorted(names) if not n.startswith((".", "~$"))):
            source = Source(str(path), path.absolute(), path.relative_to(folder))
            is_data = source.suffix in ("", *_SUFFIXES.split()) and path.is_file()
            is_data &= path.stem.upper() not in ("README", "LICENSE")
            (found if is_data else others).append(source)
    if others:
        logger.warning(f"{folder}: left out {len(others)} other files, such as {others[0].member}")
    if not found:
        raise file_error(folder, None, "the folder has no file to read")
    return found


def _copy(stream: IO[bytes], owner: object) -> Path:
    """Keep what can be read only once in a temporary file, for as long as `owner` lives."""
    with tempfile.NamedTemporaryFile(prefix="featlex-", delete=False) as copy:
        shutil.copyfileobj(stream, copy)
    path, creator = Path(copy.name), os.getpid()
    # A forked worker inherits the finalizer.
    weakref.finalize(
        owner, lambda: path.unlink(missing_ok=True) if os.getpid() == creator else None
    )
    return path
