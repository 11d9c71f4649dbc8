"""What a build was made from, kept so that a later build loses none of it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from .corpus.annotations.writing import opinion_record
from .corpus.in_memory import as_annotated
from .errors import file_error
from .lexicon.corrections import Correction
from .lexicon.features import FEATURES_FILE, Features, as_features, feature_name
from .lexicon.graph import GRAPH_FILE, Graph
from .lexicon.lexicon import Lexicon
from .lexicon.usage import Usage
from .opinions.model.scorers import SCORERS_FILE, Scorers
from .records import Review
from .storage.jsonl import Format, Record, read_bytes
from .storage.private import kept_file, private_folder

FORMAT = Format("featlex-build", 1)
PIPELINE, PRIVATE = "pipeline", "private files"  # the kinds of the two folders
_BUILD_FILE, _USAGE_FILE, _PRIOR_FILE = "build.jsonl", "usage.jsonl", "prior.jsonl"


@dataclass
class Kept:
    """`settings` are the language, method, model and rules. `discovered` are features that
    nobody chose."""

    graph: Graph = field(default_factory=Graph)
    usage: Usage = field(default_factory=Usage)
    features: Features = field(default_factory=dict)
    discovered: Features = field(default_factory=dict)
    annotated: list[Review] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    prior: Lexicon | None = None
    scorers: Scorers = field(default_factory=Scorers)
    settings: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def load(cls, *paths: str | Path, lang: str | None = None) -> "Kept":
        """Add up graph files and earlier builds. Of what cannot add, the last one's is taken."""
        total = cls(settings={"lang": lang} if lang else {})
        for path in map(Path, paths):
            if path.is_dir() and not kept_file(path, _BUILD_FILE).exists():
                raise file_error(
                    path,
                    None,
                    f"a rebuild needs {private_folder(path).name}, which `build` wrote beside it",
                )
            part = cls._of_folder(path) if path.is_dir() else cls()
            part.graph, part.features = Graph.load(path), total.features | part.features
            part.usage = Usage.load(kept_file(path, _USAGE_FILE)) if path.is_dir() else Usage()
            part.settings["lang"] = lang or part.graph.lang
            total = total.updated(part)
        return total

    @classmethod
    def hand_work(cls, folder: str | Path) -> "Kept":
        """What people gave to the build in a folder, if there is one: not what reviews did."""
        kept = cls._of_folder(Path(folder))
        return replace(kept, features={}) if kept.features == kept.discovered else kept

    @classmethod
    def _of_folder(cls, folder: Path) -> "Kept":
        kept = cls()
        if (file := kept_file(folder, _BUILD_FILE)).exists():
            header, kept.annotated = FORMAT.loads(
                read_bytes(file), lambda r: next(as_annotated([r])), file
            )
            kept.settings, kept.discovered = (
                header.get("settings", {}),
                header.get("discovered", {}),
            )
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
        if (folder / FEATURES_FILE).exists():
            kept.features = as_features(folder / FEATURES_FILE)
        if (file := kept_file(folder, _PRIOR_FILE)).exists():
            kept.prior = Lexicon.load(file)
        if (file := folder / "featlex_opinions" / SCORERS_FILE).exists() and kept.annotated:
            kept.scorers = Scorers.load(file)
            if (folder / _BUILD_FILE).exists():  # Those of version 0.1 may quote the annotations.
                kept.scorers = Scorers(vectors=kept.scorers.vectors)
        return kept

    def updated(self, newer: "Kept") -> "Kept":
        """Both together. A text annotated again, or a term corrected again, takes the newer."""
        texts = {text.text for text in newer.annotated}
        terms = {(feature_name(c.term), c.feature) for c in newer.corrections}
        standing = [
            c for c in self.corrections if terms.isdisjoint([(c.term, c.feature), (c.term, "")])
        ]
        both = Kept(
            self.graph + newer.graph,
            self.usage + newer.usage,
            *(
                (newer.features, newer.discovered)
                if newer.features
                else (self.features, self.discovered)
            ),
            [text for text in self.annotated if text.text not in texts] + newer.annotated,
            standing + newer.corrections,
            newer.prior or self.prior,
            settings=self.settings
            | {name: value for name, value in newer.settings.items() if value},
        )
        # Scorers serve again only for the annotations and settings that they were trained on.
        fitting = (k.scorers for k in (newer, self) if k.scorers and k._taught() == both._taught())
        both.scorers = next(fitting, Scorers(vectors=newer.scorers.vectors or self.scorers.vectors))
        return both

    def _taught(self) -> tuple[list[Record], dict[str, Any]]:
        records = [
            {"text": t.text, "opinions": [*map(opinion_record, t.opinions)]} for t in self.annotated
        ]
        return records, self.settings

    def check_holds(self, earlier: "Kept", path: str | Path) -> None:
        texts, terms = (
            {t.text for t in self.annotated},
            {feature_name(c.term) for c in self.corrections},
        )
        if {t.text for t in earlier.annotated} - texts or {
            c.term for c in earlier.corrections
        } - terms:
            problem = "this build has annotations or corrections that the new one lacks"
            raise file_error(
                path, None, f"{problem}: build with kept=Kept.load(it), or save with fresh=True"
            )

    def save(self, private: Path) -> None:
        (private / GRAPH_FILE).write_bytes(self.graph.to_bytes())
        (private / _USAGE_FILE).write_bytes(self.usage.to_bytes())
        if self.prior is not None:
            (private / _PRIOR_FILE).write_bytes(self.prior.to_bytes())
        records, settings = self._taught()
        (private / _BUILD_FILE).write_bytes(
            FORMAT.dumps(records, settings=settings, discovered=self.discovered)
        )


def spared_files(folder: str | Path, features: Features) -> list[str]:
    """A features file that holds just these features stays as it is, with its comments."""
    file = Path(folder, FEATURES_FILE)
    return [FEATURES_FILE] if file.is_file() and as_features(file) == features else []
