"""The one fan-out: an ordered map in this process, in a pool of them, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from tqdm import tqdm

from ..corpus import Review, review_batches
from ..errors import FeatlexError, logger

T = TypeVar("T")
R = TypeVar("R")


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(ExitStack):
    """Where to run. Use it in a `with` block, which leaves no process behind."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        super().__init__()
        self.jobs = jobs
        self.scheduler = scheduler
        self._submit: Callable[..., Any] | None = None

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Results in order, with only a few items under way at a time."""
        items = iter(items)
        first = list(islice(items, 2))
        if not self.scheduler and (self.jobs == 1 or len(first) < 2):
            yield from map(function, chain(first, items))
            return
        submit = self._submit = self._submit or self._start()
        running: deque[Any] = deque()
        try:
            for item in chain(first, items):
                running.append(submit(function, item))
                if len(running) > 2 * self.jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenExecutor:
            raise FeatlexError("a worker process died. If memory is short, lower --jobs") from None

    def map_reviews(
        self,
        function: Callable[[list[Review]], R],
        reviews: Iterable[Any],
        *,
        characters: int,
        doing: str,
    ) -> Iterator[R]:
        """Map over batches of reviews, showing progress where the log is shown."""
        batches = review_batches(reviews, characters=characters, remote=bool(self.scheduler))
        with progress(doing, " reviews") as bar:
            for size, result in self.map(partial(_on_batch, function), batches):
                bar.update(size)
                yield result

    def _start(self) -> Callable[..., Any]:
        self.callback(setattr, self, "_submit", None)
        if not self.scheduler:
            pool = ProcessPoolExecutor(self.jobs, initializer=_follow_parent)
            self.callback(pool.shutdown, cancel_futures=True)
            self.push(partial(_end_children, set(multiprocessing.active_children())))
            return pool.submit
        try:
            from distributed import Client
        except ImportError:
            raise FeatlexError("--scheduler needs Dask: install the `dask` extra") from None
        try:
            client = self.enter_context(Client(self.scheduler, set_as_default=False, timeout=10))
        except (OSError, ValueError) as error:
            raise FeatlexError(
                f"cannot reach a Dask scheduler at {self.scheduler}: {error}"
            ) from None
        self.jobs = max(sum(client.nthreads().values()), 1)
        return partial(client.submit, pure=False)


def progress(doing: str, unit: str, total: int | None = None) -> tqdm:
    shown = logger.isEnabledFor(logging.INFO)
    return tqdm(desc=doing, unit=unit, total=total, delay=2, mininterval=2, disable=not shown)


def _on_batch(function: Callable[[list[Review]], R], batch: Iterable[Review]) -> tuple[int, R]:
    reviews = list(batch)
    return len(reviews), function(reviews)


def _end_children(others: set[Any], fault: Any, *_: Any) -> None:
    """After a fault or Ctrl-C, nobody wants the batches that are under way."""
    for child in set(multiprocessing.active_children()) - others if fault else ():
        child.terminate()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
