"""Writing files and folders whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import file_error

MARKER = ".featlex"


def check_output(output: str | Path, inputs: Iterable[str | Path | None] = ()) -> None:
    """Refuse, before any work, an output that would destroy an input or someone's folder."""
    target = Path(output).resolve()
    for source in filter(None, inputs):
        if Path(source).resolve().is_relative_to(target):
            raise file_error(output, None, f"writing here would replace the input {source}")
    if target.is_dir() and any(target.iterdir()) and not (target / MARKER).exists():
        raise file_error(output, None, "featlex did not write this folder, so it stays")


@contextmanager
def _beside(target: Path) -> Iterator[Path]:
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{target.name}.", dir=target.parent))
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def replace_file(path: str | Path) -> Iterator[Path]:
    """Yield a path to write to. It becomes `path` when the block ends well."""
    target = Path(path).resolve()
    with _beside(target) as scratch:
        yield scratch / target.name
        os.replace(scratch / target.name, target)


@contextmanager
def replace_folder(path: str | Path) -> Iterator[Path]:
    """Yield a folder to fill. It becomes `path` when the block ends well."""
    check_output(path)
    target = Path(path).resolve()
    with _beside(target) as scratch:
        fresh = scratch / "new"
        fresh.mkdir()
        yield fresh
        (fresh / MARKER).touch()
        if target.exists():
            target.rename(scratch / "old")
        fresh.rename(target)
