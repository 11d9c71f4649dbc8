"""The `featlex` command: argument parsing and printing, nothing else."""

import typer

from .build import build
from .evaluate import evaluate
from .extract import extract
from .inspect import explain, export, review
from .report import report
from .shell import command
from .steps import expand, graph, induce, train
from .terms import holdout, terms

# Commands import their machinery when they run, so that `--help` and `spacy` start at once.
app = typer.Typer(
    name="featlex",
    help="Learn opinion lexicons from reviews, and put them to work.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
COMMANDS: list = [build, induce, graph, expand, train, terms, holdout]
COMMANDS += [extract, evaluate, explain, review, report, export]
for function in COMMANDS:
    app.command()(command(function))


@app.callback()
def _group() -> None:
    """Keep `featlex` a group of commands."""


def main() -> None:
    app(prog_name="featlex")
