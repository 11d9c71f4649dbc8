"""The general lexicon of a language: its own word list, over VADER's where it asks for that."""

from functools import lru_cache
from importlib.resources import files

from ..errors import FeatlexError
from ..text.grammar import Grammar
from ..text.roles import WORD
from .lexicon import VADER, Entry, Lexicon
from .matching import TermMatcher

# VADER rates emotion in tweets from -4 to 4. In reviews its words deserve less than full trust.
VADER_SCALE = 0.15
# Its mildest words are mostly topics, such as "lobby" and "champagne".
_MILDEST, _MILDEST_TERM = 1.4, 0.8
VADER_CONFIDENCE, LIST_CONFIDENCE = 0.3, 0.7


def _vader_words(grammar: Grammar) -> dict[str, float]:
    text = (files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8")
    rows = [line.split("\t", 2) for line in text.splitlines()]
    return {
        word: round(float(rating) * VADER_SCALE, 3)
        for word, rating, _ in rows
        if word.isalpha()
        and len(word) > 3
        and abs(float(rating)) >= (_MILDEST_TERM if grammar.forms.may_be_term(word) else _MILDEST)
    }


@lru_cache(maxsize=16)
def general_lexicon(grammar: Grammar) -> Lexicon:
    rules = grammar.rules
    listed = rules.grouped("adjectives") | rules.grouped("opinion_words")
    entries = {}
    if "vader" in rules.words("general_lexicons"):
        dropped = set(rules.words("not_opinions"))
        for word, value in _vader_words(grammar).items():
            covered = word in listed or grammar.forms.base(word, listed)
            if not covered and word not in dropped and grammar.roles.alone[word] in WORD:
                entries[word] = prior_entry(word, value, VADER_CONFIDENCE, VADER)
    for phrase, heading in listed.items():
        if heading not in ("relative", "plain"):
            term = grammar.term(phrase)
            entries[term] = prior_entry(term, _number(heading), LIST_CONFIDENCE, "review words")
    return Lexicon(entries.values(), lang=rules.lang)


@lru_cache(maxsize=16)
def general_matcher(grammar: Grammar) -> TermMatcher:
    return TermMatcher(general_lexicon(grammar), grammar)


def _number(heading: str) -> float:
    try:
        return float(heading)
    except ValueError:
        raise FeatlexError(f"words in the rules stand under {heading!r}, not a number") from None


def prior_entry(term: str, value: float, confidence: float, name: str) -> Entry:
    return Entry(term, None, value, confidence, {"prior": {"value": value, "name": name}})
