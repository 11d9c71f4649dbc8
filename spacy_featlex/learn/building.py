"""Everything in one step: reviews and annotations in, a spaCy pipeline out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from spacy.language import Language

from ..components.glued import split_glued_sentences
from ..components.opinions import OpinionExtractor
from ..components.orientation import OrientationTagger
from ..corpus import as_annotated
from ..corpus.corrections import Correction, as_corrections
from ..errors import FeatlexError, logger
from ..extraction.scorers import Scorers
from ..grammar import Grammar, get_grammar
from ..lexicon.features import Features, FeaturesLike, as_features
from ..lexicon.graph import Graph
from ..lexicon.lexicon import Lexicon
from ..lexicon.usage import Usage
from ..outputs import replace_folder
from .counting import count_usage
from .discovery import discover
from .induction import induce
from .kept import Kept
from .lexicons import corrected_values, expand
from .mining import mine_graph
from .models import can_parse, choose_model, load_language, parse, sample
from .training import is_enough_to_train, train_extractor

_DISCOVERY_CHARACTERS = 600_000


@dataclass
class Built:
    nlp: Language
    lexicon: Lexicon
    kept: Kept

    def save(self, path: str | Path) -> None:
        """Write a folder for `spacy.load`, which also keeps what a later build can reuse."""
        with replace_folder(path) as folder:
            self.nlp.to_disk(folder)
            self.kept.save(folder)


def build(
    reviews: Iterable[Any] | None = None,
    annotated: Iterable[Any] = (),
    *,
    features: FeaturesLike = None,
    corrections: Iterable[Any] = (),
    prior: Lexicon | None = None,
    kept: Kept | None = None,
    method: str | None = None,
    model: str | None = None,
    lang: str = "en",
    rules: Mapping[str, Any] | None = None,
    parse: str = "windows",
    jobs: int = 1,
    scheduler: str | None = None,
) -> Built:
    """Induce, mine, expand, train and assemble. Reviews, annotations or both will do.

    Reviews and corrections add to what was `kept`. Anything else that is given replaces it.
    """
    old = kept or Kept(Graph(lang=lang))
    given = {"method": method, "model": model, "rules": rules and dict(rules)}
    settings: dict[str, Any] = {"method": "combined", "model": None, "rules": {}, **old.settings}
    settings |= {name: value for name, value in given.items() if value}
    method, rules = str(settings["method"]), settings["rules"]
    grammar = get_grammar(lang, rules)
    texts = list(as_annotated(annotated)) or old.annotated
    if method == "paper" and not texts:
        raise FeatlexError("the paper's method starts from annotations: give --annotated")
    if isinstance(reviews, Iterator):
        reviews = list(reviews)  # They are read more than once.
    if reviews is not None and not sample(reviews, 0):
        raise FeatlexError("there is no text in the reviews")

    model = choose_model(settings["model"], lang)
    nlp = load_language(model, lang)
    named = as_features(features) or old.features
    if can_parse(nlp):
        split_glued_sentences(nlp)
        if reviews is not None and not named and not is_enough_to_train(texts):
            named = discover_features(reviews, nlp, rules=rules)
    induced = induce(texts, features=named, method=method, lang=lang, rules=rules)
    new = Kept(old.graph, Usage(), named, texts, prior=prior or old.prior, settings=settings)
    new.corrections = _latest(old.corrections, as_corrections(corrections), grammar)
    corrected_values(new.corrections, induced, grammar)  # A slip should not wait for the mining.

    new.usage += old.usage
    if reviews is not None:
        work: dict[str, Any] = {"lang": lang, "rules": rules, "jobs": jobs, "scheduler": scheduler}
        new.graph = old.graph + mine_graph(reviews, parse=parse, model=model, **work)
        if method != "paper":
            new.usage += count_usage(reviews, features=induced.feature_words, **work)
    lexicon = expand(
        induced,
        new.graph,
        usage=new.usage,
        prior=new.prior,
        corrections=new.corrections,
        rules=rules,
    )

    if old.scorers and texts is old.annotated and settings == old.settings:
        new.scorers = old.scorers
    elif texts and can_parse(nlp):
        vectors = old.scorers.vectors
        new.scorers = train_extractor(
            texts, lexicon, nlp, reviews=reviews or (), vectors=vectors, rules=rules
        )
    _assemble(nlp, lexicon, new.scorers, dict(rules or {}))
    return Built(nlp, lexicon, new)


def _latest(old: list[Correction], new: list[Correction], grammar: Grammar) -> list[Correction]:
    renewed = {(grammar.term(correction.term), correction.feature) for correction in new}
    return [c for c in old if renewed.isdisjoint([(c.term, c.feature), (c.term, "")])] + new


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
