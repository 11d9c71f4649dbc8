"""What a build was made from, kept in its folder so that a later build loses none of it."""

import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ..corpus import AnnotatedText, as_annotated
from ..corpus.corrections import Correction
from ..errors import file_error
from ..extraction import scorers as scorer_files
from ..extraction.scorers import Scorers
from ..jsonl import Format, Record, read_bytes, write_bytes
from ..lexicon import graph as graph_files
from ..lexicon import usage as usage_files
from ..lexicon.features import FEATURES_FILE, Features, as_features, write_features
from ..lexicon.graph import Graph
from ..lexicon.lexicon import Lexicon
from ..lexicon.usage import Usage

FORMAT = Format("featlex-build", 1)
_BUILD_FILE, _PRIOR_FILE = "build.jsonl", "prior.jsonl"


@dataclass
class Kept:
    """`settings` are the method, the model and the rules."""

    graph: Graph
    usage: Usage = field(default_factory=Usage)
    features: Features = field(default_factory=dict)
    annotated: list[AnnotatedText] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    prior: Lexicon | None = None
    scorers: Scorers = field(default_factory=Scorers)
    settings: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def load(cls, *paths: str | Path, lang: str = "en") -> "Kept":
        """Add up graph files and built folders. Of what cannot add, the last folder's is taken."""
        kept = cls(Graph(lang=lang))
        for path in map(Path, paths):
            kept.graph += Graph.load(path)
            if path.is_dir():
                kept._add_folder(path)
        return kept

    def _add_folder(self, folder: Path) -> None:
        self.usage += Usage.load(folder / usage_files.FILE_NAME)
        self.features |= as_features(folder / FEATURES_FILE)
        header, annotated = _read_build(folder)
        self.annotated += [text for text in annotated if text not in self.annotated]
        self.settings = header.get("settings", {})
        entries = (entry for entry in Lexicon.load(folder) if "correction" in entry.sources)
        self.corrections += (
            Correction(e.term, e.feature or "", e.orientation, str(folder)) for e in entries
        )
        if (file := folder / _PRIOR_FILE).exists():
            self.prior = Lexicon.load(file)
        file = folder / "featlex_opinions" / scorer_files.FILE_NAME
        if file.exists() and annotated:
            # Scorers serve again only for the annotations that they were trained on.
            loaded = Scorers.load(file)
            self.scorers = (
                loaded if annotated == self.annotated else Scorers(vectors=loaded.vectors)
            )

    def save(self, folder: Path) -> None:
        """Write what the pipeline itself does not hold."""
        self.graph.save(folder / graph_files.FILE_NAME)
        self.usage.save(folder / usage_files.FILE_NAME)
        write_features(self.features, folder / FEATURES_FILE)
        if self.prior is not None:
            self.prior.save(folder / _PRIOR_FILE)
        records = (
            {"text": t.text, "opinions": list(map(asdict, t.opinions))} for t in self.annotated
        )
        data = FORMAT.dumps(records, settings=self.settings, features=_features_checksum(folder))
        write_bytes(folder / _BUILD_FILE, data)


def _read_build(folder: Path) -> tuple[Record, list[AnnotatedText]]:
    file = folder / _BUILD_FILE
    return FORMAT.loads(read_bytes(file), lambda record: next(as_annotated([record])), file)


def _features_checksum(folder: Path) -> int:
    return zlib.crc32(read_bytes(folder / FEATURES_FILE))


def check_features_unedited(folder: Path) -> None:
    """Refuse to build over a features file that someone has worked on since it was written."""
    if not ((folder / FEATURES_FILE).exists() and (folder / _BUILD_FILE).exists()):
        return
    if _features_checksum(folder) != _read_build(folder)[0].get("features"):
        problem = "this was edited: give it as --features, or delete it"
        raise file_error(folder / FEATURES_FILE, None, problem)
