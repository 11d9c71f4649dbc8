"""From reviews to findings in one step: build, learn themes, extract, and report."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from .building import Built, build
from .corpus.annotations.writing import written_on_the_way
from .corpus.dates import DateFinder
from .corpus.in_memory import as_reviews
from .corpus.tables.headers import Row
from .corpus.tables.writing import write_table
from .kept import Kept, spared_files
from .lexicon.features import FeaturesLike, as_features
from .parallel import Workers
from .pipeline.running import extracted
from .pipeline.theming import save_themes, themes_of_sample
from .report.findings import CHANGE_COLUMNS, GROUP_COLUMNS, THEME_COLUMNS
from .report.groups import MOST_GROUPS, GroupColumn
from .report.page import open_findings, render
from .storage.private import PIPELINE
from .storage.receipts import check_output, files_of
from .storage.safe_writes import replace_folder

ANALYSIS, PIPELINE_FOLDER, PAGE_FILE = "analysis", "pipeline", "report.html"


@dataclass
class Analysis:
    """`themes`, `changes` and `groups` are the rows of the three tables, and `page` is the HTML."""

    themes: list[Row]
    changes: list[Row]
    groups: list[Row]
    reviews: int
    has_dates: bool
    page: str
    built: Built


def analyze(
    reviews: Iterable[Any],
    *,
    output: str | Path | None = None,
    by: str | None = None,
    date_column: str | None = None,
    title: str | None = None,
    features: FeaturesLike = None,
    kept: Kept | None = None,
    model: str | None = None,
    encoder: str | Path | None = None,
    lang: str | None = None,
    rules: Mapping[str, Any] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    fresh: bool = False,
    force: bool = False,
) -> Analysis:
    """Find what to fix first, and what changed. With `output`, also write that folder.

    Unless `fresh`, an earlier analysis there keeps its themes, and whatever a person gave to it.
    """
    if isinstance(reviews, Iterator):
        reviews = list(reviews)  # They are read several times.
    _check_columns(reviews, by, date_column)
    if output is not None:
        kept = _with_earlier(Path(output, PIPELINE_FOLDER), kept or Kept(), features, fresh, force)
    settings: Row = {"model": model, "encoder": encoder, "lang": lang, "rules": rules}
    with _workplace(output, force) as folder:
        pipeline, running = folder / PIPELINE_FOLDER, {"jobs": jobs, "scheduler": scheduler}
        built = build(reviews, features=features, kept=kept, **settings, **running)  # type: ignore[arg-type]
        built.save(pipeline, force=True)  # `_with_earlier` has checked what this replaces.
        sampled = themes_of_sample(pipeline, reviews, False, Workers(jobs, scheduler))
        themes, known, is_everything = sampled
        save_themes(themes, pipeline, force=True)
        built.kept.themes = themes
        built.nlp.get_pipe("featlex_opinions").load_themes(themes)  # type: ignore[attr-defined]
        # If only a few copies are left to read, starting workers again would not pay.
        workers = Workers() if is_everything else Workers(jobs, scheduler)
        texts = extracted(built.nlp if is_everything else pipeline, reviews, workers, known)
        texts = written_on_the_way(texts, folder / "opinions.jsonl")
        with open_findings(built.lexicon, texts, by, date_column, themes.new_names) as findings:
            tables = findings.theme_rows(), findings.change_rows(), findings.group_rows()
            sizes = len(findings.ledger), bool(findings.ledger.periods.names)
            result = Analysis(*tables, *sizes, render(built.lexicon, findings, title), built)
        _write(result, folder)
    return result


def _check_columns(reviews: Iterable[Any], by: str | None, date_column: str | None) -> None:
    """Refuse now what the report would refuse after all the work."""
    readers: list[Any] = [GroupColumn(by)] if by is not None else []
    readers += [DateFinder(date_column)] if date_column else []
    for review in islice(as_reviews(reviews), 2 * MOST_GROUPS) if readers else ():
        for reader in readers:
            reader.add(review)
    for reader in readers:
        reader.check()


def _with_earlier(
    pipeline: Path, kept: Kept, features: FeaturesLike, fresh: bool, force: bool
) -> Kept:
    """What is at the output adds to the build, or else must be fit to replace."""
    before = Kept() if fresh else Kept.hand_work(pipeline)
    both = before.updated(kept)
    spared = spared_files(pipeline, as_features(features) or both.features, both.themes)
    check_output(pipeline, PIPELINE, force=force, spared=spared)
    return both


def built_files(output: str | Path) -> list[str]:
    """The files of an analysis that are `build`'s, and so have receipts of their own."""
    names = files_of(Path(output))
    return [name for name in names if name.startswith((f"{PIPELINE_FOLDER}/", "pipeline.private/"))]


@contextmanager
def _workplace(output: str | Path | None, force: bool) -> Iterator[Path]:
    """A folder with a copy of any earlier pipeline. It becomes `output` if all goes well."""
    if output is None:
        with tempfile.TemporaryDirectory() as scratch:
            yield Path(scratch)
        return
    with replace_folder(output, ANALYSIS, force=force, spared=built_files(output)) as folder:
        if (earlier := Path(output, PIPELINE_FOLDER)).is_dir():
            shutil.copytree(earlier, folder / PIPELINE_FOLDER)
        yield folder


def _write(result: Analysis, folder: Path) -> None:
    (folder / PAGE_FILE).write_bytes(result.page.encode())
    tables = [("themes", THEME_COLUMNS, result.themes), ("changes", CHANGE_COLUMNS, result.changes)]
    if result.groups:
        tables.append(("groups", GROUP_COLUMNS, result.groups))
    for name, header, rows in tables:
        write_table(folder / f"{name}.csv", header, ([*row.values()] for row in rows))
