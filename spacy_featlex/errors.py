"""The one exception that users see, and the logger that tells them what was decided."""

import logging

logger = logging.getLogger("spacy_featlex")


class FeatlexError(ValueError):
    """A fault in the input or the set-up. Commands print it without a traceback."""


def file_error(path: object, line: int | None, problem: str) -> FeatlexError:
    """An error that starts with `path:line`, as editors expect."""
    return FeatlexError(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")
