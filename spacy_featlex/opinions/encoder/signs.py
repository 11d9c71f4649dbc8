"""An opinion's sign and score, and whether the lexicon or the encoder gave them.

The lexicon decides where a person corrected a term, or where the words are just a term that
annotations taught, that turns with this feature, or that is beyond doubt. Else the encoder does.
"""

from collections.abc import Iterator

from ...lexicon.lexicon import ACROSS, Entry, Lexicon
from ...lexicon.orientation import FAINT, Reading, has_term, orientation, overlapping
from ...records import ANNOTATION, CORRECTION, ENCODER, LEXICON, SIGNS, Placed
from ...text.negation import LEANING, core
from ...text.words import Range

# An opinion that the lexicon has no value for is as strong as a plain "good" or "bad".
_PLAIN = 0.5
_CORRECTED, _ANNOTATED = 6.0, 3.0
_SURE_TURN = 0.5  # the confidence that a sign by feature needs


def _taught_odds(entry: Entry) -> float:
    """How much likelier a term is an opinion, in log odds, for what a person has said of it."""
    if "correction" in entry.sources:
        return _CORRECTED
    is_new = "annotations" in entry.sources and "prior" not in entry.sources
    return _ANNOTATED if is_new and abs(entry.orientation) > LEANING else 0


class Signs:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, entries = lexicon, list(lexicon)
        self._corrected = {entry.term for entry in entries if "correction" in entry.sources}
        across = (entry for entry in entries if not entry.feature and entry.orientation)
        self._taught = {entry.term: odds for entry in across if (odds := _taught_odds(entry))}

    def taught_words(self, reading: Reading) -> Iterator[tuple[int, float]]:
        """Each word of the terms that a person made opinion words, with its `_taught_odds`."""
        for start, end, term, outermost in reading["matches"] if self._taught else ():
            if outermost and term in self._taught:
                yield from ((word, self._taught[term]) for word in range(start, end))

    def settle(self, opinion: Placed, reading: Reading, words: Range | None) -> Placed | None:
        """Take an opinion as the encoder or an annotation has it. None means that it is none."""
        value = None
        if words and not opinion.request:
            value, source = self._verdict(reading, words, opinion.feature)
            if source == CORRECTION or (source and opinion.sign_from != ANNOTATION):
                if not value:
                    return None
                polarity = "positive" if value > 0 else "negative"
                return opinion._replace(polarity=polarity, score=round(value, 3), sign_from=source)
        sign = SIGNS[opinion.polarity]
        if words and value and value * sign > FAINT:
            is_listed = opinion.sign_from == ENCODER and has_term(reading, *words)
            source = LEXICON if is_listed else opinion.sign_from
            return opinion._replace(score=round(value, 3), sign_from=source)
        return opinion._replace(score=_PLAIN * sign)

    def _verdict(
        self, reading: Reading, words: Range, feature: str
    ) -> tuple[float | None, str | None]:
        """The lexicon's value for the words, and what makes it final, if anything does."""
        heart = core(reading["roles"], *words)
        for start, end, term, outermost in overlapping(reading, *words):
            is_whole = start <= heart[0] and heart[1] <= end
            if not (outermost and (is_whole or term in self._corrected)):
                continue
            if entry := self._lexicon.entry(term, feature):
                value = orientation(reading, start, end, feature)
                if "correction" in entry.sources and (is_whole or entry.orientation):
                    return value, CORRECTION
                has_turned = entry.orientation * reading["terms"][term].get(ACROSS, 0) <= 0
                is_sure = term in self._taught or entry.confidence >= (
                    _SURE_TURN if has_turned else 1
                )
                if is_whole and is_sure and abs(value or 0) > FAINT:
                    return value, LEXICON
        return orientation(reading, *words, feature), None
