"""A feature-level opinion lexicon (Cruz et al. 2011, section 3.1), and its file.

    lexicon: terms × features → [-1, 1]

>>> lexicon = Lexicon([Entry("cheap", None, -0.4), Entry("cheap", "price", 0.6)])
>>> lexicon.get("cheap", "price"), lexicon.get("cheap", "sofa")
(0.6, -0.4)
"""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.metadata import files
from pathlib import Path
from typing import Any

from ..errors import FeatlexError, file_error
from ..records import SIGNS
from ..storage.jsonl import Format, Record, read_bytes
from ..storage.private import private_folder
from ..storage.safe_writes import write_bytes
from .features import IGNORE, FeaturesLike, as_features, feature_name

FORMAT = Format("featlex-lexicon", 1)
EXAMPLES_FORMAT = Format("featlex-examples", 1)
LEXICON_FILE, EXAMPLES_FILE = "lexicon.jsonl", "examples.jsonl"
VADER = "VADER"
ACROSS = "*"  # the key of the value across features
Values = dict[str, float]


@contextmanager
def _no_collection() -> Iterator[None]:
    """Entries hold no cycles, and looking for some as they pile up doubles the time to load."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@dataclass(slots=True)
class Entry:
    """A term's orientation for a feature or, where `feature` is None, across features."""

    term: str
    feature: str | None
    orientation: float
    confidence: float = 1.0
    sources: dict[str, Any] = field(default_factory=dict)
    examples: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not -1 <= self.orientation <= 1:
            raise FeatlexError(f"the orientation of {self.term!r} is not between -1 and 1")
        self.term = self.term.strip().lower()
        self.feature = feature_name(self.feature) if self.feature else None

    @property
    def uses(self) -> int:
        """How often the term occurs in the reviews, and is marked in the annotations."""
        company, marked = (self.sources.get(name, {}) for name in ("company", "annotations"))
        seen = company.get("seen", 0) + company.get("negated", 0)
        return seen + sum(marked.get(polarity, 0) for polarity in SIGNS)

    def to_record(self) -> Record:
        """Without the examples: they quote reviews, and people publish lexicons."""
        return {name: getattr(self, name) for name in self.__slots__ if name != "examples"}

    @classmethod
    def from_record(cls, record: Record) -> "Entry":
        sources = record.get("sources", {})
        if not all(type(source) is dict for source in sources.values()):
            raise ValueError("each source must be an object")
        numbers = float(record["orientation"]), float(record.get("confidence", 1.0))
        examples = list(record.get("examples", []))
        return cls(record["term"], record.get("feature"), *numbers, sources, examples)


class Lexicon:
    """Orientations in [-1, 1] by term and feature, each with where it came from."""

    def __init__(
        self,
        entries: Iterable[Entry] = (),
        *,
        features: FeaturesLike = None,
        method: str = "combined",
        lang: str = "en",
    ) -> None:
        self.method = method
        self.lang = lang
        self.feature_words = as_features(features)
        self._entries = {(entry.term, entry.feature or ""): entry for entry in entries}
        self.values: dict[str, Values] = {}
        for (term, feature), entry in self._entries.items():
            self.values.setdefault(term, {})[feature or ACROSS] = entry.orientation
            if feature:
                self.feature_words.setdefault(feature, [])

    @property
    def features(self) -> list[str]:
        return sorted(self.feature_words.keys() - {IGNORE})

    def entry(self, term: str, feature: str | None = None) -> Entry | None:
        """The entry for this feature, else the one across features."""
        term = term.strip().lower()
        own = self._entries.get((term, feature_name(feature or "")))
        return own or self._entries.get((term, ""))

    def entries_of(self, term: str) -> list[Entry]:
        """All of a term's entries."""
        term = term.strip().lower()
        return [
            self._entries[term, "" if f == ACROSS else f] for f in sorted(self.values.get(term, ()))
        ]

    def get(self, term: str, feature: str | None = None) -> float | None:
        """The orientation out of context, or None where it is unknown."""
        entry = self.entry(term, feature)
        return entry.orientation if entry else None

    def __getitem__(self, term: str) -> Mapping[str, float]:
        return dict(self.values[term.lower()])

    def __contains__(self, term: object) -> bool:
        return isinstance(term, str) and term.lower() in self.values

    def __iter__(self) -> Iterator[Entry]:
        return map(self._entries.__getitem__, sorted(self._entries))

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return f"<Lexicon: {len(self.values)} terms, {len(self.features)} features, {self.method}>"

    def to_bytes(self) -> bytes:
        features = dict(sorted(self.feature_words.items()))
        records = map(Entry.to_record, self)
        header = {"method": self.method, "lang": self.lang, "features": features}
        return FORMAT.dumps(records, **header, **({"sources": s} if (s := self.credits()) else {}))

    def examples_to_bytes(self) -> bytes:
        rows = ({"term": e.term, "feature": e.feature, "examples": e.examples} for e in self)
        return EXAMPLES_FORMAT.dumps(row for row in rows if row["examples"])

    def credits(self) -> list[Record]:
        """The works of others that it holds words from, as a pipeline's `sources` lists them."""
        if not any(e.sources.get("prior", {}).get("name") == VADER for e in self._entries.values()):
            return []
        notice = next(f for f in files("vaderSentiment") or () if f.name.startswith("LICENSE"))
        credit = {"name": VADER, "author": "C.J. Hutto and Eric Gilbert", "license": "MIT"}
        url = "https://github.com/cjhutto/vaderSentiment"
        return [credit | {"url": url, "notice": notice.read_text("utf-8")}]

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "lexicon") -> "Lexicon":
        with _no_collection():
            header, entries = FORMAT.loads(data, Entry.from_record, source)
        if not isinstance(header.get("features", {}), dict):
            raise file_error(source, 1, "`features` must map names to lists of words")
        settings = {key: header[key] for key in ("features", "method", "lang") if key in header}
        return cls(entries, **settings)

    def save(self, path: str | Path, *, force: bool = False) -> None:
        write_bytes(path, self.to_bytes(), "lexicon", force=force)

    @classmethod
    def load(cls, path: str | Path) -> "Lexicon":
        """Load a lexicon file, or a pipeline's lexicon with its private examples."""
        places = (Path(path, folder, LEXICON_FILE) for folder in ("featlex_orientation", ""))
        file = next((place for place in places if place.is_file()), path)
        lexicon = cls.from_bytes(read_bytes(file), file)

        def attach(record: Record) -> None:
            if entry := lexicon._entries.get((record["term"], record["feature"] or "")):
                entry.examples = list(record["examples"])

        if (examples := private_folder(path) / EXAMPLES_FILE).is_file():
            EXAMPLES_FORMAT.loads(read_bytes(examples), attach, examples)
        return lexicon
