"""The options at each step of learned extraction, and the clues that describe them.

A clue that starts with "!" tells what the patterns or the lexicon think. Those are trusted more
than others in training, so that a few annotations adjust the patterns rather than replace them.
"""

from collections.abc import Iterator

from ..grammar.roles import DEGREES, NEGATORS, WORDS
from ..lexicon.lexicon import ACROSS
from .parsed import NOUNS, Found, Parsed, Range
from .patterns import PatternExtractor

Clues = list[str]
_REACH, _LONGEST_PATH = 16, 4
_WORDS_LEFT, _WORDS_RIGHT, _TARGET_LEFT, _TARGET_RIGHT = 3, 4, 3, 4
_EDGE = "|"


class ClueMaker:
    def __init__(
        self, parsed: Parsed, patterns: PatternExtractor, clusters: dict[str, str]
    ) -> None:
        self.parsed, self._patterns = parsed, patterns
        self.found, self.muted = patterns(parsed)
        self._proposed: dict[int, list[Found]] = {}
        for found in self.found:
            self._proposed.setdefault(found.anchor, []).append(found)
        self._proposed_targets = {f.target[1] - 1 for f in self.found if f.target}
        # A token at each end stands for "beyond the text", and is also what index -1 gives.
        self._lower, self._pos = [*parsed.lower, _EDGE], [*parsed.pos, _EDGE]
        self._cluster = [clusters.get(word, "") for word in self._lower]
        self._roles = parsed.roles + _EDGE
        self.strength = [0] * (parsed.size + 1)
        self._terms: dict[int, Range] = {}
        for start, end, term, outermost in parsed.reading["matches"]:
            if outermost:
                tokens = parsed.tokens(start, end)
                values = parsed.reading["terms"][term]
                value = values.get(ACROSS, max(values.values(), key=abs))
                for i in range(*tokens):
                    self._terms[i] = tokens
                    self.strength[i] = int(abs(value) * 5 + 0.45)

    def proposed(self, anchor: int) -> list[Found]:
        return self._proposed.get(anchor, [])

    def anchors(self) -> Iterator[int]:
        """The tokens that could be the heart of an opinion."""
        for i, (role, pos) in enumerate(zip(self.parsed.roles, self.parsed.pos, strict=True)):
            if (
                (role in WORDS and pos not in ("PUNCT", "NUM", "SPACE"))
                or self.strength[i]
                or i in self._proposed
            ):
                yield i

    def anchor_of(self, words: Range) -> int:
        root = self.parsed.root(words)
        return max(
            range(*words),
            key=lambda i: (
                i in self._proposed,
                self.strength[i] > 1,
                i == root,
                self._roles[i] in WORDS,
            ),
        )

    def anchor(self, i: int) -> Clues:
        p, lower, pos, roles = self.parsed, self._lower, self._pos, self._roles
        head, strength = p.head[i], self.strength[i]
        proposed = self._proposed.get(i)
        rule = "none" if not proposed else "target" if proposed[0].target else "bare"
        start, end = p.sentence(i)
        return [
            "!bias", f"!rule {rule}", f"!strength {strength}", f"!muted {i in self.muted}",
            f"!known {strength} {pos[i]}", f"rule {rule} {pos[i]} {p.dep[i]}",
            f"w {lower[i]}", f"l {p.lemma[i]}", f"end {lower[i][-3:]}", f"tag {p.tag[i]} {p.dep[i]}",
            f"w dep {lower[i]} {p.dep[i]}", f"head {p.dep[i]} {p.lemma[head]}", f"head pos {p.dep[i]} {pos[head]} {p.dep[head]} {strength > 1}",
            f"w- {lower[i - 1]} {lower[i]}", f"w+ {lower[i]} {lower[i + 1]}", f"- {lower[i - 1]} {pos[i]}", f"+ {lower[i + 1]} {pos[i]}",
            f"roles {roles[i - 1]}{roles[i + 1]} {pos[i]} {strength > 1}",
            f"beside {self.strength[i - 1] > 1} {self.strength[i + 1] > 1} {strength > 1}",
            f"place {min((i - start) // 5, 5)} {min((end - start) // 8, 4)} {strength > 1}",
            f"head strength {p.dep[i]} {self.strength[head] > 1} {strength > 1}",
            f"first {lower[start]} {strength > 1}", f"class {self._cluster[i]} {pos[i]}",
        ]  # fmt: skip

    def _extents(
        self, at: int, left: int, right: int, hints: dict[str, Range | None]
    ) -> list[list[tuple[int, Clues]]]:
        """The options for a span's start, and those for its end."""
        p, lower, pos, roles = self.parsed, self._lower, self._pos, self._roles
        first, last = p.clause(at, ".?,;")
        sides = []
        for side, step, edges in (
            (0, -1, range(at, max(at - left, first) - 1, -1)),
            (1, 1, range(at, min(at + right + 1, last))),
        ):
            options = []
            for edge in edges:
                out, size = edge + step, abs(edge - at)
                inner = slice(edge, at) if step < 0 else slice(at + 1, edge + 1)
                name = f"{side}{min(size, 1)}"
                clues = [
                    f"!size {side} {size}", f"in {name} {lower[edge]}", f"out {name} {lower[out]}",
                    f"pair {side} {lower[edge]} {lower[out]}", f"pos {name} {pos[edge]} {pos[out]}",
                    f"roles {side} {roles[inner]} {roles[out]}", f"shape {side} {pos[at]} {' '.join(pos[inner])} {_EDGE} {pos[out]}",
                    f"text {side} {lower[at]} {' '.join(lower[inner])}", f"!out role {name} {_group(roles[out])}",
                    f"in dep {name} {p.dep[edge]} {p.head[edge] == at}", f"!in role {name} {_group(roles[edge])}",
                    f"opinion {name} {self.strength[edge] > 1} {self.strength[out] > 1}",
                ]  # fmt: skip
                for i in range(inner.start, inner.stop):
                    clues += [
                        f"has {lower[i]}",
                        f"has pos {side} {p.tag[i]}",
                        f"has class {self._cluster[i]}",
                    ]
                clues.append(f"out class {side} {self._cluster[out]} {pos[out]}")
                if 0 <= out < p.size:
                    clues.append(
                        f"out dep {name} {p.dep[out]} {min(at, edge) <= p.head[out] <= max(at, edge)} {self.strength[out] > 1}"
                    )
                clues += [
                    f"!{hint} {side}"
                    for hint, span in hints.items()
                    if span and span[side] == edge + side
                ]
                options.append((edge + side, clues))
            sides.append(options)
        return sides

    def word_edges(self, anchor: int) -> list[list[tuple[int, Clues]]]:
        proposed = self._proposed.get(anchor)
        hints = {"rule": proposed[0].words if proposed else None, "term": self._terms.get(anchor)}
        return self._extents(anchor, _WORDS_LEFT, _WORDS_RIGHT, hints)

    def target_edges(self, noun: int) -> list[list[tuple[int, Clues]]]:
        start = noun
        while (
            start
            and self._patterns.targets.relation(self.parsed, start - 1) == "compound"
            and self.strength[start - 1] < 2
        ):
            start -= 1
        return self._extents(noun, _TARGET_LEFT, _TARGET_RIGHT, {"compound": (start, noun + 1)})

    def target_head(self, target: Range) -> int:
        """The last noun of the first run of nouns: "glass" in "glass of wine"."""
        nouns = [i for i in range(*target) if self._pos[i] in NOUNS]
        return next((i for i in nouns if i + 1 not in nouns), target[1] - 1)

    def nouns(self, around: int) -> list[int]:
        p = self.parsed
        start, end = p.sentence(around)
        return [
            i
            for i in range(max(start, around - _REACH), min(end, around + _REACH))
            if self._roles[i] in WORDS + "z_" and self._lower[i][0].isalnum()
            and (self._pos[i] in NOUNS or (self._pos[i] in ("VERB", "X", "ADJ") and self.strength[i] < 2 and abs(i - around) < 4))
        ]  # fmt: skip

    def _noun(self, i: int) -> Clues:
        p = self.parsed
        fit = self._patterns.targets.is_target(p, i)
        topics = self._patterns.namer.topics([self._lower[i]])
        return [
            f"t {p.lemma[i]}", f"t class {self._cluster[i]}", f"t next {self._lower[i + 1]}", f"t dep {p.tag[i]} {p.dep[i]}", f"!fit {fit}", f"!topic {bool(topics)}",
            f"t+ {self._pos[i + 1]} {self._pos[i]}", f"t- {self._lower[i - 1]}", f"!t strength {self.strength[i] > 1}",
        ]  # fmt: skip

    def targets(self, anchor: int) -> list[tuple[int | None, Clues]]:
        """Each noun that the opinion could be about, and None for an implicit target."""
        p = self.parsed
        proposed = self._proposed.get(anchor)
        if proposed:
            ruled = [f.target[1] - 1 for f in proposed if f.target]
        else:
            ruled = self._patterns.targets.find(p, anchor, (anchor, anchor + 1), set())
        nouns = [i for i in dict.fromkeys([*self.nouns(anchor), *ruled]) if i != anchor]
        chain = self._ancestors(anchor)
        subject = next(
            (
                c
                for i in chain
                for c in p.children[i]
                if self._patterns.targets.relation(p, c) == "subject"
            ),
            -1,
        )
        kind = self._lower[subject] if self._pos[subject] == "PRON" else self._pos[subject]
        word = p.lemma[anchor]
        options: list[tuple[int | None, Clues]] = [(None, [
            "!none", f"!none rule {bool(ruled)}", f"none {word}", f"none subject {kind}", f"none subject {kind} {bool(ruled)} {self._pos[anchor]}",
            f"none dep {p.dep[anchor]} {self._pos[anchor]}", f"none nouns {min(sum(self._pos[i] in NOUNS for i in nouns), 4)}",
            f"none next {self._lower[anchor + 1]}", f"none opens {self._lower[p.sentence(anchor)[0]]}", *(f"none ruled {p.lemma[i]}" for i in ruled[:1]),
        ])]  # fmt: skip
        for i in nouns:
            path, gap = self._path(chain, i), i - anchor
            between = self._roles[min(i, anchor) + 1 : max(i, anchor)]
            crossed = sum(self._pos[j] in NOUNS for j in range(min(i, anchor) + 1, max(i, anchor)))
            options.append((i, [
                "!noun", f"!rule {i in ruled} {bool(ruled)}", f"path {path}", f"path {path} {self._pos[anchor]} {kind}", f"!length {path.count(' ')}",
                f"gap {max(-6, min(gap, 6))}", f"between {gap > 0} {between if len(between) < 5 else 'far'}", f"w path {word} {path}",
                f"crossed {gap > 0} {min(crossed, 3)} {bool(ruled)}", f"breaks {',' in between} {'b' in between} {';' in between}", f"w t {word} {p.lemma[i]}",
                f"taken {i in self._proposed_targets} {i in ruled}", f"subject {i == subject} {i in ruled} {p.dep[anchor]}", *self._noun(i),
            ]))  # fmt: skip
        return options

    def other_targets(self, anchor: int, chosen: int) -> Iterator[tuple[int, Clues]]:
        """The nouns that could share the opinion with the chosen one: "pool and gym"."""
        p, chain = self.parsed, self._ancestors(chosen)
        ruled = {f.target[1] - 1 for f in self.proposed(anchor) if f.target}
        for i in self.nouns(anchor):
            between = self._roles[min(i, chosen) + 1 : max(i, chosen)]
            if (
                self._pos[i] in NOUNS
                and self._pos[i + 1] not in NOUNS
                and ("&" in between or "," in between)
            ):
                shape = "".join(role for role in between if role in "&,bp")[:4]
                apart = (i < anchor) != (chosen < anchor)
                own = any(
                    self.strength[c] > 1
                    for c in [*p.children[i], *p.children[p.head[i]]]
                    if c != anchor
                )
                yield i, [
                    "!bias", f"!rule {i in ruled and chosen in ruled}", f"path {self._path(chain, i)}", f"shape {shape} {apart} {i < anchor}",
                    f"!own {own}", f"taken {i in self._proposed_targets} {i in ruled}", f"gap {min(len(between), 6)}", f"dep {p.dep[anchor]} {p.dep[i]}", f"t {p.lemma[i]}",
                ]  # fmt: skip

    def _ancestors(self, token: int) -> list[int]:
        chain, heads = [token], self.parsed.head
        while heads[chain[-1]] != chain[-1] and len(chain) <= _LONGEST_PATH:
            chain.append(heads[chain[-1]])
        return chain

    def _path(self, chain: list[int], noun: int) -> str:
        p, down = self.parsed, self._ancestors(noun)
        top = next((i for i in down if i in chain), None)
        if top is None:
            return "a long way round the tree"
        steps = [f"<{p.dep[i]}" for i in chain[: chain.index(top)]]
        steps += [
            f">{p.lower[i] if p.pos[i] == 'ADP' else p.dep[i]}"
            for i in reversed(down[: down.index(top)])
        ]
        return " ".join(steps)

    def implicit(self, sentence: Range) -> list[tuple[int | None, Clues]]:
        """The targets that a sentence with no opinion words could still be an opinion on."""
        p = self.parsed
        value = p.value(sentence) or 0
        tone = f"{value > 0} {int(abs(value) * 5 + 0.45)}"
        nouns = [i for i in range(*sentence) if self._pos[i] in NOUNS and self._roles[i] in WORDS][
            :8
        ]
        bag = sorted(set(p.lemma[sentence[0] : min(sentence[1], sentence[0] + 40)]))
        options: list[tuple[int | None, Clues]] = [
            (
                None,
                [
                    "none",
                    f"none {tone}",
                    f"none nouns {min(len(nouns), 4)}",
                    *(f"none {word}" for word in bag),
                ],
            )
        ]
        for rank, i in enumerate(nouns):
            clues = [
                "noun",
                f"noun {tone}",
                f"rank {min(rank, 3)} {min(len(nouns), 4)}",
                f"verb {p.dep[i]} {p.lemma[p.head[i]]}",
            ]
            options.append((i, clues + [clue.lstrip("!") for clue in self._noun(i)]))
        return options

    def feature(
        self, at: int, words: Range | None, target: Range | None
    ) -> tuple[Clues, list[list[str]], list[str]]:
        """Clues to an opinion's feature; the words to embed; and the topics that it touches."""
        p, namer = self.parsed, self._patterns.namer
        first, last = p.sentence(at)
        named = p.lemma[target[0] : target[1]] if target else []
        said = p.lemma[words[0] : words[1]] if words else []
        near = [
            p.lemma[i]
            for i in range(max(first, at - 10), min(last, at + 11))
            if self._roles[i] in WORDS
        ]
        topics = namer.topics(p.words_of(target)) if target else []
        implied = namer.implied_topic(p, words)
        head = named[-1] if named else "none"
        clues = [
            "bias", f"head {head}", f"head word {head} {p.lemma[at] if words else ''}", f"!implied {implied}", f"!implied {implied} {bool(target)}",
            *(f"!t {word}" for word in named), *(f"!w {word}" for word in said), *(f"!topic {topic}" for topic in topics),
            *(f"~{bool(target and words)} {word}" for word in dict.fromkeys(near)), *(f"~near {word}" for word in dict.fromkeys(near)),
            *(f"near topic {topic} {bool(target)}" for topic in dict.fromkeys(namer.topics(near))),
        ]  # fmt: skip
        embedded = [
            p.lower[slice(*target)] if target else [],
            p.lower[slice(*words)] if words else [],
            near,
        ]
        return clues, embedded, [*named, *topics, *filter(None, [implied])]


def _group(role: str) -> str:
    return "degree" if role in DEGREES else "negator" if role in NEGATORS else role
