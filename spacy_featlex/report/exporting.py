"""A lexicon in the formats that other tools read."""

from pathlib import Path

from ..classes.lexicon import ClassLexicon
from ..corpus import write_table
from ..errors import file_error
from ..lexicon.features import check_feature
from ..lexicon.lexicon import Lexicon
from ..lexicon.orientation import FAINT
from ..storage.safe_writes import write_bytes

_VADER_RANGE = 4


def export(
    lexicon: Lexicon | ClassLexicon,
    path: str | Path,
    *,
    feature: str | None = None,
    force: bool = False,
) -> None:
    """Write .csv, .tsv or .xlsx, or .txt in VADER's format. `feature` keeps its values only."""
    is_vader = Path(path).suffix.lower() == ".txt"
    if isinstance(lexicon, ClassLexicon):
        if is_vader or feature:
            raise file_error(path, None, "a class lexicon has no features or VADER form")
        rows = list(lexicon.rows())
        header = list(dict.fromkeys(name for row in rows for name in row))
        table = ([row.get(name) for name in header] for row in rows)
        write_table(path, header, table, "export", force=force)
        return
    feature = feature and check_feature(feature, lexicon.features)
    entries = list(lexicon)
    if feature or is_vader:
        entries = [e for term in sorted(lexicon.values) if (e := lexicon.entry(term, feature))]
    if not is_vader:
        header = ["term", "feature", "orientation", "confidence", "sources"]
        cells = (
            [e.term, e.feature, e.orientation, e.confidence, " ".join(e.sources)] for e in entries
        )
        write_table(path, header, cells, "export", force=force)
        return
    # VADER looks words up one at a time and adds them, so phrases and faint values do it no good.
    kept = [e for e in entries if len(e.term.split()) == 1 and abs(e.orientation) > FAINT]
    if not kept:
        raise file_error(path, None, "the lexicon has no values across features: give --feature")
    lines = (f"{e.term}\t{e.orientation * _VADER_RANGE:.2f}\t0.0\t[]" for e in kept)
    write_bytes(path, "\n".join(lines).encode(), "export", force=force)
