"""Every speed figure, each beside its peer in the same run. Linux only; leave the machine idle.

python benchmarks/speed.py [PART]...

The parts are lookup, components, mining, rank, build, extract, startup and interfaces.
"""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from interfaces import interfaces
from scipy import sparse
from shared import DATA, reviews_of, table
from timing import (
    MODEL,
    drain,
    featlex_command,
    parsing_speed,
    run,
    seconds,
    word_count,
    write_reviews,
)
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import spacy_featlex as featlex

COMPONENTS = ("featlex_conjunctions", "featlex_orientation", "featlex_opinions")


def texts_of(domain: str) -> list[str]:
    return [review.text for review in reviews_of(domain)]


def mining(scratch: Path) -> None:
    def rows(domain: str, checked: int) -> Iterator[list[Any]]:
        texts, file = texts_of(domain), DATA / domain / "reviews.jsonl.gz"
        # The end of the file: the patterns were tuned on its start.
        held_out, words = texts[-checked:], word_count(texts)
        baseline = parsing_speed(held_out[: checked // 5])
        reference = featlex.mine_graph(held_out, parse="all", jobs=2).counts
        tenth = write_reviews(scratch / "tenth.jsonl", texts[: len(texts) // 10])
        for mode in ("windows", "none"):
            options = "--parse", mode, "--output", scratch / "graph.jsonl"
            (one, peak), (two, _) = (
                featlex_command("graph", file, *options, cores=n) for n in (1, 2)
            )
            small = featlex_command("graph", tenth, *options, cores=1)[0]
            found = featlex.mine_graph(held_out, parse=mode).counts
            right = (found & reference).total()
            ratios = (f"{ratio:.1f}×" for ratio in (words / one / baseline, one / small))
            yield [
                domain,
                mode,
                f"{baseline:,.0f}",
                f"{one:.1f}",
                *ratios,
                f"{one / two:.2f}×",
                f"{peak:.2f}",
                right / found.total(),
                right / reference.total(),
            ]

    header = [
        "Reviews",
        "`--parse`",
        "Parser, words/s",
        "Seconds",
        "Against the parser",
        "Against a tenth",
        "Two jobs",
        "GB",
        "Precision",
        "Recall",
    ]
    table("Mining", header, [*rows("hotels", 2500), *rows("cars", 8000)])


def rank(scratch: Path) -> None:
    size, edges, features, random = 100_000, 1_000_000, 100, np.random.default_rng(0)
    values = random.choice([1.0, 2.0, -1.0], edges, p=[0.6, 0.2, 0.2])
    weights = sparse.csr_array((values, random.integers(0, size, (2, edges))), shape=(size, size))
    seeds = (random.random((2, size, features)) < 0.001).astype(float)
    ours, theirs = np.empty_like(seeds), np.empty_like(seeds)

    def power_iteration() -> None:
        shares = (
            sparse.diags_array(1 / np.maximum(abs(weights).sum(axis=1), 1)) @ weights
        ).T.tocsr()
        agree, oppose = shares.maximum(0), (-shares).maximum(0)
        for column in range(features):
            restart = 0.15 * size * seeds[:, :, column] / seeds[:, :, column].sum()
            old, new = np.zeros_like(restart), restart
            while abs(new - old).sum() > 1e-9 * size:
                old = new
                new = restart + 0.85 * np.array(
                    [agree @ old[0] + oppose @ old[1], agree @ old[1] + oppose @ old[0]]
                )
            theirs[:, :, column] = new

    fast = seconds(lambda: np.copyto(ours, featlex.polarity_rank(weights, *seeds)))
    slow = seconds(power_iteration)
    row = [f"{fast:.1f}", f"{slow:.1f}", f"{slow / fast:.1f}×", f"{abs(ours - theirs).max():.0e}"]
    table("PolarityRank", ["Seconds", "Power iteration", "Ratio", "Largest difference"], [row])


def build(scratch: Path) -> None:
    texts, folder = texts_of("hotels"), scratch / "hotels"
    parsing = word_count(texts) / parsing_speed(texts[:500])
    reviews = "--reviews", DATA / "hotels" / "reviews.jsonl.gz"
    annotated = "--annotated", DATA / "hotels" / "few-1.jsonl"
    runs = {
        "Reviews alone, one core": (reviews, 1),
        "With nine annotated, one core": ((*reviews, *annotated), 1),
        "With nine annotated, two cores": ((*reviews, *annotated), 2),
        "Again, from the kept graph": (("--from", folder, *annotated), 1),
    }
    timed = {
        name: featlex_command("build", *args, "--output", folder, cores=n)
        for name, (args, n) in runs.items()
    }
    table(
        "The hotel build",
        ["", "Seconds", "Share of parsing", "GB"],
        ([name, f"{t:.0f}", t / parsing, f"{gb:.2f}"] for name, (t, gb) in timed.items()),
    )


def extract(scratch: Path) -> None:
    texts = texts_of("cars")
    new = texts[-3000:]
    files = {
        "3,000 reviews": write_reviews(scratch / "some.jsonl", new),
        "12,000 reviews": write_reviews(scratch / "more.jsonl", texts[-12_000:]),
        "1 MB in one review": write_reviews(scratch / "one.jsonl", [" ".join(new)[: 10**6]]),
    }
    annotated = featlex.read_annotations(DATA / "hotels" / "few-1.jsonl")
    ways: dict[str, dict[str, Any]] = {
        "Encoder": {},
        "Encoder, with annotations": {"annotated": annotated},
        "Patterns": {"encoder": "none"},
    }

    def rows() -> Iterator[list[str]]:
        for n, (name, settings) in enumerate(ways.items()):
            featlex.build(texts[:3000], **settings).save(folder := scratch / str(n))
            command = partial(featlex_command, "extract", folder, "--output", scratch / "out.jsonl")
            parsing = word_count(new) / parsing_speed(new[:900])
            runs = [command(file, cores=1) for file in files.values()]
            two = command(files["12,000 reviews"], cores=2)[0]
            ratios = parsing / runs[0][0], runs[1][0] / two
            yield [name, *(f"{r:.2f}×" for r in ratios), *(f"{gb:.2f}" for _, gb in runs)]

    header = ["", "Against the parser", "With two jobs", *(f"GB, {name}" for name in files)]
    table("The extract command", header, rows())


def startup(scratch: Path) -> None:
    folder, hotels = scratch / "hotels", DATA / "hotels"
    inputs = "--reviews", hotels / "reviews.jsonl.gz", "--annotated", hotels / "few-1.jsonl"
    featlex_command("build", *inputs, "--output", folder)

    def fresh(setup: str, work: str) -> float:
        report = f"import time\n{setup}\nstart = time.perf_counter()\n{work}\n"
        report += f"open({str(scratch / 'time')!r}, 'w').write(str(time.perf_counter() - start))"
        return min(run("-c", report) and float((scratch / "time").read_text()) for _ in range(7))

    blank = fresh("", "import spacy; spacy.blank('en')")
    ours = fresh("import spacy", "import spacy_featlex_plugin")
    base, built = (
        fresh("import spacy; spacy.blank('en')", f"spacy.load({str(name)!r})")
        for name in (MODEL, folder)
    )
    rows = [
        ["Importing, over `import spacy; spacy.blank`", blank - ours, ours, ours / (blank - ours)],
        ["Loading, over the base model", base, built - base, built / base - 1],
    ]
    table("Start-up", ["", "Seconds without", "Seconds added", "Ratio"], rows)


def lookup(scratch: Path) -> None:
    import asent  # noqa: F401
    import spacytextblob.spacytextblob  # noqa: F401

    def pipeline(*names: str) -> spacy.Language:
        nlp = spacy.blank("en")
        for name in names:
            nlp.add_pipe(name)
        nlp("A good start.")
        return nlp

    def read(doc: Any) -> list[float]:
        return [span._.orientation() for span in doc.spans["featlex_terms"]]

    def rows(domain: str) -> Iterator[list[str]]:
        texts = texts_of(domain)
        first, second = texts[-8000:-4000], texts[-4000:]
        vader, ours = SentimentIntensityAnalyzer(), pipeline("featlex_orientation")
        blob, rules = pipeline("spacytextblob"), pipeline("sentencizer", "asent_en_v1")
        tagger = ours.get_pipe("featlex_orientation")

        def speed(work: Any, items: list[Any], share: list[str]) -> float:
            return word_count(share) / seconds(lambda: drain(map(work, items)))

        peers = [
            speed(vader.polarity_scores, second, second),
            speed(lambda text: blob(text)._.blob.polarity, second, second),
            speed(lambda text: rules(text)._.polarity, second[:1000], second[:1000]),
        ]
        whole = speed(lambda text: read(ours(text)), second, second)
        alone = speed(lambda doc: read(tagger(doc)), list(ours.tokenizer.pipe(first)), first)
        yield [
            domain,
            f"{peers[0]:,.0f}",
            *(f"{ratio:.2f}×" for ratio in (alone / peers[0], *(whole / peer for peer in peers))),
        ]

    header = [
        "Reviews",
        "VADER, words/s",
        "Tokenised, against VADER",
        "From text, against VADER",
        "spacytextblob",
        "asent",
    ]
    table("Reading orientations", header, [*rows("hotels"), *rows("cars")])


def components(scratch: Path) -> None:
    def rows(name: str, domain: str, annotated: Any) -> Iterator[list[Any]]:
        texts = texts_of(domain)
        nlp = featlex.build(texts[:3000], annotated, encoder="none").nlp
        pipes = [nlp.get_pipe(each) for each in COMPONENTS]
        new = texts[-1200 if domain == "cars" else -560 :]
        parsing = word_count(new) / parsing_speed(new[:300])
        docs = list(nlp.pipe(new, batch_size=16, disable=["ner", *COMPONENTS]))
        short = [seconds(lambda pipe=pipe: drain(map(pipe, docs))) for pipe in pipes]
        long = spacy.tokens.Doc.from_docs(docs, exclude=["user_data", "spans", "tensor"])
        whole = sum(seconds(lambda pipe=pipe: pipe(long)) for pipe in pipes)
        yield [
            name,
            *(time / parsing for time in (*short, sum(short))),
            f"{whole / sum(short):.2f}×",
        ]

    annotated = featlex.read_annotations(DATA / "hotels" / "few-1.jsonl")
    header = [
        "Share of parsing",
        "Conjunctions",
        "Orientation",
        "Opinions",
        "Together",
        "As one Doc of 100,000 words",
    ]
    table(
        "Components",
        header,
        [*rows("Cars, patterns", "cars", ()), *rows("Hotels, learned", "hotels", annotated)],
    )


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (lookup, components, mining, rank, build, extract, startup, interfaces)
    }
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder))
