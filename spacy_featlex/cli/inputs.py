"""Opening what an argument names, where it can be one of several kinds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from spacy.util import load_config, registry

from ..classes.lexicon import ClassLexicon
from ..corpus.columns import FILE
from ..corpus.screening import main_language
from ..corpus.tables.cells import keyword
from ..corpus.tables.sources import find_sources
from ..errors import faults_of, file_error
from ..lang.rules import read_rules
from ..lexicon.lexicon import Lexicon
from ..records import Review


def language(lang: str | None, rules: Path | None, texts: Iterable[Any]) -> dict[str, Any]:
    """The `lang` and `rules` arguments. With no --lang, the first texts tell."""
    lang = lang or main_language(texts)[0]
    return {"lang": lang, "rules": read_rules(rules, lang) if rules else None}


def saved_rules(pipeline: Path) -> dict[str, Any] | None:
    """The additions to the language's rules that a pipeline was built with."""
    if not (config := pipeline / "config.cfg").exists():
        return None
    with faults_of(config, "cannot read the rules"):
        settings = load_config(config)["components"].get("featlex_orientation", {})
        return registry.resolve({"tagger": {"rules": settings.get("rules", {})}})["tagger"]["rules"]


def first_bytes(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.readline(50)


def any_lexicon(pipeline: Path) -> Lexicon | ClassLexicon:
    is_classes = b"class-lexicon" in first_bytes(pipeline) or any(pipeline.glob("featlex_textcat"))
    return ClassLexicon.load(pipeline) if is_classes else Lexicon.load(pipeline)


def opinion_lexicon(pipeline: Path) -> Lexicon:
    if isinstance(lexicon := any_lexicon(pipeline), Lexicon):
        return lexicon
    raise file_error(pipeline, None, "this command needs an opinion lexicon, not a class lexicon")


class ByFile:
    """The reviews of several inputs, each with its input's name where those are to be compared."""

    def __init__(
        self, paths: Sequence[Path], read: Callable[..., Iterable[Review]], by: str | None
    ) -> None:
        self.by = FILE if by is None and len(paths) > 1 else by
        if keyword(self.by) != FILE:
            self._parts = [("", read(*paths))]
            return
        if len(paths) == 1 and paths[0].is_dir():
            paths = [Path(source.name) for source in find_sources(paths[0])]
        is_clear = len({path.name.lower() for path in paths}) == len(paths)
        self._parts = [(path.name if is_clear else str(path), read(path)) for path in paths]

    def __iter__(self) -> Iterator[Review]:
        for name, reviews in self._parts:
            for review in reviews:
                if name and FILE not in map(keyword, review.columns):
                    review.columns[FILE] = name
                yield review


def title_of(paths: Sequence[Path]) -> str | None:
    names = [path.resolve().name for path in paths if str(path) != "-"]
    return ", ".join(names[:3]) + f" and {len(names) - 3} more" * (len(names) > 3) or None
