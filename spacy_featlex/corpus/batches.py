"""Splitting reviews into batches for other processes and other machines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from . import limits
from .docbins import pack_docs, unpack_docs
from .formats import Kind
from .in_memory import as_reviews
from .json_rows import json_rows
from .json_values import json_values
from .records import Review
from .reviews import ReviewFile, Reviews

_BYTES_SPLIT_AT_NEWLINES = ("ascii", "utf-8", "utf-8-sig", "cp1252")


def review_batches(
    reviews: Iterable[Any], *, characters: int, remote: bool = False
) -> Iterator[Iterable[Review]]:
    """Split reviews, in order, into picklable batches of about so many characters.

    With `remote`, a batch from files is, where it can be, only a description of what to read.
    The workers must then see the files under the same paths.
    """
    if not (remote and isinstance(reviews, Reviews)):
        yield from _sent(as_reviews(reviews), characters)
        return
    small: list[ReviewFile] = []
    room = characters
    for file in reviews.files:
        size = file.source.path.stat().st_size * (3 if file.source.compressed else 1)
        is_small = size <= characters and not file.source.is_copy and len(reviews.files) > 1
        if small and (not is_small or size > room):
            yield Reviews(small)
            small, room = [], characters
        if is_small:
            small.append(_portable(file))
            room -= size
        elif _is_plain_jsonl(file):
            yield from _shards(file, characters)
        else:
            yield from _sent(file, characters)
    if small:
        yield Reviews(small)


class Batch(list[Review]):
    """Pickles its Docs as one DocBin: a Doc on its own would take the whole Vocab along."""

    def __reduce__(self) -> tuple[Any, ...]:
        docs = [review.doc for review in self if review.doc is not None]
        if not docs:
            return Batch, (list(self),)
        bare = [(replace(review, doc=None), review.doc is not None) for review in self]
        return _with_docs, (bare, pack_docs(docs), docs[0].lang_ or "xx")


def _with_docs(bare: list[tuple[Review, bool]], data: bytes, lang: str) -> Batch:
    docs = unpack_docs(data, lang)
    return Batch(replace(review, doc=next(docs)) if has else review for review, has in bare)


def _sent(reviews: Iterable[Review], characters: int) -> Iterator[Batch]:
    batch, size = Batch(), 0
    for review in reviews:
        batch.append(review)
        size += len(review.text)
        if size >= characters:
            yield batch
            batch, size = Batch(), 0
    if batch:
        yield batch


@dataclass
class Shard:
    """Whole lines of a JSON Lines file: `size` bytes from `start`, which is on line `line`."""

    file: ReviewFile
    start: int
    size: int
    line: int

    def __iter__(self) -> Iterator[Review]:
        source = self.file.source
        with source.open() as stream:
            stream.seek(self.start)
            text = source.decode(stream.read(self.size))
        rows = json_rows(json_values([text], source, self.line), self.file.wish.is_text, source)
        reviews = self.file.convert(self.file.tables()[0], rows)
        return (review for review in reviews if review.label or not self.file.labelled)


def _is_plain_jsonl(file: ReviewFile) -> bool:
    source = file.source
    if source.is_copy or source.compressed or file.kind is not Kind.JSON:
        return False
    first = source.head().lstrip().partition("\n")[0].rstrip()
    return first[:1] + first[-1:] == "{}" and source.encoding in _BYTES_SPLIT_AT_NEWLINES


def _shards(file: ReviewFile, characters: int) -> Iterator[Shard]:
    portable, start, line = _portable(file), 0, 1
    with file.source.open() as stream:
        while block := stream.read(max(characters, 1)) + stream.readline(limits.RECORD_BYTES):
            yield Shard(portable, start, len(block), line)
            start, line = start + len(block), line + block.count(b"\n")


def _portable(file: ReviewFile) -> ReviewFile:
    """A light copy, with its columns and scale settled here so that the user hears of them."""
    if file.kind not in (Kind.DOCBIN, Kind.XML):
        for table in file.tables():
            file.layout(table)
    return replace(file, said=set())
