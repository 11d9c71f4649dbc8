"""What all commands share: messages on standard error, and faults without a traceback."""

import functools
import logging
from collections.abc import Callable
from typing import Any

import typer

from ..errors import FeatlexError, logger


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        typer.echo(record.getMessage(), err=True)


def command(function: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(function)
    def run(*args: Any, **kwargs: Any) -> None:
        handler, level = _Echo(), logger.level
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
        try:
            function(*args, **kwargs)
        except (FeatlexError, OSError) as error:
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(1) from None
        finally:
            logger.removeHandler(handler)
            logger.setLevel(level)

    return run
