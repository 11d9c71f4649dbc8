"""Telling users that a component stands before one that it needs."""

from collections.abc import Collection

from spacy.language import Language

from ..errors import FeatlexError

PARSER = ("parser", "beam_parser", "tagger", "morphologizer", "attribute_ruler")


def small_model(lang: str | None) -> str:
    return f"{lang}_core_{'web' if lang in ('en', 'zh') else 'news'}_sm"


def check_order(nlp: Language, name: str, factories: Collection[str]) -> None:
    """Raise if a component made by one of `factories` runs after `name`."""
    names = nlp.pipe_names
    later = names[names.index(name) + 1 :] if name in names else []
    needed = [other for other in later if nlp.get_pipe_meta(other).factory in factories]
    if needed:
        raise FeatlexError(
            f"{name} is in the wrong order: it needs what {needed[-1]} sets. "
            f'Use nlp.add_pipe("{name}", after="{needed[-1]}")'
        )
