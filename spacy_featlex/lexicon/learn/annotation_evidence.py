"""Which terms the annotations are evidence about, for the combined method."""

from collections import Counter, defaultdict

from ...text.negation import context
from ..lexicon import ACROSS, Entry, Lexicon
from ..matching import TermMatcher
from ..orientation import orientation
from ..usage import Key

_MARKED_SHARE = 0.25
_LONGEST_IDIOM = 4


class Annotations:
    """How often each term was marked with each polarity, by feature and over all of them."""

    def __init__(self, induced: Lexicon, prior: TermMatcher) -> None:
        self.tallies: dict[Key, Counter[str]] = defaultdict(Counter)
        self.examples: dict[Key, list[str]] = defaultdict(list)
        self._mentions: dict[str, int] = {}
        for entry in induced:
            if entry.feature and "annotations" in entry.sources:
                tally = dict(entry.sources["annotations"])
                self._mentions[entry.term] = tally.pop("mentions", 0)
                term = _credited_term(entry, prior)
                for key in ((term, entry.feature), (term, "")) if term else ():
                    self.tallies[key].update(tally)
                    self.examples[key] += entry.examples

    def is_seldom_marked(self, term: str) -> bool:
        return self.tallies[term, ""].total() < _MARKED_SHARE * self._mentions.get(term, 0)

    def is_mostly_neutral(self, term: str) -> bool:
        return 2 * self.tallies[term, ""]["neutral"] > self.tallies[term, ""].total() > 1


def _credited_term(entry: Entry, prior: TermMatcher) -> str | None:
    """A phrase that its parts already explain, such as "great location", teaches nothing of the
    other words. One that they do not is an idiom, or holds a new opinion word."""
    words = prior.grammar.split(entry.term)
    if len(words) == 1 or entry.term in prior.lexicon:
        return entry.term
    reading = prior.read(words)
    if (orientation(reading, 0, len(words), None) or 0) * entry.orientation <= 0:
        return entry.term if len(words) <= _LONGEST_IDIOM else None
    known = [m for m in reading["matches"] if m[3] and reading["terms"][m[2]].get(ACROSS)]
    if len(known) != 1:
        return None
    start, end, term, _ = known[0]
    governing = context(reading["roles"], start, end)
    if governing.negated or governing.dominant:
        return None
    return words[start] if end - start == 1 else term
