"""Everything in one step: reviews and annotations in, a spaCy pipeline out."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language

from .corpus.in_memory import as_annotated
from .corpus.screening import main_language
from .errors import FeatlexError, logger
from .kept import DEFAULT_SETTINGS, Kept, spared_files
from .lexicon.corrections import as_corrections
from .lexicon.features import FEATURES_FILE, FeaturesLike, as_features, features_to_bytes
from .lexicon.learn.induction import induce
from .lexicon.learn.methods import corrected_values, expand
from .lexicon.learn.scanning import scan
from .lexicon.lexicon import EXAMPLES_FILE, Lexicon
from .opinions.discovery import discover_features, near_targets
from .opinions.encoder.choosing import choose_encoder, if_extracting
from .opinions.encoder.encoder import Encoder
from .opinions.model.scorers import SavedScorers, Scorers
from .opinions.model.training import is_enough_to_train, train_scorers
from .opinions.training import train_extractor
from .parallel import Workers
from .parsing import can_parse, choose_model, load_language
from .pipeline.publishing import credit_sources
from .pipeline.tokenizer import split_glued_sentences
from .records import Review
from .storage.jsonl import read_bytes
from .storage.private import PIPELINE, PRIVATE, private_folder
from .storage.safe_writes import replace_folder
from .themes.editing import write_themes
from .themes.themes import Themes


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
    encoder: str | Path | None = None,
    lang: str | None = None,
    rules: Mapping[str, Any] | None = None,
    parse: str = "windows",
    jobs: int = 1,
    scheduler: str | None = None,
) -> "Built":
    """Discover, induce, mine, expand, train and assemble. Reviews, annotations or both will do.

    Reviews, annotations and corrections add to what was `kept`. Anything else replaces it.
    """
    if isinstance(reviews, Iterator):
        reviews = list(reviews)  # Discovering features reads them too.
    given = Kept(features=as_features(features), prior=prior)
    given.annotated, given.corrections = list(as_annotated(annotated)), as_corrections(corrections)
    given.settings = {"method": method, "model": model, "rules": dict(rules or {})}
    given.settings["encoder"] = encoder and str(encoder)
    given.settings["lang"] = lang or _language(kept, given, reviews)
    new = (kept or Kept()).updated(given)
    new.settings = DEFAULT_SETTINGS | new.settings
    lang, method, grammar = str(new.settings["lang"]), str(new.settings["method"]), new.grammar
    model, rules = choose_model(new.settings["model"], lang), grammar.rules.extra
    new.graph.lang = lang
    if method == "paper" and not new.annotated:
        raise FeatlexError("the paper's method starts from annotations: give --annotated")

    nlp = load_language(model, lang)
    chosen = choose_encoder(encoder or new.earlier_encoder, lang)
    extracting = if_extracting(chosen)
    new.themes = _carried(new.themes, extracting)
    if can_parse(nlp):
        split_glued_sentences(nlp)
    if reviews is not None and (extracting or can_parse(nlp)):
        if not new.features and not _name_the_features(new.annotated, bool(extracting)):
            found = discover_features(reviews, nlp, encoder=extracting, rules=rules, jobs=jobs)
            new.features = new.discovered = found
        if new.features and chosen and not extracting:
            new.settings["near"] = near_targets(new.features, reviews, nlp, chosen, grammar)
    if not chosen:
        new.settings.pop("near", None)
    features = new.features_with_near_targets
    induced = induce(new.annotated, features=features, method=method, lang=lang, rules=rules)
    for feature in filter(None, (c.feature for c in kept.corrections)) if kept else ():
        induced.feature_words.setdefault(feature, [])  # A correction outlives a change of features.
    corrected_values(new.corrections, induced, grammar)  # A slip should not wait for the mining.

    head: list[Review] = []
    if reviews is not None:
        counted = None if method == "paper" else induced.feature_words
        workers = Workers(jobs, scheduler)
        graph, usage, head = scan(reviews, grammar, workers, parse, model, counted, new.seen)
        if not (head or new.seen):
            raise FeatlexError("there is no text in the reviews")
        new.graph, new.usage = new.graph + graph, new.usage + usage
    evidence: Any = {"usage": new.usage, "prior": new.prior, "corrections": new.corrections}
    lexicon = expand(induced, new.graph, rules=rules, **evidence)
    scorers: SavedScorers = Scorers()
    if new.annotated and extracting:
        scorers = train_extractor(
            new.annotated, lexicon, encoder=extracting, features=features, rules=rules
        )
    elif new.annotated and can_parse(nlp):
        helps: Any = {"reviews": head, "vectors": new.scorers.vectors, "rules": rules}
        scorers = new.scorers = new.scorers or train_scorers(new.annotated, lexicon, nlp, **helps)
    nlp = _assemble(nlp, lexicon, extracting, scorers, new.themes, rules)
    return Built(credit_sources(nlp, model), lexicon, new)


def _name_the_features(annotated: list[Review], has_encoder: bool) -> bool:
    """Whether annotations can stand for the list. The encoder has nothing else to file under."""
    features = {opinion.feature for text in annotated for opinion in text.opinions}
    return is_enough_to_train(annotated) and (len(features) > 2 or not has_encoder)


def _carried(themes: Themes | None, encoder: Encoder | None) -> Themes | None:
    """A theme's vector means something only to the encoder that gave it."""
    if not themes or themes.encoder == (encoder and encoder.checksum):
        return themes
    if themes.is_edited:
        raise FeatlexError(
            "the edited themes came from another --encoder: use that, or add --fresh --force"
        )
    logger.info("The earlier themes are dropped, since they were learned with another encoder")
    return None


