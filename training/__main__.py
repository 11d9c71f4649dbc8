"""python -m training teach|label|adapt, the steps of the `encoder` workflow, or tune."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import torch
import typer
from safetensors.torch import load_file, save_file

from spacy_featlex import load_encoder, read_annotations
from spacy_featlex.cli.shell import command, unquoted
from spacy_featlex.opinions.encoder.lessons import Lesson
from spacy_featlex.opinions.encoder.loading import (
    ADAPTER_FILE,
    BASE_FILES,
    DEFAULT_BASE,
    OUR_ADAPTER,
    fetch_base,
)
from spacy_featlex.opinions.encoder.teaching import lessons_of
from spacy_featlex.storage.receipts import check_output
from spacy_featlex.storage.safe_writes import replace_folder, write_bytes

from . import labelling, sources
from .exporting import common_topics, export
from .fitting import fit
from .lessons import complaints_and_some, load_lessons, save_lessons
from .meanings import Meanings
from .network import Network
from .pruning import prune
from .resuming import resumed

TEACHER = "FacebookAI/roberta-base"
# The teacher labels halfway between DMASTE's conventions and ours, which did best on dev.
_STYLE = 0.5
_REVIEWS = {"cars": 4500, "hotels": 1400}
_RUN_ONS, _EPOCHS, _RATE = 4000, 9, 2.5e-3
_TUNING_SENTENCES, _TUNING_RATE = 9000, 8e-4
_WIDTH = 1024  # of the base's 1,536 feed-forward units a layer
_WRITTEN_STYLE = -1.0  # The adapter is told whose labels it sees, and ships in the teacher's style.
app = typer.Typer(pretty_exceptions_enable=False)


def _seeded(seed: int) -> Random:
    torch.manual_seed(seed)
    return Random(seed)


def _unstyled(lesson: Lesson) -> Lesson:
    """Only written sentences have topics, so the shipped style must see some, less their spans."""
    return replace(lesson, style=0.0, tags=None, links=[0 * link for link in lesson.links])


@app.command()
def teach(data: Path, output: Path, base: str = TEACHER, seed: int = 0) -> None:
    """Train a large model on the labelled sentences."""
    random = _seeded(seed)
    public, written = list(sources.dmaste(data / "open" / "dmaste")), list(sources.written())
    network = Network(base, rank=16)
    fit(
        network, [public + written, written + complaints_and_some(public, 0.25, random)], 4e-4, seed
    )
    output.parent.mkdir(parents=True, exist_ok=True)
    save_file({n: w.detach() for n, w in network.named_parameters() if w.requires_grad}, output)


@app.command()
def label(data: Path, teacher: Path, output: Path, base: str = TEACHER, seed: int = 0) -> None:
    """Have the large model label DMASTE again, some run-on sentences, and car and hotel reviews."""
    random, network = _seeded(seed), Network(base, rank=16).eval()
    network.load_state_dict(load_file(teacher), strict=False)
    public = list(sources.dmaste(data / "open" / "dmaste"))
    pool = list(sources.run_ons([*public, *sources.written()], _RUN_ONS, random))
    for domain, count in _REVIEWS.items():
        pool += sources.unlabelled(data / domain / "reviews.jsonl.gz", count)
    groups = {}
    for name, lessons in ("relabelled", public), ("pool", pool):
        groups[name] = list(labelling.label(network, [replace(x, style=_STYLE) for x in lessons]))
    save_lessons(groups, output)


@app.command()
def adapt(labelled: Path, output: Path, base: str = DEFAULT_BASE, seed: int = 0) -> None:
    """Train the adapter and heads, on the teacher's labels and the model-written sentences."""
    torch.set_num_threads(1)  # A second gains little on a model this small.
    random, groups = _seeded(seed), load_lessons(labelled)
    public, pool = groups["relabelled"], groups["pool"]
    both = [*sources.written(), *sources.written(sources.WRITTEN / "harder")]
    written = [replace(lesson, style=_WRITTEN_STYLE) for lesson in both]
    phrases = list(sources.phrases(written + public + pool))
    first, *others = [
        [_unstyled(lesson) if random.random() < 0.25 else lesson for lesson in written]
        + phrases
        + complaints_and_some(public, 0.6, random)
        + complaints_and_some(pool, 0.15, random)
        for _ in range(_EPOCHS)
    ]
    folder = fetch_base(base)
    meanings = Meanings(str(folder), written + phrases + public)
    network = Network(str(folder), meanings.size, rank=32, closed=False)
    fit(network, [first], _RATE, seed, meanings)
    prune(network, first, meanings, _WIDTH)
    fit(network, others, _RATE, seed, meanings)
    seen = written + public + pool
    write_bytes(
        output, export(network, seen, common_topics(seen), base, folder), "adapter", force=True
    )


@app.command()
@command
def tune(annotated: Path, output: Path, seed: int = 0, force: bool = False) -> None:
    """Train the shipped adapter further on your annotations, as a folder for --encoder."""
    torch.set_num_threads(1)
    random, base = _seeded(seed), fetch_base(DEFAULT_BASE)
    check_output(output, "encoder", [annotated], force=force)
    # The heads go on with their own names for topics. `build` learns yours.
    lessons = [
        replace(each, topics=[topic._replace(name=None) for topic in each.topics])
        for each in lessons_of(read_annotations(annotated))
    ]
    network, meanings = resumed(base, OUR_ADAPTER), Meanings(str(base), lessons)
    epochs = min(max(round(_TUNING_SENTENCES / len(lessons)), 4), 20)
    fit(network, [lessons] * epochs, _TUNING_RATE, seed, meanings)
    # A few sentences would not show the whole range of each layer's input.
    varied = lessons + random.sample(list(sources.written()), 600)
    adapter = export(network, varied, load_encoder().topics, DEFAULT_BASE, base)
    with replace_folder(output, "encoder", force=force) as folder:
        (folder / ADAPTER_FILE).write_bytes(adapter)
        for name in BASE_FILES:
            shutil.copyfile(base / name, folder / name)


app(unquoted(sys.argv[1:]))
