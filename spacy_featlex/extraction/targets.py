"""Following dependency patterns from an opinion word to what it is about."""

from ..grammar import Grammar
from ..grammar.roles import WORDS
from .parsed import NOUNS, Parsed, Range

_CLIMBS = 5
_NEAREST = 4
_MOST_CONJUNCTS = 8


class TargetFinder:
    def __init__(self, grammar: Grammar) -> None:
        rules = grammar.rules
        self._relations = rules.grouped("dependencies")
        self._prepositions = frozenset(rules.words("target_prepositions"))
        self._speakers = frozenset(rules.words("speakers"))
        self._pronouns = frozenset(rules.words("pronouns"))
        self._unfit = self._speakers | self._pronouns | frozenset(rules.words("empty_nouns"))

    def relation(self, parsed: Parsed, token: int) -> str | None:
        return self._relations.get(parsed.dep[token])

    def is_target(self, parsed: Parsed, token: int) -> bool:
        word = parsed.lower[token]
        return (
            parsed.pos[token] in NOUNS
            and parsed.roles[token] in WORDS + "_z"
            and word not in self._unfit
            and word[0].isalpha()
            and len(word) > 1
        )

    def head_noun(self, parsed: Parsed, token: int) -> int:
        """The last noun of the compound that a token is in."""
        while self.relation(parsed, token) == "compound" and 0 < parsed.head[token] - token <= 3:
            if not self.is_target(parsed, parsed.head[token]):
                break
            token = parsed.head[token]
        return token

    def compound(self, parsed: Parsed, noun: int, opinionated: set[int]) -> Range:
        start = noun
        while start > max(noun - 3, 0) and start - 1 not in opinionated:
            if start > 1 and parsed.roles[start - 1] == "-" and start - 2 not in opinionated:
                start -= 2
            elif (
                self.relation(parsed, start - 1) == "compound"
                and parsed.roles[start - 1] in WORDS + "_z"
            ):
                start -= 1
            else:
                break
        return start, noun + 1

    def find(self, parsed: Parsed, anchor: int, words: Range, opinionated: set[int]) -> list[int]:
        """The head nouns of the targets: several where coordinated, none where implicit."""

        def fits(token: int | None) -> bool:
            return (
                token is not None
                and token not in opinionated
                and not words[0] <= token < words[1]
                and self.is_target(parsed, token)
            )

        candidates, attributive = self._candidates(parsed, anchor, words)
        target = next(filter(fits, candidates), None)
        if target is None:
            return []
        targets = [target]
        # "Great pool and noisy gym": an adjective before one noun stays with it.
        for noun in targets if not (attributive and target == candidates[0]) else ():
            for other in self._linked(parsed, noun, "conjunct"):
                own = not opinionated.isdisjoint(parsed.children[other])
                if fits(other) and not own and len(targets) < _MOST_CONJUNCTS:
                    targets.append(other)
        return targets

    def _candidates(
        self, parsed: Parsed, anchor: int, words: Range
    ) -> tuple[list[int | None], bool]:
        """Nouns in order of preference, and whether the first is the one the opinion modifies."""
        about = self._about(parsed, anchor, words)
        found: list[int | None] = []
        attributive = False
        if parsed.pos[anchor] in NOUNS:
            found += [*about, *self._linked(parsed, anchor, "compound")]
        node = anchor
        for _ in range(_CLIMBS):
            parent, relation = parsed.head[node], self.relation(parsed, node)
            subject = next(iter(self._linked(parsed, node, "subject")), None)
            if subject is not None and (
                subject not in range(*words) or parsed.pos[subject] == "PRON"
            ):
                word = parsed.lower[subject]
                objects = [*self._linked(parsed, anchor, "object"), *about]
                if word in self._speakers or words[0] <= subject < words[1]:
                    return [*found, *objects, *self._linked(parsed, node, "object")], attributive
                if word in self._pronouns:
                    modified = parent if relation == "modifier" else None
                    return [*found, modified, self._antecedent(parsed, subject)], attributive
                return [*found, subject, *objects], attributive
            if relation in ("modifier", "compound") and parsed.pos[parent] in NOUNS:
                attributive = attributive or (not found and parent > anchor)
                # "Great coffee and stale cake", whatever the parser hung "great" on.
                if "&" in parsed.roles[words[1] : parent] and parsed.pos[words[1]] in NOUNS:
                    found.append(words[1])
                found.append(self.head_noun(parsed, parent))
            elif relation == "subject":
                found += self._linked(parsed, parent, "object")
            contrasted = "b" in parsed.roles[min(parent, node) : max(parent, node)]
            if parent == node or (contrasted and relation != "conjunct"):
                break
            node = parent
        objects = [*self._linked(parsed, anchor, "object"), *about]
        return [*found, *objects, *self.nearest(parsed, words)], attributive

    def _linked(self, parsed: Parsed, token: int, relation: str) -> list[int]:
        found = []
        for child in parsed.children[token]:
            if self._relations.get(parsed.dep[child]) == relation:
                # Some parsers hang a conjunct on its conjunction.
                hung = parsed.pos[child] == "CCONJ"
                found += parsed.children[child] if hung else [child]
        return found

    def _about(self, parsed: Parsed, anchor: int, words: Range) -> list[int]:
        """The noun after a preposition that follows the words: "fed up with the charger"."""
        after = words[1]
        if after >= parsed.size:
            return []
        # A noun may take any: "problem in the engine". But "quiet on the road" only says where.
        any_will_do = parsed.pos[anchor] in NOUNS and parsed.roles[after] == "p"
        if not (any_will_do or parsed.lower[after] in self._prepositions):
            return []
        end = min(parsed.clause(after, ".?;b,")[1], after + 6)
        nouns = (i for i in range(after + 1, end) if parsed.pos[i] in NOUNS)
        return [self.head_noun(parsed, noun) for noun in nouns][:1]

    def _antecedent(self, parsed: Parsed, pronoun: int) -> int | None:
        """The subject of an earlier clause of the same sentence."""
        start = max(parsed.sentence(pronoun)[0], pronoun - 15)
        subjects = (
            i for i in range(pronoun - 1, start - 1, -1) if self.relation(parsed, i) == "subject"
        )
        return next(subjects, None) if parsed.lower[pronoun] in self._pronouns else None

    def nearest(self, parsed: Parsed, words: Range) -> list[int]:
        """Nouns close by in the same phrase, for fragments that no parser gets right."""
        start, end = parsed.clause(words[0], ".?b,&")[0], parsed.clause(words[1] - 1, ".?;b,&p")[1]
        before = range(words[0] - 1, max(start, words[0] - _NEAREST - 1) - 1, -1)
        after = [self.head_noun(parsed, i) for i in range(words[1], min(end, words[1] + 2))]
        return [*after[:1], *before, *after[1:]]
