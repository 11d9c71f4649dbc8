"""Processes and Dask: the same results as on one core, and errors that say what to do."""

import os
import sys

import pytest
from helpers import distinct_reviews, general_pipeline, load_model, python

import spacy_featlex as fl
from spacy_featlex import parallel


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool that is started."""
    sizes, real = [], parallel.ProcessPoolExecutor
    monkeypatch.setattr(
        parallel, "ProcessPoolExecutor", lambda n, **k: sizes.append(n) or real(2, **k)
    )
    return sizes


def test_two_jobs_count_and_mine_as_one_does(pools):
    reviews = distinct_reviews(60)
    one, two = (fl.build(reviews, features={"room": []}, jobs=jobs) for jobs in (1, 2))
    assert pools == [2] and one.lexicon.to_bytes() == two.lexicon.to_bytes()
    assert (one.kept.graph, one.kept.usage.counts) == (two.kept.graph, two.kept.usage.counts)


def test_two_jobs_extract_as_one_does_from_texts_and_parsed_docs(pools, tmp_path):
    general_pipeline().to_disk(tmp_path)
    reviews = [*distinct_reviews(4), *load_model().pipe(["The Bed was awful."])]
    one, two = (list(fl.extract(tmp_path, reviews, jobs=jobs)) for jobs in (1, 2))
    assert pools == [2] and one == two and one[-1].opinions


def test_windows_gets_no_more_workers_than_it_allows(pools, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        workers = parallel.Workers(128)
    with workers:
        assert list(workers.map(abs, [-1, -2])) == [1, 2]
    assert pools == [61]


def test_a_script_with_no_guard_is_told_to_add_one(tmp_path):
    (tmp_path / "script.py").write_text(
        "import multiprocessing, spacy_featlex\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "texts = [f'Room {n} was lovely and warm. ' * 9 for n in range(6000)]\n"
        "spacy_featlex.count_usage(texts, jobs=2)\n"
    )
    printed = python(tmp_path / "script.py", code=1)
    # Python may add a warning about the stopped workers' semaphores after the error.
    error = printed.rpartition("FeatlexError: ")[2].splitlines()[0]
    assert 'if __name__ == "__main__"' in error and "RuntimeError" not in printed


@pytest.mark.filterwarnings("ignore")
def test_dask_workers_that_keep_dying_give_advice():
    import dask
    from distributed import LocalCluster

    options = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(**options) as cluster,
        parallel.Workers(scheduler=cluster.scheduler_address) as workers,
        pytest.raises(fl.FeatlexError, match="kept dying.*1 GB"),
    ):
        list(workers.map(os._exit, [1]))
