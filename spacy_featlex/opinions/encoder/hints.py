"""What the lexicon and the layout say of a sentence, which the encoder cannot see in its words."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...lexicon.orientation import Reading, has_term, orientation
from ...records import Offsets
from ...text.grammar import Grammar
from ...text.roles import Role
from ...text.sides import sides
from ...text.words import Range
from .sentences import Sentence, split_sentences
from .signs import Signs

_LONGEST_ITEM = 3


class Hint(NamedTuple):
    side: int = 0  # 1 under "Pros:", and -1 under "Cons:"
    has_heading: bool = False
    items: tuple[Range, ...] = ()  # there, the nouns that are listed with no opinion word
    taught: tuple[tuple[int, float], ...] = ()  # places of terms that a person taught, with odds
    leaning: float = 0.0  # the lexicon's orientation of the whole sentence


class ReadText(NamedTuple):
    """A text with its slice of the lexicon, whose words start at the characters in `starts`."""

    text: str
    reading: Reading
    starts: list[int]

    def word_range(self, characters: Offsets) -> tuple[int, int]:
        return bisect_left(self.starts, characters[0]), bisect_left(self.starts, characters[1])


def _with_sides(text: str, grammar: Grammar) -> Iterator[tuple[Sentence, int]]:
    """Each sentence, with the sign of the heading that its line stands under, or 0."""
    if ":" not in text:
        yield from ((sentence, 0) for sentence in split_sentences(text))
        return
    start = 0
    for line in text.split("\n"):
        side = next((sign for *_, sign in sides(grammar.split(line), grammar)), 0)
        yield from ((each, side) for each in split_sentences(text, start, start + len(line)))
        start += len(line) + 1


def hinted_sentences(
    text: ReadText, signs: Signs, grammar: Grammar
) -> Iterator[tuple[Sentence, Hint]]:
    taught = [(text.starts[word], odds) for word, odds in signs.taught_words(text.reading)]
    for sentence, side in _with_sides(text.text, grammar):
        heading = sentence.words[0].lower() if sentence.words[1:2] == [":"] else ""
        side = grammar.headings.get(heading, side)
        items = tuple(_items(text, sentence)) if side else ()
        first, last = (bisect_left(taught, (edge,)) for edge in sentence.extent)
        places = ((sentence.places((at, at + 1)), odds) for at, odds in taught[first:last])
        raised = tuple((place[0], odds) for place, odds in places if place)
        leaning = orientation(text.reading, *text.word_range(sentence.extent), None) or 0.0
        yield sentence, Hint(side, heading in grammar.headings, items, raised, leaning)


def _items(text: ReadText, sentence: Sentence) -> Iterator[Range]:
    """Only a sentence that is all short phrases is a list."""
    words = sentence.words
    joints = [
        n
        for n, word in enumerate(words, 1)
        if not word[0].isalnum() and word != "-" or word.lower() == "and"
    ]
    phrases = [(a + 1, b) for a, b in pairwise([0, *joints, len(words) + 1]) if a + 1 < b]
    for phrase in phrases if all(b - a <= _LONGEST_ITEM for a, b in phrases) else ():
        start, end = text.word_range(sentence.characters(phrase) or (0, 0))
        is_heading = words[phrase[1] - 1 : phrase[1]] == [":"]
        is_plain = {*text.reading["roles"][start:end]} - {Role.THE, Role.HYPHEN} == {Role.CONTENT}
        if is_plain and not (is_heading or has_term(text.reading, start, end)):
            yield phrase[0] + (text.reading["roles"][start] == Role.THE), phrase[1]
