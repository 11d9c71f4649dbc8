"""A bounded cache that is as quick to read as a dict."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
MEMO_LIMIT = 200_000


class Memo(dict[K, V]):
    """Remembers what `compute` gave for each key, and starts afresh when it is full."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= MEMO_LIMIT:
            self.clear()
        value = self[key] = self.compute(key)
        return value

    def of(self, keys: Iterable[K]) -> list[V]:
        return list(map(self.__getitem__, keys))


def new_columns() -> dict[Any, int]:
    """A mapping that numbers each key when it first meets it."""
    return defaultdict(count().__next__)
