"""Options that several commands take."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option


class Method(StrEnum):
    combined = "combined"
    paper = "paper"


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
