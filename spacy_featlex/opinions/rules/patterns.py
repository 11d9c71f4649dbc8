"""Opinions with no annotations: the lexicon's terms, led to their targets by the parse."""

from collections.abc import Iterator
from itertools import starmap

from ...lexicon.features import IGNORE, Features
from ...records import GENERAL
from ...text.grammar import Grammar
from ...text.negation import LEANING
from ...text.words import Range
from ..parsed import NOUNS, Candidate, Parsed, first_as_range
from .cues import CueFinder, muted_tokens, tokens_for_a_rival
from .filing import Filer
from .frames import BARE_ABSENCE, Frames
from .opinion_words import MILDEST, MILDEST_OF_FEATURE, opinion_phrases, with_cues
from .pros_and_cons import headings, listed_items, with_sides
from .targets import TargetFinder

_MILDEST_COMPLAINT = 0.35  # Where a domain has been learned, a faint complaint is mostly chance.
_ECHO_REACH = 8


class PatternExtractor:
    def __init__(self, features: Features, grammar: Grammar) -> None:
        self.targets, self.filer = TargetFinder(grammar), Filer(features, grammar)
        self._features = features
        self._cues, self._frames = CueFinder(grammar), Frames(grammar, self.targets)

    def __call__(self, parsed: Parsed) -> tuple[list[Candidate], set[int]]:
        """The opinions, and the tokens whose opinions would not count."""
        marks = self._cues(parsed.words)
        flipped = tokens_for_a_rival(parsed, marks)
        muted = muted_tokens(parsed, marks, self.targets) - flipped
        phrases = opinion_phrases(parsed, self.targets, self.filer)
        clear = (words for words in phrases.values() if abs(parsed.value(words) or 0) > LEANING)
        opinionated = {i for words in clear for i in range(*words)}

        framed = [*self._frames.find(parsed, marks, opinionated)]
        framed += listed_items(parsed, marks, opinionated, self.targets)
        found = [candidate for candidate in framed if candidate.anchor not in muted]
        taken = [c.words for c in found if c.words] + [at for at, _ in headings(parsed, marks)]
        spoken = muted.union(*starmap(range, taken))
        for anchor, words in phrases.items():
            if anchor not in spoken:
                found += self._on_targets(parsed, anchor, words, opinionated, anchor in flipped)
        found = [candidate for candidate in found if self._complete(parsed, candidate, opinionated)]
        by_side = list(with_sides(parsed, found, self.targets))
        by_side = [candidate for candidate in by_side if candidate.anchor not in muted]
        found += (c for c in by_side if self._complete(parsed, c, opinionated))
        worded = {candidate.target for candidate in found if candidate.words}
        found = [c for c in found if c.words or c.target not in worded]
        return _without_echoes(parsed, sorted(found, key=lambda c: c.anchor)), muted

    def _on_targets(
        self, parsed: Parsed, anchor: int, words: Range, opinionated: set[int], flipped: bool
    ) -> Iterator[Candidate]:
        parent = parsed.head[anchor]
        if parent == words[1] and parent in opinionated and parsed.pos[parent] in NOUNS:
            return  # In "a tremendous nuisance" the first word only says how much.
        nouns = self.targets.find(parsed, anchor, words, opinionated)
        for target in [first_as_range([noun]) for noun in nouns] or [None]:
            yield Candidate(anchor, words, target, flipped=flipped)

    def _complete(self, parsed: Parsed, found: Candidate, opinionated: set[int]) -> bool:
        """Fill in the feature and value, and say whether it is an opinion after all."""
        if found.target:
            compound = self.targets.compound(parsed, found.target[0], opinionated)
            found.feature, found.target = self.filer.file(parsed, compound)
        else:
            found.feature = self.filer.implied(parsed, found.words)
        if found.feature == IGNORE:
            return False
        is_known = found.feature in self._features or not self._features
        if found.is_default and found.words:
            is_settled = parsed.has_own_value(found.words, found.feature)
            found.value = None if is_settled else found.value
            found.words = found.words if is_settled else with_cues(parsed, found.words)
        if found.value is not None:
            found.is_framed = True
            return is_known or abs(found.value) != BARE_ABSENCE
        assert found.words
        value = parsed.value(found.words, found.feature) or 0
        mildest = self._mildest(parsed, found, value, is_known)
        found.value = -value if found.flipped else value
        found.words = with_cues(parsed, found.words)
        return abs(value) >= mildest

    def _mildest(self, parsed: Parsed, found: Candidate, value: float, is_known: bool) -> float:
        """How far from zero the value must be for this to count as an opinion."""
        assert found.words
        governing = parsed.context(found.words)
        is_adjective = parsed.pos[found.anchor] == "ADJ" or parsed.is_listed_adjective(found.anchor)
        of_feature = is_adjective and is_known and found.target and found.feature != GENERAL
        if of_feature and value < 0 and self._features and not governing.negated:
            return _MILDEST_COMPLAINT
        if of_feature or (governing.negated and value < 0):
            return MILDEST_OF_FEATURE
        return MILDEST * min(governing.scale, 1)


def _without_echoes(parsed: Parsed, found: list[Candidate]) -> list[Candidate]:
    """Drop an emoji, and join a second word, that only repeats the opinion before it."""
    kept: list[Candidate] = []
    for opinion in found:
        last = kept[-1] if kept else None
        if last and last.words and opinion.words and (last.value or 0) * (opinion.value or 0) > 0:
            is_emoji = not parsed.lower[opinion.anchor][0].isalnum()
            if is_emoji and opinion.anchor - last.anchor < _ECHO_REACH:
                continue
            if last.target == opinion.target and opinion.words[0] <= last.words[1]:
                last.words = min(last.words[0], opinion.words[0]), opinion.words[1]
                continue
        kept.append(opinion)
    return kept
