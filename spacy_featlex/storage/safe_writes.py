"""Writing a file or a folder whole or not at all, and only where `receipts.py` allows it."""

import os
import shutil
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..errors import file_error
from .receipts import MARKER, check_output, files_of, read_receipt, write_receipt


def write_bytes(path: str | Path, data: bytes, kind: str, *, force: bool = False) -> None:
    with replace_file(path, kind, force=force) as scratch:
        scratch.write_bytes(data)


@contextmanager
def replace_file(path: str | Path, kind: str, *, force: bool = False) -> Iterator[Path]:
    """Yield a path to write to. It becomes `path` when the block ends well."""
    if os.path.isdir(path):
        raise file_error(path, None, "this is a folder: name a file to write")
    check_output(path, kind, force=force)
    is_stream = os.path.exists(path) and not os.path.isfile(path)  # Such as /dev/null or a pipe.
    target = Path(os.path.realpath(path))
    with _scratch(path, None if is_stream else target.parent) as scratch:
        fresh = scratch / Path(path).name
        yield fresh
        if is_stream:
            with fresh.open("rb") as written, open(path, "wb") as stream:
                shutil.copyfileobj(written, stream)
            return
        check_output(path, kind, force=force)  # Again, as the work may have taken an hour.
        _flush(fresh, target)
        os.replace(fresh, target)
        write_receipt(target, kind)


@contextmanager
def replace_folder(
    path: str | Path, kind: str, *, force: bool = False, spared: Collection[str] = ()
) -> Iterator[Path]:
    """Yield a folder to fill. It becomes `path` when the block ends well."""
    check_folder(path)
    check_output(path, kind, force=force, spared=spared)
    target = Path(os.path.realpath(path))
    with _scratch(path, target.parent) as scratch:
        fresh, old = scratch / "new", scratch / "old"
        fresh.mkdir()
        yield fresh
        check_output(path, kind, force=force, spared=spared)
        write_receipt(fresh, kind, {name: read_receipt(target)[1].get(name) for name in spared})
        if target.exists():
            _copy_foreign_files(target, fresh)
        _flush(fresh, target)
        try:
            if target.exists():
                target.rename(old)
            fresh.rename(target)
        finally:
            if old.exists() and not target.exists():
                old.rename(target)


def check_suffix(path: str | Path, suffixes: Sequence[str]) -> str:
    if (suffix := Path(path).suffix.lower()) not in suffixes:
        raise file_error(path, None, f"the name must end in one of {', '.join(suffixes)}")
    return suffix


def check_folder(path: str | Path) -> None:
    if os.path.exists(path) and not os.path.isdir(path):
        raise file_error(path, None, "this is a file: name a folder to write")
    if Path.cwd().is_relative_to(os.path.realpath(path)):
        raise file_error(path, None, "this holds the working folder: name a folder inside it")


def _copy_foreign_files(target: Path, fresh: Path) -> None:
    """Even a forced write replaces only our own files, and those that stand in its way."""
    ours = read_receipt(target)[1].keys() | files_of(fresh).keys()
    for name, file in files_of(target).items():
        if name not in ours:
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, fresh / name, follow_symlinks=False)


def _flush(fresh: Path, target: Path) -> None:
    """Some disks tell only now that they are full."""
    for path in files_of(fresh).values():
        if not path.is_symlink() and os.access(path, os.W_OK):
            with path.open("ab") as file:
                os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, fresh)


@contextmanager
def named_on_failure(output: str | Path) -> Iterator[None]:
    """An OSError would name a scratch file, or none, which means nothing to the user."""
    try:
        yield
    except OSError as error:
        raise file_error(output, None, f"not written: {error.strerror or error}") from None


@contextmanager
def _scratch(output: str | Path, parent: Path | None) -> Iterator[Path]:
    with named_on_failure(output):
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f"{MARKER}-", dir=parent) as scratch:
            yield Path(scratch)
