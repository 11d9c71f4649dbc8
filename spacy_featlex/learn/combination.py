"""The combined method: each term's value is the weighted mean of what its sources say.

A term has one value for the domain. A feature starts from that value, and keeps one of its own
only where its evidence moves it far.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from math import copysign

from ..grammar import Grammar
from ..grammar.constructions import get_surface
from ..grammar.context import context
from ..grammar.roles import WORDS
from ..lexicon.graph import Graph
from ..lexicon.lexicon import ACROSS, Entry, Lexicon
from ..lexicon.matching import OPPOSITE, TermMatcher
from ..lexicon.reading import FAINT, NEUTRAL, orientation
from ..lexicon.usage import EXAMPLES, Counts, Key, Usage
from .evidence import FIRM_PRIOR, Evidence, UsageEvidence, from_annotations, from_graph, from_prior

SOURCES = ("prior", "annotations", "graph", "company", "excess", "ratings")
Sources = dict[str, Evidence]
_DOUBT = 0.25  # the weight of "no orientation", which keeps thin evidence near zero
_DOMAIN = 0.5  # the weight of the domain's value in a feature's
_DEPARTURE, _NOISE = 0.25, 0.03
_MARKED_SHARE = 0.25
_CORRECTION = 1.5
_DRIFT = 0.5  # value² × count, below which a faint value is likely to be chance
# An unlisted word is an opinion word if so many of its uses are graded, or joined to a term.
_GRADED_SHARE, _JOINED_SHARE = 0.04, 0.1
_LONGEST_IDIOM = 4


def pool(sources: Sources) -> tuple[float, float]:
    """The value, and a confidence that grows with the weight and with agreement."""
    weight = sum(e.weight for e in sources.values())
    if set(sources) == {"prior"}:
        value = sources["prior"].value
    else:
        value = sum(e.value * e.weight for e in sources.values()) / (weight + _DOUBT)
    dissent = sum(e.weight * abs(e.value) for e in sources.values() if e.value * value < 0)
    return value, max(weight - 2 * dissent, 0) / (weight + 1.5)


class Combination:
    def __init__(
        self,
        induced: Lexicon,
        graph: Graph,
        usage: Usage,
        prior: Lexicon,
        grammar: Grammar,
        sources: Collection[str] = SOURCES,
    ) -> None:
        self._graph, self._usage, self._grammar, self._sources = graph, usage, grammar, sources
        self._prior = TermMatcher(prior, grammar)
        self._surface = get_surface(grammar)
        self._never = set(grammar.rules.words("not_opinions")) - grammar.forms.adjectives.keys()
        self._tallies: dict[Key, Counter[str]] = defaultdict(Counter)
        self._examples: dict[Key, list[str]] = defaultdict(list)
        self._mentions: dict[str, int] = {}
        for entry in induced:
            if entry.feature and "annotations" in entry.sources:
                tally = dict(entry.sources["annotations"])
                self._mentions[entry.term] = tally.pop("mentions", 0)
                for term in self._credited(entry):
                    for key in ((term, entry.feature), (term, "")):
                        self._tallies[key].update(tally)
                        self._examples[key] += entry.examples

    def _credited(self, entry: Entry) -> list[str]:
        """The terms that an annotated phrase is evidence about.

        A phrase that its parts already explain, such as "great location", teaches nothing of
        the other words. One that they do not is an idiom, or holds a new opinion word.
        """
        words = self._grammar.split(entry.term)
        if len(words) == 1 or entry.term in self._prior.lexicon:
            return [entry.term]
        reading = self._prior.read(words)
        roles = reading["roles"]
        known = [
            (a, b, t)
            for a, b, t, outermost in reading["matches"]
            if outermost and reading["terms"][t].get(ACROSS)
        ]
        if (orientation(reading, 0, len(words), None) or 0) * entry.orientation > 0:
            if len(known) == 1 and context(roles, *known[0][:2])[:2] == (False, 0):
                start, end, term = known[0]
                return [words[start] if end - start == 1 else term]
            return []
        return [entry.term] if len(words) <= _LONGEST_IDIOM else []

    def entries(self, corrected: Mapping[Key, float]) -> Iterator[Entry]:
        counts = self._usage.counts
        terms = {*self._prior.lexicon.values, *self._graph.terms}
        terms.update(term for term, _ in [*counts, *self._tallies] if term)
        found = {term: self._stated(term) for term in sorted(terms)}
        seeds = {term: pool(sources)[0] for term, sources in found.items() if sources}
        from_usage = UsageEvidence(self._usage, seeds)
        # What a person has settled speaks up more than a seed that was only estimated.
        settled: dict[str, dict[str, float]] = defaultdict(dict)
        for (term, feature), value in corrected.items():
            settled[feature][term] = _CORRECTION * value
        walked = from_graph(self._graph, seeds | settled.pop("", {}))
        near_settled = {
            (term, feature): evidence
            for feature, values in settled.items()
            for term, evidence in from_graph(self._graph, values).items()
            if abs(evidence.value) > _DEPARTURE
        }
        across = {}
        for term, sources in found.items():
            if "annotations" in sources or "prior" not in sources or sources["prior"].value:
                sources |= from_usage((term, ""))
                if term in walked and (
                    sources.keys() & {"prior", "annotations"} or " " not in term
                ):
                    sources["graph"] = walked[term]
            if entry := self._across(term, self._allowed(sources)):
                across[term] = entry
                yield entry
        for key in sorted({key for key in [*counts, *self._tallies, *near_settled] if all(key)}):
            sources = from_usage(key) if self._is_gradable(key[0]) else {}
            if key in near_settled:
                sources["graph"] = near_settled[key]
            if key in self._tallies and not self._is_stray(key[0], found[key[0]]):
                sources["annotations"] = from_annotations(self._tallies[key])
            if entry := self._for_feature(key, self._allowed(sources), across.get(key[0])):
                yield entry

    def _allowed(self, sources: Sources) -> Sources:
        return {name: sources[name] for name in self._sources if name in sources}

    def _stated(self, term: str) -> Sources:
        """What people have said of the term: in the prior, and in annotations."""
        sources = {}
        listed = term if term in self._prior.lexicon else self._prior.term_of[term]
        if listed and (entry := self._prior.lexicon.entry(listed.removeprefix(OPPOSITE))):
            sources["prior"] = from_prior(self._prior.values[listed][ACROSS], entry)
        if (term, "") in self._tallies:
            sources["annotations"] = from_annotations(self._tallies[term, ""])
        return self._allowed(sources)

    def _is_gradable(self, word: str) -> bool:
        """Whether the word can be more or less so, as opinion words can and "wooden" cannot."""
        kind = self._grammar.forms.adjectives.get(word)
        if kind or self._grammar.forms.base(word, self._grammar.forms.adjectives):
            return kind != "plain"
        counts = self._usage.counts.get((word, ""), Counts())
        needed = _GRADED_SHARE * (1 if self._surface.possible[word] else 5)
        return counts.graded >= max(3, needed * counts.seen)

    def _across(self, term: str, sources: Sources) -> Entry | None:
        if not sources:
            return None
        value, confidence = pool(sources)
        if not sources.keys() & {"prior", "annotations"}:
            if term in self._never or self._grammar.roles.alone[term] not in WORDS:
                return None
            seen = self._usage.counts.get((term, ""), Counts()).seen
            joined = sources["graph"].details["joined"] if "graph" in sources else 0
            listed = term in self._grammar.forms.adjectives
            if not (
                self._is_gradable(term) or (not listed and joined >= max(2, _JOINED_SHARE * seen))
            ):
                if abs(value) < _NOISE * 3 or value**2 * seen < _DRIFT:
                    return None
                value, confidence = value * FAINT, confidence / 2
            elif abs(value) < _NOISE:
                return None
        elif "annotations" not in sources and not self._is_gradable(term):
            # "Help" keeps bad company because it was needed, not because it is bad.
            if value * sources["prior"].value < 0:
                value = sources["prior"].value * FAINT
        elif self._is_stray(term, sources):
            value, confidence = value * FAINT, confidence / 2
        tally = self._tallies.get((term, ""), Counter())
        if "annotations" in sources and 2 * tally["neutral"] > tally.total() > 1:
            value *= NEUTRAL
        return self._entry((term, ""), value, confidence, sources)

    def _is_stray(self, term: str, sources: Sources) -> bool:
        """Whether an everyday word was marked as an opinion in only a few of its uses."""
        if "prior" in sources or self._is_gradable(term):
            return False
        return self._tallies[term, ""].total() < _MARKED_SHARE * self._mentions.get(term, 0)

    def _for_feature(self, key: Key, sources: Sources, across: Entry | None) -> Entry | None:
        if not sources:
            return None
        start = across.orientation if across else 0.0
        if across:
            # "Dirty" is dirty beside any feature, and "red" stays neutral.
            firm = across.sources.get("prior", {}).get("weight") == FIRM_PRIOR
            if firm and not start:
                return None
            sources = {"domain": Evidence(start, _DOMAIN + FIRM_PRIOR * firm, {}), **sources}
        value, confidence = pool(sources)
        if 0 < abs(start) < NEUTRAL and "annotations" in sources:
            return None
        if abs(value - start) < _DEPARTURE and (value * start > 0 or abs(value) < _NOISE):
            return None
        return self._entry(key, value, confidence, sources)

    def _entry(self, key: Key, value: float, confidence: float, sources: Sources) -> Entry:
        # Rounding must not give an exact 0, which says that the word is no opinion.
        value = copysign(max(abs(value), 0.001), value) if value else 0.0
        examples = [*self._examples.get(key, []), *self._usage.examples.get(key, [])]
        records = {name: evidence.to_record() for name, evidence in sources.items()}
        return Entry(
            *key,
            round(value, 3),
            round(confidence, 3),
            records,
            list(dict.fromkeys(examples))[:EXAMPLES],
        )
