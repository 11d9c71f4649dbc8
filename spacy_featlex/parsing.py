"""Choosing, loading and running the spaCy pipeline that does the parsing."""

import re
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, cast

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .errors import FeatlexError, logger
from .records import Review
from .text.personal import mask_details

BATCH_SIZE = 16
# The parser needs about 1 GB for 100,000 characters in one batch, so long texts go in pieces.
LONGEST_PIECE = 20_000
# The tokenizer takes quadratic time over a run of punctuation, or of spaces.
_LONG_RUN = re.compile(r"[^\w\s]{100}|\s{100}")
# One pipeline serves all the threads of a Dask worker, and spaCy's vocabulary is not thread-safe.
PIPELINE_LOCK = threading.RLock()


def small_model(lang: str | None) -> str:
    return f"{lang}_core_{'web' if lang in ('en', 'zh') else 'news'}_sm"


def choose_model(model: str | None, lang: str) -> str:
    """The model that was asked for, else the language's small one, else a blank pipeline."""
    if model is not None:
        return f"blank:{lang}" if model == "blank" else model
    if spacy.util.is_package(small_model(lang)):
        logger.info("Using the model %s", small_model(lang))
        return small_model(lang)
    logger.info("Using a blank pipeline, with no parser: %s is not installed", small_model(lang))
    return f"blank:{lang}"


def load_model(model: str | Path, exclude: Iterable[str] = ()) -> Language:
    try:
        return spacy.load(model, exclude=list(exclude))
    except FeatlexError:
        raise
    except Exception as error:  # each part of a damaged pipeline fails in its own way
        hint = "" if Path(model).exists() else f" To get a model: python -m spacy download {model}"
        if str(model).startswith("blank:"):
            hint = " For a language that spaCy lacks, use the code xx"
        raise FeatlexError(f"cannot load the pipeline {model}: {error}{hint}") from None


def blank_pipeline(lang: str) -> Language:
    try:
        return spacy.blank(lang)
    except ImportError as error:
        raise FeatlexError(f"spaCy cannot tokenise the language {lang!r}: {error}") from None


def load_language(model: str, lang: str, exclude: Iterable[str] = ()) -> Language:
    nlp = load_model(model, exclude)
    if nlp.lang != lang:
        raise FeatlexError(f"the model {model} is for {nlp.lang!r}, not {lang!r}: set --lang")
    return nlp


@lru_cache(maxsize=2)
def shared_parser(model: str, lang: str) -> Language:
    """One copy per process, without the components that constructions do not need."""
    return load_language(model, lang, ["ner", "lemmatizer", "senter"])


def can_parse(nlp: Language) -> bool:
    return any("token.dep" in nlp.get_pipe_meta(name).assigns for name in nlp.component_names)


def spread(reviews: Iterable[Review], characters: int) -> list[Review]:
    """Evenly spaced reviews with at most so many characters, since a file may be sorted."""
    kept: list[Review] = []
    size, stride = 0, 1
    for number, review in enumerate(reviews):
        if number % stride == 0:
            kept.append(review)
            size += min(len(review.text), LONGEST_PIECE)
        if size > characters:
            kept, stride = kept[::2], stride * 2
            size = sum(min(len(each.text), LONGEST_PIECE) for each in kept)
    return kept


def sample(reviews: Iterable[Review], characters: int) -> list[Review]:
    """The first reviews, cut to a length that parses, with their personal details masked."""
    kept, size = [], 0
    for review in reviews:
        kept.append(Review(mask_details(review.text[:LONGEST_PIECE])))
        if (size := size + len(kept[-1].text)) > characters:
            break
    return kept


def spread_sample(reviews: Iterable[Review], characters: int) -> list[Review]:
    return sample(spread(reviews, characters), characters)


def pieces(text: str) -> Iterator[tuple[int, str]]:
    """A text in parts that spaCy takes in its stride, with their offsets. Most stay whole."""
    runs = [run.end() for run in _LONG_RUN.finditer(text)]
    for start, stop in pairwise([0, *runs, len(text)]):
        while start < stop:
            low, end = start + LONGEST_PIECE // 2, min(start + LONGEST_PIECE, stop)
            if end < stop:
                cuts = (text.rfind(mark, low, end) + len(mark) for mark in ("\n", ". ", " "))
                end = next((cut for cut in cuts if cut > low), end)
            if not text[start:end].isspace():
                yield start, text[start:end]
            start = end


def parse(nlp: Language, texts: Iterable[str]) -> Iterator[Doc]:
    """Run the components that come before ours, but not the slow ones that we have no use for.

    `spacy train` disables frozen components while it initialises ours, so those run as well.
    """
    docs: Any = map(nlp.make_doc, texts)
    for name, component in cast(Any, nlp.components):
        factory = nlp.get_pipe_meta(name).factory
        if factory.startswith("featlex_"):
            break
        if factory not in ("ner", "senter"):
            batches = hasattr(component, "pipe")
            docs = component.pipe(docs, batch_size=BATCH_SIZE) if batches else map(component, docs)
    return docs


def parse_pieces(nlp: Language, texts: Iterable[str]) -> Iterator[Doc]:
    return parse(nlp, (piece for text in texts for _, piece in pieces(text)))
