"""Opinion lexicons per domain and product feature, for spaCy."""

from importlib import import_module
from typing import Any

from .components.extensions import DISPLACY_OPTIONS, Conjunction, Opinion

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
    "Entry": "lexicon.lexicon",
    "Graph": "lexicon.graph",
    "Kept": "learn.kept",
    "Lexicon": "lexicon.lexicon",
    "Usage": "lexicon.usage",
    "build": "learn.building",
    "count_usage": "learn.counting",
    "cross_validate": "evaluation.learning_curve",
    "discover_features": "learn.building",
    "evaluate_lexicon": "evaluation.lexicon_scores",
    "expand": "learn.lexicons",
    "explain": "report.explanation",
    "export": "report.exporting",
    "extract": "learn.extracting",
    "induce": "learn.induction",
    "learning_curve": "evaluation.learning_curve",
    "mine_graph": "learn.mining",
    "opinion_rows": "report.rows",
    "opinion_scores": "evaluation.opinion_scores",
    "plot_curve": "report.curve_plot",
    "polarity_rank": "learn.polarity_rank",
    "rating_agreement": "evaluation.opinion_scores",
    "read_corrections": "corpus.corrections",
    "read_prior": "corpus.word_lists",
    "render_report": "report.page",
    "write_report": "report.page",
    "summarize": "report.summary",
    "terms_to_review": "report.reviewing",
    "train_extractor": "learn.training",
    "FeatlexError": "errors",
    "Review": "corpus",
    "read_annotations": "corpus",
    "read_reviews": "corpus",
}
__all__ = ["DISPLACY_OPTIONS", "Conjunction", "Opinion", *sorted(_HOMES)]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
