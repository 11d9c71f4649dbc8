"""Annotations in a spreadsheet, one opinion a row."""

from collections.abc import Iterable

from .cells import cell_text, identifier, parse_number
from .headers import Row
from .opinion_records import split_parts
from .placing import Phrase, Placer
from .records import AnnotatedText

_OPINION = ("feature", "polarity", "words", "target")
_OFFSETS = ("words_start", "words_end", "target_start", "target_end")
PARTS = ("id", "text", *_OPINION, "score", *_OFFSETS, "sentence")


def read_rows(rows: Iterable[tuple[int, Row]], placer: Placer) -> list[tuple[int, AnnotatedText]]:
    """Rows with the same id and text are one document, wherever sorting has put them."""
    texts: dict[tuple[str | None, str], tuple[int, AnnotatedText]] = {}
    document = None
    for line, row in rows:
        parts, columns = split_parts(row, PARTS)
        if "polarity" not in parts or not parts.keys() & {"text", "sentence"}:
            problem = (
                f'annotations need "text" and "polarity" columns; found {", ".join(row)[:300]}'
            )
            raise placer.error(line, problem)
        cells = {name: cell_text(cell) for name, cell in parts.items()}
        id_, text = identifier(cells.get("id")), cells.get("text", cells.get("sentence", ""))
        has_opinion = any(cells.get(name, "").strip() for name in _OPINION)
        if text.strip():
            fresh = AnnotatedText(text, [], id_, columns)
            _, document = texts.setdefault((id_, text.replace("\xa0", " ").rstrip()), (line, fresh))
        if not has_opinion:
            continue
        # People write the text once, or merge its cells, and list its opinions below.
        if document is None or (not text.strip() and id_ not in (None, document.id)):
            raise placer.error(line, "this opinion has no text")
        sentence = cells.get("sentence", "").strip()
        near = document.text.find(sentence) if "text" in cells and sentence else -1
        opinion = placer.opinion(
            line,
            document.text,
            cells.get("feature"),
            cells["polarity"],
            [_phrase(cells, "words")],
            _phrase(cells, "target"),
            score=cells.get("score"),
            near=near if near >= 0 else None,
        )
        document.opinions.append(opinion)
    return list(texts.values())


def _phrase(cells: dict[str, str], name: str) -> Phrase:
    start, end = (parse_number(cells.get(f"{name}_{edge}")) for edge in ("start", "end"))
    return Phrase(cells.get(name), *(None if at is None else int(at) for at in (start, end)))
