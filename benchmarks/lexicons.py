"""Lexicon quality: peers, ablations, the learning curve, signs by feature, and corrections.

python benchmarks/lexicons.py [dev|test]
"""

import sys
from collections.abc import Callable, Iterable
from random import Random
from statistics import mean
from typing import Any

import srsly
from peers import judge, peers
from shared import DATA, SHARED, reviews_of, table

import spacy_featlex as featlex
from spacy_featlex.evaluation.lexicon_scores import Scores, sign_scores
from spacy_featlex.lexicon.learn.annotated_words import place
from spacy_featlex.lexicon.learn.combination import SOURCES
from spacy_featlex.parallel import available_cores
from spacy_featlex.text.grammar import get_grammar

FEW = ("few-1", "few-2", "few-3")
CORRECTIONS = 50


class Domain:
    """What `featlex build` does, with the graph mined once."""

    def __init__(self, name: str, split: str) -> None:
        self.name, self.reviews = name, reviews_of(name)
        self.sets = {
            part: featlex.read_annotations(DATA / name / f"{part}.jsonl")
            for part in (*FEW, "train", split)
        }
        self.test = self.sets.pop(split)
        self.placed = place(self.test, get_grammar())
        shuffled = Random(0).sample(self.sets["train"], len(self.sets["train"]))
        self.sets |= {"none": [], **{str(size): shuffled[:size] for size in (9, 36, 144, 576)}}
        self.graph = featlex.mine_graph(self.reviews, jobs=available_cores())
        self._usages: dict[str, featlex.Usage] = {}

    def combined(self, part: str, **options: Any) -> featlex.Lexicon:
        induced = featlex.induce(self.sets[part])
        if part not in self._usages:
            features, jobs = induced.feature_words, available_cores()
            self._usages[part] = featlex.count_usage(self.reviews, features=features, jobs=jobs)
        return featlex.expand(induced, self.graph, usage=self._usages[part], **options)

    def paper(self, part: str, *graphs: featlex.Graph) -> featlex.Lexicon:
        return featlex.expand(featlex.induce(self.sets[part], method="paper"), *graphs)

    def score(self, lexicon: featlex.Lexicon) -> Scores:
        return featlex.evaluate_lexicon(lexicon, self.placed)

    def corrected(self, part: str, seed: int | None) -> featlex.Lexicon:
        """Correct the terms that `review` lists, or random ones, as the train labels would."""
        lexicon = self.combined(part)
        terms = [
            (row["term"], row["feature"]) for row in featlex.terms_to_review(lexicon, CORRECTIONS)
        ]
        if seed is not None:
            seen = [(entry.term, entry.feature) for entry in lexicon if "company" in entry.sources]
            terms = Random(seed).sample(seen, CORRECTIONS)
        truth = featlex.induce(self.sets["train"])
        answers = [
            {"term": term, "feature": feature, "orientation": entry.orientation}
            for term, feature in terms
            if (entry := truth.entry(term, feature))
            and entry.feature == feature
            and entry.orientation
        ]
        return self.combined(part, corrections=answers)


def cell(scores: Iterable[Scores]) -> str:
    each = list(scores)
    return " / ".join(f"{mean(s[key] for s in each):.3f}" for key in ("f1", "balanced_accuracy"))


def main(split: str = "test") -> None:
    domains = [Domain(name, split) for name in ("hotels", "laptops", "restaurants")]
    header = ["F1 / balanced accuracy", *(domain.name for domain in domains)]

    def row(
        name: str, make: Callable[[Domain, str], featlex.Lexicon], parts: Any = FEW
    ) -> list[str]:
        return [name, *(cell(d.score(make(d, part)) for part in parts) for d in domains)]

    general = featlex.expand(featlex.induce([]))
    rows = [
        [n, *(cell([sign_scores(judge(p, d.test))]) for d in domains)] for n, p in peers().items()
    ]
    rows += [
        row("Paper, induced", Domain.paper),
        row("Paper, expanded", lambda d, part: d.paper(part, d.graph)),
        row("Our general lexicon", lambda d, part: general, ["none"]),
        row("Combined, no annotations", Domain.combined, ["none"]),
        row("Combined", Domain.combined),
    ]
    table("Against general lexicons", header, rows)

    def without(source: str) -> list[str]:
        rest = [other for other in SOURCES if other != source]
        return row(f"Without {source}", lambda d, part: d.combined(part, sources=rest))

    table("Ablation", header, map(without, SOURCES))
    sizes = ["none", "9", "36", "144", "576", "train"]
    table("Learning curve", header, (row(size, Domain.combined, [size]) for size in sizes))
    table(
        "Corrections",
        header,
        [
            row("From review", lambda d, part: d.corrected(part, None)),
            row("At random", lambda d, part: d.corrected(part, FEW.index(part))),
        ],
    )

    features = SHARED / "cases" / "hotel-features.yml"
    usage = featlex.count_usage(domains[0].reviews, features=features, jobs=available_cores())
    lexicon = featlex.expand(featlex.induce([], features=features), domains[0].graph, usage=usage)
    pairs = list(srsly.read_jsonl(SHARED / "cases" / "hotel-pairs.jsonl"))
    signs = {"positive": 1, "negative": -1}
    right = sum(
        (lexicon.get(p["term"], p["feature"]) or 0) * signs[p["polarity"]] > 0 for p in pairs
    )
    print(f"\nSigns by feature: {right} of {len(pairs)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
