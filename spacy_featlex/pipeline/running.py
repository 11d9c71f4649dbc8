"""Running a pipeline over reviews, here or on workers."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, count, tee
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_config

from ..corpus.screening import mark_foreign
from ..errors import FeatlexError, faults_of, logger, quoted
from ..opinions.encoder.loading import has_encoder
from ..parallel import Workers, batched
from ..parsing import BATCH_SIZE, LONGEST_PIECE, PIPELINE_LOCK, load_model, pieces, small_model
from ..records import GENERAL, OTHER, Placed, Review, stored_opinions
from .base import PARSER
from .extensions import CLASS_TERMS
from .opinions import OpinionExtractor
from .orientation import OrientationTagger

_BATCH = 60_000
_UNNEEDED = ("ner", "featlex_conjunctions")
_PARSING = (*PARSER, "tok2vec", "transformer", "lemmatizer")  # The encoder needs none of it.
_OURS = "featlex_orientation", "featlex_opinions"
Answer = tuple[list[Placed], dict[str, Any]]  # a review's opinions, and its classes


def extract(
    pipeline: Language | str | Path,
    reviews: Iterable[Any],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Review]:
    """Stream each review with its opinions, in order. For `jobs` or `scheduler`, give a folder."""
    # Loading it here fails early, and forked workers inherit it.
    nlp = extracting_pipeline(pipeline)
    if not isinstance(pipeline, Language):
        work = partial(_saved_answers, _saved(pipeline))
    elif jobs > 1 or scheduler:
        raise FeatlexError("workers load the pipeline themselves: save it, and give its path")
    else:
        work = partial(_answers, nlp, is_ours=False)
    lang = str(nlp.lang) if _has(nlp, "featlex_opinions") else "xx"
    taggers = (pipe for _, pipe in nlp.pipeline if isinstance(pipe, OrientationTagger))
    idle = {feature for tagger in taggers for feature in tagger.lexicon.features} - {GENERAL, OTHER}
    number = 0
    given, sent = tee(mark_foreign(reviews, lang))
    with Workers(jobs, scheduler) as workers:
        readable = (Review("") if is_foreign else review for review, is_foreign in sent)
        answers = chain.from_iterable(workers.map_reviews(work, readable, _BATCH, "Extracting"))
        for number, (opinions, classes), (review, _) in zip(count(1), answers, given):
            idle.difference_update(opinion.feature for opinion in opinions)
            yield replace(review, id=review.id or str(number), opinions=opinions, classes=classes)
    if idle and number > 1:  # One text, as `explain` gives, cannot be about everything.
        logger.info(f"These features caught no opinion: {quoted(sorted(idle))}")


def extracting_pipeline(pipeline: Language | str | Path) -> Language:
    if isinstance(pipeline, Language):
        return _checked(pipeline)
    return _shared_pipeline(*_saved(pipeline))


def encoder_component(nlp: Language) -> OpinionExtractor | None:
    return next((p for _, p in nlp.pipeline if isinstance(p, OpinionExtractor) and p.encoder), None)


def _saved(pipeline: str | Path) -> tuple[str, int]:
    """A Dask worker outlives a rebuild, so its copy is kept by the time of the build."""
    path = Path(pipeline).resolve()
    return (str(path), path.stat().st_mtime_ns) if path.exists() else (str(pipeline), 0)


def _has(nlp: Language, *factories: str) -> list[str]:
    return [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory in factories]


def _checked(nlp: Language) -> Language:
    if not _has(nlp, "featlex_opinions", "featlex_textcat"):
        raise FeatlexError(
            "this pipeline extracts nothing: it has no featlex_opinions, which needs an encoder or "
            f"a parser. Run `python -m spacy download {small_model(nlp.lang)}`, and build again"
        )
    return nlp


@lru_cache(maxsize=1)
def _shared_pipeline(path: str, built: int) -> Language:
    # Loading the parser takes a moment, which is wasted unless a pipe of the user's needs it.
    is_alone = has_encoder(Path(path, "featlex_opinions")) and _has_only_known_pipes(Path(path))
    parser = _PARSING if is_alone else ()
    return _checked(load_model(path, [*_UNNEEDED, *parser, "senter"]))


def _has_only_known_pipes(folder: Path) -> bool:
    with faults_of(folder, "cannot load the pipeline"):
        names = load_config(folder / "config.cfg")["nlp"]["pipeline"]
    return {*names} <= {*_UNNEEDED, *_PARSING, *_OURS, "senter"}


def _saved_answers(saved: tuple[str, int], reviews: list[Review]) -> list[Answer]:
    with PIPELINE_LOCK:
        return _answers(_shared_pipeline(*saved), reviews, is_ours=True)


def _answers(nlp: Language, reviews: list[Review], *, is_ours: bool) -> list[Answer]:
    if _has(nlp, "featlex_textcat"):
        nlp.max_length = max([nlp.max_length, *(len(review.text) + 1 for review in reviews)])
        return [(stored_opinions(doc), _classes(doc)) for doc in nlp.pipe(r.text for r in reviews)]
    answers: list[Answer] = [([], {}) for _ in reviews]
    parts = []
    for review, (opinions, _) in zip(reviews, answers, strict=True):
        if review.doc is not None and review.doc.has_annotation("DEP"):
            for name in _has(nlp, *_OURS):
                nlp.get_pipe(name)(review.doc)
            opinions += stored_opinions(review.doc)
        else:
            parts += [(piece, offset, opinions) for offset, piece in pieces(review.text)]
    # Memory grows with the text in a batch, however few reviews that is, and the parser's steeply.
    size = _BATCH + LONGEST_PIECE if encoder_component(nlp) else LONGEST_PIECE
    for batch in batched(parts, size, lambda part: len(part[0])):
        found = _opinions(nlp, [piece for piece, _, _ in batch], is_ours)
        for own, (_, offset, opinions) in zip(found, batch, strict=True):
            opinions += (opinion.shifted(offset) for opinion in own) if offset else own
    return answers


def _opinions(nlp: Language, texts: list[str], is_ours: bool) -> list[list[Placed]]:
    component = encoder_component(nlp)
    if component and nlp.pipe_names == _has(nlp, *_UNNEEDED, *_PARSING, *_OURS):
        # No pipe of the user's wants to see a Doc.
        return component.by_encoder()(texts)
    # A memory zone keeps the vocabulary from growing with the input.
    with nlp.memory_zone() if is_ours else nullcontext():
        docs = nlp.pipe(texts, batch_size=BATCH_SIZE, disable=_has(nlp, *_UNNEEDED))
        return list(map(stored_opinions, docs))


def _classes(doc: Doc) -> dict[str, Any]:
    cats = {name: round(share, 4) for name, share in doc.cats.items()}
    label = max(cats, key=doc.cats.__getitem__)
    return {"label": label, "cats": cats, "terms": list(doc.user_data[CLASS_TERMS])}
