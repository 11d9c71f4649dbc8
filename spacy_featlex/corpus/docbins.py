"""Docs from `.spacy` files, and Docs on their way to another process."""

import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..errors import FeatlexError, file_error
from . import limits
from .cells import keyword
from .records import Review
from .sources import Source

if TYPE_CHECKING:
    from spacy.tokens import Doc

_INFLATED_AT_ONCE = 4096


def read_docs(source: Source) -> Iterator["Doc"]:
    with source.open() as file:
        data = file.read(limits.UNPACKED_BYTES if source.compressed else -1)
    try:
        _check_size(data, source)
        yield from unpack_docs(data, "xx")
    except FeatlexError:
        raise
    except Exception as error:  # DocBin passes on whatever zlib, msgpack or NumPy raise.
        raise file_error(source, None, f"not a .spacy file, or a damaged one: {error}") from None


def _check_size(data: bytes, source: Source) -> None:
    inflater, size, packed = zlib.decompressobj(), 0, source.path.stat().st_size
    for start in range(0, len(data), _INFLATED_AT_ONCE):
        size += len(inflater.decompress(data[start : start + _INFLATED_AT_ONCE]))
        if problem := limits.unpacking_problem(packed, size):
            raise file_error(source, None, problem)
        if inflater.eof:
            break


def doc_review(doc: "Doc") -> Review | None:
    """None for an empty Doc. Its label is its best category."""
    text = doc.text
    best = max(doc.cats, key=doc.cats.__getitem__, default=None)
    label = keyword(best) if best is not None and doc.cats[best] > 0 else None
    return Review(text, label=label, doc=doc) if text.strip() else None


def pack_docs(docs: Iterable["Doc"]) -> bytes:
    from spacy.tokens import DocBin

    return DocBin(docs=docs).to_bytes()


def unpack_docs(data: bytes, lang: str) -> Iterator["Doc"]:
    from spacy.tokens import DocBin
    from spacy.util import get_lang_class
    from spacy.vocab import create_vocab

    # In a bare Vocab(), `token.lower_` and the like would be empty.
    vocab = create_vocab(lang, get_lang_class(lang).Defaults)
    return DocBin().from_bytes(data).get_docs(vocab)
