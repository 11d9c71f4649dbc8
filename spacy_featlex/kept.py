"""What a build was made from, kept so that a later build loses none of it."""

from dataclasses import dataclass, field, replace
from operator import itemgetter
from pathlib import Path
from typing import Any

from spacy.util import minibatch

from .corpus.annotations.writing import opinion_record
from .corpus.in_memory import as_annotated
from .errors import FeatlexError, file_error
from .lexicon.corrections import Correction
from .lexicon.features import FEATURES_FILE, Features, as_features
from .lexicon.graph import GRAPH_FILE, Graph
from .lexicon.lexicon import Lexicon
from .lexicon.usage import Usage
from .opinions.encoder.loading import NO_ENCODER, has_encoder
from .opinions.model.scorers import SCORERS_FILE, Scorers
from .records import OTHER, Review
from .storage.jsonl import Format, Record, read_bytes
from .storage.private import kept_file, private_folder
from .text.grammar import Grammar, get_grammar
from .themes.editing import THEMES_FILE, holds_edits, saved_themes
from .themes.themes import Themes

FORMAT, SEEN_FORMAT = Format("featlex-build", 1), Format("featlex-seen", 1)
DEFAULT_SETTINGS: dict[str, Any] = {"lang": "en", "method": "combined", "model": None, "rules": {}}
DEFAULT_SETTINGS["encoder"] = None
_BUILD_FILE, _USAGE_FILE, _PRIOR_FILE = "build.jsonl", "usage.jsonl", "prior.jsonl"
_SEEN_FILE = "seen.jsonl"


