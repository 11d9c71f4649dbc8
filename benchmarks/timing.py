"""Timing functions and whole commands."""

import json
import os
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import spacy

MODEL = "en_core_web_sm"


def seconds(work: Callable[[], Any]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def drain(items: Iterable[Any]) -> None:
    deque(items, maxlen=0)


def word_count(texts: Iterable[str]) -> int:
    return sum(len(text.split()) for text in texts)


def run(*args: Any, cores: int | None = None, cwd: Path | None = None) -> tuple[float, float]:
    """Run Python with these arguments. Return the seconds, and the largest process's peak in GB."""
    chosen = sorted(os.sched_getaffinity(0))[:cores]
    # A small parent of its own, because a child's peak starts at its parent's size.
    runner = (
        "import os, resource, subprocess, sys, time\n"
        f"os.sched_setaffinity(0, {chosen})\n"
        "start = time.perf_counter()\n"
        "subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)\n"
        "peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20\n"
        "print([time.perf_counter() - start, peak])"
    )
    command = [sys.executable, "-c", runner, sys.executable, *map(str, args)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd)
    if done.returncode:
        sys.exit(done.stderr)
    elapsed, peak = json.loads(done.stdout)
    return elapsed, peak


def featlex_command(*args: Any, **options: Any) -> tuple[float, float]:
    return run("-m", "spacy_featlex", *args, **options)


@cache
def parser() -> spacy.Language:
    return spacy.load(MODEL, exclude=["ner", "lemmatizer"])


def parsing_speed(texts: Sequence[str]) -> float:
    """The baseline in words a second: the best of three batch sizes, each on its own texts."""
    drain(parser().pipe(texts[:20]))
    shares = {size: texts[20 + i :: 3] for i, size in enumerate((8, 16, 64))}
    return max(
        word_count(share) / seconds(lambda s=share, n=size: drain(parser().pipe(s, batch_size=n)))
        for size, share in shares.items()
    )


def write_reviews(path: Path, texts: Iterable[str]) -> Path:
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), "utf-8")
    return path
