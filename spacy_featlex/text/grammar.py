"""A language's rules, compiled once per process."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..lang import Rules, get_rules
from ..records import CONS, PROS
from .forms import Forms
from .roles import RoleTagger
from .words import Splitter


class Grammar:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.forms = Forms(rules)
        splitter = Splitter(rules)
        self.split = splitter.split
        self.split_doc = splitter.split_doc
        self.split_text = splitter.split_text
        self.term = splitter.term
        self.roles = RoleTagger(rules, self.forms, self.split)
        self.headings = dict.fromkeys([PROS.lower(), *rules.words("pros")], 1)
        self.headings |= dict.fromkeys([CONS.lower(), *rules.words("cons")], -1)

    def __reduce__(self) -> tuple[Any, ...]:
        return _compile, (self.rules,)


@lru_cache(maxsize=16)
def _compile(rules: Rules) -> Grammar:
    return Grammar(rules)


def get_grammar(lang: str = "en", rules: Mapping[str, Any] | None = None) -> Grammar:
    return _compile(get_rules(lang, rules))
