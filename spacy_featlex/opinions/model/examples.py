"""The decisions that annotations show, each with its clues, to fit the scorers on."""

from collections import defaultdict
from collections.abc import Iterable

from ...records import Placed
from ...text.personal import Names
from ...text.words import Range
from ..parsed import Parsed
from ..rules.patterns import PatternExtractor
from .clues import Edges, Scene, anchor_clues, target_edges, word_edges
from .feature_clues import feature_clues
from .scorers import Clue, Clues, clusters
from .target_clues import implicit_options, other_targets, target_head, target_options, tone_clues

_LONGEST_QUOTE = 2


class Examples:
    """The decisions that the annotations show, each with its clues."""

    def __init__(self, vectors: dict[str, list[int]], names: Names) -> None:
        self._names, self._private = names, set[str]()
        self.vectors, self._clusters = vectors, clusters(vectors)
        self.rankings: dict[str, list[list[tuple[Clues, bool]]]] = defaultdict(list)
        self.choices: dict[str, list[tuple[Clues, bool]]] = defaultdict(list)
        self.features: list[tuple[Clues, list[list[str]], str]] = []

    def is_public(self, clue: Clue) -> bool:
        """Scorers are published, so no clue may hold a name, or quote an annotated text."""
        parts = [part.split() for part in clue[1:] if isinstance(part, str)]
        is_quote = clue[0] == "text" and len(parts[-1]) > _LONGEST_QUOTE
        return not is_quote and all(map(self._private.isdisjoint, parts))

    def add(self, parsed: Parsed, opinions: Iterable[Placed], patterns: PatternExtractor) -> None:
        scene = Scene(parsed, patterns, self._clusters)
        for word, lemma, pos in zip(parsed.lower, parsed.lemma, parsed.pos, strict=True):
            pieces = parsed.grammar.split(word)
            is_odd = pos in ("PROPN", "X", "NUM") and any(self._names.texts[p] < 2 for p in pieces)
            if is_odd or any(piece in self._names for piece in pieces):
                self._private.update([word, lemma, *pieces])
        anchored: dict[int, tuple[Range, set[int | None]]] = {}
        implicit: dict[Range, set[int | None]] = defaultdict(set)
        sentences = list(parsed.sentences())
        for opinion in opinions:
            words = parsed.tokens_at(opinion.extent)
            target = parsed.tokens_at(opinion.target)
            noun = target_head(scene, target) if target else None
            if target and noun is not None:
                self._add_edges("target_edges", target_edges(scene, noun), target)
            if words:
                at = scene.anchor_of(words)
                anchored.setdefault(at, (words, set()))[1].add(noun)
            elif noun is not None or len(sentences) == 1:
                at = parsed.size // 2 if noun is None else noun
                implicit[parsed.sentence(at)].add(noun)
                if opinion.polarity != "neutral":
                    praise = opinion.polarity == "positive"
                    self.choices["tone"].append((tone_clues(scene, parsed.sentence(at)), praise))
            else:
                continue  # Nothing says which sentence holds it.
            self.features.append((*feature_clues(scene, at, words, target)[:2], opinion.feature))
        self.choices["anchor"] += [(anchor_clues(scene, i), i in anchored) for i in scene.anchors()]
        for anchor, (words, nouns) in anchored.items():
            self._add_edges("words", word_edges(scene, anchor), words)
            self.rankings["target"].append(
                [(c, noun in nouns) for noun, c in target_options(scene, anchor)]
            )
            if named := [noun for noun in nouns if noun is not None]:
                nearest = min(named, key=lambda noun: abs(noun - anchor))
                self.choices["also"] += [
                    (c, noun in nouns) for noun, c in other_targets(scene, anchor, nearest)
                ]
        spoken = {parsed.sentence(anchor) for anchor in anchored}
        for sentence in sentences:
            if sentence not in spoken:
                self.choices["implicit"] += [
                    (c, n in implicit[sentence]) for n, c in implicit_options(scene, sentence)
                ]

    def _add_edges(self, choice: str, sides: Edges, gold: Range) -> None:
        for options, right in zip(sides, gold, strict=True):
            self.rankings[choice].append([(clues, edge == right) for edge, clues in options])
