"""A bounded cache that is as quick to read as a dict."""

from collections.abc import Callable, Iterable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")
LIMIT = 200_000


class Memo(dict[K, V]):
    """Remembers what `compute` gave for each key, and starts afresh when it is full."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= LIMIT:
            self.clear()
        value = self[key] = self.compute(key)
        return value

    def of(self, keys: Iterable[K]) -> list[V]:
        return list(map(self.__getitem__, keys))
