"""Which feature an opinion is filed under, by its target or by what its words imply."""

from itertools import chain

from ...lexicon.feature_names import FeatureFinder
from ...lexicon.features import Features
from ...records import GENERAL, OTHER
from ...text.grammar import Grammar
from ...text.memo import Memo
from ...text.roles import Role
from ...text.words import Range, join_words
from ..parsed import Parsed

_LONGEST_TAIL = 3


class Filer:
    """It knows the user's own features, the standard ones of every domain, and common topics."""

    def __init__(self, features: Features, grammar: Grammar) -> None:
        rules = grammar.rules
        self.standard = rules.lists("standard_features")
        self._own = FeatureFinder(features, grammar)
        self._is_closed = OTHER in features
        self._standard = FeatureFinder(self.standard, grammar)
        self._topics = FeatureFinder(rules.lists("topics"), grammar)
        self._implied = {grammar.term(w): t for w, t in rules.grouped("implied_topics").items()}
        self._attributes = frozenset(rules.words("attribute_nouns"))
        self.is_topic = Memo[str, bool](lambda word: bool(self.topics([word])))

    def file(self, parsed: Parsed, compound: Range) -> tuple[str, Range]:
        """A target's feature, and as much of its compound as is needed to name that."""
        first, noun = compound[0], compound[1] - 1
        end = self._end_of_name(parsed, noun)
        # "Battery life" is about the battery, but "battery door" about a door.
        is_attribute = parsed.lemma[noun] in self._attributes
        if is_attribute and first == noun > 0 and self.is_name(parsed, (noun - 1, noun)):
            first -= 1  # Taggers take the "sound" of "sound quality" for an adjective.
        is_attribute &= first < noun
        start = noun - is_attribute
        while start > first and Role.HYPHEN in parsed.roles[start - 1 : start + 1]:
            start -= 1
        words = parsed.words_of((first, end))
        if name := self._best_name(words, is_attribute):
            at, stop, feature = name
            if stop < len(words) or stop - at > 1:
                start = parsed.token_of[parsed.first_word[first] + at]
            return feature, (start, end)
        return OTHER if self._is_closed else self.lemma(parsed, (start, end)), (start, end)

    def _end_of_name(self, parsed: Parsed, noun: int) -> int:
        """A known name may go on after its noun: "cuarto de baño", "ease of use"."""
        words = parsed.words_of((noun, min(noun + 1 + _LONGEST_TAIL, parsed.size)))
        names = chain(*(f.phrases(words) for f in (self._own, self._standard, self._topics)))
        length = max((stop for start, stop, _ in names if start == 0), default=0)
        return parsed.token_of[parsed.first_word[noun] + length - 1] + 1 if length else noun + 1

    def _best_name(self, words: list[str], is_attribute: bool) -> tuple[int, int, str] | None:
        """Of the user's names, the last noun's, or before an attribute the longest. Else a
        standard one that ends the compound."""

        def preference(name: tuple[int, int, tuple[str, ...]]) -> tuple[int, int]:
            length, is_last = name[1] - name[0], name[1] == len(words)
            return (length, not is_last) if is_attribute else (is_last, length)

        if own := max(self._own.find(words), key=preference, default=None):
            return own[0], own[1], own[2][0]
        last = (name for name in self._standard.find(words) if name[1] == len(words))
        standard = max(last, key=preference, default=None)
        return standard and (standard[0], standard[1], self._as_own(standard[2][0]))

    def lemma(self, parsed: Parsed, target: Range) -> str:
        last = target[1] - 1
        return join_words([*parsed.lower[target[0] : last], parsed.lemma[last]])

    def listed(self, parsed: Parsed, target: Range) -> str | None:
        """The user's feature that some word of the target names."""
        return next((features[0] for *_, features in self._own.find(parsed.words_of(target))), None)

    def implied(self, parsed: Parsed, words: Range | None) -> str:
        """The feature of an opinion with no target: price for "overpriced", else the whole."""
        topic = self.implied_topic(parsed, words) or GENERAL
        is_a_feature = topic in self.standard or any(self._own.find([topic]))
        return self._as_own(topic if is_a_feature else GENERAL)

    def implied_topic(self, parsed: Parsed, words: Range | None) -> str | None:
        said = parsed.words_of(words) if words else []
        return next(filter(None, map(self._implied.get, [join_words(said), *said])), None)

    def topics(self, words: list[str]) -> list[str]:
        return [names[0] for f in (self._standard, self._topics) for *_, names in f.find(words)]

    def topic(self, words: list[str]) -> str | None:
        """The topic that these words, all of them, are a name for."""
        return next((n[0] for a, b, n in self._topics.find(words) if b - a == len(words)), None)

    def is_name(self, parsed: Parsed, tokens: Range) -> bool:
        return bool(self.topics(parsed.words_of(tokens)) or self.listed(parsed, tokens))

    def _as_own(self, standard: str) -> str:
        """The user's name for a standard feature, if they have one."""
        return next((features[0] for *_, features in self._own.find([standard])), standard)
