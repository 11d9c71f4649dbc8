"""The few words around a possible construction, cut down to what the parser needs.

Settled adjectives, and the words around them, give way to stand-ins: "beds were comfy and
very clean ." and "staff are kind and so helpful !" are one window, parsed once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from spacy.language import Language
from spacy.tokens import Doc

from ...text.constructions import Construction, get_surface
from ...text.coordination import Coordination
from ...text.grammar import Grammar
from ...text.memo import Memo
from ...text.roles import DEGREE, SENTENCE_END, WORD, Role
from ...text.words import HYPHEN, DocWords

# What comes before, the left term, what joins, the right term, and what comes after.
Window = tuple[str, str, str, str, str]
_CONTEXT = 2
_CLOSING = Role.STOP + Role.COMMA + Role.BREAK


class WindowCutter:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._surface = get_surface(grammar)
        self._stand_ins = grammar.rules.grouped("stand_ins")
        self._terms = Memo(self._term)
        self._neighbours = Memo(self._neighbour)

    def _term(self, word: str) -> str:
        return self._stand_ins.get("<adjective>", word) if self._surface.settled[word] else word

    def _neighbour(self, word: str) -> str:
        role = self._grammar.roles.alone[word]
        if word in self._stand_ins:
            return self._stand_ins[word]
        if role in WORD:
            kind = "<adjective>" if self._surface.settled[word] else "<other>"
            return self._stand_ins.get(kind, word)
        if role in DEGREE:
            return self._stand_ins.get("<degree>", word)
        return "." if role in SENTENCE_END else word

    def cut(self, words: Sequence[str], roles: str) -> Iterator[tuple[Construction, Window]]:
        surface = self._surface
        for place in surface.find(words, roles, surface.possible, sides=1):
            left, right = words[place[0] : place[1]], words[place[2] : place[3]]
            if not self._worth_parsing(left, right, roles, place):
                continue
            first = place.left_start
            while first and roles[first - 1] in DEGREE + Role.CONTINUED:
                first -= 1
            gap = " ".join(self._neighbours.of(words[place.left_end : place.right_start]))
            if any(surface.settled.of(left)) and any(surface.settled.of(right)):
                before = self._neighbours.of(words[max(first - 1, 0) : first])
                after = self._neighbours.of(words[place.right_end : place.right_end + 1])
            else:
                # The parser has a word's class to find, and needs more to go on.
                first = max(first - _CONTEXT, 0)
                before = self._neighbours.of(words[first : place.left_start])
                after = self._neighbours.of(words[place.right_end : place.right_end + _CONTEXT])
            opening = " ".join(before).rpartition(".")[2].strip()
            closing = "".join(" ".join(after).partition(".")[:2]) or "."
            yield place, (opening, self._side(left), gap, self._side(right), closing)

    def _worth_parsing(
        self, left: Sequence[str], right: Sequence[str], roles: str, place: Construction
    ) -> bool:
        surface = self._surface
        if not (any(surface.allowed.of(left)) and any(surface.allowed.of(right))):
            return False
        if any(surface.possible.of(left)) and any(surface.possible.of(right)):
            return any(surface.likely.of([*left, *right])) or left[-1][-2:] == right[-1][-2:]
        # An unlisted word has a chance where it closes "ADJECTIVE and ...", or follows "very".
        if any(surface.settled.of(left)):
            closes = roles[place.right_end : place.right_end + 1] in _CLOSING
            is_graded = roles[place.right_start - 1] == Role.VERY
            return is_graded or (closes and roles[place.left_end] != Role.COMMA)
        return any(surface.settled.of(right)) and roles[place.left_start - 1] == Role.VERY

    def _side(self, words: Sequence[str]) -> str:
        terms = self._terms.of(words)
        if HYPHEN in words and terms[-1] != words[-1]:
            return terms[-1]
        return " ".join(terms)


@lru_cache(maxsize=16)
def get_cutter(grammar: Grammar) -> WindowCutter:
    return WindowCutter(grammar)


def judge(windows: Sequence[Window], nlp: Language, coordination: Coordination) -> list[bool]:
    """Parse each window, and say whether the patterns link its two terms."""
    parts = [[part.split() for part in window] for window in windows]
    texts = [[word for part in window for word in part] for window in parts]
    docs = (
        Doc(nlp.vocab, words, sent_starts=[i == 0 for i in range(len(words))]) for words in texts
    )
    verdicts = []
    for (before, left, gap, right, _), words, doc in zip(
        parts, texts, nlp.pipe(docs, batch_size=256), strict=True
    ):
        left_end = len(before) + len(left)
        right_start = left_end + len(gap)
        place = Construction(len(before), left_end, right_start, right_start + len(right))
        split = DocWords(words, list(range(len(words))), [])
        verdicts.append(bool(coordination.confirm(doc, split, [place])))
    return verdicts
