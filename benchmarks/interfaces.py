"""Each feature through each interface, from start to finish in a new process."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import srsly
from shared import DATA, ROOT, reviews_of, table
from timing import MODEL, featlex_command, run

SENTENCE = "The screen is bright and sharp, but the battery is not good."
START = "import spacy, srsly, spacy_featlex as featlex\n"


def _pipe(nlp: str, *components: str, read: str = "doc") -> str:
    added = "".join(f"nlp.add_pipe({name!r})\n" for name in components)
    texts = "(line['text'] for line in srsly.read_jsonl('reviews.jsonl'))"
    return f"nlp = {nlp}\n{added}for doc in nlp.pipe({texts}, batch_size=16): {read}"


REVIEWS = "featlex.read_reviews('reviews.jsonl')"
LABELLED = "featlex.read_reviews('labelled.jsonl', labelled=True)"
OURS = ["featlex_orientation", "featlex_opinions"]
PARSER = f"spacy.load({MODEL!r}, exclude=['ner'])"
# Each way is Python code, a command's arguments, or steps of project.yml. Later ones use the
# outputs of earlier ones.
WAYS: dict[str, dict[str, str]] = {
    "The parser alone": {"pipe": _pipe(PARSER)},
    "Orientation, blank": {
        "pipe": _pipe(
            "spacy.blank('en')",
            "featlex_orientation",
            read="[s._.orientation() for s in doc.spans['featlex_terms']]",
        )
    },
    "Conjunctions, blank": {
        "pipe": _pipe("spacy.blank('en')", "featlex_conjunctions", read="doc._.conjunctions")
    },
    "Graph": {
        "function": f"featlex.mine_graph({REVIEWS})",
        "command": "graph reviews.jsonl --output graph.jsonl",
        "project": "graph",
    },
    "Build": {
        "function": f"featlex.build({REVIEWS}, featlex.read_annotations('few.jsonl'))",
        "command": "build --reviews reviews.jsonl --annotated few.jsonl --output built",
        "project": "build",
    },
    "Extract": {
        "pipe": _pipe(f"spacy.load('built', enable={OURS})", read="doc._.opinions"),
        "function": f"for _ in featlex.extract('built', {REVIEWS}): pass",
        "command": "extract built reviews.jsonl --output opinions.jsonl",
        "project": "extract",
    },
    "Report, from extracted": {
        "function": "featlex.render_report(featlex.Lexicon.load('built'), "
        "featlex.read_annotations('opinions.jsonl'))",
        "command": "report built opinions.jsonl --output report.html",
        "project": "report",
    },
    "Analyze": {
        "function": f"featlex.analyze({REVIEWS})",
        "command": "analyze reviews.jsonl --output findings",
        "project": "analyze",
    },
    "Class lexicon": {
        "function": f"featlex.learn_classes({LABELLED})",
        "command": "terms labelled.jsonl --output classes",
        "project": "holdout terms",
    },
    "Classify": {
        "pipe": _pipe("spacy.load('classes')", read="doc.cats"),
        "command": "extract classes reviews.jsonl --output classes.jsonl",
    },
}
VARIABLES = {
    "reviews": "reviews.jsonl",
    "annotated": "few.jsonl",
    "features": "features.yml",
    "labelled": "labelled.jsonl",
}


def _folder(path: Path, rows: list[dict[str, Any]]) -> Path:
    for name in ("configs", "scripts"):
        shutil.copytree(ROOT / name, path / name)
    shutil.copy(ROOT / "project.yml", path)
    shutil.copy(DATA / "laptops" / "few-1.jsonl", path / "few.jsonl")
    (path / "features.yml").write_text("price: [price]\n")
    srsly.write_jsonl(path / "reviews.jsonl", rows)
    # Classes cannot be learned from one sentence, so that case gets ten, in two classes.
    kinds = [(SENTENCE, "mixed"), ("It is fine.", "good")] * 5
    few = [{"text": f"{text} {n}", "label": label} for n, (text, label) in enumerate(kinds)]
    srsly.write_jsonl(path / "labelled.jsonl", rows if len(rows) > 1 else few)
    return path


def _time(interface: str, work: str, folder: Path) -> str:
    if interface == "project":
        options = [part for name, value in VARIABLES.items() for part in (f"--vars.{name}", value)]
        runs = [
            run(
                "-m", "spacy", "project", "run", step, ".", "--force", *options, cores=1, cwd=folder
            )
            for step in work.split()
        ]
    elif interface == "command":
        runs = [featlex_command(*work.split(), cores=1, cwd=folder)]
    else:
        runs = [run("-c", START + work, cores=1, cwd=folder)]
    return f"{sum(seconds for seconds, _ in runs):.1f} s, {max(peak for _, peak in runs):.2f} GB"


def interfaces(scratch: Path) -> None:
    rows = [{"text": review.text, "rating": review.rating} for review in reviews_of("laptops")]
    inputs = {
        "One sentence": [{"text": SENTENCE}],
        "1,000 reviews": rows[-1000:],
        "10,000 reviews": rows[-10_000:],
    }
    folders = [_folder(scratch / str(len(each)), each) for each in inputs.values()]

    def timed() -> Iterator[list[str]]:
        for feature, ways in WAYS.items():
            for interface, work in ways.items():
                yield [feature, interface, *(_time(interface, work, folder) for folder in folders)]

    table("Interfaces", ["Feature", "Through", *inputs], timed())