def _language(kept: Kept | None, given: Kept, reviews: Iterable[Any] | None) -> str:
    earlier = kept.settings.get("lang") if kept else None
    return earlier or main_language(given.annotated if reviews is None else reviews)[0]


def _assemble(
    nlp: Language,
    lexicon: Lexicon,
    encoder: Encoder | None,
    scorers: SavedScorers,
    themes: Themes | None,
    rules: dict[str, Any],
) -> Language:
    for name in [name for name in nlp.component_names if name.startswith("featlex_")]:
        nlp.remove_pipe(name)
    nlp.add_pipe("featlex_conjunctions", config={"rules": rules})
    nlp.add_pipe("featlex_orientation", config={"rules": rules}).load_lexicon(lexicon)  # type: ignore[attr-defined]
    if "ner" in nlp.pipe_names:
        nlp.disable_pipe("ner")  # Nothing of ours reads entities.
    if encoder or can_parse(nlp):
        opinions: Any = nlp.add_pipe("featlex_opinions")
        (opinions.load_encoder(encoder) if encoder else opinions).load_scorers(scorers)
        opinions.load_themes(themes)
    else:
        logger.info(
            "With no encoder or parser the pipeline gives orientations, but extracts no opinions"
        )
    return nlp


@dataclass
class Built:
    nlp: Language
    lexicon: Lexicon
    kept: Kept

    def __post_init__(self) -> None:
        # spaCy saves every word that `nlp` has read, and it may yet read reviews.
        self._strings = sorted(self.nlp.vocab.strings)

    def save(self, path: str | Path, *, force: bool = False, fresh: bool = False) -> None:
        """Write a folder for `spacy.load`, and beside it the private one for rebuilding.

        Only with `fresh` may it replace a build whose annotations or corrections it lacks.
        """
        if not (force or fresh):
            self.kept.check_holds(Kept.hand_work(path), path)
        spared = spared_files(path, self.kept.features, self.kept.themes)
        with (
            replace_folder(path, PIPELINE, force=force, spared=spared) as folder,
            replace_folder(private_folder(path), PRIVATE, force=force) as private,
        ):
            self.nlp.to_disk(folder)
            srsly.write_json(folder / "vocab" / "strings.json", self._strings)
            kept_as_is = read_bytes(Path(path, FEATURES_FILE)) if FEATURES_FILE in spared else None
            features = kept_as_is or features_to_bytes(self.kept.features)
            (folder / FEATURES_FILE).write_bytes(features)
            if self.kept.themes:
                write_themes(self.kept.themes, folder, Path(path))
            (private / EXAMPLES_FILE).write_bytes(self.lexicon.examples_to_bytes())
            self.kept.save(private)
