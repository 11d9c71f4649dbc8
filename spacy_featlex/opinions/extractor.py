"""From a parsed Doc to its opinions, by the trained scorers if there are any, else by patterns."""

from typing import Any

from spacy.tokens import Doc

from ..lexicon.matching import TermMatcher
from ..records import Placed
from .encoder.adjustments import FORMAT as ADJUSTMENTS_FORMAT
from .encoder.adjustments import Adjustments
from .model.prediction import LearnedExtractor
from .model.scorers import SavedScorers, Scorers
from .parsed import Parsed
from .rules.patterns import PatternExtractor


class Extractor:
    def __init__(self, matcher: TermMatcher, scorers: Scorers) -> None:
        self.matcher, self.scorers = matcher, scorers
        self._patterns = PatternExtractor(matcher.lexicon.feature_words, matcher.grammar)
        self._learned = LearnedExtractor(scorers, self._patterns)

    def __call__(self, doc: Doc) -> list[Placed]:
        parsed = Parsed(doc, self.matcher)
        found = self._learned(parsed) if self.scorers else self._patterns(parsed)[0]
        return list(map(parsed.opinion, found))

    def __reduce__(self) -> tuple[Any, ...]:
        return Extractor, (self.matcher, self.scorers)


def scorers_from_bytes(data: bytes, source: object) -> SavedScorers:
    is_for_encoder = ADJUSTMENTS_FORMAT.name.encode() in data[:50]
    return (Adjustments if is_for_encoder else Scorers).from_bytes(data, source)
