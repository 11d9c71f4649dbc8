"""Everything in one step: reviews and annotations in, a spaCy pipeline out."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

import srsly
from spacy.language import Language

from ..components.glued import split_glued_sentences
from ..components.opinions import OpinionExtractor
from ..components.orientation import OrientationTagger
from ..corpus import as_annotated
from ..corpus.corrections import Correction, as_corrections
from ..errors import FeatlexError, file_error, logger
from ..extraction import scorers as scorer_files
from ..extraction.scorers import Scorers
from ..grammar import get_grammar
from ..lexicon import graph as graph_files
from ..lexicon import usage as usage_files
from ..lexicon.features import FEATURES_FILE, Features, FeaturesLike, as_features, write_features
from ..lexicon.graph import Graph
from ..lexicon.lexicon import Lexicon
from ..lexicon.usage import Usage
from ..outputs import replace_folder
from .counting import count_usage
from .discovery import discover
from .induction import induce
from .lexicons import expand
from .mining import mine_graph
from .models import can_parse, choose_model, load_language, parse, sample
from .training import train_extractor

_DISCOVERY_CHARACTERS = 600_000


@dataclass
class Kept:
    """What was learned from reviews, which a later build can use without reading them again."""

    graph: Graph
    usage: Usage
    features: Features
    vectors: dict[str, list[int]]
    corrections: list[Correction] = field(default_factory=list)

    @classmethod
    def load(cls, *paths: str | Path, lang: str = "en") -> "Kept":
        """Add up graph files, and the folders that `featlex build` wrote."""
        kept = cls(Graph(lang=lang), Usage(), {}, {})
        for path in map(Path, paths):
            kept.graph += Graph.load(path)
            if (file := path / usage_files.FILE_NAME).exists():
                kept.usage += Usage.load(file)
            if (file := path / FEATURES_FILE).exists():
                kept.features |= as_features(file)
            if (file := path / "featlex_opinions" / scorer_files.FILE_NAME).exists():
                kept.vectors = Scorers.load(file).vectors
            if path.is_dir():
                entries = (e for e in Lexicon.load(path) if "correction" in e.sources)
                kept.corrections += (
                    Correction(e.term, e.feature or "", e.orientation, str(path)) for e in entries
                )
        return kept


@dataclass
class Built:
    nlp: Language
    lexicon: Lexicon
    kept: Kept

    def save(self, path: str | Path) -> None:
        """Write a folder for `spacy.load`, with the graph, the usage counts and the features."""
        with replace_folder(path) as folder:
            write_features(self.kept.features, folder / FEATURES_FILE)
            checksum = zlib.crc32((folder / FEATURES_FILE).read_bytes())
            self.nlp.meta["featlex_features_checksum"] = checksum
            self.nlp.to_disk(folder)
            self.kept.graph.save(folder / graph_files.FILE_NAME)
            self.kept.usage.save(folder / usage_files.FILE_NAME)


def build(
    reviews: Iterable[Any] | None = None,
    annotated: Iterable[Any] = (),
    *,
    features: FeaturesLike = None,
    corrections: Iterable[Any] = (),
    prior: Lexicon | None = None,
    kept: Kept | None = None,
    method: str = "combined",
    model: str | None = None,
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    parse: str = "windows",
    jobs: int = 1,
    scheduler: str | None = None,
) -> Built:
    """Induce, mine, expand, train and assemble. Reviews, annotations or both will do."""
    texts, corrections = list(as_annotated(annotated)), as_corrections(corrections)
    if method == "paper" and not texts:
        raise FeatlexError("the paper's method starts from annotations: give --annotated")
    if isinstance(reviews, Iterator):
        reviews = list(reviews)  # They are read more than once.
    grammar = get_grammar(lang, rules)
    old = kept or Kept.load(lang=lang)
    renewed = {grammar.term(correction.term) for correction in corrections}
    corrections = [c for c in old.corrections if c.term not in renewed] + corrections
    named = as_features(features) or old.features
    model = choose_model(model, lang)
    nlp = load_language(model, lang)
    if can_parse(nlp):
        split_glued_sentences(nlp)
        if reviews is not None and not (named or texts):
            named = discover_features(reviews, nlp, rules=rules)
    induced = induce(texts, features=named, method=method, lang=lang, rules=rules)
    expand(
        induced, corrections=corrections, sources=(), prior=Lexicon(), rules=rules
    )  # Fail early.
    graph, usage = old.graph, Usage()
    usage += old.usage
    if reviews is not None:
        work: dict[str, Any] = {"lang": lang, "rules": rules, "jobs": jobs, "scheduler": scheduler}
        graph = graph + mine_graph(reviews, parse=parse, model=model, **work)
        if method != "paper":
            usage += count_usage(reviews, features=induced.feature_words, **work)
    lexicon = expand(induced, graph, usage=usage, prior=prior, corrections=corrections, rules=rules)
    scorers = Scorers()
    if texts and can_parse(nlp):
        scorers = train_extractor(
            texts, lexicon, nlp, reviews=reviews or (), vectors=old.vectors, rules=rules
        )
    _assemble(nlp, lexicon, scorers, dict(rules or {}))
    return Built(nlp, lexicon, Kept(graph, usage, named, scorers.vectors, corrections))


def check_features_unedited(folder: Path) -> None:
    """Refuse to build over a features file that someone has worked on since it was written."""
    file, meta = folder / FEATURES_FILE, folder / "meta.json"
    if not (file.exists() and meta.exists()):
        return
    if zlib.crc32(file.read_bytes()) != srsly.read_json(meta).get("featlex_features_checksum"):
        raise file_error(file, None, "this was edited: give it as --features, or delete it")


def discover_features(
    reviews: Iterable[Any], nlp: Language, *, rules: Mapping[str, Any] | None = None
) -> Features:
    """Features from the targets of the opinions in a sample, which `nlp` parses."""
    docs = parse(
        nlp, (review.text for review in sample(reviews, _DISCOVERY_CHARACTERS, spread=True))
    )
    features = discover(docs, get_grammar(str(nlp.lang), rules))
    logger.info("Discovered %d features: %s", len(features), ", ".join(features))
    return features


def _assemble(nlp: Language, lexicon: Lexicon, scorers: Scorers, rules: dict[str, Any]) -> None:
    for name in [name for name in nlp.component_names if name.startswith("featlex_")]:
        nlp.remove_pipe(name)
    nlp.add_pipe("featlex_conjunctions", config={"rules": rules})
    tagger = nlp.add_pipe("featlex_orientation", config={"rules": rules})
    cast(OrientationTagger, tagger).load_lexicon(lexicon)
    if can_parse(nlp):
        # The tokenizer already splits glued sentences, and is saved so.
        extractor = nlp.add_pipe("featlex_opinions", config={"split_glued": False})
        cast(OpinionExtractor, extractor).load_scorers(scorers)
    else:
        logger.info("With no parser the pipeline gives orientations, but extracts no opinions")
    nlp.meta.update(name="featlex", description=f"An opinion lexicon on {nlp.meta['name']}")
