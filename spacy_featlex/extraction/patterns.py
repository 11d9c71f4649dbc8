"""Opinions with no annotations: the lexicon's terms, led to their targets by the parse."""

import re
from collections.abc import Callable, Iterator

from ..grammar import Grammar
from ..grammar.context import INTENSIFIED, LEANING, Context, context
from ..grammar.roles import CONTINUED, NEGATORS, WORDS
from ..lexicon.features import IGNORE, Features
from ..lexicon.reading import FAINT
from .frames import BARE_ABSENCE, Frames
from .naming import GENERAL, Namer
from .parsed import NOUNS, Found, Parsed, Range
from .targets import TargetFinder

# A mild word mostly tells what happened, unless it is an adjective said of a known feature.
_MILDEST, _MILDEST_OF_FEATURE = 0.4, 0.2
_TRAILING_NEGATOR = re.compile(r"[feai_]{0,3}n_*(?![xm])")
_MILDEST_COMPLAINT = 0.35  # Where a domain has been learned, a faint complaint is mostly chance.
_WEAKEST = _MILDEST_OF_FEATURE / INTENSIFIED
_CUE_REACH, _ECHO_REACH = 5, 8


class PatternExtractor:
    def __init__(self, features: Features, grammar: Grammar) -> None:
        self.targets = TargetFinder(grammar)
        self.namer = Namer(features, grammar)
        self._features = features
        self._frames = Frames(grammar, self.targets)
        self._is_adjective = grammar.forms.is_adjective

    def __call__(self, parsed: Parsed) -> tuple[list[Found], set[int]]:
        """The opinions, and the tokens whose opinions would not count."""
        marks = self._frames.marks(parsed)
        muted, flipped = self._frames.muted(parsed, marks)
        phrases = {parsed.root(words): words for words in _phrases(parsed, self._is_adjective)}
        values = {anchor: parsed.value(words) or 0 for anchor, words in phrases.items()}
        phrases = {
            a: words for a, words in phrases.items() if self._stands_alone(parsed, a, words, values)
        }
        opinionated = {
            i for a, words in phrases.items() if abs(values[a]) > LEANING for i in range(*words)
        }
        found = [f for f in self._frames.find(parsed, marks, opinionated) if f.anchor not in muted]
        spoken = muted.union(*(range(*f.words) for f in found if f.words))
        spoken.update(i for words, _ in self._frames.headings(parsed, marks) for i in range(*words))
        for anchor, words in phrases.items():
            parent = parsed.head[anchor]
            # In "a tremendous nuisance" the first word only says how much.
            is_degree = parent == words[1] and parent in opinionated and parsed.pos[parent] in NOUNS
            if anchor not in spoken and not is_degree:
                nouns = self.targets.find(parsed, anchor, words, opinionated)
                targets: list[Range | None] = [(noun, noun + 1) for noun in nouns]
                found += (
                    Found(anchor, words, t, flipped=anchor in flipped) for t in targets or [None]
                )
        kept = [f for f in found if self._complete(parsed, f, opinionated)]
        return _without_echoes(parsed, sorted(kept, key=lambda f: f.anchor)), muted

    def _stands_alone(
        self, parsed: Parsed, anchor: int, words: Range, values: dict[int, float]
    ) -> bool:
        """Whether a term is an opinion here, and not a name or a part of another one."""
        parent, pos = parsed.head[anchor], parsed.pos[anchor]
        if pos == "INTJ" and self._is_adjective(parsed.lower[anchor]) and parent != anchor:
            return parsed.roles[anchor + 1 : anchor + 2] not in ("f", "e", ",")  # "Well, it broke"
        is_subject = self.targets.relation(parsed, anchor) == "subject" and pos in NOUNS
        if (words[1] - words[0] > 1 and not is_subject) or self._is_adjective(parsed.lower[anchor]):
            return True
        if pos == "ADV" and parsed.pos[parent] == "VERB":
            # "Breaks easily" is a complaint, and "can easily get" is nothing.
            before_verb = parent > anchor and parsed.tag[parent] == "vb"
            return not before_verb and values.get(parent, 0) * values[anchor] > -FAINT
        if pos not in NOUNS:
            return True
        relation = self.targets.relation(parsed, anchor)
        if (
            relation == "compound"
            and parent == anchor + 1
            and self.targets.is_target(parsed, parent)
        ):
            return False  # "noise cancellation"
        # What a term names can itself be judged: "poor reliability", "the noise is low".
        judges = parsed.children[parent] if relation == "subject" else parsed.children[anchor]
        verdicts = [
            values[i]
            for i in [*judges, parent]
            if i != anchor and parsed.pos[i] == "ADJ" and i in values
        ]
        if verdicts and (is_subject or min(verdicts) < 0 < values[anchor]):
            return False
        return not (self.namer.is_name(parsed, words) and (verdicts or values[anchor] > 0))

    def _complete(self, parsed: Parsed, found: Found, opinionated: set[int]) -> bool:
        """Fill in the feature and value, and say whether it is an opinion after all."""
        if found.target:
            compound = self.targets.compound(parsed, found.target[0], opinionated)
            found.feature, found.target = self.namer.name(parsed, compound)
        else:
            found.feature = self.namer.implied(parsed, found.words)
        is_known = found.feature in self._features or not self._features
        if found.feature == IGNORE:
            return False
        if found.value is not None:
            found.is_framed = True
            return is_known or abs(found.value) != BARE_ABSENCE
        assert found.words
        value = parsed.value(found.words, found.feature) or 0
        first, last = (parsed.first_word[edge] for edge in found.words)
        governing = context(parsed.reading["roles"], first, last)
        is_adjective = parsed.pos[found.anchor] == "ADJ" or self._is_adjective(
            parsed.lower[found.anchor]
        )
        of_feature = is_adjective and is_known and found.target and found.feature != GENERAL
        if of_feature and value < 0 and self._features and not governing.negated:
            mildest = _MILDEST_COMPLAINT
        elif of_feature or (governing.negated and value < 0):
            mildest = _MILDEST_OF_FEATURE
        else:
            mildest = _MILDEST * min(governing.scale, 1)
        found.value = -value if found.flipped else value
        found.words = _with_cues(parsed, first, last, governing)
        return abs(value) >= mildest


