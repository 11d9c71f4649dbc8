"""German and Spanish: lexicon quality, the parse modes against each other, and extraction.

python benchmarks/languages.py [--split dev] [lexicons] [modes] [extraction] [filing] [english]
"""

import argparse
import logging
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

import spacy
import srsly

from spacy_featlex import (
    build,
    count_usage,
    evaluate_lexicon,
    expand,
    extract,
    induce,
    mine_graph,
    opinion_scores,
    read_annotations,
)
from spacy_featlex.opinions.encoder.loading import MULTILINGUAL_BASE
from spacy_featlex.records import Review

SHARED = Path(__file__).resolve().parents[2] / "shared"
FILES = {"de": "gerest/{}.txt", "es": "opener/es-{}.json"}
MODELS = {"de": "de_core_news_sm", "es": "blank"}
FEW, SAMPLES = 50, 3
# The German corpus's entities, as a user would list them.
CATEGORIES = {"food": "essen", "drinks": "getränke", "service": "service", "ambience": "ambiente"}
CATEGORIES |= {"location": "lage", "restaurant": "general"}
FEATURES = {name: [] for name in CATEGORIES.values()} | {"general": ["restaurant"]}


def read(lang: str, split: str) -> list[Review]:
    return list(read_annotations(SHARED / "data/corpora" / FILES[lang].format(split)))


def reviews(lang: str) -> list[str]:
    return [record.text for split in ("train", "dev") for record in read(lang, split)]


def lexicons(split: str) -> Iterator[str]:
    yield "| F1 / balanced accuracy | Annotations | No expansion | Expanded |\n|---|---|---|---|"
    for lang, model in MODELS.items():
        train, held_out, texts = read(lang, "train"), read(lang, split), reviews(lang)
        graph = mine_graph(texts, lang=lang, model=model)
        few = [Random(seed).sample(train, FEW) for seed in range(SAMPLES)]
        settings: list[tuple[str, list[list[Review]]]] = [
            ("combined", [[]]),
            ("combined", few),
            ("combined", [train]),
            ("paper", few),
            ("paper", [train]),
        ]
        for method, samples in settings:
            plain, expanded = [], []
            for sample in samples:
                induced = induce(sample, method=method, lang=lang)
                usage = count_usage(texts, features=induced.feature_words, lang=lang)
                plain.append(evaluate_lexicon(expand(induced), held_out))
                expanded.append(evaluate_lexicon(expand(induced, graph, usage=usage), held_out))
            cells = " | ".join(
                " / ".join(
                    f"{fmean(s[k] for s in scores):.3f}" for k in ("f1", "balanced_accuracy")
                )
                for scores in (plain, expanded)
            )
            yield f"| {lang}, {method} | {len(samples[0]):,} | {cells} |"
        signs = [o.polarity for text in held_out for o in text.opinions if o.words]
        share = signs.count("positive") / (signs.count("positive") + signs.count("negative"))
        yield f"| {lang}, always positive | | {2 * share / (1 + share):.3f} / 0.500 | |"


def modes(split: str) -> Iterator[str]:
    texts = reviews("de")
    links = {
        mode: {
            (left, right, kind)
            for left, right, *counts in mine_graph(texts, lang="de", parse=mode)
            for kind, count in enumerate(counts)
            if count
        }
        for mode in ("all", "windows", "none")
    }
    yield "| `--parse` | Distinct links | Precision | Recall |\n|---|---|---|---|"
    for mode, found in links.items():
        shared = len(found & links["all"])
        precision, recall = shared / len(found), shared / len(links["all"])
        yield f"| {mode} | {len(found)} | {precision:.3f} | {recall:.3f} |"


def extraction(split: str) -> Iterator[str]:
    train, held_out = read("de", "train"), read("de", split)
    yield "| Annotations | Target and polarity, F1 | Quadruple, F1 |\n|---|---|---|"
    for sample in [], Random(0).sample(train, FEW), train:
        nlp = build(reviews("de"), sample, lang="de").nlp
        scores = opinion_scores(held_out, extract(nlp, [record.text for record in held_out]))
        # With no annotations the features are discovered, and do not have the corpus's names.
        quadruple = f"{scores['quadruple_f1']:.3f}" if sample else ""
        yield f"| {len(sample):,} | {scores['target_polarity_f1']:.3f} | {quadruple} |"


def filing(split: str) -> Iterator[str]:
    held_out = read("de", split)
    texts = [record.text for record in held_out]
    for text in held_out:
        text.opinions = [
            o._replace(feature=CATEGORIES[o.feature.split()[0]]) for o in text.opinions
        ]
    yield "| `--encoder` | Feature and polarity, F1 | Features used |\n|---|---|---|"
    for encoder in "none", MULTILINGUAL_BASE:
        nlp = build(reviews("de"), features=FEATURES, lang="de", encoder=encoder).nlp
        found = list(extract(nlp, texts))
        used = {opinion.feature for text in found for opinion in text.opinions}
        score = opinion_scores(held_out, found)["feature_polarity_f1"]
        yield f"| {encoder} | {score:.3f} | {len(used)} |"


def english(split: str) -> Iterator[str]:
    cases = list(srsly.read_jsonl(SHARED / "cases/conjunctions.jsonl"))
    held_out = list(read_annotations(SHARED / f"data/restaurants/{split}.jsonl"))
    yield "| Model | Conjunction cases right | Target and polarity, F1 |\n|---|---|---|"
    for model in "en_core_web_sm", "en_core_web_md":
        nlp = spacy.load(model, exclude=["ner"])
        for name in "conjunctions", "orientation", "opinions":
            nlp.add_pipe(f"featlex_{name}")
        right = sum(
            case["conjunctions"]
            == [
                {"left": left.text.lower(), "right": right.text.lower(), "direct": direct}
                for left, right, direct in nlp(case["text"])._.conjunctions
            ]
            for case in cases
        )
        scores = opinion_scores(held_out, extract(nlp, [record.text for record in held_out]))
        yield f"| {model} | {right} of {len(cases)} | {scores['target_polarity_f1']:.3f} |"


if __name__ == "__main__":
    parts = {part.__name__: part for part in (lexicons, modes, extraction, filing, english)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)
    for name in arguments.parts:
        print(*parts[name](arguments.split), "", sep="\n", flush=True)
