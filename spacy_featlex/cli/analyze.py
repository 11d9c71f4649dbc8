"""`featlex analyze`, and its one step that no other command does."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, echo

import spacy_featlex as featlex

from ..lexicon.features import FEATURES_FILE
from ..records import COMPLAINT, MOOD, PRAISE, REQUEST
from ..storage.private import PIPELINE
from ..storage.receipts import check_output
from ..storage.safe_writes import check_folder
from . import options as o
from .inputs import ByFile, language, title_of
from .shell import print_table, printable

if TYPE_CHECKING:
    from ..analysis import Analysis

_LISTS = [(COMPLAINT, "What to fix first", 10), (REQUEST, "What people ask for", 3)]
_LISTS += [(PRAISE, "What people love", 3)]
_CHANGES_SHOWN, _GROUPS_SHOWN = 5, 10


def analyze(
    reviews: o.ReviewFiles,
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
    comparing: o.Comparing,
    features: o.FeaturesFile = None,
    from_: Annotated[
        Path | None, Option("--from", help="An earlier analysis or build, whose themes to use.")
    ] = None,
    fresh: Annotated[
        bool, Option("--fresh", help="Keep nothing of the analysis at --output.")
    ] = False,
    model: o.Model = None,
    encoder: o.Encoder = None,
    lang: o.Lang = None,
    rules: o.RulesFile = None,
) -> None:
    """Find what to fix first and what changed, and write a page, tables and a pipeline."""
    from ..analysis import ANALYSIS, PAGE_FILE, PIPELINE_FOLDER, built_files
    from ..themes.editing import THEMES_FILE

    output = writing.output
    check_folder(output)
    writing.check(ANALYSIS, reviews, rules, spared=built_files(output))
    if from_ and (from_ / PIPELINE_FOLDER).is_dir():
        from_ /= PIPELINE_FOLDER
    read = ByFile(reviews, reading.read, comparing.by)
    result = featlex.analyze(
        read,
        by=read.by,
        date_column=comparing.date_column,
        title=comparing.title or title_of(reviews),
        features=features,
        kept=featlex.Kept.load(from_) if from_ else None,
        model=model,
        encoder=encoder,
        fresh=fresh,
        **(language(lang, rules, read) if rules else {"lang": lang}),
        **running.options,
        **vars(writing),
    )
    _print(result)
    echo(f"\nRead {result.reviews:,} reviews. Open {output / PAGE_FILE}")
    echo(f"To rename, merge or hide themes, edit {output / PIPELINE_FOLDER / THEMES_FILE}")


def _print(result: "Analysis") -> None:
    def effect(row: dict) -> str:
        is_clear = row["stars"] is not None and abs(row["stars"]) > row["margin"]
        return f"{row['stars']:+.1f} ± {max(row['margin'], 0.1):.1f}" if is_clear else ""

    for kind, heading, count in _LISTS:
        if rows := [row for row in result.themes if row["kind"] == kind][:count]:
            cells = [[row["theme"], row["feature"], row["reviews"], effect(row)] for row in rows]
            echo()
            print_table([heading, "Feature", "Reviews", "Stars" * any(c[3] for c in cells)], cells)
    if not result.themes:
        echo("\nNo point is made by three reviews or more, so there are no themes.")
    if changes := result.changes[:_CHANGES_SHOWN]:
        cells = [[r["theme"], r["period"], r["reviews"], round(r["expected"])] for r in changes]
        echo()
        print_table(["The latest changes", "Period", "Reviews", "Expected"], cells)
    elif result.has_dates:
        echo("\nNo theme rose beyond chance.")
    for n, row in enumerate(result.groups if len(result.groups) <= _GROUPS_SHOWN else []):
        echo("\n" * (n == 0) + printable(f"{row['group']}: {row['summary']}"))


def themes(
    pipeline: Annotated[Path, Argument(help="A folder that `build` wrote.")],
    reviews: o.ReviewFiles,
    reading: o.Reading,
    running: o.Running,
    fresh: Annotated[bool, Option("--fresh", help="Drop the pipeline's earlier themes.")] = False,
    force: o.Force = False,
) -> None:
    """Learn the themes of reviews, and add them to a pipeline."""
    from ..themes.editing import THEMES_FILE

    spared = [FEATURES_FILE] if fresh else [FEATURES_FILE, THEMES_FILE]
    check_output(pipeline, PIPELINE, force=force, spared=spared)
    found = featlex.learn_themes(pipeline, reading.read(*reviews), fresh=fresh, **running.options)
    featlex.save_themes(found, pipeline, force=force)
    shown = {theme.shown for theme in found if theme.shown} - {MOOD}
    echo(f"{pipeline} has {len(shown):,} themes. To change them, edit {pipeline / THEMES_FILE}")
