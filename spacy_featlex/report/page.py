"""The report: one HTML page that needs no other file and no network."""

import re
from base64 import b64encode
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from ..classes.lexicon import ClassLexicon
from ..corpus.tables.headers import Row
from ..errors import FeatlexError, logger
from ..lang.rules import has_rules
from ..lexicon.lexicon import Lexicon
from ..records import MOOD
from ..storage.jsonl import encodable
from ..storage.receipts import check_output
from ..storage.safe_writes import write_bytes
from ..text.grammar import get_grammar
from ..themes.learning import assigner_by_words
from . import packing
from .findings import Findings
from .ledger import open_ledger, shown
from .term_table import lexicon_data

_MOST_BYTES, _LEAST_FOR_TEXTS, _FOR_WORDS = 14_500_000, 2_000_000, 900_000
_MODULES = "elements address data downloads tables charts quotes themes overview selection"
_MODULES += " comparisons lexicon filters main"
_NO_CUES = {"negators": ["¬"]}
_LINKING = re.compile(r"^import .*\n|^export ", re.M)


def render_report(
    lexicon: Lexicon | ClassLexicon,
    texts: Iterable[Any] = (),
    *,
    by: str | None = None,
    date_column: str | None = None,
    title: str | None = None,
) -> str:
    """The page for a lexicon and, if given, for the texts that were read with it.

    `texts` are what `extract` yields, Docs with opinions, or annotations, and are read once.
    `by` names one of their columns, whose values are compared.
    """
    with open_findings(lexicon, texts, by, date_column) as findings:
        return render(lexicon, findings, title)


def write_report(
    lexicon: Lexicon | ClassLexicon,
    texts: Iterable[Any] = (),
    *,
    output: str | Path,
    by: str | None = None,
    date_column: str | None = None,
    title: str | None = None,
    force: bool = False,
) -> None:
    """Write the page that `render_report` gives."""
    check_output(output, "report", force=force)
    page = render_report(lexicon, texts, by=by, date_column=date_column, title=title)
    write_bytes(output, page.encode(), "report", force=force)


@contextmanager
def open_findings(
    lexicon: Lexicon | ClassLexicon,
    texts: Iterable[Any],
    by: str | None,
    date_column: str | None,
    new: Collection[str] | None = None,
) -> Iterator[Findings]:
    """Texts with no themes are grouped by their words, unless `new` shows that some were sought."""
    if not isinstance(lexicon, Lexicon | ClassLexicon):
        raise FeatlexError("expected a Lexicon or ClassLexicon. For a folder, use Lexicon.load")
    if isinstance(texts, str | PathLike):
        raise FeatlexError("expected a list of documents. For a file, use read_annotations(path)")
    with open_ledger(texts, by, date_column) as ledger:
        if isinstance(lexicon, ClassLexicon):
            if any(text.label is None for text in ledger):
                raise FeatlexError(
                    "these documents have no class: give what `extract` yields for them"
                )
        elif len(ledger) and new is None and not ledger.has_themes:
            logger.info("The opinions have no themes, so they are grouped by their words")
            # A language that only a pipeline's own rules define is read with no cue words.
            grammar = get_grammar(lexicon.lang, None if has_rules(lexicon.lang) else _NO_CUES)
            ledger.revise(assigner_by_words(ledger, grammar, lexicon.feature_words))
        yield Findings(ledger, new or ())


def render(lexicon: Lexicon | ClassLexicon, findings: Findings, title: str | None) -> str:
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    folder = files(__package__) / "templates"
    # One script in one scope needs no second file, which a page on a disk may not load.
    modules = ((folder / "scripts" / f"{name}.js").read_text("utf-8") for name in _MODULES.split())
    script = _LINKING.sub("", "\n".join(modules))
    parts: Row = {"script": script, "style": (folder / "report.css").read_text("utf-8")}
    parts["script_hash"] = b64encode(sha256(script.encode()).digest()).decode()
    parts["about"] = _about(findings) | {"title": title or _title(lexicon, findings)}
    parts["packed"] = {"facts": packing.facts(findings)}
    parts["packed"]["lexicon"] = packing.packed(lexicon_data(lexicon))
    page = environment.get_template("page.html").render
    room = _MOST_BYTES - _FOR_WORDS - len(encodable(page(parts, texts=[])).encode())
    chunks = list(packing.chunks(findings, max(room, _LEAST_FOR_TEXTS)))
    if sum(count for _, count in chunks) < len(findings.ledger):
        parts["packed"]["words"] = packing.word_counts(findings.ledger)
    return encodable(page(parts, texts=[chunk for chunk, _ in chunks]))


def _title(lexicon: Lexicon | ClassLexicon, findings: Findings) -> str:
    if isinstance(lexicon, ClassLexicon):
        return "The terms of each class"
    return "What the reviews say" if len(findings.ledger) else "Opinion lexicon"


def _about(findings: Findings) -> Row:
    """All that is neither a review's nor a term's."""
    ledger, numbers = findings.ledger, {theme.name: n for n, theme in enumerate(findings.themes)}
    days = np.sort(ledger.days[ledger.periods.of >= 0])
    return {
        "copies": ledger.copies,
        "themes": [
            theme._asdict() | {"name": shown(theme.name), "feature": shown(theme.feature)}
            for theme in findings.themes
        ],
        "topics": [
            [numbers.get(theme, -2 if theme == MOOD else -1), shown(feature), kind]
            for theme, feature, kind in findings.topics
        ],
        "periods": ledger.periods.names,
        "unit": ledger.periods.unit,
        "days": [str(date.fromordinal(day)) for day in days[[0, -1]]] if len(days) else [],
        "hasDays": ledger.periods.has_days,
        "dateProblem": ledger.date_problem,
        "changes": [row | {"theme": numbers[row["theme"]]} for row in findings.change_rows()],
        "by": ledger.by,
        "groups": [[row["group"], row["summary"]] for row in findings.group_rows()],
    }
