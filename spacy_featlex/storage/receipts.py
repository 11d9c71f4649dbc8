"""The one rule for outputs: replace only what we wrote, of the same kind, unchanged since.

A receipt holds an output's kind, and a checksum for each of its files. A folder has its receipt
inside it. A single file has it in a hidden folder beside it.
"""

import hashlib
import json
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from ..errors import file_error

MARKER = ".featlex"
_LITTER = (MARKER, ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__")


def check_output(
    output: str | Path,
    kind: str,
    inputs: Iterable[str | Path | None] = (),
    *,
    force: bool = False,
    spared: Collection[str] = (),
) -> None:
    """Refuse an output that would destroy someone's work. No `force` lets it replace an input.

    `spared` are the files of a folder that the caller will write back as they are.
    """
    target = Path(os.path.realpath(output))
    if not (target.is_file() or target.is_dir()):
        return
    for source in filter(None, inputs):
        path = Path(os.path.realpath(source))
        if _is_within(path, target) or (target.is_file() and _is_within(target, path)):
            raise file_error(output, None, f"writing here would replace the input {source}")
    if not force and (objection := _objection(target, kind, spared)):
        raise file_error(output, None, f"{objection}. Write elsewhere, or add --force")


def _objection(target: Path, kind: str, spared: Collection[str]) -> str | None:
    present = files_of(target)
    if not present or (target.is_file() and not target.stat().st_size):
        return None
    written_kind, checksums = read_receipt(target)
    if not written_kind:
        return "featlex has no record of writing this, so it stays"
    if written_kind != kind:
        return f"this holds featlex's {written_kind}, not its {kind}, so it stays"
    for name in sorted(present.keys() - spared):
        if name not in checksums:
            return f"featlex did not write {name} in this folder"
        if checksums[name] != _checksum(present[name]):
            change = "edited" if checksums[name] else "edited or copied"
            return f"{name or 'this'} was {change} after featlex wrote it, so it stays"
    return None


def files_of(output: Path) -> dict[str, Path]:
    """A folder's files by their names within it. A single file has the name ""."""
    if not output.is_dir():
        return {"": output}
    paths = (path for path in output.rglob("*") if path.is_symlink() or not path.is_dir())
    named = {path.relative_to(output): path for path in paths}
    return {
        name.as_posix(): path
        for name, path in named.items()
        if not any(part.startswith(_LITTER) for part in name.parts)
    }


def write_receipt(output: Path, kind: str, carried: Mapping[str, str | None] = {}) -> None:
    """A file that was `carried` over keeps its old checksum, so that an edit to it still shows."""
    checksums = {n: carried.get(n, _checksum(path)) for n, path in sorted(files_of(output).items())}
    receipt = _receipt_of(output)
    receipt.parent.mkdir(exist_ok=True)
    receipt.write_text(json.dumps({"kind": kind, "files": checksums}, indent=1), "utf-8")


def read_receipt(output: Path) -> tuple[str | None, dict[str, str | None]]:
    path = _receipt_of(output)
    try:
        receipt = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None, {}
    if isinstance(receipt, dict):
        return receipt.get("kind"), receipt.get("files", {})
    # Version 0.1 listed only the names, and wrote the list last: a newer file has been edited.
    kind = "pipeline" if "featlex_orientation/lexicon.jsonl" in receipt else "class pipeline"
    written = path.stat().st_mtime
    ours = ((name, file) for name, file in files_of(output).items() if name in receipt)
    checksums = {
        n: _checksum(file) if file.stat().st_mtime <= written else None for n, file in ours
    }
    return "holdout" if "test.spacy" in receipt else kind, checksums


def _receipt_of(output: Path) -> Path:
    beside = output.parent / f"{MARKER}-receipts" / output.name
    return output / MARKER if output.is_dir() else beside


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_within(path: Path, other: Path) -> bool:
    """By identity and not by name, for links and for disks that ignore letter case."""
    if not (path.exists() and other.exists()):
        return False
    return any(place.samefile(other) for place in (path, *path.parents))
