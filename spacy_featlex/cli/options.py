"""The options that several commands take."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ..corpus.columns import Columns
from ..corpus.reviews import read_reviews
from ..parallel import available_cores
from ..records import Review
from ..storage.receipts import check_output
from .shell import refuse_unused

Method = StrEnum("Method", ["combined", "paper"])
Parse = StrEnum("Parse", ["windows", "all", "none"])

Pipeline = Annotated[Path, Argument(help="A folder that featlex wrote, or a lexicon file.")]
Paths = list[Path] | None  # An option of this type may be repeated.
ReviewFiles = Annotated[list[Path], Argument(help="Files or folders. - is standard input.")]
Reviews = Annotated[Paths, Option("--reviews", help="Unannotated reviews. May be repeated.")]
Graphs = Annotated[Paths, Option("--graph", help="What `graph` wrote. May be repeated.")]
Builds = Annotated[Paths, Option("--from", help="An earlier build to add to. May be repeated.")]
Priors = Annotated[Paths, Option(help="A word list to use in place of ours. May be repeated.")]
FeaturesFile = Annotated[Path | None, Option(help="YAML: each feature, and its words.")]
CorrectionFiles = Annotated[
    list[Path] | None, Option(help="A table of term, feature and orientation. May be repeated.")
]
RulesFile = Annotated[Path | None, Option(help="YAML that extends or defines the language.")]
MethodOption = Annotated[Method | None, Option(help="Ours, which is the default, or the paper's.")]
ParseOption = Annotated[Parse | None, Option(help="How much the parser reads. Default: windows.")]
Lang = Annotated[str | None, Option(help="The language's code. Default: that of the text.")]
Model = Annotated[str | None, Option(help="A spaCy pipeline. Default: the small one, else blank.")]
Encoder = Annotated[
    str | None,
    Option(metavar="NAME|FOLDER|none", help="The base of the encoder, or none for patterns."),
]
Feature = Annotated[str | None, Option(help="One of the lexicon's features.")]
MaxTerms = Annotated[int | None, Option(min=2, help="The most terms to keep. Default: 2000.")]
LabelColumn = Annotated[str | None, Option(help="The column with the class label.")]
GroupColumn = Annotated[str | None, Option(help="Documents with one value here stay in one fold.")]
Force = Annotated[bool, Option("--force", help="Replace an output that is edited, or not ours.")]
TextColumns = Annotated[list[str] | None, Option(help="The text's column. Repeat it to join two.")]
Jobs = Annotated[int | None, Option(min=1, help="Processes. Default: the cores available.")]


@dataclass
class Writing:
    output: Annotated[Path, Option("--output", "-o", help="Where to write.")]
    force: Force = False

    def check(
        self, kind: str, *inputs: Path | Sequence[Path] | None, spared: Sequence[str] = ()
    ) -> None:
        """Refuse now what would be refused after the work."""
        paths = [p for given in inputs for p in (given if isinstance(given, Sequence) else [given])]
        check_output(self.output, kind, paths, force=self.force, spared=spared)


@dataclass
class Reading:
    text_column: TextColumns = None
    title_column: Annotated[str | None, Option(help="The column with the review's title.")] = None
    rating_column: Annotated[str | None, Option(help="The column with the rating.")] = None

    def reviews(self, paths: Sequence[Path] | None) -> Iterable[Review] | None:
        if not paths:
            refuse_unused("with no reviews", **vars(self))
        return self.read(*paths) if paths else None

    def read(
        self, *paths: Path, label: str | None = None, labelled: bool = False
    ) -> Iterable[Review]:
        columns = Columns(self.text_column, self.title_column, self.rating_column, label)
        return read_reviews(*paths, columns=columns, labelled=labelled)


@dataclass
class Comparing:
    by: Annotated[
        str | None, Option(help="A column to compare by, or `file`. Dates become months.")
    ] = None
    date_column: Annotated[str | None, Option(help="The column with the review's date.")] = None
    title: Annotated[str | None, Option(help="The page's heading. Default: the file's name.")] = (
        None
    )


@dataclass
class Running:
    jobs: Jobs = None
    scheduler: Annotated[str | None, Option(help="The address of a Dask scheduler.")] = None

    @property
    def options(self) -> dict[str, Any]:
        return {"jobs": self.jobs or available_cores(), "scheduler": self.scheduler}
