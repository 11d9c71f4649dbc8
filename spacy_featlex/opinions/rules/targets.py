"""Following the parse from an opinion word to what it is about."""

from collections.abc import Iterator

from ...text.grammar import Grammar
from ...text.roles import CLAUSE_END, PHRASE_END, WORD, Role, role_pattern
from ...text.words import Range
from ..parsed import NOUNS, Parsed

_CLIMBS, _NEAREST, _MOST_CONJUNCTS, _LONGEST_COMPOUND = 5, 4, 8, 3
NOUN_ROLES = WORD + Role.SET_PHRASE + Role.CONTINUED  # "hard drive" is a set phrase
_VERBLESS = role_pattern("COMMA/AND/BUT FUNCTION/THE (CONTENT) NOT/DEGREE/ALSO/TOO/CONTINUED* $")


class TargetFinder:
    def __init__(self, grammar: Grammar) -> None:
        rules = grammar.rules
        self._relations = rules.grouped("dependencies")
        self._prepositions = frozenset(rules.words("target_prepositions"))
        self._speakers = frozenset(rules.words("speakers"))
        self._pronouns = frozenset(rules.words("pronouns"))
        self._unfit = self._speakers | self._pronouns | frozenset(rules.words("empty_nouns"))

    def relation(self, parsed: Parsed, token: int) -> str | None:
        """The token's relation to its head, under our name for the parser's label."""
        return self._relations.get(parsed.dep[token])

    def is_subject(self, parsed: Parsed, token: int) -> bool:
        return self.relation(parsed, token) == "subject"

    def is_target(self, parsed: Parsed, token: int) -> bool:
        word = parsed.lower[token]
        is_noun = parsed.pos[token] in NOUNS and parsed.roles[token] in NOUN_ROLES
        return is_noun and word not in self._unfit and word[0].isalpha() and len(word) > 1

    def head_noun(self, parsed: Parsed, token: int) -> int:
        """The last noun of the compound that a token is in."""
        while self.relation(parsed, token) == "compound":
            parent = parsed.head[token]
            if not (0 < parent - token <= _LONGEST_COMPOUND and self.is_target(parsed, parent)):
                break
            token = parent
        return token

    def compound(self, parsed: Parsed, noun: int, opinionated: set[int]) -> Range:
        """A noun with the nouns before it, joined by hyphens or not."""
        start = noun
        while start > max(noun - _LONGEST_COMPOUND, 0) and start - 1 not in opinionated:
            role, is_compound = (
                parsed.roles[start - 1],
                self.relation(parsed, start - 1) == "compound",
            )
            if start > 1 and role == Role.HYPHEN and start - 2 not in opinionated:
                start -= 2
            elif is_compound and role in NOUN_ROLES:
                start -= 1
            else:
                break
        return start, noun + 1

    def find(self, parsed: Parsed, anchor: int, words: Range, opinionated: set[int]) -> list[int]:
        """The head nouns of the targets: several where coordinated, none where implicit."""

        def fits(token: int) -> bool:
            is_free = token not in opinionated and not words[0] <= token < words[1]
            return is_free and self.is_target(parsed, token)

        candidates = list(self._candidates(parsed, anchor, words))
        best, precedes = next((pair for pair in candidates if fits(pair[0])), (None, False))
        if best is None:
            return []
        targets = [best]
        # "Great pool and noisy gym": an adjective before one noun stays with it.
        for noun in () if precedes and best == candidates[0][0] else targets:
            for other in filter(fits, self._linked(parsed, noun, "conjunct")):
                is_unjudged = opinionated.isdisjoint(parsed.children[other])
                if is_unjudged and len(targets) < _MOST_CONJUNCTS:
                    targets.append(other)
        return targets

    def _candidates(self, parsed: Parsed, anchor: int, words: Range) -> Iterator[tuple[int, bool]]:
        """Nouns in order of preference, each with whether the opinion is an adjective before it."""
        about = self._about(parsed, anchor, words)
        objects = [*self._linked(parsed, anchor, "object"), *about]
        first = [t - 1 for t in parsed.unsplit if max(words[0] - _NEAREST, 0) < t < words[1]]
        first += self._verbless_subject(parsed, words)
        if parsed.pos[anchor] in NOUNS:
            first += [*about, *self._linked(parsed, anchor, "compound")]
        yield from ((noun, False) for noun in first)
        for node in self._way_up(parsed, anchor):
            parent, relation = parsed.head[node], self.relation(parsed, node)
            subjects = self._linked(parsed, node, "subject")[:1]
            if subjects and (subjects[0] not in range(*words) or parsed.pos[subjects[0]] == "PRON"):
                nouns = self._of_clause(parsed, node, subjects[0], words, objects)
                yield from ((noun, False) for noun in nouns)
                return
            if relation in ("modifier", "compound") and parsed.pos[parent] in NOUNS:
                # "Great coffee and stale cake", whatever the parser hung "great" on.
                if Role.AND in parsed.roles[words[1] : parent] and parsed.pos[words[1]] in NOUNS:
                    yield words[1], True
                yield self.head_noun(parsed, parent), parent > anchor
            elif relation == "subject":
                yield from ((noun, False) for noun in self._linked(parsed, parent, "object"))
        yield from ((noun, False) for noun in [*objects, *self.nearest(parsed, words)])

    def _way_up(self, parsed: Parsed, node: int) -> Iterator[int]:
        """A token and its ancestors, as far as a "but" that starts another clause."""
        for _ in range(_CLIMBS):
            yield node
            parent = parsed.head[node]
            is_contrast = Role.BUT in parsed.roles[min(parent, node) : max(parent, node)]
            if parent == node or (is_contrast and self.relation(parsed, node) != "conjunct"):
                return
            node = parent

    def _of_clause(
        self, parsed: Parsed, verb: int, subject: int, words: Range, objects: list[int]
    ) -> list[int]:
        if parsed.lower[subject] in self._speakers or subject in range(*words):  # "I love the lens"
            return [*objects, *self._linked(parsed, verb, "object")]
        if parsed.lower[subject] not in self._pronouns:
            return [subject, *objects]
        # "A lens that is sharp", or "the lens is small but it is sharp".
        modified = [parsed.head[verb]] if self.relation(parsed, verb) == "modifier" else []
        earlier = range(subject - 1, max(parsed.sentence(subject)[0], subject - 15) - 1, -1)
        return modified + [i for i in earlier if self.is_subject(parsed, i)][:1]

    def _verbless_subject(self, parsed: Parsed, words: Range) -> list[int]:
        """The food in "the waiter was rude, the food cold", which parsers hang anywhere."""
        is_last = parsed.roles[words[1] : words[1] + 1] in PHRASE_END
        found = is_last and _VERBLESS.search(parsed.roles, max(words[0] - 6, 0), words[0])
        return [found.start(1)] if found and parsed.is_listed_adjective(words[1] - 1) else []

    def _linked(self, parsed: Parsed, token: int, relation: str) -> list[int]:
        found = []
        for child in parsed.children[token]:
            if self._relations.get(parsed.dep[child]) == relation:
                # Some parsers hang a conjunct on its conjunction.
                found += parsed.children[child] if parsed.pos[child] == "CCONJ" else [child]
        return found

    def _about(self, parsed: Parsed, anchor: int, words: Range) -> list[int]:
        """The noun after a preposition that follows the words: "fed up with the charger"."""
        if (after := words[1]) >= parsed.size:
            return []
        # A noun may take any: "problem in the engine". But "quiet on the road" only says where.
        any_will_do = parsed.pos[anchor] in NOUNS and parsed.roles[after] == Role.PREPOSITION
        if not (any_will_do or parsed.lower[after] in self._prepositions):
            return []
        end = min(parsed.clause(after, CLAUSE_END + Role.COMMA)[1], after + 6)
        noun = parsed.first_noun(after + 1, end)
        return [self.head_noun(parsed, noun)] if noun >= 0 else []

    def nearest(self, parsed: Parsed, words: Range) -> list[int]:
        """Nouns close by in the same phrase, for fragments that no parser gets right."""
        start = parsed.clause(words[0], PHRASE_END.replace(Role.BREAK, ""))[0]  # "Sound: great"
        end = parsed.clause(words[1] - 1, PHRASE_END + Role.PREPOSITION)[1]
        before = range(words[0] - 1, max(start, words[0] - _NEAREST - 1) - 1, -1)
        after = [self.head_noun(parsed, i) for i in range(words[1], min(end, words[1] + 2))]
        return [*after[:1], *before, *after[1:]]
