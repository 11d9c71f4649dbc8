"""The clues that learned extraction weighs: to where opinions are, and where their spans end.

A clue whose name starts with "!" tells what the patterns or the lexicon think. Those are trusted
more in training, so that a few annotations adjust the patterns rather than replace them.
Saved scorers hold clues by name, so a change here needs a new version of their format.
"""

from collections.abc import Iterator

from ...lexicon.lexicon import ACROSS
from ...text.roles import DEGREE, NEGATOR, SENTENCE_END, WORD, Role
from ...text.words import Range
from ..parsed import Candidate, Parsed
from ..rules.patterns import PatternExtractor
from .scorers import Clues

# The options for a span's start, and those for its end, from the shortest span outwards.
Edges = tuple[Iterator[tuple[int, Clues]], Iterator[tuple[int, Clues]]]
_LEFT, _RIGHT = 3, 4
_BEYOND = "|"
_ROLE_GROUPS = dict.fromkeys(DEGREE, "degree") | dict.fromkeys(NEGATOR, "negator")


def strength_of(value: float) -> int:
    """From 0, for a faint value, to 5. From 2 up a word is an opinion word."""
    return int(abs(value) * 5 + 0.45)


class Scene:
    """A parsed Doc, with what the patterns found in it.

    Its lists have one more item than the Doc has tokens, which stands for both "before the text"
    (at index -1) and "after it".
    """

    def __init__(
        self, parsed: Parsed, patterns: PatternExtractor, clusters: dict[str, str]
    ) -> None:
        self.parsed, self.patterns = parsed, patterns
        found, self.muted = patterns(parsed)
        self.proposed: dict[int, list[Candidate]] = {}
        for opinion in found:
            self.proposed.setdefault(opinion.anchor, []).append(opinion)
        self.proposed_nouns = {f.target[1] - 1 for f in found if f.target}
        self.lower, self.pos = [*parsed.lower, _BEYOND], [*parsed.pos, _BEYOND]
        self.roles = parsed.roles + _BEYOND
        self.cluster = [clusters.get(word, "") for word in self.lower]
        self.strength = [0] * (parsed.size + 1)
        self.terms: dict[int, Range] = {}
        for start, end, term, outermost in parsed.reading["matches"]:
            if outermost:
                tokens, values = parsed.tokens(start, end), parsed.reading["terms"][term]
                for i in range(*tokens):
                    self.terms[i] = tokens
                    self.strength[i] = strength_of(
                        values.get(ACROSS) or max(map(abs, values.values()))
                    )
        # Several opinions weigh the same noun, so its clues and its span are kept.
        self.noun_clues: dict[int, Clues] = {}
        self.noun_spans: dict[int, tuple[Range, float]] = {}
        self.strong = [strength > 1 for strength in self.strength]

    def anchors(self) -> Iterator[int]:
        """The tokens that could be the heart of an opinion."""
        for i, (role, pos) in enumerate(zip(self.parsed.roles, self.parsed.pos, strict=True)):
            is_word = role in WORD and pos not in ("PUNCT", "NUM", "SPACE")
            if is_word or self.strength[i] or i in self.proposed:
                yield i

    def anchor_of(self, words: Range) -> int:
        root = self.parsed.root(words)
        return max(
            range(*words),
            key=lambda i: (i in self.proposed, self.strong[i], i == root, self.roles[i] in WORD),
        )


