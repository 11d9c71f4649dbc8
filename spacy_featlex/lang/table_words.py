"""The words of `tables.yml`, which people's files use whatever the language of their reviews."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from ..storage.yaml_files import read_yaml
from .rules import spell_out

_TABLE = read_yaml(Path(__file__).with_name("tables.yml"))


@cache
def listed(key: str) -> tuple[str, ...]:
    return tuple(spell_out(_TABLE[key]))


@cache
def ranked(key: str) -> dict[str, int]:
    """Each word of a list of groups, with the number of its group."""
    return {word: rank for rank, group in enumerate(_TABLE[key]) for word in spell_out(group)}


@cache
def synonyms(key: str) -> dict[str, str]:
    return {word: name for name, words in _TABLE[key].items() for word in spell_out(words)}


@cache
def any_of(key: str) -> re.Pattern[str]:
    """A pattern for the listed words within `plain_words`, longest first."""
    words = sorted(map(re.escape, listed(key)), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(words)})\b")


@lru_cache(maxsize=4096)
def plain_words(name: str) -> str:
    """A name or short cell as the lists spell it.

    >>> plain_words("Calificación_userScore!")
    'calificacion user score'
    """
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:200])
    letters = (c for c in unicodedata.normalize("NFKD", parted) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).lower()))
