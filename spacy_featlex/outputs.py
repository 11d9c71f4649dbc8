"""Writing files and folders whole or not at all."""

import errno
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import file_error

# In each folder that we write, it lists the files that are ours to replace.
MARKER = ".featlex"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def check_output(output: str | Path, inputs: Iterable[str | Path | None] = ()) -> None:
    """Refuse, before any work, an output that would destroy an input or someone's files."""
    target = Path(os.path.realpath(output))
    with _named(output):
        if not (target.is_file() or target.is_dir()):
            return
        for source in filter(None, inputs):
            path = Path(os.path.realpath(source))
            if _is_within(path, target) or (target.is_file() and _is_within(target, path)):
                raise file_error(output, None, f"writing here would replace the input {source}")
        if target.is_dir() and (foreign := _foreign_file(target)):
            if not (target / MARKER).exists():
                raise file_error(output, None, "featlex did not write this folder, so it stays")
            problem = f"featlex did not write {foreign} in this folder: move it, or write elsewhere"
            raise file_error(output, None, problem)


@contextmanager
def replace_file(path: str | Path) -> Iterator[Path]:
    """Yield a path to write to. It becomes `path` when the block ends well."""
    if os.path.isdir(path):
        raise file_error(path, None, "this is a folder: name a file to write")
    is_stream = os.path.exists(path) and not os.path.isfile(path)  # Such as /dev/null or a pipe.
    target = Path(os.path.realpath(path))
    with _scratch(path, None if is_stream else target.parent) as scratch:
        fresh = scratch / Path(path).name
        yield fresh
        with _named(path):
            if is_stream:
                with fresh.open("rb") as written, open(path, "wb") as stream:
                    shutil.copyfileobj(written, stream)
                return
            _flush(fresh)
            if target.exists():
                shutil.copymode(target, fresh)
            os.replace(fresh, target)


@contextmanager
def replace_folder(path: str | Path) -> Iterator[Path]:
    """Yield a folder to fill. It becomes `path` when the block ends well."""
    _check_folder(path)
    target = Path(os.path.realpath(path))
    with _scratch(path, target.parent) as scratch:
        fresh = scratch / "new"
        fresh.mkdir()
        yield fresh
        _check_folder(path)  # Again, as the work may have taken an hour.
        with _named(path):
            files = sorted(_files(fresh))
            (fresh / MARKER).write_text(json.dumps(files, indent=0), encoding="utf-8")
            for name in [*files, MARKER]:
                _flush(fresh / name)
            if target.exists():
                shutil.copymode(target, fresh)
                _swap(fresh, target, spare=scratch / "old")
            else:
                fresh.rename(target)


def _check_folder(path: str | Path) -> None:
    if os.path.exists(path) and not os.path.isdir(path):
        raise file_error(path, None, "this is a file: name a folder to write")
    if os.path.isdir(path) and os.path.samefile(path, "."):
        raise file_error(path, None, "this is the working folder: name a folder inside it")
    check_output(path)


def _is_within(path: Path, other: Path) -> bool:
    """By identity and not by name, for links and for disks that ignore letter case."""
    if not (path.exists() and other.exists()):
        return False
    return any(place.samefile(other) for place in (path, *path.parents))


def _is_litter(name: str) -> bool:
    """What systems leave in folders, and our own marker and the scratch of a killed run."""
    return name in _LITTER or name.startswith(MARKER)


def _files(folder: Path) -> Iterator[str]:
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        if (path.is_symlink() or not path.is_dir()) and not any(map(_is_litter, name.parts)):
            yield name.as_posix()


def _foreign_file(folder: Path) -> str | None:
    ours: set[str] = set()
    with suppress(ValueError, TypeError):
        if not (folder / MARKER).exists():
            return next((p.name for p in folder.iterdir() if not _is_litter(p.name)), None)
        ours = set(json.loads((folder / MARKER).read_bytes()))
    return next((name for name in _files(folder) if name not in ours), None)


def _swap(fresh: Path, target: Path, spare: Path) -> None:
    """In one step where the system can, so that a kill never finds `target` absent."""
    if sys.platform == "linux":
        import ctypes

        exchange = getattr(ctypes.CDLL(None), "renameat2", None)
        paths = (_AT_FDCWD, bytes(fresh), _AT_FDCWD, bytes(target))
        if exchange and exchange(*paths, _RENAME_EXCHANGE) == 0:
            return
    try:
        target.rename(spare)
        fresh.rename(target)
    finally:
        if not target.exists():
            spare.rename(target)


def _flush(path: Path) -> None:
    """Some disks tell only now that they are full."""
    with path.open("ab") as file:
        os.fsync(file.fileno())


@contextmanager
def _scratch(output: str | Path, parent: Path | None) -> Iterator[Path]:
    with _named(output):
        if parent:
            parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=f"{MARKER}-", dir=parent))
    try:
        yield scratch
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise file_error(output, None, f"not written: {error.strerror}") from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def _named(output: str | Path) -> Iterator[None]:
    """An OSError would name the scratch folder, which means nothing to the user."""
    try:
        yield
    except OSError as error:
        raise file_error(output, None, f"not written: {error.strerror or error}") from None
