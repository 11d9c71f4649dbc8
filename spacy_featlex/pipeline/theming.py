"""Learning a pipeline's themes from a sample of reviews, and putting them in its folder."""

import os
import shutil
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language

from ..corpus.screening import screened
from ..errors import FeatlexError
from ..lexicon.features import FEATURES_FILE
from ..parallel import Workers
from ..parsing import pieces, spread
from ..records import Placed, Review
from ..storage.private import PIPELINE
from ..storage.safe_writes import replace_folder
from ..themes.editing import THEMES_FILE, holds_edits, saved_themes, write_themes
from ..themes.learning import SAMPLE_CHARACTERS, learn
from ..themes.points import Point, point_reader
from ..themes.themes import Themes
from .running import BATCH, answers, extracting_pipeline, on_workers, opinions_component


class Sampled(NamedTuple):
    """`known` has the sample's opinions by their text, which need not be extracted again."""

    themes: Themes
    known: dict[str, list[Placed]]
    is_everything: bool


def learn_themes(
    pipeline: Language | str | Path,
    reviews: Iterable[Any],
    *,
    fresh: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Themes:
    """The pipeline's themes, unless `fresh`, and the new ones in a sample of these reviews."""
    return themes_of_sample(pipeline, reviews, fresh, Workers(jobs, scheduler)).themes


def themes_of_sample(
    pipeline: Language | str | Path, reviews: Iterable[Any], fresh: bool, workers: Workers
) -> Sampled:
    nlp = extracting_pipeline(pipeline)
    if not (component := opinions_component(nlp)):
        raise FeatlexError("themes are made of opinions, and this pipeline has no featlex_opinions")
    is_saved = not isinstance(pipeline, Language) and Path(pipeline).is_dir()
    earlier = None if fresh else is_saved and saved_themes(Path(str(pipeline))) or component.themes
    numbers = count()
    counted = (r for r, _ in zip(screened(reviews, str(nlp.lang)), numbers, strict=False))
    if not (chosen := spread(counted, SAMPLE_CHARACTERS)):
        raise FeatlexError("there is no text in the reviews")
    sample = [Review(next(pieces(review.text))[1]) for review in chosen]
    work = on_workers(_read, pipeline, workers)
    with workers:
        batches = workers.map_reviews(work, sample, BATCH, "Finding opinions")
        found, points, gists = zip(*batches, strict=True)
    for review, opinions in zip(sample, chain(*found), strict=True):
        review.opinions = opinions
    features, grammar = (component.tagger.lexicon.feature_words, component.tagger.grammar)
    meanings = np.concatenate(gists)
    themes, placed = learn(sample, [*chain(*points)], meanings, grammar, features, earlier)
    themes.encoder = component.encoder.checksum if component.encoder else None
    pairs = zip(chosen, sample, placed, strict=True)
    known = {part.text: opinions for whole, part, opinions in pairs if whole.doc is None}
    is_everything = len(chosen) == next(numbers) and all(r.text in known for r in chosen)
    return Sampled(themes, known, is_everything)


def _read(
    nlp: Language, reviews: list[Review], *, is_ours: bool
) -> tuple[list[list[Placed]], list[Point | None], np.ndarray]:
    """Each review's opinions, and each opinion's point and meaning."""
    component = opinions_component(nlp)
    assert component
    if component.encoder:
        found, gists = component.by_encoder().with_gists(review.text for review in reviews)
    else:
        found = [opinions for opinions, _ in answers(nlp, reviews, is_ours=is_ours)]
        gists = np.zeros((sum(map(len, found)), 0))
    read = (replace(review, opinions=own) for review, own in zip(reviews, found, strict=True))
    return found, [*chain(*map(point_reader(component.tagger.grammar), read))], gists


def save_themes(themes: Themes, pipeline: str | Path, *, force: bool = False) -> None:
    """Put themes in a built pipeline's folder, with the `themes.yml` for editing them."""
    if not (folder := Path(pipeline)).joinpath("featlex_opinions").is_dir():
        raise FeatlexError(f"{pipeline} is no pipeline with featlex_opinions")
    spared = [FEATURES_FILE, *[THEMES_FILE] * holds_edits(themes, folder)]
    with replace_folder(folder, PIPELINE, force=force, spared=spared) as fresh:
        shutil.copytree(folder, fresh, dirs_exist_ok=True)
        write_themes(themes, fresh, folder)
        os.utime(fresh)  # The copy has the old time, by which a loaded pipeline is kept.
