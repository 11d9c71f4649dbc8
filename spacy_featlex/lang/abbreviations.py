"""Chat abbreviations: a table a language, and the user's own in the same format."""

from pathlib import Path

from ..errors import file_error
from ..storage.jsonl import read_bytes


def read_abbreviations(path: str | Path) -> dict[str, str]:
    """Read lines of an abbreviation, white space and its expansion. `#` starts a comment line."""
    table = {}
    for number, raw in enumerate(read_bytes(path).splitlines(), 1):
        try:
            words = raw.decode("utf-8-sig").lower().split()
        except UnicodeDecodeError:
            raise file_error(path, number, "this line is not UTF-8") from None
        if not words or words[0].startswith("#"):
            continue
        if len(words) == 1:
            raise file_error(path, number, "expected an abbreviation, a space and its expansion")
        table[words[0]] = " ".join(words[1:])
    return table


def builtin_abbreviations(lang: str) -> dict[str, str]:
    path = Path(__file__).with_name(f"abbreviations_{lang}.txt")
    return read_abbreviations(path) if path.exists() else {}
