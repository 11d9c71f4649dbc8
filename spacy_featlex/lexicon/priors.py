"""Reading other people's general lexicons, to start from."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..corpus.tables.cells import parse_number
from ..corpus.tables.reading import read_table, say_read
from ..corpus.tables.sources import Source, find_sources
from ..errors import file_error
from ..lexicon.general import LIST_CONFIDENCE, VADER_CONFIDENCE, VADER_SCALE, prior_entry
from ..lexicon.lexicon import LEXICON_FILE, Entry, Lexicon
from ..text.negation import DOMINANT
from .corrections import as_correction
from .lexicon import VADER

Lines = list[tuple[int, str]]


def read_prior(*paths: str | Path, lang: str = "en") -> Lexicon:
    """Read word lists (Hu and Liu's too), SentiWordNet, VADER, tables, or lexicons of ours.

    A plain list takes its sign from "pos" or "neg" in its name. Later files win.
    """
    entries: list[Entry] = []
    for path in paths:
        earlier = len(entries)
        if (Path(path) / "featlex_orientation" / LEXICON_FILE).exists():
            entries += _of_lexicon(Lexicon.load(path), str(path))
        else:
            entries += (entry for source in find_sources(path) for entry in _read(source))
        say_read(path, len(entries) - earlier, Counter(), "terms")
    return Lexicon(entries, lang=lang)


def _read(source: Source) -> Iterable[Entry]:
    name = Path(str(source)).name
    if name.lower().endswith(".xlsx"):
        return _of_table(source, name)
    numbered = ((n, line.strip()) for n, line in source.lines())
    lines = [(n, line) for n, line in numbered if line and line[0] not in ";#"]
    first = lines[0][1] if lines else ""
    if first.startswith('{"format"'):
        return _of_lexicon(Lexicon.load(source.path), name)
    if any("orientation" in line.lower() and "term" in line.lower() for _, line in lines[:5]):
        return _of_table(source, name)
    if first.count("\t") >= 4 and "#" in first:
        return _sentiwordnet(lines, source, name)
    return _scored(lines, source, name) if "\t" in first else _plain(lines, source, name)


def _of_lexicon(lexicon: Lexicon, name: str) -> Iterator[Entry]:
    for entry in (entry for entry in lexicon if entry.feature is None):
        is_vaders = entry.sources.get("prior", {}).get("name") == VADER  # It keeps its credit.
        credited = VADER if is_vaders else Path(name).name
        yield prior_entry(entry.term, entry.orientation, entry.confidence, credited)


def _of_table(source: Source, name: str) -> Iterator[Entry]:
    table = read_table(source.path, ("term", "orientation"))
    rows = filter(None, (as_correction({"feature": ""} | row, f"{source}:{n}") for n, row in table))
    return (prior_entry(row.term, row.orientation, LIST_CONFIDENCE, name) for row in rows)


def _plain(lines: Lines, source: Source, name: str) -> Iterator[Entry]:
    signs = [sign for part, sign in (("pos", 1), ("neg", -1)) if part in name.lower()]
    if len(signs) != 1:
        problem = 'a plain word list needs "positive" or "negative" in its name'
        raise file_error(source, None, f"{problem}; a table needs `term` and `orientation` columns")
    return (prior_entry(line, signs[0] * DOMINANT, LIST_CONFIDENCE, name) for _, line in lines)


def _scored(lines: Lines, source: Source, name: str) -> Iterator[Entry]:
    """A term and a score a line, as in VADER and AFINN."""
    scores = {}
    for number, line in lines:
        term, score, *_ = [*line.split("\t"), ""]
        if (value := parse_number(score)) is None:
            raise file_error(source, number, "expected a term, a tab and a number")
        scores[term] = value
    largest = max(map(abs, scores.values()))
    name = VADER if "vader_lexicon" in name.lower() else name
    scale = 1 if largest <= 1 else min(VADER_SCALE, 1 / largest)
    return (prior_entry(t, round(v * scale, 3), VADER_CONFIDENCE, name) for t, v in scores.items())


def _sentiwordnet(lines: Lines, source: Source, name: str) -> Iterator[Entry]:
    """A word's senses are averaged, the commoner ones counting for more."""
    sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for number, line in lines:
        try:
            _, _, positive, negative, senses, *_ = line.split("\t")
            for sense in senses.split():
                word, rank = sense.rsplit("#", 1)
                sums[word][0] += (float(positive) - float(negative)) / int(rank)
                sums[word][1] += 1 / int(rank)
        except (ValueError, ZeroDivisionError):
            raise file_error(source, number, "not a line of SentiWordNet") from None
    for word, (total, weight) in sums.items():
        if abs(value := round(total / weight, 3)) > 0.05:
            yield prior_entry(word.replace("_", " "), value, VADER_CONFIDENCE, name)
