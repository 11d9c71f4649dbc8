"""The one exception that users see, and the logger that tells them what was decided."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

logger = logging.getLogger("spacy_featlex")


class FeatlexError(ValueError):
    """A fault in the input or the set-up. Commands print it without a traceback."""


def file_error(path: object, line: int | None, problem: str) -> FeatlexError:
    """An error that starts with `path:line`, as editors expect."""
    return FeatlexError(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")


@contextmanager
def faults_of(path: object, problem: str) -> Iterator[None]:
    """For a library that has no exception of its own for a damaged file."""
    try:
        yield
    except FeatlexError:
        raise
    except Exception as error:
        raise file_error(path, None, f"{problem}: {error}") from None


def quoted(names: Iterable[str]) -> str:
    """The user's names, for a message."""
    return ", ".join(repr(name[:60]) for name in islice(names, 30)) or "none"


def check_method(method: str) -> None:
    if method not in ("combined", "paper"):
        raise FeatlexError(f"unknown method {method!r}: use combined or paper")