def anchor_clues(scene: Scene, i: int) -> Clues:
    p, lower, pos, roles, strong = scene.parsed, scene.lower, scene.pos, scene.roles, scene.strong
    word, kind, dep, head, is_strong = lower[i], pos[i], p.dep[i], p.head[i], strong[i]
    proposed = scene.proposed.get(i)
    rule = "none" if not proposed else "target" if proposed[0].target else "bare"
    start, end = p.sentence(i)
    return [
        ("!bias",),
        ("!rule", rule),
        ("!strength", scene.strength[i]),
        ("!muted", i in scene.muted),
        ("!known", scene.strength[i], kind),
        ("rule", rule, kind, dep),
        ("word", word),
        ("lemma", p.lemma[i]),
        ("ending", word[-3:]),
        ("class", scene.cluster[i], kind),
        ("tag", p.tag[i], dep),
        ("word dep", word, dep),
        ("head", dep, p.lemma[head]),
        ("head pos", dep, pos[head], p.dep[head], is_strong),
        ("head strength", dep, strong[head], is_strong),
        ("word after", lower[i - 1], word),
        ("word before", word, lower[i + 1]),
        ("after", lower[i - 1], kind),
        ("before", lower[i + 1], kind),
        ("roles", roles[i - 1], roles[i + 1], kind, is_strong),
        ("beside", strong[i - 1], strong[i + 1], is_strong),
        ("place", min((i - start) // 5, 5), min((end - start) // 8, 4), is_strong),
        ("first", lower[start], is_strong),
    ]


def word_edges(scene: Scene, anchor: int) -> Edges:
    proposed = scene.proposed.get(anchor)
    hints = {"rule": proposed[0].words if proposed else None, "term": scene.terms.get(anchor)}
    return _edges(scene, anchor, hints)


def target_edges(scene: Scene, noun: int) -> Edges:
    opinionated = {i for i in range(max(noun - _LEFT, 0), noun) if scene.strong[i]}
    compound = scene.patterns.targets.compound(scene.parsed, noun, opinionated)
    return _edges(scene, noun, {"compound": compound})


def _edges(scene: Scene, at: int, hints: dict[str, Range | None]) -> Edges:
    first, last = scene.parsed.clause(at, SENTENCE_END + Role.COMMA + Role.BREAK)
    starts, ends = range(at, max(at - _LEFT, first) - 1, -1), range(at, min(at + _RIGHT + 1, last))

    def options(side: int, edges: range) -> Iterator[tuple[int, Clues]]:
        for edge in edges:
            hinted = [name for name, hint in hints.items() if hint and hint[side] == edge + side]
            yield (
                edge + side,
                _edge_clues(scene, at, edge, side) + [("!", name, side) for name in hinted],
            )

    return options(0, starts), options(1, ends)


def _edge_clues(scene: Scene, at: int, edge: int, side: int) -> Clues:
    """Clues that a span around `at` has `edge` as its first token (side 0) or its last (1)."""
    p, lower, pos, roles, strong = scene.parsed, scene.lower, scene.pos, scene.roles, scene.strong
    out, added = (edge + 1, slice(at + 1, edge + 1)) if side else (edge - 1, slice(edge, at))
    name = side + 2 * (edge != at)
    clues: Clues = [
        ("!size", side, abs(edge - at)),
        ("!in role", name, _ROLE_GROUPS.get(roles[edge], roles[edge])),
        ("!out role", name, _ROLE_GROUPS.get(roles[out], roles[out])),
        ("in", name, lower[edge]),
        ("out", name, lower[out]),
        ("out class", side, scene.cluster[out], pos[out]),
        ("pair", side, lower[edge], lower[out]),
        ("pos", name, pos[edge], pos[out]),
        ("roles", side, roles[added], roles[out]),
        ("shape", side, pos[at], " ".join(pos[added]), pos[out]),
        ("text", side, lower[at], " ".join(lower[added])),
        ("in dep", name, p.dep[edge], p.head[edge] == at),
        ("opinion", name, strong[edge], strong[out]),
    ]
    for i in range(added.start, added.stop):
        clues += ("has", lower[i]), ("has tag", side, p.tag[i]), ("has class", scene.cluster[i])
    if 0 <= out < p.size:
        hangs_inside = min(at, edge) <= p.head[out] <= max(at, edge)
        clues.append(("out dep", name, p.dep[out], hangs_inside, strong[out]))
    return clues
