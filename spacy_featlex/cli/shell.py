"""What all commands share: groups of options, printing, and faults without a traceback."""

import functools
import inspect
import io
import logging
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import is_dataclass
from typing import Any

import typer
from tabulate import tabulate

from ..errors import FeatlexError, logger


class _Echo(logging.Handler):
    """Says each thing once, though a command may read its reviews several times."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            typer.echo(printable(message), err=True)


def command(function: Callable[..., None]) -> Callable[..., None]:
    """A parameter whose type is a dataclass stands for one option a field."""
    own = inspect.signature(function).parameters
    groups: Any = {name: p.annotation for name, p in own.items() if is_dataclass(p.annotation)}
    members = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @functools.wraps(function)
    def run(**given: Any) -> None:
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):  # A console's code page may have no emoji.
                stream.reconfigure(errors="replace")
        handler, level = _Echo(), logger.level
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        try:
            grouped = {n: group(*map(given.pop, members[n])) for n, group in groups.items()}
            function(**grouped, **given)
        except (FeatlexError, OSError) as error:
            typer.echo(f"Error: {printable(str(error))}", err=True)
            raise typer.Exit(1) from None
        finally:
            logger.removeHandler(handler)
            logger.setLevel(level)

    flat = [p for name in own for p in members.get(name, {name: own[name]}).values()]
    run.__signature__ = inspect.Signature([p.replace(kind=p.KEYWORD_ONLY) for p in flat])  # type: ignore[attr-defined]
    run.__annotations__ = {p.name: p.annotation for p in flat}
    return run


def unquoted(arguments: Iterable[str]) -> list[str]:
    """On Windows, `spacy project` hands over an argument with its quotation marks."""
    return [a[1:-1] if len(a) > 1 and a[0] == a[-1] == '"' else a for a in arguments]


def refuse_unused(where: str, **options: Any) -> None:
    if given := [name for name, value in options.items() if value not in (None, False, [])]:
        names = ", ".join("--" + name.rstrip("_").replace("_", "-") for name in given)
        raise FeatlexError(f"{names} would do nothing {where}")


def printable(text: str) -> str:
    """Reviews may hold escape codes, which a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    cells = [[printable(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    typer.echo(tabulate(cells, header, "plain", floatfmt=".3f", intfmt=","))
