"""Where a Doc has the cue words of extraction, and which stretches of it they silence."""

from collections import defaultdict
from itertools import starmap

from ...records import CONS, PROS
from ...text.grammar import Grammar
from ...text.phrase_index import PhraseIndex
from ...text.roles import CLAUSE_END, SENTENCE_END, Role, role_pattern
from ...text.words import Range
from ..parsed import VERBS, Parsed
from .targets import TargetFinder

Marks = dict[str, list[Range]]  # for each key of the language's rules, ranges of words
_KEYS = (
    *("hearsay", "rivals", "superseded", "compared_with_this", "pros", "cons", "lacking"),
    *("yield_verbs", "limiters", "out_of", "less_is_better", "more_is_better"),
)
_ANSWERED = role_pattern("QUESTION NOT/NO/NEVER CONTINUED/VERY/ALSO* (?: STOP/COMMA | $)")
_COMPARED_TOKENS = 4


class CueFinder:
    def __init__(self, grammar: Grammar) -> None:
        cues = {(*grammar.split(cue),): key for key in _KEYS for cue in grammar.rules.words(key)}
        cues |= {("/",): "out_of", (PROS.lower(),): "pros", (CONS.lower(),): "cons"}
        self._words = {cue[0]: key for cue, key in cues.items() if len(cue) == 1}
        self._phrases = PhraseIndex({cue: key for cue, key in cues.items() if len(cue) > 1})

    def __call__(self, words: list[str]) -> Marks:
        """Of two cues that start together, the longer."""
        singles = [(i, i + 1, self._words[w]) for i, w in enumerate(words) if w in self._words]
        ends: dict[str, dict[int, int]] = defaultdict(dict)
        for start, end, key in sorted([*singles, *self._phrases.find(words)]):
            ends[key][start] = end
        return {key: list(ends[key].items()) for key in _KEYS}


def muted_tokens(parsed: Parsed, marks: Marks, targets: TargetFinder) -> set[int]:
    """The tokens whose opinions are not the writer's own verdict on the product."""
    muted: set[int] = set()
    for i, role in enumerate(parsed.roles):
        if role == Role.QUESTION and not _ANSWERED.match(parsed.roles, i):
            muted.update(range(max(parsed.clause(i, SENTENCE_END)[0], parsed.sentence(i)[0]), i))
        elif role == Role.IF:
            muted.update(range(i, parsed.clause(i, CLAUSE_END + Role.COMMA)[1]))
    for key in ("hearsay", "rivals"):
        for start, end in starmap(parsed.tokens, marks[key]):
            noun = parsed.first_noun(end - 1, end + 3, default=end - 1)
            # A rival silences its whole clause only as the subject: "my old phone was great".
            head = targets.head_noun(parsed, noun)
            is_whole = key == "hearsay" or targets.is_subject(parsed, head)
            clause_end = parsed.clause(end - 1, SENTENCE_END + Role.COMMA + Role.BUT)[1]
            muted.update(range(start, clause_end if is_whole else noun + 1))
    for start, _ in starmap(parsed.tokens, marks["superseded"]):  # "Great at first, but"
        first, last = parsed.clause(start, SENTENCE_END + Role.BUT)
        if Role.BUT in parsed.roles[last : last + 2]:
            muted.update(range(first, last))
    return muted


def tokens_for_a_rival(parsed: Parsed, marks: Marks) -> set[int]:
    """The tokens before "than this", whose praise is a complaint."""
    flipped: set[int] = set()
    for than, _ in starmap(parsed.tokens, marks["compared_with_this"]):
        # "Better than it looks" compares the product with itself.
        if parsed.pos[min(than + 2, parsed.size - 1)] not in VERBS:
            flipped.update(range(max(parsed.clause(than - 1)[0], than - _COMPARED_TOKENS), than))
    return flipped
