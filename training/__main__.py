"""python -m training teach|label|adapt: the steps of the `encoder` workflow."""

from dataclasses import replace
from pathlib import Path
from random import Random

import torch
import typer
from safetensors.torch import load_file, save_file

from . import labelling, sources
from .fitting import fit
from .lessons import complaints_and_some, save_lessons
from .network import Network

TEACHER = "FacebookAI/roberta-base"
# The teacher labels halfway between DMASTE's conventions and ours, which did best on dev.
_STYLE = 0.5
_REVIEWS = {"cars": 4500, "hotels": 1400}
_RUN_ONS = 4000
app = typer.Typer(pretty_exceptions_enable=False)


def _seeded(seed: int) -> Random:
    torch.manual_seed(seed)
    return Random(seed)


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
    groups = {"public": public}
    for name, lessons in ("relabelled", public), ("pool", pool):
        groups[name] = list(labelling.label(network, [replace(x, style=_STYLE) for x in lessons]))
    save_lessons(groups, output)


app()
