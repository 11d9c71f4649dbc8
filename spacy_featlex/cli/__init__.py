"""The `featlex` command: argument parsing and printing, nothing else."""

import sys

import typer

from .analyze import analyze, themes
from .build import build
from .classes import holdout, terms
from .evaluate import evaluate
from .findings import extract, report
from .inspect import explain, export, review
from .shell import command, unquoted
from .steps import convert, expand, graph, induce, train

app = typer.Typer(
    name="featlex",
    help="Learn opinion lexicons from reviews, and put them to work.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
COMMANDS: list = [analyze, build, themes, extract, report, explain, review, export, evaluate]
for function in [*COMMANDS, terms, holdout, convert, induce, graph, expand, train]:
    app.command()(command(function))


def main() -> None:
    app(unquoted(sys.argv[1:]), prog_name="featlex")
