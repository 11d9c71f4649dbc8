"""Opinions with no annotations: the lexicon's terms, led to their targets by the parse."""

from collections.abc import Iterator

from ..grammar import Grammar
from ..grammar.context import LEANING, context
from ..grammar.roles import CONTINUED, NEGATORS, WORDS
from ..lexicon.features import IGNORE, Features
from ..lexicon.reading import FAINT, is_faint
from .frames import Frames
from .naming import GENERAL, Namer
from .parsed import NOUNS, Found, Parsed, Range
from .targets import TargetFinder

# Verbs and nouns with a mild value mostly tell what happened, not what the writer thought.
_MILDEST_EVENT, _MILDEST_QUALITY = 0.4, 0.2
_QUALITIES = ("ADJ", "ADV")


class PatternExtractor:
    def __init__(self, features: Features, grammar: Grammar) -> None:
        self.targets = TargetFinder(grammar)
        self.namer = Namer(features, grammar)
        self._frames = Frames(grammar, self.targets)
        self._forms = grammar.forms

    def __call__(self, parsed: Parsed) -> tuple[list[Found], set[int]]:
        """The opinions, and the tokens whose opinions would not count."""
        marks = self._frames.marks(parsed)
        muted, flipped = self._frames.muted(parsed, marks)
        muted.update(i for words, _ in self._frames.headings(parsed, marks) for i in range(*words))
        phrases = [(parsed.root(words), words) for words in self._phrases(parsed)]
        phrases = [phrase for phrase in phrases if self._may_be_opinion(parsed, *phrase)]
        opinionated = {
            i
            for _, words in phrases
            if abs(parsed.value(words) or 0) > LEANING
            for i in range(*words)
        }
        found = [f for f in self._frames.find(parsed, marks, opinionated) if f.anchor not in muted]
        framed = {i for f in found if f.words for i in range(*f.words)}
        for anchor, words in phrases:
            parent = parsed.head[anchor]
            # In "a tremendous nuisance" and "works perfectly" the two words are one opinion.
            only_degree = (
                parent in opinionated and parsed.pos[parent] in NOUNS and parent == words[1]
            )
            if anchor not in muted and anchor not in framed and not only_degree:
                nouns = self.targets.find(parsed, anchor, words, opinionated)
                for target in [(noun, noun + 1) for noun in nouns] or [None]:
                    found.append(Found(anchor, words, target, flipped=anchor in flipped))
        kept = [f for f in found if self._complete(parsed, f, opinionated)]
        return _without_echoes(parsed, sorted(kept, key=lambda f: f.anchor)), muted

    def _phrases(self, parsed: Parsed) -> Iterator[Range]:
        """The terms, and the unknown words that a dominant expression makes opinions of."""
        reading = parsed.reading
        covered: set[int] = set()
        for start, end, term, outermost in reading["matches"]:
            if outermost and not is_faint(reading["terms"][term]):
                covered.update(range(start, end))
                yield parsed.tokens(start, end)
        roles = reading["roles"]
        for token, pos in enumerate(parsed.pos):
            word = parsed.first_word[token]
            if pos == "ADJ" and word not in covered and parsed.roles[token] in WORDS:
                graded = (
                    roles[word] == "m"
                    or roles[word - 1] in "DPM_i"
                    or roles[word + 1 : word + 2] == "E"
                )
                if graded and context(roles, word, word + 1).dominant:
                    yield token, token + 1

    def _may_be_opinion(self, parsed: Parsed, anchor: int, words: Range) -> bool:
        if words[1] - words[0] > 1 or self._forms.is_adjective(parsed.lower[anchor]):
            return True
        # "Noise cancellation" and "waiting area" are things.
        is_name = (
            self.targets.relation(parsed, anchor) == "compound"
            and parsed.head[anchor] == anchor + 1
        )
        return not (
            is_name and self.targets.is_target(parsed, anchor + 1) and parsed.pos[anchor] in NOUNS
        )

    def _complete(self, parsed: Parsed, found: Found, opinionated: set[int]) -> bool:
        """Fill in the feature and value, and say whether it is an opinion after all."""
        if found.target:
            compound = self.targets.compound(parsed, found.target[0], opinionated)
            found.feature, found.target = self.namer.name(parsed, compound)
        else:
            found.feature = self.namer.implied(parsed, found.words)
        if found.feature == IGNORE:
            return False
        if found.value is not None or found.words is None:
            found.is_framed = True
            return True
        value = parsed.value(found.words, found.feature) or 0
        start, end = found.words
        governing = context(
            parsed.reading["roles"], parsed.first_word[start], parsed.first_word[end]
        )
        is_quality = parsed.pos[found.anchor] in _QUALITIES or self._forms.is_adjective(
            parsed.lower[found.anchor]
        )
        if is_quality and found.feature != GENERAL and found.target:
            mildest = _MILDEST_QUALITY
        else:
            mildest = (
                FAINT
                if governing.negated and value < 0
                else _MILDEST_EVENT * min(governing.scale, 1)
            )
        found.value = -value if found.flipped else value
        found.words = _with_cues(parsed, found.words)
        return abs(value) >= mildest


def _with_cues(parsed: Parsed, words: Range) -> Range:
    """Widen the words to what changes their meaning, so that they read right alone."""
    start, end = words
    roles = parsed.reading["roles"]
    first, last = parsed.first_word[start], parsed.first_word[end]
    governing = context(roles, first, last)
    if governing.dominant and roles[last : last + 1] in ("E", "B"):
        last += 1 + (roles[last + 1 : last + 2] == CONTINUED)
    wanted = NEGATORS if governing.negated else "DPEwW" if governing.dominant else ""
    cue = next(
        (i for i in range(first - 1, max(first - 6, -1), -1) if roles[i] in wanted + ".,;"), None
    )
    if cue is not None and roles[cue] in wanted:
        first = cue
    start, end = parsed.tokens(first, last)
    # Keep "is" with "n't".
    return (
        start - 1
        if start
        and parsed.lower[start][1:2] in ("'", "’")
        and not parsed.doc[start - 1].whitespace_
        else start
    ), end


def _without_echoes(parsed: Parsed, found: list[Found]) -> list[Found]:
    """Drop an emoji or a second word that only repeats the opinion before it."""
    kept: list[Found] = []
    for opinion in found:
        last = kept[-1] if kept else None
        if last and last.words and opinion.words and (last.value or 0) * (opinion.value or 0) > 0:
            if not parsed.lower[opinion.anchor][0].isalnum() and opinion.anchor - last.anchor < 8:
                continue
            if (
                last.target == opinion.target
                and opinion.words[0] <= last.words[1]
                and last.anchor != opinion.anchor
            ):
                last.words = min(last.words[0], opinion.words[0]), opinion.words[1]
                continue
        kept.append(opinion)
    return kept