@dataclass
class Kept:
    """`settings` are the language, method, model, encoder and rules. `discovered` are features that
    nobody chose, and `seen` are the hashes of the reviews that the graph and usage count."""

    graph: Graph = field(default_factory=Graph)
    usage: Usage = field(default_factory=Usage)
    features: Features = field(default_factory=dict)
    discovered: Features = field(default_factory=dict)
    annotated: list[Review] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    prior: Lexicon | None = None
    scorers: Scorers = field(default_factory=Scorers)
    settings: dict[str, Any] = field(default_factory=dict)
    seen: set[int] = field(default_factory=set)
    encoder: Path | None = None  # the folder of an earlier build's
    themes: Themes | None = None

    @classmethod
    def load(cls, *paths: str | Path, lang: str | None = None) -> "Kept":
        """Add up graph files and earlier builds. Of what cannot add, the last one's is taken."""
        total = cls(settings={"lang": lang} if lang else {})
        for path in map(Path, paths):
            part = cls._of_build(path) if path.is_dir() else cls(graph=Graph.load(path))
            part.features = total.features | part.features
            part.settings["lang"] = lang or part.graph.lang
            total = total.updated(part)
        return total

    @classmethod
    def _of_build(cls, folder: Path) -> "Kept":
        """What people gave to a build, and what it counted in the reviews."""
        if not kept_file(folder, _BUILD_FILE).exists():
            missing = private_folder(folder).name
            problem = f"a rebuild needs the folder {missing}, which only `featlex build` writes"
            raise file_error(folder, None, problem)
        kept = cls._of_folder(folder)
        kept.graph, kept.usage = Graph.load(folder), Usage.load(kept_file(folder, _USAGE_FILE))
        if (file := kept_file(folder, _SEEN_FILE)).exists():
            _, batches = SEEN_FORMAT.loads(read_bytes(file), itemgetter("hashes"), file)
            kept.seen.update(*batches)
        return kept

    @classmethod
    def hand_work(cls, folder: str | Path) -> "Kept":
        """What people gave to the build in a folder, if there is one: not what reviews did."""
        kept = cls._of_folder(Path(folder))
        return replace(kept, features={}) if kept.features == kept.discovered else kept

    @classmethod
    def _of_folder(cls, folder: Path) -> "Kept":
        kept, header = cls(), dict[str, Any]()
        if (file := kept_file(folder, _BUILD_FILE)).exists():
            header, records = FORMAT.loads(read_bytes(file), dict, file)
            kept.annotated, kept.settings = list(as_annotated(records)), header.get("settings", {})
            kept.features, kept.discovered = (header.get(k, {}) for k in ("named", "discovered"))
        if (folder / "featlex_orientation").is_dir():
            lexicon = Lexicon.load(folder)
            if not file.exists() and any("annotations" in entry.sources for entry in lexicon):
                problem = f"its annotations are in {file.parent.name}, which is missing"
                raise file_error(folder, None, f"{problem}: put that back, or add --fresh")
            corrected = (entry for entry in lexicon if "correction" in entry.sources)
            kept.corrections = [
                Correction(e.term, e.feature or "", e.orientation, str(folder)) for e in corrected
            ]
            kept.settings["lang"] = lexicon.lang
        if "corrections" in header:  # As they were given. The lexicon shows only their effect.
            kept.corrections = [Correction._make([*c, str(folder)]) for c in header["corrections"]]
        if (folder / FEATURES_FILE).exists():
            kept.features = as_features(folder / FEATURES_FILE)
        if (file := kept_file(folder, _PRIOR_FILE)).exists():
            kept.prior = Lexicon.load(file)
        kept.themes = saved_themes(folder)
        if has_encoder(folder / "featlex_opinions"):
            kept.encoder = folder
        elif (file := folder / "featlex_opinions" / SCORERS_FILE).exists() and kept.annotated:
            kept.scorers = Scorers.load(file)
            if (folder / _BUILD_FILE).exists():  # Those of version 0.1 may quote the annotations.
                kept.scorers = Scorers(vectors=kept.scorers.vectors)
        return kept

    @property
    def grammar(self) -> Grammar:
        return get_grammar(self.settings.get("lang", "en"), self.settings.get("rules"))

    @property
    def earlier_encoder(self) -> str | Path | None:
        """What a rebuild uses by default: the last build's own copy, which needs no network."""
        setting = self.settings.get("encoder")
        return setting if (setting or "").lower() == NO_ENCODER else self.encoder or setting

    @property
    def features_with_near_targets(self) -> Features:
        """With the words that a multilingual encoder put under them, if one did."""
        near = self.settings.get("near", {})
        names = dict.fromkeys([*self.features, *near.keys() & {OTHER}])
        return {name: self.features.get(name, []) + near.get(name, []) for name in names}

    def updated(self, newer: "Kept") -> "Kept":
        """Both together. A text annotated again, or a term corrected again, takes the newer."""
        both = replace(newer if newer.features else self, prior=newer.prior or self.prior)
        given = {name: value for name, value in newer.settings.items() if value}
        if (lang := self.settings.get("lang")) and given.get("lang", lang) != lang:
            raise FeatlexError(f"the earlier build or graph is in {lang!r}, not {given['lang']!r}")
        both.settings = self.settings | given
        both.graph, both.usage = self.graph + newer.graph, self.usage + newer.usage
        both.encoder = newer.encoder or self.encoder
        both.themes = newer.themes or self.themes
        both.seen = self.seen | newer.seen
        texts = {text.text for text in newer.annotated}
        both.annotated = [t for t in self.annotated if t.text not in texts] + newer.annotated
        again = {(both.grammar.term(c.term), c.feature) for c in newer.corrections}
        older = (c for c in self.corrections if (both.grammar.term(c.term), c.feature) not in again)
        both.corrections = [*older, *newer.corrections]
        # Scorers serve again only for the annotations and settings that they were trained on.
        fitting = (k.scorers for k in (newer, self) if k.scorers and k._taught() == both._taught())
        both.scorers = next(fitting, Scorers(vectors=newer.scorers.vectors or self.scorers.vectors))
        return both

    def _taught(self) -> tuple[list[Record], dict[str, Any]]:
        marks = ([*map(opinion_record, text.opinions)] for text in self.annotated)
        pairs = zip(self.annotated, marks, strict=True)
        return [{"text": t.text, "opinions": m} for t, m in pairs], DEFAULT_SETTINGS | self.settings

    def check_holds(self, earlier: "Kept", path: str | Path) -> None:
        lost = {text.text for text in earlier.annotated} - {text.text for text in self.annotated}
        terms = {self.grammar.term(correction.term) for correction in self.corrections}
        if lost or not terms.issuperset(self.grammar.term(c.term) for c in earlier.corrections):
            problem = "this build has annotations or corrections that the new one lacks"
            raise file_error(path, None, f"{problem}: give kept=Kept.load(it), or fresh=True")

    def save(self, private: Path) -> None:
        (private / GRAPH_FILE).write_bytes(self.graph.to_bytes())
        (private / _USAGE_FILE).write_bytes(self.usage.to_bytes())
        if self.prior is not None:
            (private / _PRIOR_FILE).write_bytes(self.prior.to_bytes())
        records, settings = self._taught()
        header = {"settings": settings, "named": self.features, "discovered": self.discovered}
        corrections = [correction[:3] for correction in self.corrections]
        (private / _BUILD_FILE).write_bytes(
            FORMAT.dumps(records, **header, corrections=corrections)
        )
        seen = ({"hashes": batch} for batch in minibatch(sorted(self.seen), 1000))
        (private / _SEEN_FILE).write_bytes(SEEN_FORMAT.dumps(seen))


def spared_files(folder: str | Path, features: Features, themes: Themes | None) -> list[str]:
    """The files that a person edits, if their edits are among these features and themes."""
    file = Path(folder, FEATURES_FILE)
    has_features = file.is_file() and as_features(file) == features
    return [FEATURES_FILE] * has_features + [THEMES_FILE] * holds_edits(themes, Path(folder))
