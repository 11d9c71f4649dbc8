"""Files, folders and standard input, as bytes and text that can be read more than once."""

import gzip
import io
import os
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from ..errors import FeatlexError, file_error, logger
from ..outputs import MARKER
from . import limits

BLOCK = 1 << 16
# Among all the encodings that chardet knows, a short Western file is often taken for a rare one.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "mac_roman", "cp932", "gb18030", "cp949"),
)
SUFFIXES = {"", ".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".xlsx", ".xml", ".spacy"}

_stdin_copies: weakref.WeakKeyDictionary[Any, Path] = weakref.WeakKeyDictionary()


@dataclass
class Source:
    """One file. `name` is for messages; `member` is its path within a folder that was given."""

    name: str
    path: Path
    member: Path | None = None
    is_copy: bool = False

    def __str__(self) -> str:
        return self.name

    @cached_property
    def suffix(self) -> str:
        return Path(self.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def compressed(self) -> bool:
        with self.path.open("rb") as file:
            return file.read(2) == b"\x1f\x8b"

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") as file:
                yield io.BufferedReader(_Gunzip(file, self), BLOCK) if self.compressed else file
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise file_error(self, None, f"truncated or damaged gzip file: {error}") from None
        except OSError as error:
            raise file_error(self, None, error.strerror or str(error)) from None

    @cached_property
    def encoding(self) -> str:
        import chardet

        with self.open() as file:
            sample = block = file.read(BLOCK)
            # Plain ASCII is the same in all of them, so the sample is where that ends.
            while block and block.isascii():
                block = file.read(BLOCK)
            sample = block + file.read(BLOCK) if block else sample
        found = chardet.detect(sample, include_encodings=ENCODINGS, compat_names=False)
        return found["encoding"] or "utf-8"

    def blocks(self) -> Iterator[str]:
        """The text, in pieces of any length."""
        return self._decode(lambda text: text.read(BLOCK))

    def lines(self) -> Iterator[str]:
        """The lines, with their ends as they are."""
        lines = self._decode(lambda text: text.readline(limits.RECORD_CHARACTERS + 1))
        for number, line in enumerate(lines, 1):
            if len(line) > limits.RECORD_CHARACTERS:
                raise file_error(self, number, limits.TOO_LONG)
            yield line

    def head(self) -> str:
        return next(self.blocks(), "")

    def decode(self, data: bytes) -> str:
        try:
            return data.decode(self.encoding)
        except UnicodeError:
            raise self._undecodable() from None

    def _decode(self, read: Callable[[IO[str]], str]) -> Iterator[str]:
        with self.open() as file, io.TextIOWrapper(file, self.encoding, newline="") as text:
            try:
                while piece := read(text):
                    yield piece
            except UnicodeError:
                raise self._undecodable() from None

    def _undecodable(self) -> FeatlexError:
        line = 1
        with self.open() as file, io.TextIOWrapper(file, self.encoding, "replace") as text:
            while block := text.read(BLOCK):
                good, bad, _ = block.partition("\ufffd")
                line += good.count("\n")
                if bad:
                    break
        problem = f"not text, or not all in one encoding ({self.encoding}): save it as UTF-8"
        return file_error(self, line, problem)


class _Gunzip(io.RawIOBase):
    def __init__(self, file: IO[bytes], source: Source) -> None:
        self._file, self._source = gzip.GzipFile(fileobj=file), source
        self._allowed = limits.expansion_allowed(source.path.stat().st_size)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._file.tell() > self._allowed:
            raise file_error(self._source, None, limits.TOO_PACKED)
        return self._file.readinto(buffer)


def find_sources(paths: Iterable[str | Path]) -> list[Source]:
    sources = []
    for path in map(Path, paths):
        if str(path) == "-":
            if sys.stdin not in _stdin_copies:
                _stdin_copies[sys.stdin] = _copy(sys.stdin.buffer, owner=sys.stdin)
            sources.append(Source("<stdin>", _stdin_copies[sys.stdin], is_copy=True))
        elif os.path.isdir(path):
            sources += _folder(path)
        else:
            source = Source(str(path), path.absolute())
            if not os.path.isfile(path):  # A pipe, or nothing at all.
                try:
                    with path.open("rb") as pipe:
                        source.path, source.is_copy = _copy(pipe, owner=source), True
                except OSError as error:
                    raise file_error(path, None, error.strerror or str(error)) from None
            sources.append(source)
    return sources


def _folder(folder: Path) -> list[Source]:
    found = []
    for parent, children, names in os.walk(folder):
        children[:] = sorted(
            c
            for c in children
            if not c.startswith((".", "__")) and not Path(parent, c, MARKER).exists()
        )
        paths = [Path(parent, name) for name in sorted(names) if not name.startswith((".", "~$"))]
        found += [Source(str(p), p.absolute(), p.relative_to(folder)) for p in paths if p.is_file()]
    if others := [source for source in found if not _holds_data(source)]:
        logger.warning(f"{folder}: left out {len(others)} other files, such as {others[0].member}")
    if len(others) == len(found):
        raise file_error(folder, None, "the folder has no file to read")
    return list(filter(_holds_data, found))


def _holds_data(source: Source) -> bool:
    return source.suffix in SUFFIXES and source.path.stem.upper() not in ("README", "LICENSE")


def _copy(stream: IO[bytes], owner: object) -> Path:
    """Keep what can be read only once in a temporary file, for as long as `owner` lives."""
    handle, name = tempfile.mkstemp(prefix="featlex-")
    weakref.finalize(owner, _remove, Path(name), os.getpid())
    with open(handle, "wb") as copy:
        shutil.copyfileobj(stream, copy)
    return Path(name)


def _remove(path: Path, creator: int) -> None:
    if os.getpid() == creator:  # A forked worker inherits the finalizer.
        path.unlink(missing_ok=True)