def _phrases(parsed: Parsed, is_adjective: Callable[[str], bool]) -> Iterator[Range]:
    """The terms, and the unknown adjectives that a dominant expression makes opinions of."""
    reading, roles = parsed.reading, parsed.reading["roles"]
    covered: set[int] = set()
    for start, end, term, outermost in reading["matches"]:
        if outermost and max(map(abs, reading["terms"][term].values())) > _WEAKEST:
            covered.update(range(start, end))
            yield parsed.tokens(start, end)
    for token, pos in enumerate(parsed.pos):
        word = parsed.first_word[token]
        if pos in ("ADJ", "ADV") and word not in covered and parsed.roles[token] in WORDS:
            graded = (
                roles[word] == "m"
                or roles[word - 1] in "DPM_i"
                or roles[word + 1 : word + 2] == "E"
            )
            if (
                graded
                and (pos == "ADJ" or is_adjective(parsed.words[word]))
                and context(roles, word, word + 1).dominant
            ):
                yield token, token + 1


def _with_cues(parsed: Parsed, first: int, last: int, governing: Context) -> Range:
    """The tokens of some words, widened to what changes their meaning, so that they read right."""
    roles = parsed.reading["roles"]
    if governing.dominant and roles[last : last + 1] in ("E", "B"):
        last += 1 + (roles[last + 1 : last + 2] == CONTINUED)
    if governing.negated and (trailing := _TRAILING_NEGATOR.match(roles, last)):
        last = trailing.end()
    wanted = (
        NEGATORS if governing.negated else "DPEwW" if governing.dominant else "h" * governing.hedged
    )
    before = range(first - 1, max(first - _CUE_REACH - 1, -1), -1)
    cue = next((i for i in before if roles[i] in wanted + ".,;"), None)
    start, end = parsed.tokens(cue if cue is not None and roles[cue] in wanted else first, last)
    is_clitic = start > 0 and parsed.words[parsed.first_word[start]] != parsed.lower[start]
    is_clitic = (
        is_clitic and parsed.lower[start - 1].isalpha() and not parsed.doc[start - 1].whitespace_
    )
    return start - is_clitic, end


def _without_echoes(parsed: Parsed, found: list[Found]) -> list[Found]:
    """Drop an emoji, and join a second word, that only repeats the opinion before it."""
    kept: list[Found] = []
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
