"""Loading a language's data, and laying a user's additions over it."""

import json
import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from spacy.util import get_lang_class

from ..errors import FeatlexError, file_error
from ..storage.yaml_files import read_yaml

_HERE = Path(__file__).parent
_TYPED = re.compile(r"^(?:IS_|LIKE_|SENT_START$|SPACY$|LENGTH$)")
_PAIRS = ("clitic_endings", "plain_letters")
_NOT_WORDS = {
    *("spellings", "plain_letters", "agreement", "inflections", "plural_endings"),
    *("adjective_endings", "possible_endings", "conjunction_patterns", "dependencies"),
    *("name_cues", "which_sides", "verdicts"),
}


def _read_language(folder: Path) -> dict[str, Any]:
    return {k: v for path in sorted(folder.glob("*.yml")) for k, v in read_yaml(path).items()}


def spell_out(listed: str | list[str]) -> list[str]:
    """Spell out a list, or comma-separated text, in which `a/b c` means `a c` and `b c`."""
    items = listed.split(",") if isinstance(listed, str) else listed
    return [
        " ".join(choice)
        for item in map(str, items)
        if item.strip()
        for choice in product(*(word.split("/") for word in item.lower().split()))
    ]


def _typed(pattern: Any, attribute: str = "") -> Any:
    """Our YAML has only text, but some attributes of a token are true or false, or a number."""
    if isinstance(pattern, dict):
        return {
            k: _typed(v, k if _TYPED.match(k.upper()) else attribute) for k, v in pattern.items()
        }
    if isinstance(pattern, list):
        return [_typed(item, attribute) for item in pattern]
    if not (attribute and isinstance(pattern, str)):
        return pattern
    if isinstance(value := yaml.safe_load(pattern), int):
        return value
    raise FeatlexError(f"{attribute} must be true, false or a number, not {pattern!r}")


class Rules:
    """A language's data. `lang/keys.yml` lists the keys and says what each means."""

    def __init__(self, lang: str, extra: Mapping[str, Any]) -> None:
        self.lang = lang
        self.extra = dict(extra)
        self._layers = [_read_language(_HERE / lang) if has_rules(lang) else {}, self.extra]
        blanks = read_yaml(_HERE / "keys.yml")
        self._check(blanks)
        listed = {
            item
            for key in blanks.keys() - _NOT_WORDS
            for item in (self.grouped(key) if isinstance(blanks[key], dict) else self.words(key))
        }
        self.vocabulary = frozenset(word for item in listed for word in item.split())
        if self.words("agreement") or self.table("plain_letters"):
            self._layers.insert(0, {"spellings": self._regular_spellings(listed)})

    def _check(self, blanks: Mapping[str, Any]) -> None:
        for key, value in self.extra.items():
            if key not in blanks:
                near = ", ".join(get_close_matches(key, blanks, cutoff=0.4))
                raise FeatlexError(f"the rules have no key {key!r}. Near ones: {near or 'none'}")
            is_table = isinstance(blanks[key], dict)
            if not isinstance(value, dict if is_table else (list, str)):
                raise FeatlexError(f"the rule {key!r} must be a {'table' if is_table else 'list'}")
            for heading, listed in value.items() if isinstance(value, dict) else ():
                if not isinstance(listed, str if key in _PAIRS else (list, str)):
                    wanted = "text" if key in _PAIRS else "a list of words"
                    raise FeatlexError(f"{heading!r} in the rule {key!r} must be {wanted}")
        if not self.words("negators"):
            known = ", ".join(sorted(p.parent.name for p in _HERE.glob("*/cues.yml")))
            raise FeatlexError(
                f"there are no rules for {language_name(self.lang)}, only for {known}. Give your "
                "own, with at least `negators`, as `rules` in the component's config or --rules"
            )

    def _regular_spellings(self, listed: set[str]) -> dict[str, list[str]]:
        """Agreeing and unaccented forms, so that "pesimas" shares all evidence with "pésimo"."""
        # A form that is listed in its own right stays itself: "esta" is not "está".
        standard = {
            form: adjective
            for ending, base in self.endings("agreement")
            for adjective in self.grouped("adjectives")
            if adjective.endswith(base)
            and (form := adjective.removesuffix(base) + ending) not in listed
        }
        known = {word: word for item in sorted(listed) for word in item.split()} | standard
        letters = self.table("plain_letters")
        for form, word in known.items():
            if (plain := "".join(letters.get(letter, letter) for letter in form)) not in known:
                standard.setdefault(plain, word)
        spellings: dict[str, list[str]] = {}
        for form, word in standard.items():
            spellings.setdefault(word, []).append(form)
        return spellings

    def endings(self, key: str, kind: str | None = None) -> list[tuple[str, str]]:
        """The pairs in a list of "ending>base ending", or in one such list of a table."""
        lists = [layer.get(key, {}).get(kind, []) for layer in self._layers] if kind else []
        rules = [rule for each in lists for rule in spell_out(each)] if kind else self.words(key)
        for rule in rules:
            if rule.count(">") != 1:
                raise FeatlexError(f"{rule!r} in {key!r} must have the form ending>base ending")
        return [(ending, base) for ending, _, base in (rule.partition(">") for rule in rules)]

    def words(self, key: str) -> list[str]:
        return [word for layer in self._layers for word in spell_out(layer.get(key, []))]

    def items(self, key: str) -> list[Any]:
        return [_typed(item) for layer in self._layers for item in layer.get(key, [])]

    def table(self, key: str) -> dict[str, Any]:
        return {k: v for layer in self._layers for k, v in layer.get(key, {}).items()}

    def grouped(self, key: str) -> dict[str, str]:
        """Invert a table of word lists: each word to the heading that it stands under."""
        return {
            word: str(heading)
            for layer in self._layers
            for heading, listed in layer.get(key, {}).items()
            for word in spell_out(listed)
        }

    def lists(self, key: str) -> dict[str, list[str]]:
        """A table of word lists, in which a word stands only under its last heading."""
        found: dict[str, list[str]] = {}
        for word, heading in self.grouped(key).items():
            found.setdefault(heading, []).append(word)
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        return get_rules, (self.lang, self.extra)


@lru_cache(maxsize=16)
def has_rules(lang: str) -> bool:
    return lang.isalpha() and (_HERE / lang / "cues.yml").exists()


@lru_cache(maxsize=16)
def _cached_rules(lang: str, extra: str) -> Rules:
    return Rules(lang, json.loads(extra))


def get_rules(lang: str = "en", extra: Mapping[str, Any] | None = None) -> Rules:
    """The rules for a language, with `extra` added to them or standing in for them."""
    if not extra:
        return _cached_rules(lang, "{}")
    # spaCy doubles the "$" of an operator such as "$++" when it saves a config, and leaves it so.
    return _cached_rules(lang, re.sub(r"\$+", "$", json.dumps(dict(extra))))


def read_rules(path: str | Path, lang: str) -> dict[str, Any]:
    """Read and check a user's additions from YAML."""
    extra = read_yaml(path)
    try:
        return get_rules(lang, extra).extra
    except FeatlexError as error:
        raise file_error(path, None, str(error)) from None


def language_name(lang: str) -> str:
    try:
        return f"{get_lang_class(lang).__name__} ({lang})"
    except ImportError:
        return repr(lang)
