"""Opening what an argument names, where it can be one of several kinds."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy.util import load_config, registry

from ..classes.lexicon import ClassLexicon
from ..corpus.screening import main_language
from ..errors import faults_of, file_error
from ..lang.rules import read_rules
from ..lexicon.lexicon import Lexicon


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
