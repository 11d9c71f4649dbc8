"""The combined method: a term's value is the weighted mean of what its sources say.

    value = Σ weight × value / (Σ weight + doubt)

A term has one value for the domain. A feature starts from that value, and keeps one of its own
only where its evidence moves it far.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from math import copysign

from ...text.constructions import get_surface
from ...text.grammar import Grammar
from ...text.roles import WORD
from ..graph import Graph
from ..lexicon import ACROSS, Entry, Lexicon
from ..matching import OPPOSITE, TermMatcher
from ..orientation import FAINT, NEUTRAL
from ..usage import A_NAME, EXAMPLES, Counts, Key, Usage
from .annotation_evidence import Annotations
from .evidence import FIRM_PRIOR, Evidence, UsageEvidence, from_annotations, from_graph, from_prior

SOURCES = ("prior", "annotations", "graph", "company", "excess", "ratings")
Sources = dict[str, Evidence]
_DOUBT = 0.25  # the weight of "no orientation", which keeps thin evidence near zero
_DOMAIN = 0.5  # the weight of the domain's value in a feature's
_DEPARTURE, _NOISE = 0.25, 0.03
_CORRECTION = 1.5  # What a person has settled speaks up more than a seed that was estimated.
_DRIFT = 0.5  # value² × count, below which a faint value is likely to be chance
# An unlisted word is an opinion word if so many of its uses are graded, or joined to a term.
_GRADED_SHARE, _JOINED_SHARE = 0.04, 0.1


def pool(sources: Sources) -> tuple[float, float]:
    """The value, and a confidence that grows with the weight and with agreement.

    >>> pool({"graph": Evidence(0.5, 1.0, {}), "ratings": Evidence(1.0, 0.25, {})})[0]
    0.5
    """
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
        self._annotated = Annotations(induced, self._prior)
        self._never = set(grammar.rules.words("not_opinions")) - grammar.forms.adjectives.keys()

    def entries(self, corrected: Mapping[Key, float]) -> Iterator[Entry]:
        keys = {*self._usage.counts, *self._annotated.tallies}
        terms = {*self._prior.lexicon.values, *self._graph.terms, *(t for t, _ in keys if t)}
        stated = {term: self._stated(term) for term in sorted(terms)}
        seeds = {term: pool(sources)[0] for term, sources in stated.items() if sources}
        from_usage, from_walks = UsageEvidence(self._usage, seeds), self._walks(seeds, corrected)

        across = {}
        for term, sources in stated.items():
            is_neutral = sources.keys() == {"prior"} and not sources["prior"].value
            found = {} if is_neutral else from_usage((term, ""))
            # A phrase that was only seen in the graph is not known to be a term.
            if (term, "") in from_walks and not is_neutral and (sources or " " not in term):
                found["graph"] = from_walks[term, ""]
            if entry := self._across(term, self._allowed(sources | found)):
                across[term] = entry
                yield entry
        for key in sorted(filter(all, keys | from_walks.keys())):
            term = key[0]
            found = from_usage(key) if self._is_gradable(term) else {}
            if key in from_walks:
                found["graph"] = from_walks[key]
            if key in self._annotated.tallies and not self._is_stray(term, stated[term]):
                found["annotations"] = from_annotations(self._annotated.tallies[key])
            if entry := self._for_feature(key, self._allowed(found), across.get(term)):
                yield entry

    def _allowed(self, sources: Sources) -> Sources:
        return {name: sources[name] for name in self._sources if name in sources}

    def _stated(self, term: str) -> Sources:
        """What people have said of the term: in the word list, and in annotations."""
        sources = {}
        known = term if term in self._prior.lexicon else self._prior.term_of[term]
        if known and (entry := self._prior.lexicon.entry(known.removeprefix(OPPOSITE))):
            sources["prior"] = from_prior(self._prior.values[known][ACROSS], entry)
        if (term, "") in self._annotated.tallies:
            sources["annotations"] = from_annotations(self._annotated.tallies[term, ""])
        return self._allowed(sources)

    def _walks(
        self, seeds: dict[str, float], corrected: Mapping[Key, float]
    ) -> dict[Key, Evidence]:
        """What the graph says: of every term, and by feature near a correction for that feature."""
        by_feature: dict[str, dict[str, float]] = defaultdict(dict, {"": dict(seeds)})
        for (term, feature), value in corrected.items():
            by_feature[feature][term] = _CORRECTION * value
        return {
            (term, feature): evidence
            for feature, values in by_feature.items()
            for term, evidence in from_graph(self._graph, values).items()
            if not feature or abs(evidence.value) > _DEPARTURE
            if self._usage.counts.get((term, "")) != A_NAME
        }

    def _across(self, term: str, sources: Sources) -> Entry | None:
        """The term's entry for the whole domain. A word that is no opinion is made faint."""
        if not sources:
            return None
        value, confidence = pool(sources)
        faint = value * FAINT, confidence / 2
        if "annotations" in sources:
            value, confidence = faint if self._is_stray(term, sources) else (value, confidence)
            value *= NEUTRAL if self._annotated.is_mostly_neutral(term) else 1
        elif "prior" in sources:
            # "Help" keeps bad company because it was needed, not because it is bad.
            if value * sources["prior"].value < 0 and not self._is_gradable(term):
                value = sources["prior"].value * FAINT
        elif term in self._never or self._grammar.roles.alone[term] not in WORD:
            return None
        elif self._is_gradable(term) or self._is_often_joined(term, sources):
            if abs(value) < _NOISE:
                return None
        elif abs(value) >= 3 * _NOISE and value**2 * self._counts(term).seen >= _DRIFT:
            value, confidence = faint  # A topic, such as "manager", that leans one way.
        else:
            return None
        return self._entry((term, ""), value, confidence, sources)

    def _for_feature(self, key: Key, sources: Sources, across: Entry | None) -> Entry | None:
        if not sources:
            return None
        start = across.orientation if across else 0.0
        is_firm = bool(across and across.sources.get("prior", {}).get("weight") == FIRM_PRIOR)
        is_marked_neutral = 0 < abs(start) < NEUTRAL and "annotations" in sources
        stays_neutral = is_marked_neutral or (is_firm and not start)
        if across:  # "Dirty" is dirty beside any feature.
            sources = {"domain": Evidence(start, _DOMAIN + FIRM_PRIOR * is_firm, {}), **sources}
        value, confidence = pool(sources)
        has_turned = value * start <= 0 and abs(value) >= _NOISE
        if stays_neutral or not (has_turned or abs(value - start) >= _DEPARTURE):
            return None
        return self._entry(key, value, confidence, sources)

    def _counts(self, word: str) -> Counts:
        return self._usage.counts.get((word, ""), Counts())

    def _is_gradable(self, word: str) -> bool:
        """Whether the word can be more or less so, as opinion words can and "wooden" cannot."""
        forms, counts = self._grammar.forms, self._counts(word)
        if word in forms.adjectives or forms.base(word, forms.adjectives):
            return forms.adjectives.get(word) != "plain"
        needed = _GRADED_SHARE * (1 if get_surface(self._grammar).possible[word] else 5)
        return counts.graded >= max(3, needed * counts.seen)

    def _is_often_joined(self, word: str, sources: Sources) -> bool:
        joined = sources["graph"].details["joined"] if "graph" in sources else 0
        is_often = joined >= max(2, _JOINED_SHARE * self._counts(word).seen)
        return is_often and word not in self._grammar.forms.adjectives

    def _is_stray(self, term: str, sources: Sources) -> bool:
        """Whether an everyday word was marked as an opinion in only a few of its uses."""
        is_everyday = "prior" not in sources and not self._is_gradable(term)
        return is_everyday and self._annotated.is_seldom_marked(term)

    def _entry(self, key: Key, value: float, confidence: float, sources: Sources) -> Entry:
        # Rounding must not give an exact 0, which says that the word is no opinion.
        value = copysign(max(abs(value), 0.001), value) if value else 0.0
        quotes = [*self._annotated.examples.get(key, []), *self._usage.examples.get(key, [])]
        records = {name: evidence.to_record() for name, evidence in sources.items()}
        examples = list(dict.fromkeys(quotes))[:EXAMPLES]
        return Entry(*key, round(value, 3), round(confidence, 3), records, examples)
