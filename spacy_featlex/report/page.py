"""The report: one HTML page that needs no other file and no network."""

from base64 import b64encode
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..classes.lexicon import ClassLexicon
from ..corpus.tables.headers import Row
from ..errors import FeatlexError
from ..lexicon.lexicon import Lexicon
from ..storage.jsonl import encodable
from ..storage.receipts import check_output
from ..storage.safe_writes import write_bytes
from . import term_lists
from .findings import class_findings, opinion_findings
from .intervals import FEWEST_RATED
from .quotations import clip
from .term_table import class_table, opinion_table

_MOST_BYTES = 4_500_000
_LONGEST_NAME = 80


def render_report(
    lexicon: Lexicon | ClassLexicon,
    texts: Iterable[Any] = (),
    *,
    by: str | None = None,
    title: str | None = None,
) -> str:
    """The page for a lexicon and, if given, for the texts that were read with it.

    `texts` are what `extract` yields, Docs with opinions, or annotations, and are read once.
    `by` names one of their columns, whose values are compared.
    """
    if not isinstance(lexicon, Lexicon | ClassLexicon):
        raise FeatlexError("expected a Lexicon or ClassLexicon. For a folder, use Lexicon.load")
    if isinstance(texts, str | PathLike):
        raise FeatlexError("expected a list of documents. For a file, use read_annotations(path)")
    if isinstance(lexicon, ClassLexicon):
        template, table = "classes.html", partial(class_table, lexicon)
        content: Row = class_findings(texts, by) | {"class_terms": term_lists.class_terms(lexicon)}
    else:
        terms = term_lists.opinion_terms(lexicon)
        content = opinion_findings(lexicon, texts, by) | {"term_count": len(terms)}
        content |= {"two_faced": term_lists.two_faced(terms)}
        content |= {"overturned": term_lists.overturned(terms)}
        template, table = "opinions.html", partial(opinion_table, terms, content["examples"])
    render = partial(
        _environment().get_template(template).render, content, lexicon=lexicon, by=by, title=title
    )
    # The lexicon gets the room that the rest of the page leaves.
    room = _MOST_BYTES - len(encodable(render(table="")).encode())
    return encodable(render(table=table(room)))


def write_report(
    lexicon: Lexicon | ClassLexicon,
    texts: Iterable[Any] = (),
    *,
    output: str | Path,
    by: str | None = None,
    title: str | None = None,
    force: bool = False,
) -> None:
    """Write the page that `render_report` gives."""
    check_output(output, "report", force=force)
    page = render_report(lexicon, texts, by=by, title=title)
    write_bytes(output, page.encode(), "report", force=force)


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        name=partial(clip, length=_LONGEST_NAME),
        number="{:,}".format,
        signed=lambda value, digits=2: f"{value:+.{digits}f}".replace("-", "−"),
        percent=lambda value: "<1%" if 0 < value < 0.005 else f"{value:.0%}",
        width=lambda value, whole: f"{100 * value / (whole or 1):.1f}%",
    )
    style, script = (
        (files(__package__) / "templates" / name).read_text("utf-8")
        for name in ("report.css", "report.js")
    )
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    environment.globals.update(
        style=style, script=script, script_hash=script_hash, fewest_rated=FEWEST_RATED
    )
    return environment
