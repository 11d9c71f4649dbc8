"""Opinions with no opinion word, and stretches of text whose opinions do not count."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ..grammar import Grammar
from ..grammar.context import DOMINANT
from ..grammar.phrases import PhraseIndex
from ..grammar.roles import SENTENCE_ENDS
from .parsed import NOUNS, Found, Parsed, Range
from .targets import TargetFinder

Marks = dict[str, list[Range]]
_KINDS = (
    "pros cons hearsay rivals superseded compared_with_this lacking yield_verbs limiters out_of"
)
# "No pouch" is a complaint and "no rush" is not. Such an opinion counts only on a known feature.
BARE_ABSENCE = 0.35
_AMOUNT = re.compile(r"(?:[nk]_*)?([DE])_*(?=x)")
_SCALES = (5, 10, 100)
_GOOD_SCORE, _BAD_SCORE = 0.7, 0.45
_LONGEST_LIST, _LONGEST_ITEM = 120, 5


class Frames:
    def __init__(self, grammar: Grammar, targets: TargetFinder) -> None:
        self._targets = targets
        cues = {
            tuple(grammar.split(cue)): kind
            for kind in _KINDS.split()
            for cue in grammar.rules.words(kind)
        }
        cues["/",] = "out_of"
        self._partitives = {cue.split()[-1] for cue in grammar.rules.words("out_of")}
        self._words = {cue[0]: kind for cue, kind in cues.items() if len(cue) == 1}
        self._phrases = PhraseIndex({cue: kind for cue, kind in cues.items() if len(cue) > 1})

    def marks(self, parsed: Parsed) -> Marks:
        """Where each kind of cue stands, as ranges of words."""
        found = [(i, i + 1, self._words[w]) for i, w in enumerate(parsed.words) if w in self._words]
        marks: Marks = defaultdict(list)
        for start, end, kind in sorted([*found, *self._phrases.find(parsed.words)]):
            if marks[kind] and marks[kind][-1][0] == start:
                marks[kind].pop()
            marks[kind].append((start, end))
        return marks

    def muted(self, parsed: Parsed, marks: Marks) -> tuple[set[int], set[int]]:
        """Tokens whose opinions are not the writer's own, and those that favour a rival."""
        roles = parsed.roles
        muted: set[int] = set()
        for i in (i for i, role in enumerate(roles) if role in "?c"):
            if roles[i] == "?":
                start = max(parsed.clause(i, SENTENCE_ENDS)[0], parsed.sentence(i)[0])
                muted.update(range(start, i))
            else:
                muted.update(range(i, parsed.clause(i, SENTENCE_ENDS + ",;b")[1]))
        for words in marks["hearsay"] + marks["rivals"]:
            start, end = parsed.tokens(*words)
            noun = next(
                (i for i in range(end - 1, min(end + 3, parsed.size)) if parsed.pos[i] in NOUNS),
                end - 1,
            )
            is_subject = (
                self._targets.relation(parsed, self._targets.head_noun(parsed, noun)) == "subject"
            )
            whole = is_subject or words in marks["hearsay"]
            muted.update(
                range(start, parsed.clause(end - 1, SENTENCE_ENDS + ",b")[1] if whole else noun + 1)
            )
        for words in marks["superseded"]:
            start, end = parsed.clause(parsed.tokens(*words)[0], SENTENCE_ENDS + "b")
            if "b" in roles[end : end + 2]:
                muted.update(range(start, end))
        flipped: set[int] = set()
        for words in marks["compared_with_this"]:
            than = parsed.tokens(*words)[0]
            # "Better than it looks" compares the product with itself.
            if parsed.pos[min(than + 2, parsed.size - 1)] not in ("VERB", "AUX"):
                flipped.update(range(max(parsed.clause(than - 1)[0], than - 4), than))
        return muted - flipped, flipped

    def find(self, parsed: Parsed, marks: Marks, opinionated: set[int]) -> Iterator[Found]:
        """Opinions whose `target`, where they have one, is a head noun."""
        yield from self._scores(parsed, marks)
        yield from self._shortfalls(parsed, marks)
        yield from self._missing_parts(parsed, marks, opinionated)
        yield from self._amounts(parsed, opinionated)
        yield from self._lists(parsed, marks, opinionated)

    def _scores(self, parsed: Parsed, marks: Marks) -> Iterator[Found]:
        """ "Display 5/5", but not the date 1/5/2020 or "1/5 of the size"."""
        words = parsed.words
        for start, end in marks["out_of"]:
            if (
                not start
                or end >= len(words)
                or "/" in words[end + 1 : end + 2] + words[max(start - 2, 0) : start - 1]
            ):
                continue
            try:
                score, scale = float(words[start - 1].replace(",", ".")), int(words[end])
            except ValueError:
                continue
            tokens = parsed.tokens(start - 1, end + 1)
            if (
                scale in _SCALES
                and 0 <= score <= scale
                and self._partitives.isdisjoint(words[end + 1 : end + 2])
            ):
                share = score / scale
                value = (
                    DOMINANT if share >= _GOOD_SCORE else -DOMINANT if share <= _BAD_SCORE else 0.01
                )
                before = [i for i in self._targets.nearest(parsed, tokens) if i < tokens[0]]
                nouns = [i for i in before if self._targets.is_target(parsed, i)]
                # Taggers take the "Display" of "Display 5/5" for a verb.
                nouns = nouns or [i for i in before if len(before) == 1 and parsed.roles[i] == "x"]
                yield Found(
                    tokens[0], tokens, (nouns[0], nouns[0] + 1) if nouns else None, value=value
                )

    def _shortfalls(self, parsed: Parsed, marks: Marks) -> Iterator[Found]:
        """ "Lasts only twenty minutes"."""
        verbs = {start for start, _ in marks["yield_verbs"]}
        for start, end in marks["limiters"]:
            for verb in verbs.intersection([start - 2, start - 1, end]):
                first, last = parsed.tokens(min(verb, start), max(verb + 1, end))
                stop = min(parsed.clause(last - 1, ".?;b,&")[1], last + 4)
                number = next((i for i in range(last, stop) if parsed.pos[i] == "NUM"), None)
                if number is not None:
                    words = first, min(number + 2, stop)
                    nouns = self._targets.find(parsed, parsed.token_of[verb], words, set())
                    target = (nouns[0], nouns[0] + 1) if nouns else None
                    yield Found(parsed.token_of[verb], words, target, value=-DOMINANT)

    def _missing_parts(
        self, parsed: Parsed, marks: Marks, opinionated: set[int]
    ) -> Iterator[Found]:
        for words in marks["lacking"]:
            start, end = parsed.tokens(*words)
            if parsed.roles[start] == "z" or (parsed.roles[end : end + 1] == "_"):
                continue
            value = BARE_ABSENCE if parsed.pos[start] in ("DET", "PRON") else DOMINANT
            stop = min(parsed.clause(end - 1, ".?;b,&p")[1], end + 4)
            noun = next((i for i in range(end, stop) if parsed.pos[i] in NOUNS), None)
            if noun is not None:
                noun = self._targets.head_noun(parsed, noun)
                # The absence of something unwelcome is no complaint: "no queue".
                is_wanted = (parsed.value((noun, noun + 1)) or 0) <= 0 or value != BARE_ABSENCE
                if (
                    is_wanted
                    and self._targets.is_target(parsed, noun)
                    and opinionated.isdisjoint(range(end, noun + 2))
                ):
                    yield Found(start, (start, end), (noun, noun + 1), value=-value)

    def _amounts(self, parsed: Parsed, opinionated: set[int]) -> Iterator[Found]:
        """Too much or too little of something: "too many ads", "not enough legroom"."""
        for cue in _AMOUNT.finditer(parsed.roles):
            if parsed.pos[cue.end()] in NOUNS:
                noun = self._targets.head_noun(parsed, cue.end())
                value = parsed.value((cue.end(), cue.end() + 1))
                if value and noun not in opinionated and self._targets.is_target(parsed, noun):
                    yield Found(cue.start(1), cue.span(), (noun, noun + 1), value=value)

    def headings(self, parsed: Parsed, marks: Marks) -> list[tuple[Range, float]]:
        return sorted(
            (parsed.tokens(start, end), value)
            for kind, value in (("pros", DOMINANT), ("cons", -DOMINANT))
            for start, end in marks[kind]
            if parsed.words[end : end + 1] in ([":"], ["–"], ["-"], ["\n"])
            and (
                parsed.words[end] == ":" or not start or parsed.reading["roles"][start - 1] in ".;"
            )
        )

    def _lists(self, parsed: Parsed, marks: Marks, opinionated: set[int]) -> Iterator[Found]:
        """The bare items under "Pros:" and "Cons:"."""
        headings = self.headings(parsed, marks)
        stops = [words[0] for words, _ in headings[1:]] + [parsed.size]
        for (words, value), stop in zip(headings, stops, strict=False):
            at = words[1]
            while at < min(stop, words[1] + _LONGEST_LIST):
                if parsed.roles[at] in ".,;&" or not parsed.lower[at][0].isalpha():
                    at += 1
                    continue
                end = min(parsed.clause(at, ".?;,&")[1], stop)
                item = range(at, end)
                if opinionated.isdisjoint(item):
                    if len(item) > _LONGEST_ITEM or any(
                        parsed.pos[i] in ("AUX", "PRON") for i in item
                    ):
                        break
                    nouns = [
                        i for i in item if self._targets.is_target(parsed, i) or len(item) == 1
                    ]
                    if nouns:
                        yield Found(nouns[-1], None, (nouns[-1], nouns[-1] + 1), value=value)
                at = end
