"""A class lexicon: terms with a score for each class, and its file."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..errors import FeatlexError, file_error
from ..storage.jsonl import Format, Record, read_bytes
from ..storage.safe_writes import write_bytes
from .terms import term_finder

FORMAT = Format("featlex-class-lexicon", 1)
LARGEST_NUMBER = 1e30


@dataclass(frozen=True, slots=True)
class ClassTerm:
    """`scores` classify; a class left out scores 0. `statistics` only describe the term.

    They are by name ("documents", "F1" to "F9"), then by class.
    """

    term: str
    scores: Mapping[str, float]
    statistics: Mapping[str, Mapping[str, float]] = field(default_factory=dict)

    def weight(self, label: str) -> float:
        """How much the term does for a class: its score, and how often it gets to give it."""
        documents = self.statistics.get("documents", {}).get(label, 1)
        return self.scores.get(label, 0.0) * math.sqrt(max(documents, 1))


@dataclass(frozen=True)
class ClassLexicon:
    """`priors` is each class's share of the documents, and `bias` its score before any term."""

    terms: Mapping[str, ClassTerm] = field(repr=False)
    priors: Mapping[str, float]
    bias: Mapping[str, float] = field(default_factory=dict)
    method: str = "combined"
    lang: str = "en"
    abbreviations: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self.priors)

    def __len__(self) -> int:
        return len(self.terms)

    def __iter__(self) -> Iterator[ClassTerm]:
        return iter(self.terms.values())

    def __contains__(self, term: str) -> bool:
        return term.lower() in self.terms

    def __getitem__(self, term: str) -> ClassTerm:
        return self.terms[term.lower()]

    def top(self, label: str, count: int = 15) -> list[ClassTerm]:
        """The terms that do most for a class, best first."""
        if label not in self.priors:
            raise FeatlexError(f"no class {label!r}: the classes are {', '.join(self.classes)}")
        own = [t for t in self if t.scores.get(label, 0) == max([0, *t.scores.values()]) > 0]
        return sorted(own, key=lambda entry: (-entry.weight(label), entry.term))[:count]

    def rows(self) -> Iterator[Record]:
        """A flat table, with a row for each term and class."""
        names = dict.fromkeys(name for entry in self for name in entry.statistics)
        for entry in self:
            for label in self.classes:
                row = {"term": entry.term, "class": label, "score": entry.scores.get(label, 0.0)}
                yield row | {name: entry.statistics.get(name, {}).get(label) for name in names}

    def to_bytes(self) -> bytes:
        entries = sorted(self, key=lambda entry: entry.term)
        records = ({"term": e.term, "scores": e.scores, **e.statistics} for e in entries)
        header = ("method", "lang", "priors", "bias", "abbreviations")
        return FORMAT.dumps(records, **{name: getattr(self, name) for name in header})

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "<bytes>") -> "ClassLexicon":
        # The header goes first, because the records are checked against its classes.
        header, _ = FORMAT.loads(data, lambda record: None, source)
        try:
            settings = _settings(header)
        except KeyError as error:
            raise file_error(source, 1, f"the header has no {error}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise file_error(source, 1, f"bad header: {error}") from None
        terms: dict[str, ClassTerm] = {}
        FORMAT.loads(data, lambda record: _add(terms, record, settings["priors"]), source)
        return cls(terms, **settings)

    def save(self, path: str | Path, *, force: bool = False) -> None:
        write_bytes(path, self.to_bytes(), "class lexicon", force=force)

    @classmethod
    def load(cls, path: str | Path) -> "ClassLexicon":
        """Read a lexicon file, or the one in a folder that `featlex terms` wrote."""
        path = Path(path)
        if path.is_dir():
            path = path / "featlex_textcat" / "lexicon.jsonl"
        return cls.from_bytes(read_bytes(path), path)


def _settings(header: Record) -> dict[str, Any]:
    priors = _by_class(header["priors"], header["priors"])
    if len(priors) < 2 or min(priors.values()) <= 0:
        raise ValueError('"priors" needs two or more classes, each above 0')
    method, lang = header["method"], str(header["lang"])
    abbreviations = {k.lower(): v.lower() for k, v in header.get("abbreviations", {}).items()}
    term_finder(method, lang, abbreviations)  # rejects an unknown method or language
    weights = {"priors": priors, "bias": _by_class(header.get("bias", {}), priors)}
    return weights | {"method": method, "lang": lang, "abbreviations": abbreviations}


def _add(terms: dict[str, ClassTerm], record: Record, classes: Mapping[str, float]) -> None:
    term = record["term"].lower()
    if term.split() != [term]:
        raise ValueError(f"{term!r} would never match: a term is one token, with no spaces")
    if term in terms:
        raise ValueError(f"{term!r} is listed twice")
    tables = (name for name in record if name != "scores" and isinstance(record[name], dict))
    statistics = {name: _by_class(record[name], classes) for name in tables}
    terms[term] = ClassTerm(term, _by_class(record["scores"], classes), statistics)


def _by_class(values: Any, classes: Mapping[str, float]) -> dict[str, float]:
    if not isinstance(values, dict):
        raise ValueError(f"expected a number for each class, found {values!r}")
    for label, value in values.items():
        if label not in classes:
            raise ValueError(f"no class {label!r}: the classes are {', '.join(classes)}")
        if not isinstance(value, int | float) or not abs(value) < LARGEST_NUMBER:
            raise ValueError(f"{value!r} is not a usable number")
    return values
