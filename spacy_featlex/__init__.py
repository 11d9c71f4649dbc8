"""Opinion lexicons per domain and product feature, for spaCy."""

from importlib import import_module
from typing import Any

# Every spacy.blank() imports this package, so SciPy and the like wait until they are asked for.
_HOMES = {
    "ClassLexicon": "lexicon.classes",
    "ClassTerm": "lexicon.classes",
    "class_pipeline": "components.textcat",
    "classify": "lexicon.class_scores",
    "cross_validate_classes": "evaluation.classes",
    "learn_classes": "learn.class_lexicon",
    "plot_classes": "report.class_plot",
    "score_classes": "evaluation.classes",
    "term_statistics": "learn.term_statistics",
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
