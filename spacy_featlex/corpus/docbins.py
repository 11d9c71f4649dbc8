"""Docs from `.spacy` files, and Docs for `spacy train` and `spacy evaluate`."""

import zlib
from collections.abc import Iterable, Iterator

from spacy.tokens import Doc, DocBin
from spacy.util import get_lang_class
from spacy.vocab import create_vocab

from ..errors import faults_of
from ..parsing import blank_pipeline
from ..records import OPINIONS_KEY, Review, opinion_spans, store_opinions
from . import limits
from .tables.cells import keyword
from .tables.sources import Source

_INFLATED_AT_ONCE = 4096


def read_docs(source: Source) -> Iterator[Doc]:
    with source.open() as file:
        data = file.read(limits.UNPACKED_BYTES if not file.seekable() else -1)
    with faults_of(source, "not a .spacy file, or a damaged one"):
        inflater, size = zlib.decompressobj(), 0
        for start in range(0, len(data), _INFLATED_AT_ONCE):
            size += len(inflater.decompress(data[start : start + _INFLATED_AT_ONCE]))
            source.check_unpacked(size)
        yield from unpack_docs(data, "xx")


def unpack_docs(data: bytes, lang: str) -> Iterator[Doc]:
    # In a bare Vocab(), `token.lower_` and the like would be empty.
    return DocBin().from_bytes(data).get_docs(create_vocab(lang, get_lang_class(lang).Defaults))


def doc_review(doc: Doc) -> Review:
    """Its label is its best category."""
    best = max(doc.cats, key=doc.cats.__getitem__, default=None)
    return Review(doc.text, label=keyword(best) if best and doc.cats[best] > 0 else None, doc=doc)


def training_docs(reviews: Iterable[Review], lang: str, classes: Iterable[str] = ()) -> DocBin:
    """Labels become `doc.cats` over all the `classes`. With none, the opinions are the answers."""
    tokenizer, classes = blank_pipeline(lang).tokenizer, sorted(classes)
    docs = DocBin(attrs=["ORTH"], store_user_data=True)
    for review in reviews:
        doc = tokenizer(review.text)
        doc.cats = {label: float(label == review.label) for label in classes}
        if not classes:
            store_opinions(doc, review.opinions)
            doc.spans[OPINIONS_KEY] = opinion_spans(doc, review.opinions)
        docs.add(doc)
    return docs
