"""`featlex build`."""

from pathlib import Path
from typing import Annotated

from typer import Option, echo

from ..errors import FeatlexError, file_error
from ..outputs import check_output
from . import options as o
from .inputs import jobs_from, reviews_from, rules_from


def build(
    output: o.Output,
    reviews: o.ReviewsOption = None,
    annotated: Annotated[
        list[Path] | None, Option(help="Annotated opinions. May be repeated.")
    ] = None,
    features: o.FeaturesFile = None,
    corrections: o.CorrectionsFile = None,
    graph: o.Graphs = None,
    prior: o.Priors = None,
    method: Annotated[
        o.Method | None, Option(help="Default: that of --graph, else combined.")
    ] = None,
    model: o.Model = None,
    lang: o.Lang = "en",
    rules: o.RulesFile = None,
    parse: o.ParseOption = o.Parse.windows,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Learn a lexicon from reviews, annotations or both, as a folder for spacy.load."""
    from .. import Kept, read_annotations, read_corrections, read_prior
    from ..learn import building
    from ..learn.kept import check_features_unedited
    from ..lexicon.features import FEATURES_FILE

    if not (reviews or annotated or graph or prior or corrections):
        raise FeatlexError("there is nothing to learn from: give --reviews, --annotated or both")
    if output.is_file():
        raise file_error(output, None, "this is a file, and the output is a folder")
    # A build may be given its own folder and features file, because it writes both again.
    own = {output.resolve(), (output / FEATURES_FILE).resolve()}
    reused = [path for path in [features, *(graph or [])] if path]
    inputs = [*(reviews or []), *(annotated or []), *(prior or []), corrections, rules]
    check_output(output, inputs + [path for path in reused if path.resolve() not in own])
    if own.isdisjoint(path.resolve() for path in reused):
        check_features_unedited(output)
    built = building.build(
        reviews_from(reviews, text_column, title_column, rating_column) if reviews else None,
        read_annotations(*annotated) if annotated else (),
        features=features,
        corrections=read_corrections(corrections) if corrections else (),
        prior=read_prior(*prior, lang=lang) if prior else None,
        kept=Kept.load(*(graph or []), lang=lang),
        method=method and method.value,
        model=model,
        lang=lang,
        rules=rules_from(rules, lang),
        parse=parse.value,
        jobs=jobs_from(jobs),
        scheduler=scheduler,
    )
    built.save(output)
    terms, named = len(built.lexicon.values), len(built.lexicon.features)
    echo(f"Wrote {terms:,} terms and {named} features to {output}")
    if built.kept.features and not features:
        echo(f"To change the features, edit {output / FEATURES_FILE} and give it as --features")
