"""Which feature an opinion is about, by the words of its target or by what its words imply."""

from ..grammar import Grammar
from ..grammar.memo import Memo
from ..grammar.words import join_words
from ..lexicon.features import Features
from ..lexicon.naming import FeatureFinder
from .parsed import Parsed, Range

GENERAL = "general"


def _by_heading(grouped: dict[str, str]) -> Features:
    features: Features = {}
    for word, heading in grouped.items():
        features.setdefault(heading, []).append(word)
    return features


class Namer:
    def __init__(self, features: Features, grammar: Grammar) -> None:
        rules = grammar.rules
        self._features = features
        self._own = FeatureFinder(features, grammar)
        self._standard_words = _by_heading(rules.grouped("standard_features"))
        self._standard = FeatureFinder(self._standard_words, grammar)
        self._topics = FeatureFinder(_by_heading(rules.grouped("topics")), grammar)
        self._implied = {grammar.term(w): t for w, t in rules.grouped("implied_topics").items()}
        self.is_topic = Memo[str, bool](lambda word: bool(self.topics([word])))
        self._attributes = frozenset(rules.words("attribute_nouns"))

    def name(self, parsed: Parsed, compound: Range) -> tuple[str, Range]:
        """A target's feature, and as much of its compound as is needed to name that."""
        first, last = compound[0], compound[1] - 1
        # Taggers take the "sound" of "sound quality" for an adjective.
        if (
            first == last > 0
            and parsed.lemma[last] in self._attributes
            and self.is_name(parsed, (last - 1, last))
        ):
            compound = last - 1, last + 1
        words = parsed.words_of(compound)
        # "Battery life" is about the battery, but "battery door" about a door.
        needs_compound = parsed.lemma[last] in self._attributes and last > compound[0]
        shown = (last - 1, last + 1) if needs_compound else (last, last + 1)
        while shown[0] > compound[0] and "-" in parsed.roles[shown[0] - 1 : shown[0] + 1]:
            shown = shown[0] - 1, shown[1]
        for finder in (self._own, self._standard):
            found = list(finder.find(words))
            if needs_compound:
                found.sort(key=lambda name: (name[0] - name[1], name[1] == len(words)))
            else:
                found.sort(key=lambda name: (name[1] != len(words), name[0] - name[1]))
            for start, end, features in found:
                if finder is self._own or end == len(words):
                    named = features[0] if finder is self._own else self._as_own(features[0])
                    if end < len(words) or end - start > 1:
                        shown = (parsed.token_of[parsed.first_word[compound[0]] + start], last + 1)
                    return named, shown
        return self.lemma(parsed, shown), shown

    def lemma(self, parsed: Parsed, target: Range) -> str:
        last = target[1] - 1
        return join_words([*parsed.lower[target[0] : last], parsed.lemma[last]])

    def listed(self, parsed: Parsed, target: Range) -> str | None:
        return next(
            (features[0] for _, _, features in self._own.find(parsed.words_of(target))), None
        )

    def implied(self, parsed: Parsed, words: Range | None) -> str:
        """The feature of an opinion with no target: price for "overpriced", else the whole."""
        topic = self.implied_topic(parsed, words)
        if topic and topic not in self._standard_words and not list(self._own.find([topic])):
            topic = None
        return self._as_own(topic or GENERAL)

    def implied_topic(self, parsed: Parsed, words: Range | None) -> str | None:
        said = parsed.words_of(words) if words else []
        return next(filter(None, map(self._implied.get, [join_words(said), *said])), None)

    def topics(self, words: list[str]) -> list[str]:
        return [names[0] for f in (self._standard, self._topics) for _, _, names in f.find(words)]

    def topic(self, words: list[str]) -> str | None:
        """The topic that these words, all of them, are a name for."""
        return next((n[0] for a, b, n in self._topics.find(words) if b - a == len(words)), None)

    def is_name(self, parsed: Parsed, tokens: Range) -> bool:
        words = parsed.words_of(tokens)
        return bool(self.topics(words) or self.listed(parsed, tokens))

    def is_standard(self, feature: str) -> bool:
        return feature in self._standard_words

    def _as_own(self, standard: str) -> str:
        """The user's name for a standard feature, if they have one."""
        return next((features[0] for _, _, features in self._own.find([standard])), standard)
