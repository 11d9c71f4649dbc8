"""Annotations in a spreadsheet: one opinion a row, and a text on the first of its rows."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ...records import Review
from ..tables.cells import cell_text, identifier, parse_number
from ..tables.headers import Row
from ..tables.reading import Rows
from .objects import split_parts
from .placing import Phrase, Placer

_OPINION = ("feature", "polarity", "words", "target")
_OFFSETS = ("words_start", "words_end", "target_start", "target_end")
PARTS: tuple[str, ...] = (
    "id",
    "text",
    "feature",
    "polarity",
    "score",
    "words",
    "target",
    *_OFFSETS,
    "sentence",
)
PARTS += "request", "sign_from", "theme"
_REMNANT = "texts have lost their first row, so they hold only the sentences of their other rows"
SheetRow = tuple[int, dict[str, str], Row]  # the line, our parts, and the other columns


def read_sheet(rows: Rows, placer: Placer) -> Iterator[tuple[int, Review]]:
    """A sheet is held whole only if it has no ids, or sorting has parted the rows of a text."""

    def split() -> Iterator[SheetRow]:
        for line, row in rows():
            parts, columns = split_parts(row, PARTS)
            if "polarity" not in parts or not parts.keys() & {"text", "sentence"}:
                found = ", ".join(row)[:300]
                problem = 'annotations need "text" and "polarity" columns'
                raise placer.error(line, f"{problem}; found {found}")
            cells = {name: cell_text(cell) for name, cell in parts.items()}
            cells.setdefault("text", cells.get("sentence", ""))
            yield line, cells | {"id": identifier(cells.get("id")) or ""}, columns

    ids = [hash(id_) if id_ else 0 for id_, _ in groupby(cells["id"] for _, cells, _ in split())]
    is_in_order = all(ids) and len(set(ids)) == len(ids)
    for _, run in groupby(split(), key=lambda row: is_in_order and row[1]["id"]):
        yield from _texts(list(run), placer)


def _texts(rows: list[SheetRow], placer: Placer) -> Iterable[tuple[int, Review]]:
    texts: dict[tuple[str, str], tuple[int, Review]] = {}
    by_id: dict[str, list[Review]] = {}

    def text_of(line: int, id_: str, text: str, columns: Row) -> Review:
        key = id_, text.replace("\xa0", " ").rstrip()
        if key not in texts:
            texts[key] = line, Review(text, id=id_ or None, columns=columns)
            by_id.setdefault(id_, []).append(texts[key][1])
        return texts[key][1]

    own = [
        text_of(n, cells["id"], cells["text"], c) if cells["text"].strip() else None
        for n, cells, c in rows
    ]
    above, remnants = None, set()
    for (line, cells, columns), written in zip(rows, own, strict=True):
        above = written or above
        if not any(cells.get(name, "").strip() for name in _OPINION):
            continue
        id_, sentence = cells["id"], cells.get("sentence", "").strip()
        candidates = [above] if above and id_ in ("", above.id) else []
        candidates += by_id.get(id_, []) if id_ else []
        holders = (candidate for candidate in candidates if sentence in candidate.text)
        review = written or next(holders, None)
        if not review and sentence and id_ not in by_id:
            # The row with the text was deleted, so the remaining sentences stand in for it.
            remnants.add(id_)
            placer.count(_REMNANT, line, repr(sentence[:60]))
            review = text_of(line, id_, sentence, columns)
        elif not (review := review or next(iter(candidates), None)):
            raise placer.error(line, "this opinion has no text")
        elif id_ in remnants and sentence not in review.text:
            review.text += f"\n{sentence}"
        start = review.text.find(sentence) if sentence else -1
        sent = (start, start + len(sentence)) if start >= 0 else None
        words, target = [_phrase(cells, "words")], _phrase(cells, "target")
        opinion = placer.opinion(line, review.text, cells, words, target, sent=sent)
        review.opinions.append(opinion)
    return texts.values()


def _phrase(cells: dict[str, str], name: str) -> Phrase:
    start, end = (parse_number(cells.get(f"{name}_{edge}")) for edge in ("start", "end"))
    return Phrase(cells.get(name), *(None if at is None else int(at) for at in (start, end)))
