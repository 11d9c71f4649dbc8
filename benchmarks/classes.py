"""Class lexicons: quality, speed against scikit-learn, and memory.

python benchmarks/classes.py ../shared/data [quality] [speed] [memory]
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import fmean

import spacy
import srsly
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline, make_pipeline

from spacy_featlex import (
    Review,
    class_pipeline,
    classify,
    cross_validate_classes,
    learn_classes,
    read_reviews,
)
from spacy_featlex.evaluation.classes import ClassScores

SHUFFLES = range(5)


def sms(data: Path, name: str = "SMSSpamCollection") -> list[Review]:
    return list(read_reviews(data / "labelled" / name, labelled=True))


def paper_reviews(data: Path) -> list[Review]:
    papers = json.loads((data / "labelled/paper-reviews.json").read_bytes())["paper"]
    return [
        Review(review["text"], label=paper["preliminary_decision"], columns={"paper": paper["id"]})
        for paper in papers
        if paper["preliminary_decision"] in ("accept", "reject")
        for review in paper["review"]
        if review["text"].strip()
    ]


def quality(data: Path) -> None:
    def mean(runs: list[ClassScores]) -> str:
        accuracy, balanced = zip(*((r.accuracy, r.balanced_accuracy) for r in runs), strict=True)
        return f"{fmean(accuracy):.3f} / {fmean(balanced):.3f}"

    papers = paper_reviews(data)
    cases: list[tuple[str, list[Review], dict]] = [
        ("SMS Spam", sms(data), {"max_terms": 1000}),
        ("SMS Spam, spam.csv", sms(data, "spam.csv"), {"max_terms": 1000}),
        ("Paper Reviews", papers, {"lang": "es"}),
        ("Paper Reviews, by paper", papers, {"lang": "es", "group": "paper"}),
        ("Paper Reviews, 59 terms", papers, {"lang": "es", "max_terms": 59}),
    ]
    print(f"Accuracy / balanced accuracy, 5 folds, mean of {len(SHUFFLES)} shuffles")
    for name, reviews, options in cases:
        for method in "combined", "paper":
            runs = [
                cross_validate_classes(reviews, method=method, seed=seed, **options)
                for seed in SHUFFLES
            ]
            accuracies = [run.accuracy for run in runs]
            print(
                f"{name:24} {method:9} {mean(runs)}  {fmean(r.terms or 0 for r in runs):5.0f} terms"
                f"  accuracy {min(accuracies):.3f}-{max(accuracies):.3f}"
                f"  first shuffle {mean(runs[:1])}"
                f"  largest class {runs[0].largest_class_accuracy:.3f}"
            )


def naive_bayes(lang: str) -> Pipeline:
    tokenizer = spacy.blank(lang).tokenizer
    counter = CountVectorizer(analyzer=lambda text: [token.lower_ for token in tokenizer(text)])
    return make_pipeline(counter, MultinomialNB())


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def time_once(reviews: list[Review], lang: str) -> tuple[float, ...]:
    """Learn on one half and classify the other, with tokenizers that have not seen the text."""
    train, texts = reviews[::2], [review.text for review in reviews[1::2]]
    peer, learned = naive_bayes(lang), []
    peer_learning = seconds(lambda: peer.fit([r.text for r in train], [r.label for r in train]))
    learning = seconds(lambda: learned.append(learn_classes(train, lang=lang)))
    peer[0].analyzer = naive_bayes(lang)[0].analyzer
    nlp = class_pipeline(learned[0])
    return (
        peer_learning,
        learning,
        seconds(lambda: peer.predict_proba(texts)),
        seconds(lambda: deque(classify(learned[0], texts), 0)),
        seconds(lambda: deque(nlp.pipe(texts), 0)),
    )


def speed(data: Path) -> None:
    stars = read_reviews(data / "laptops/reviews.jsonl.gz", labelled=True)
    print("CPU time as a share of CountVectorizer and naive Bayes's, best of 5")
    for name, reviews, lang in [
        ("SMS Spam", sms(data), "en"),
        ("Paper Reviews", paper_reviews(data), "es"),
        ("Laptop stars", list(stars), "en"),
    ]:
        runs = [time_once(reviews, lang) for _ in range(5)]
        peer_learning, learning, peer, texts, pipe = map(min, zip(*runs, strict=True))
        print(
            f"{name:14} learn {learning / peer_learning:.2f}"
            f"  classify {texts / peer:.2f}  nlp.pipe {pipe / peer:.2f}"
        )


def memory(data: Path) -> None:
    """A million messages drawn from SMS Spam, each with a new word so that the vocabulary grows."""
    messages, draw = sms(data), random.Random(0)
    rows = (
        {"text": f"{message.text} {draw.getrandbits(32):x}", "label": message.label}
        for message in iter(lambda: draw.choice(messages), None)
    )
    # The command reports its own peak: a child's usage would count this process's at the fork.
    script = (
        "import pathlib, re, sys, time; from spacy_featlex.cli import app;"
        "app(sys.argv[1:], standalone_mode=False);"
        "status = pathlib.Path('/proc/self/status').read_text();"
        "print(re.search(r'VmHWM:\\s*(\\d+)', status)[1], time.process_time())"
    )
    with tempfile.TemporaryDirectory() as folder:
        srsly.write_jsonl(f"{folder}/million.jsonl", islice(rows, 1_000_000))
        command = ["terms", f"{folder}/million.jsonl", "--output", f"{folder}/out"]
        output = subprocess.check_output([sys.executable, "-c", script, *command], text=True)
    peak, cpu = map(float, output.split()[-2:])
    print(f"featlex terms on a million messages: {peak * 1024 / 1e9:.2f} GB, {cpu:.0f} s of CPU")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    parts = {"quality": quality, "speed": speed, "memory": memory}
    for part in sys.argv[2:] or parts:
        parts[part](Path(sys.argv[1]))
