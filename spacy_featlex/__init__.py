"""Opinion lexicons per domain and product feature, for spaCy."""

from importlib import import_module
from typing import Any

# Every spacy.blank() imports this package, so SciPy and the like wait until they are asked for.
_HOMES = {
    "FeatlexError": "errors",
    "Review": "corpus",
    "read_annotations": "corpus",
    "read_reviews": "corpus",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
