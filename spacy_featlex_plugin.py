"""What spaCy's entry points name: the factories, scorers, callbacks and command.

Every `spacy.blank()` on the machine imports this, so it stands outside the package, and imports
that, with its extensions, only when one of these is used.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import typer
from spacy.cli import app as spacy_app
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.util import registry


def _scorer(name: str) -> dict[str, str]:
    return {"@scorers": f"spacy_featlex.{name}_scorer.v1"}


@Language.factory(
    "featlex_conjunctions",
    default_config={"rules": {}, "scorer": _scorer("conjunctions")},
    assigns=["doc._.conjunctions"],
    default_score_weights={"conjunctions_f": None},
)
def make_conjunctions(
    nlp: Language, name: str, rules: dict[str, Any], scorer: Callable | None
) -> Pipe:
    from spacy_featlex.pipeline.conjunctions import ConjunctionFinder

    return ConjunctionFinder(nlp, name, rules=rules, scorer=scorer)


@Language.factory(
    "featlex_orientation",
    default_config={"rules": {}, "spans_key": "featlex_terms", "scorer": _scorer("orientation")},
    assigns=["doc.spans", "token._.orientation", "span._.orientation"],
    default_score_weights={"orientation_balanced_accuracy": 1.0},
)
def make_orientation(
    nlp: Language, name: str, rules: dict[str, Any], spans_key: str, scorer: Callable | None
) -> Pipe:
    from spacy_featlex.pipeline.orientation import OrientationTagger

    return OrientationTagger(nlp, name, rules=rules, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "featlex_opinions",
    default_config={
        "split_glued": False,
        "spans_key": "featlex_opinions",
        "scorer": _scorer("opinions"),
    },
    requires=["span._.orientation"],
    assigns=["doc.spans", "doc._.opinions"],
    default_score_weights={
        "spans_featlex_opinions_f": 1.0,
        "feature_polarity_f1": 0.0,
        "target_polarity_f1": 0.0,
    },
)
def make_opinions(
    nlp: Language, name: str, split_glued: bool, spans_key: str, scorer: Callable | None
) -> Pipe:
    from spacy_featlex.pipeline.opinions import OpinionExtractor

    return OpinionExtractor(nlp, name, split_glued=split_glued, spans_key=spans_key, scorer=scorer)


@Language.factory(
    "featlex_textcat",
    default_config={"deciding_terms": 5, "scorer": _scorer("textcat")},
    assigns=["doc.cats", "doc._.class_terms"],
    default_score_weights={"cats_score": 1.0, "cats_micro_f": None, "cats_f_per_type": None},
)
def make_textcat(nlp: Language, name: str, deciding_terms: int, scorer: Callable | None) -> Pipe:
    from spacy_featlex.pipeline.textcat import LexiconCategorizer

    return LexiconCategorizer(nlp, name, deciding_terms=deciding_terms, scorer=scorer)


def _scorer_maker(name: str) -> Callable[[], Callable]:
    def make_scorer() -> Callable:
        from spacy_featlex.pipeline import scorers

        return getattr(scorers, f"score_{name}")

    return make_scorer


for _name in "conjunctions", "orientation", "opinions", "textcat":
    registry.scorers(_scorer(_name)["@scorers"])(_scorer_maker(_name))


@registry.callbacks("spacy_featlex.credit_sources.v1")
def make_credit_sources(model: str | None = None) -> Callable[[Language], Language]:
    from spacy_featlex.pipeline.publishing import credit_sources

    return partial(credit_sources, model=model)


@registry.callbacks("spacy_featlex.without_training_text.v1")
def make_without_training_text(model: str | None = None) -> Callable[[Language], Language]:
    from spacy_featlex.pipeline.publishing import without_training_text

    return partial(without_training_text, model=model)


@spacy_app.command(
    "featlex",
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    add_help_option=False,
)
def featlex(context: typer.Context) -> None:
    """Learn opinion lexicons from reviews, and put them to work."""
    from spacy_featlex.cli import app

    app(context.args, prog_name="python -m spacy featlex")
