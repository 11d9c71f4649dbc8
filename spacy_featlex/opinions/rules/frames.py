"""Opinions with no opinion word: scores, shortfalls, missing parts, amounts and measures."""

import re
from collections.abc import Iterator
from itertools import starmap

from ...text.grammar import Grammar
from ...text.negation import DOMINANT, context
from ...text.roles import PHRASE_END, Role, role_pattern
from ..parsed import NOUNS, Candidate, Parsed, first_as_range
from .cues import Marks
from .targets import TargetFinder

# "No pouch" is a complaint and "no rush" is not. Such an opinion counts only on a known feature.
BARE_ABSENCE = 0.35
MEASURED = 0.5
_AMOUNT = role_pattern("(?: NOT/NEVER CONTINUED* )? (TOO/ENOUGH) CONTINUED* (?= CONTENT)")
_LINKED_WORD = role_pattern("FUNCTION/THINK/NOT/NEVER/ALSO/DEGREE/CONTINUED{0,5} (?= WORD)")
_SCALES = (5, 10, 100)
_GOOD_SCORE, _BAD_SCORE = 0.7, 0.45
_REACH = 4


class Frames:
    """Each candidate has its value, and a head noun or nothing as its target."""

    def __init__(self, grammar: Grammar, targets: TargetFinder) -> None:
        self._targets, rules = targets, grammar.rules
        self._partitives = {cue.split()[-1] for cue in rules.words("out_of")}
        self._amounts_of = dict.fromkeys(rules.words("much"), 1)
        self._amounts_of |= dict.fromkeys(rules.words("little"), -1)

    def find(self, parsed: Parsed, marks: Marks, opinionated: set[int]) -> Iterator[Candidate]:
        yield from self._scores(parsed, marks)
        yield from self._shortfalls(parsed, marks)
        yield from self._missing_parts(parsed, marks, opinionated)
        yield from self._amounts(parsed, opinionated)
        yield from self._measures(parsed, marks, opinionated)

    def _scores(self, parsed: Parsed, marks: Marks) -> Iterator[Candidate]:
        """As in "display 5/5", but not the date 1/5/2020 or "1/5 of the size"."""
        for start, end in marks["out_of"]:
            before, score = ["", "", *parsed.words[max(start - 2, 0) : start]][-2:]
            scale, after = [*parsed.words[end : end + 2], "", ""][:2]
            is_score = re.fullmatch(r"\d+([.,]\d+)?", score) and scale in map(str, _SCALES)
            if not is_score or "/" in (before, after) or after in self._partitives:
                continue
            if (share := float(score.replace(",", ".")) / int(scale)) > 1:
                continue
            value = DOMINANT if share >= _GOOD_SCORE else -DOMINANT if share <= _BAD_SCORE else 0.01
            tokens = parsed.tokens(start - 1, end + 1)
            near = [i for i in self._targets.nearest(parsed, tokens) if i < tokens[0]]
            nouns = [i for i in near if self._targets.is_target(parsed, i)]
            # Taggers take the "Display" of "Display 5/5" for a verb.
            nouns += [i for i in near if len(near) == 1 and parsed.roles[i] == Role.CONTENT]
            yield Candidate(tokens[0], tokens, first_as_range(nouns), value=value)

    def _shortfalls(self, parsed: Parsed, marks: Marks) -> Iterator[Candidate]:
        """As in "lasts only twenty minutes"."""
        verbs = {start for start, _ in marks["yield_verbs"]}
        for start, end in marks["limiters"]:
            for verb in verbs.intersection([start - 2, start - 1, end]):
                first, last = parsed.tokens(min(verb, start), max(verb + 1, end))
                stop = min(parsed.clause(last - 1, PHRASE_END)[1], last + _REACH)
                if numbers := [i for i in range(last, stop) if parsed.pos[i] == "NUM"]:
                    anchor, words = parsed.token_of[verb], (first, min(numbers[0] + 2, stop))
                    target = first_as_range(self._targets.find(parsed, anchor, words, set()))
                    yield Candidate(anchor, words, target, value=-DOMINANT)

    def _missing_parts(
        self, parsed: Parsed, marks: Marks, opinionated: set[int]
    ) -> Iterator[Candidate]:
        """As in "lacks a vent" and "no pouch"."""
        unwanted = {parsed.token_of[end - 1] for _, end in marks["less_is_better"]}
        for start, end in starmap(parsed.tokens, marks["lacking"]):
            is_inside_a_cue = parsed.roles[end : end + 1] == Role.CONTINUED
            if is_inside_a_cue or parsed.roles[start] == Role.SET_PHRASE:
                continue
            stop = min(parsed.clause(end - 1, PHRASE_END + Role.PREPOSITION)[1], end + _REACH)
            if (noun := parsed.first_noun(end, stop)) < 0:
                continue
            noun = self._targets.head_noun(parsed, noun)
            is_bare = parsed.pos[start] in ("DET", "PRON")
            # "No queue" is praise by its negated term, which is found as any other.
            if is_bare and (parsed.value((noun, noun + 1)) or 0) > 0:
                continue
            is_unjudged = opinionated.isdisjoint(range(end, noun + 2))
            if is_unjudged and self._targets.is_target(parsed, noun):
                value = MEASURED if noun in unwanted else -BARE_ABSENCE if is_bare else -DOMINANT
                yield Candidate(start, (start, end), (noun, noun + 1), value=value)

    def _amounts(self, parsed: Parsed, opinionated: set[int]) -> Iterator[Candidate]:
        """As in "too many ads" and "not enough legroom"."""
        for cue in _AMOUNT.finditer(parsed.roles):
            first = cue.end()
            if parsed.pos[first] in NOUNS and (value := parsed.value((first, first + 1))):
                noun = self._targets.head_noun(parsed, cue.end())
                if noun not in opinionated and self._targets.is_target(parsed, noun):
                    yield Candidate(cue.start(1), cue.span(), (noun, noun + 1), value=value)

    def _measures(self, parsed: Parsed, marks: Marks, opinionated: set[int]) -> Iterator[Candidate]:
        """As in "the loading time was long", where only the measure says which way is good."""
        roles = parsed.reading["roles"]
        for key, sign in ("less_is_better", -1), ("more_is_better", 1):
            for start, end in marks[key]:
                link = _LINKED_WORD.match(roles, end)
                for at in start - 1, link.end() if link else -1:
                    amount = self._amounts_of.get(parsed.words[at]) if at >= 0 else None
                    if amount and parsed.token_of[at] not in opinionated:
                        value = context(roles, at, at + 1).apply(sign * amount * MEASURED)
                        word, noun = parsed.tokens(at, at + 1), parsed.tokens(end - 1, end)
                        yield Candidate(word[0], word, noun, value=value, is_default=True)
