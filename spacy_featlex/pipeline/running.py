"""Running a pipeline over reviews, here or on workers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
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

BATCH = 60_000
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
    return extracted(pipeline, reviews, Workers(jobs, scheduler), {})


def extracted(
    pipeline: Language | str | Path,
    reviews: Iterable[Any],
    workers: Workers,
    known: Mapping[str, list[Placed]],
) -> Iterator[Review]:
    """As `extract`, with the opinions of some texts `known` already."""
    # Loading it here fails early, and forked workers inherit it.
    nlp, work = extracting_pipeline(pipeline), on_workers(answers, pipeline, workers)
    lang = str(nlp.lang) if _has(nlp, "featlex_opinions") else "xx"
    taggers = (pipe for _, pipe in nlp.pipeline if isinstance(pipe, OrientationTagger))
    idle = {feature for tagger in taggers for feature in tagger.lexicon.features} - {GENERAL, OTHER}
    number = 0
    given, sent = tee(mark_foreign(reviews, lang))
    with workers:
        unread = (Review("") if is_foreign or r.text in known else r for r, is_foreign in sent)
        found = chain.from_iterable(workers.map_reviews(work, unread, BATCH, "Extracting"))
        for number, (opinions, classes), (review, _) in zip(count(1), found, given):
            opinions = known.get(review.text, opinions)
            idle.difference_update(opinion.feature for opinion in opinions)
            yield replace(review, id=review.id or str(number), opinions=opinions, classes=classes)
    if idle and number > 1:  # One text, as `explain` gives, cannot be about everything.
        logger.info(f"These features caught no opinion: {quoted(sorted(idle))}")


def extracting_pipeline(pipeline: Language | str | Path) -> Language:
    if isinstance(pipeline, Language):
        return _checked(pipeline)
    return _shared_pipeline(*_saved(pipeline))


def opinions_component(nlp: Language) -> OpinionExtractor | None:
    return next((pipe for _, pipe in nlp.pipeline if isinstance(pipe, OpinionExtractor)), None)


def encoder_component(nlp: Language) -> OpinionExtractor | None:
    return component if (component := opinions_component(nlp)) and component.encoder else None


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


def on_workers(
    function: Callable[..., Any], pipeline: Language | str | Path, workers: Workers
) -> Callable[[list[Review]], Any]:
    """`function` takes a pipeline and reviews, and `is_ours` if nobody else holds that pipeline."""
    if not isinstance(pipeline, Language):
        return partial(_with_saved, function, _saved(pipeline))
    if workers.jobs > 1 or workers.scheduler:
        raise FeatlexError("workers load the pipeline themselves: save it, and give its path")
    return partial(function, pipeline, is_ours=False)


def _with_saved(function: Callable[..., Any], saved: tuple[str, int], reviews: list[Review]) -> Any:
    with PIPELINE_LOCK:
        return function(_shared_pipeline(*saved), reviews, is_ours=True)


def answers(nlp: Language, reviews: list[Review], *, is_ours: bool) -> list[Answer]:
    if _has(nlp, "featlex_textcat"):
        nlp.max_length = max([nlp.max_length, *(len(review.text) + 1 for review in reviews)])
        return [(stored_opinions(doc), _classes(doc)) for doc in nlp.pipe(r.text for r in reviews)]
    results: list[Answer] = [([], {}) for _ in reviews]
    parts = []
    for review, (opinions, _) in zip(reviews, results, strict=True):
        if review.doc is not None and review.doc.has_annotation("DEP"):
            for name in _has(nlp, *_OURS):
                nlp.get_pipe(name)(review.doc)
            opinions += stored_opinions(review.doc)
        else:
            parts += [(piece, offset, opinions) for offset, piece in pieces(review.text)]
    # Memory grows with the text in a batch, however few reviews that is, and the parser's steeply.
    size = BATCH + LONGEST_PIECE if encoder_component(nlp) else LONGEST_PIECE
    for batch in batched(parts, size, lambda part: len(part[0])):
        found = _opinions(nlp, [piece for piece, _, _ in batch], is_ours)
        for own, (_, offset, opinions) in zip(found, batch, strict=True):
            opinions += (opinion.shifted(offset) for opinion in own) if offset else own
    return results


def _opinions(nlp: Language, texts: list[str], is_ours: bool) -> list[list[Placed]]:
    component = encoder_component(nlp)
    if component and nlp.pipe_names == _has(nlp, *_UNNEEDED, *_PARSING, *_OURS):
        # No pipe of the user's wants to see a Doc.
        return component.of_texts(texts)
    # A memory zone keeps the vocabulary from growing with the input.
    with nlp.memory_zone() if is_ours else nullcontext():
        docs = nlp.pipe(texts, batch_size=BATCH_SIZE, disable=_has(nlp, *_UNNEEDED))
        return list(map(stored_opinions, docs))


def _classes(doc: Doc) -> dict[str, Any]:
    cats = {name: round(share, 4) for name, share in doc.cats.items()}
    label = max(cats, key=doc.cats.__getitem__)
    return {"label": label, "cats": cats, "terms": list(doc.user_data[CLASS_TERMS])}
