"""Extraction on domains that nothing was tuned on, with no annotations and with twenty.

python benchmarks/unseen.py [dev|test]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from runpy import run_path
from statistics import fmean
from typing import Any

import srsly
from shared import DATA, SHARED, reviews_of, table

import spacy_featlex as featlex
from spacy_featlex.corpus.annotations.writing import opinion_record

DOMAINS, MEASURES = ("food", "phones", "books"), ("complaint", "topic", "target", "triple")
ANNOTATED, SAMPLES = 20, 3
official_scores = run_path(str(SHARED / "score_unseen.py"))["scores"]


def scores(domain: str, gold: list[dict], annotated: Any = (), **settings: Any) -> list[float]:
    folder = DATA / "unseen" / domain
    reviews = featlex.read_reviews(folder / "reviews.jsonl")
    built = featlex.build(reviews, annotated, features=folder / "features.yml", **settings)
    texts = featlex.extract(built.nlp, [featlex.Review(row["text"]) for row in gold])
    found = [{"text": t.text, "opinions": [*map(opinion_record, t.opinions)]} for t in texts]
    return list(official_scores(gold, found).values())


def rows(split: str) -> Iterator[list[str]]:
    def row(name: str, results: Any) -> list[str]:
        return [name, *(f"{fmean(column):.1f}" for column in zip(*results, strict=True))]

    def read(domain: str, name: str) -> list[dict]:
        return list(srsly.read_jsonl(DATA / "unseen" / domain / f"{name}.jsonl"))

    # The annotations come from dev, so on dev its first sentences are set aside for them.
    spare = ANNOTATED * SAMPLES
    gold = {d: read(d, split)[spare if split == "dev" else 0 :] for d in DOMAINS}
    yield row("Patterns", [scores(d, gold[d], encoder="none") for d in DOMAINS])
    plain = {domain: scores(domain, gold[domain]) for domain in DOMAINS}
    yield row("Encoder", plain.values())
    yield from (row(f"… {domain}", [plain[domain]]) for domain in DOMAINS)
    samples = {d: [read(d, "dev")[n:spare:SAMPLES] for n in range(SAMPLES)] for d in DOMAINS}
    taught = {d: [scores(d, gold[d], sample) for sample in samples[d]] for d in DOMAINS}
    yield row(f"Encoder, {ANNOTATED} annotated sentences", sum(taught.values(), []))
    yield from (row(f"… {domain}", taught[domain]) for domain in DOMAINS)


def filing() -> Iterator[list[Any]]:
    for domain in "apps", "headphones", "laptops":
        reviews = reviews_of(domain)
        built, some = featlex.build(reviews, jobs=2), Random(0).sample(reviews, 3000)
        opinions = (o for text in featlex.extract(built.nlp, some) for o in text.opinions)
        filed = Counter(o.feature for o in opinions if o.polarity == "negative")
        shares = (filed[name] / filed.total() for name in ("general", "other"))
        yield [domain, len(built.lexicon.features), filed.total(), *shares]


def main(split: str = "test") -> None:
    table("Unseen domains", ["F1", *MEASURES], rows(split))
    table("Discovered features", ["", "Features", "Complaints", "`general`", "`other`"], filing())


if __name__ == "__main__":
    main(*sys.argv[1:])
