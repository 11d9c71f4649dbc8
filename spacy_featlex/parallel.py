"""The one fan-out: an ordered map in this process, in a pool of them, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from spacy.tokens import DocBin
from tqdm import tqdm

from .corpus.docbins import unpack_docs
from .errors import FeatlexError, logger
from .records import Review

T = TypeVar("T")
R = TypeVar("R")
_MOST_ON_WINDOWS = 61  # It can wait for no more processes than this.
_GUARD = 'put the script\'s work under `if __name__ == "__main__":`'


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers(ExitStack):
    """Where to run. Use it in a `with` block, which leaves no process behind."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        super().__init__()
        self.jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self.scheduler = scheduler
        self._submit: Callable[..., Any] | None = None
        self._death: type[Exception] = BrokenExecutor

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Results in order, with only a few items under way at a time."""
        items = iter(items)
        first = list(islice(items, 2))
        if not self.scheduler and (self.jobs == 1 or len(first) < 2):
            yield from map(function, chain(first, items))
            return
        start = self._connect if self.scheduler else self._start
        submit = self._submit = self._submit or start()
        running: deque[Any] = deque()
        try:
            for item in chain(first, items):
                running.append(submit(function, item))
                if len(running) > 2 * self.jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except self._death:
            raise FeatlexError(self._advice()) from None

    def map_reviews(
        self,
        function: Callable[[list[Review]], R],
        reviews: Iterable[Review],
        characters: int,
        doing: str,
    ) -> Iterator[R]:
        """Map over batches of about so many characters, showing progress where the log is shown."""
        with progress(doing, " reviews", reviews) as shown:
            batches = batched(shown, characters, lambda review: len(review.text) + 20)
            yield from self.map(function, map(_Batch, batches))

    def _advice(self) -> str:
        if self.scheduler:
            return (
                "Dask workers kept dying on the same batch. See their logs: give each about 1 GB, "
                "one thread, and the same spacy-featlex and model as here"
            )
        advice = "a worker process died. If memory is short, lower --jobs"
        is_forked = multiprocessing.get_start_method() == "fork"
        return advice if is_forked else f"{advice}. Each worker imports your script: {_GUARD}"

    def _start(self) -> Callable[..., Any]:
        pool = ProcessPoolExecutor(self.jobs, initializer=_follow_parent)
        self.callback(pool.shutdown, cancel_futures=True)
        self.push(partial(_end_children, set(multiprocessing.active_children())))
        try:
            pool.submit(int)
        except RuntimeError:  # This is a worker, which is running the script again as it starts.
            raise SystemExit(f"Error: to use jobs, {_GUARD}") from None
        return pool.submit

    def _connect(self) -> Callable[..., Any]:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise FeatlexError("--scheduler needs Dask: install the `dask` extra") from None
        try:
            client = self.enter_context(Client(self.scheduler, set_as_default=False, timeout=10))
        except (OSError, ValueError) as error:
            problem = f"cannot reach a Dask scheduler at {self.scheduler}: {error}"
            raise FeatlexError(problem) from None
        self.jobs, self._death = max(sum(client.nthreads().values()), 1), KilledWorker
        return partial(client.submit, pure=False)


class _Batch(list[Review]):
    """Travels light: no other columns, and Docs as a DocBin, since each would take its Vocab."""

    def __reduce__(self) -> tuple[Any, ...]:
        docs = [review.doc for review in self if review.doc is not None]
        packed = (DocBin(docs=docs).to_bytes(), docs[0].lang_ or "xx") if docs else None
        return _unpack, ([(r.text, r.rating, r.doc is not None) for r in self], packed)


def _unpack(
    rows: list[tuple[str, float | None, bool]], packed: tuple[bytes, str] | None
) -> list[Review]:
    docs = unpack_docs(*packed) if packed else iter(())
    return [
        Review(text, rating, doc=next(docs) if has_doc else None) for text, rating, has_doc in rows
    ]


def batched(items: Iterable[T], size: int, size_of: Callable[[T], int]) -> Iterator[list[T]]:
    batch, filled = [], 0
    for item in items:
        batch.append(item)
        if (filled := filled + size_of(item)) >= size:
            yield batch
            batch, filled = [], 0
    if batch:
        yield batch


def progress(
    doing: str, unit: str, items: Iterable[Any] | None = None, total: int | None = None
) -> tqdm:
    is_hidden = not logger.isEnabledFor(logging.INFO)
    return tqdm(items, doing, total, unit=unit, delay=2, mininterval=2, disable=is_hidden)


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
