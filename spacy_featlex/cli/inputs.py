"""Turning the options that several commands share into arguments for the Python functions."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import file_error

if TYPE_CHECKING:
    from ..corpus import Review
    from ..lexicon.classes import ClassLexicon
    from ..lexicon.lexicon import Lexicon


def reviews_from(
    paths: Sequence[Path], text: str | None, title: str | None, rating: str | None
) -> Iterable["Review"]:
    from ..corpus import Columns, read_reviews

    return read_reviews(*paths, columns=Columns(text=text, title=title, rating=rating))


def rules_from(path: Path | None, lang: str) -> dict[str, Any] | None:
    from ..lang import read_rules

    return read_rules(path, lang) if path else None


def saved_rules(pipeline: Path) -> dict[str, Any] | None:
    """The additions to the language's rules that a pipeline was built with."""
    from spacy.util import load_config, registry

    if not (config := pipeline / "config.cfg").exists():
        return None
    try:
        settings = load_config(config)["components"].get("featlex_orientation", {})
        return registry.resolve({"tagger": {"rules": settings.get("rules", {})}})["tagger"]["rules"]
    except (ValueError, KeyError) as error:
        raise file_error(config, None, f"cannot read the rules: {error}") from None


def jobs_from(jobs: int | None) -> int:
    from ..learn.workers import available_cores

    return jobs or available_cores()


def any_lexicon(pipeline: Path) -> "Lexicon | ClassLexicon":
    from ..lexicon.classes import ClassLexicon
    from ..lexicon.lexicon import Lexicon

    if (pipeline / "featlex_textcat").is_dir():
        return ClassLexicon.load(pipeline / "featlex_textcat" / "lexicon.jsonl")
    if pipeline.is_file():
        with pipeline.open("rb") as file:
            if b"class-lexicon" in file.readline(100):
                return ClassLexicon.load(pipeline)
    return Lexicon.load(pipeline)


def opinion_lexicon(pipeline: Path) -> "Lexicon":
    from ..lexicon.lexicon import Lexicon

    lexicon = any_lexicon(pipeline)
    if not isinstance(lexicon, Lexicon):
        raise file_error(
            pipeline, None, "this command needs an opinion lexicon, not a class lexicon"
        )
    return lexicon
