"""Options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class Method(StrEnum):
    combined = "combined"
    paper = "paper"


class Parse(StrEnum):
    windows = "windows"
    all = "all"
    none = "none"


Output = Annotated[Path, Option("--output", "-o", help="Where to write.")]
MethodOption = Annotated[Method, Option(help="Our method, or the paper's as published.")]
Lang = Annotated[str, Option(help="The language of the text.")]
Model = Annotated[
    str | None,
    Option(help="A spaCy pipeline. Default: the language's small model, else a blank one."),
]
Jobs = Annotated[int | None, Option(min=1, help="Processes. Default: the cores available.")]
Scheduler = Annotated[str | None, Option(help="The address of a Dask scheduler to run on.")]
TextColumn = Annotated[str | None, Option(help="The column with the text.")]
TitleColumn = Annotated[str | None, Option(help="The column with the review's title.")]
RatingColumn = Annotated[str | None, Option(help="The column with the rating.")]
LabelColumn = Annotated[str | None, Option(help="The column with the class label.")]
Pipeline = Annotated[Path, Argument(help="A folder that featlex wrote, or a lexicon file.")]
ReviewFiles = Annotated[
    list[Path], Argument(help="Files or folders of reviews. - is standard input.")
]
ReviewsOption = Annotated[
    list[Path] | None, Option("--reviews", help="Unannotated reviews. May be repeated.")
]
Graphs = Annotated[
    list[Path] | None,
    Option("--graph", help="A graph, or an earlier build's folder, to reuse. May be repeated."),
]
FeaturesFile = Annotated[
    Path | None, Option(help="YAML: each feature, and the words that name it.")
]
CorrectionsFile = Annotated[Path | None, Option(help="A table of term, feature and orientation.")]
Priors = Annotated[
    list[Path] | None, Option(help="Start from this lexicon, not the general one. May be repeated.")
]
RulesFile = Annotated[
    Path | None, Option(help="YAML that adds to, or defines, the language's rules.")
]
ParseOption = Annotated[Parse, Option(help="How much of the text the parser reads.")]
Feature = Annotated[str | None, Option(help="One of the lexicon's features.")]
