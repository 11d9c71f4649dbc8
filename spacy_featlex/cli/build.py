"""`featlex build`."""

from pathlib import Path
from typing import Annotated

from typer import Option, echo

import spacy_featlex as featlex

from ..corpus.annotations.reading import read_annotations
from ..errors import FeatlexError
from ..lexicon.features import FEATURES_FILE, as_features
from ..lexicon.graph import GRAPH_FILE
from ..storage.private import PIPELINE, PRIVATE, kept_file, private_folder
from ..storage.safe_writes import check_folder
from . import options as o
from .inputs import language
from .shell import refuse_unused


def build(
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
    reviews: o.Reviews = None,
    annotated: Annotated[
        list[Path] | None, Option(help="Annotated opinions. May be repeated.")
    ] = None,
    features: o.FeaturesFile = None,
    corrections: o.CorrectionFiles = None,
    from_: o.Builds = None,
    graph: o.Graphs = None,
    fresh: Annotated[
        bool, Option("--fresh", help="Keep nothing of the build at --output.")
    ] = False,
    prior: o.Priors = None,
    method: o.MethodOption = None,
    model: o.Model = None,
    encoder: o.Encoder = None,
    lang: o.Lang = None,
    rules: o.RulesFile = None,
    parse: o.ParseOption = None,
) -> None:
    """Learn a lexicon from reviews, annotations or both, as a folder for spacy.load."""
    from ..kept import Kept, spared_files

    output, earlier = writing.output, [*(from_ or []), *(graph or [])]
    if not (reviews or annotated or earlier or prior or corrections):
        raise FeatlexError("there is nothing to learn from: give --reviews, --annotated or both")
    if not reviews:
        refuse_unused("with no reviews", parse=parse, scheduler=running.scheduler)
    is_from_output = output.resolve() in map(Path.resolve, earlier)
    if is_from_output:
        refuse_unused("when --from brings back the build at --output", fresh=fresh)
    check_folder(output)
    kept = Kept.load(*earlier)
    if not (fresh or is_from_output):
        has_counts = kept_file(output, GRAPH_FILE).exists() and output.is_dir()
        is_only_hand_work = has_counts and not (reviews or earlier)
        before = Kept.load(output) if is_only_hand_work else Kept.hand_work(output)
        if before.annotated or before.corrections:
            marked, fixes = len(before.annotated), len(before.corrections)
            counts = f"{marked:,} annotated texts and {fixes:,} corrections"
            echo(f"Keeping the {counts} of {output}. To drop them, add --fresh", err=True)
        kept = before.updated(kept)
    chosen = as_features(features)
    spared = spared_files(output, chosen or kept.features, kept.themes)
    inputs = reviews, annotated, prior, corrections, rules
    writing.check(PIPELINE, *inputs, None if FEATURES_FILE in spared else features, spared=spared)
    o.Writing(private_folder(output), writing.force).check(PRIVATE, *inputs)

    read, texts = reading.reviews(reviews), read_annotations(*annotated or [])
    known = language(lang or kept.settings.get("lang"), rules, read or texts)
    built = featlex.build(
        read,
        texts,
        features=chosen,
        corrections=featlex.read_corrections(*corrections or []),
        prior=featlex.read_prior(*prior, lang=known["lang"]) if prior else None,
        kept=kept,
        method=method and method.value,
        model=model,
        encoder=encoder,
        parse=parse or "windows",
        **known,
        **running.options,
    )
    built.save(output, force=writing.force, fresh=True)
    terms, named = len(built.lexicon.values), len(built.lexicon.features)
    echo(f"Wrote {terms:,} terms and {named} features to {output}")
    echo(f"Keep {private_folder(output).name} to rebuild. It quotes texts, so do not share it")
    if built.kept.discovered:
        echo(f"To change the features, edit {output / FEATURES_FILE} and build again")
