"""Running a pipeline over reviews, here or on workers."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..components.opinions import OpinionExtractor
from ..components.order import small_model
from ..components.textcat import LexiconCategorizer
from ..corpus import AnnotatedOpinion, AnnotatedText, Review
from ..corpus.records import Offsets
from ..errors import FeatlexError
from .models import BATCH_SIZE, PIPELINE_LOCK, load_model, pieces, unneeded
from .workers import Workers

_BATCH = 60_000


@dataclass(slots=True)
class Extracted(AnnotatedText):
    """A review with its opinions, the sentence of each, and its class where there are classes."""

    sentences: list[Offsets] = field(default_factory=list)
    classes: dict[str, Any] = field(default_factory=dict)

    def add(self, doc: Doc, offset: int = 0) -> "Extracted":
        """Take the opinions of a Doc that starts at `offset` in the text."""

        def place(span: Span) -> Offsets:
            return span.start_char + offset, span.end_char + offset

        for feature, target, words, sentence, polarity, score in doc._.opinions:
            said = () if words is None else (place(words),)
            about = None if target is None else place(target)
            self.opinions.append(AnnotatedOpinion(feature, polarity, said, about, score))
            self.sentences.append(place(sentence))
        return self


def extract(
    pipeline: Language | str | Path,
    reviews: Iterable[Any],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Extracted]:
    """Stream each review's opinions, in order. For `jobs` or `scheduler`, give a saved pipeline."""
    if isinstance(pipeline, Language):
        if jobs > 1 or scheduler:
            raise FeatlexError("workers load the pipeline themselves: save it, and give its path")
        work = partial(_extract_batch, _checked(pipeline), False)
    else:
        path = Path(pipeline).resolve()
        # A Dask worker outlives a rebuild, so its copy is kept by the time of the build.
        saved = (str(path), path.stat().st_mtime_ns) if path.exists() else (str(pipeline), 0)
        if not scheduler:
            _shared_pipeline(*saved)  # Fails early, and forked workers inherit it.
        work = partial(_extract_saved, saved)
    numbers = count(1)
    with Workers(jobs, scheduler) as workers:
        for batch in workers.map_reviews(work, reviews, characters=_BATCH, doing="Extracting"):
            for text, number in zip(batch, numbers, strict=False):
                text.id = str(number) if text.id is None else text.id
                yield text


def _checked(nlp: Language) -> Language:
    if not any(isinstance(pipe, OpinionExtractor | LexiconCategorizer) for _, pipe in nlp.pipeline):
        raise FeatlexError(
            "this pipeline extracts nothing: it has no featlex_opinions, which needs a parser. "
            f"Run `python -m spacy download {small_model(nlp.lang)}`, and build it again"
        )
    return nlp


@lru_cache(maxsize=1)
def _shared_pipeline(path: str, built: int) -> Language:
    return _checked(load_model(path, ["ner", "senter", "featlex_conjunctions"]))


def _extract_saved(saved: tuple[str, int], reviews: list[Review]) -> list[Extracted]:
    with PIPELINE_LOCK:
        return _extract_batch(_shared_pipeline(*saved), True, reviews)


def _extract_batch(nlp: Language, is_ours: bool, reviews: list[Review]) -> list[Extracted]:
    texts = [Extracted(r.text, [], r.id, r.columns, r.rating) for r in reviews]
    if any(isinstance(pipe, LexiconCategorizer) for _, pipe in nlp.pipeline):
        nlp.max_length = max([nlp.max_length, *(len(r.text) + 1 for r in reviews)])
        for text, doc in zip(texts, nlp.pipe(r.text for r in reviews), strict=True):
            label = max(doc.cats, key=doc.cats.__getitem__)
            cats = {name: round(share, 4) for name, share in doc.cats.items()}
            text.classes = {
                "label": label,
                "cats": cats,
                "terms": list(doc._.class_terms),
            }
            text.add(doc)
        return texts
    parts = []
    for review, text in zip(reviews, texts, strict=True):
        if review.doc is not None and review.doc.has_annotation("DEP"):
            for name, pipe in nlp.pipeline:
                if nlp.get_pipe_meta(name).factory in ("featlex_orientation", "featlex_opinions"):
                    pipe(review.doc)
            text.add(review.doc)
        else:
            parts += [(piece, (text, offset)) for offset, piece in pieces(review.text)]
    # A memory zone keeps the vocabulary from growing with the input.
    with nlp.memory_zone() if is_ours else nullcontext():
        docs = nlp.pipe((piece for piece, _ in parts), batch_size=BATCH_SIZE, disable=unneeded(nlp))
        for doc, (_, (text, offset)) in zip(docs, parts, strict=True):
            text.add(doc, offset)
    return texts
