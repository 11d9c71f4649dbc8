import json
import os
import signal
import subprocess
import sys
import threading
import time
from itertools import islice

import psutil
import pytest
from helpers import ROOT, distinct_reviews, load_model
from spacy.tokens import DocBin

from spacy_featlex import Graph, mine_graph, read_reviews

SAMPLE = ROOT / "assets" / "reviews.csv"
TEXTS = [
    "The bed was firm but comfortable.",
    "A comfortable and firm bed.",
    "We had tea and toast.",
]


@pytest.fixture(scope="module")
def nlp():
    return load_model()


@pytest.fixture(scope="module")
def many(nlp, tmp_path_factory):
    """A file of enough reviews for several batches, and its graph."""
    path = tmp_path_factory.mktemp("mining") / "many.jsonl"
    path.write_text("".join(json.dumps({"text": t}) + "\n" for t in distinct_reviews(150)))
    return path, mine_graph(read_reviews(path))


@pytest.mark.parametrize("parse", ["windows", "all", "none"])
def test_both_counts_are_kept(nlp, parse):
    assert list(mine_graph(TEXTS, parse=parse)) == [("comfortable", "firm", 1, 1)]


def test_graphs_of_parts_add_up_to_the_graph_of_the_whole(nlp):
    reviews = list(read_reviews(SAMPLE))
    assert mine_graph(reviews[:70]) + mine_graph(reviews[70:]) == mine_graph(reviews) != Graph()


def test_windows_find_what_parsing_everything_finds(nlp, shared):
    reviews = list(islice(read_reviews(shared / "data" / "hotels" / "reviews.jsonl.gz"), 300))
    windows, everything = (mine_graph(reviews, parse=mode).counts for mode in ("windows", "all"))
    assert (windows & everything).total() >= 0.9 * max(windows.total(), everything.total())


def test_parsed_docs_are_used_as_they_are(nlp, featlex, tmp_path):
    doc = nlp("The manager was very frank and rather stern.")
    DocBin(docs=[doc]).to_disk(tmp_path / "docs.spacy")
    featlex("graph", tmp_path / "docs.spacy", "--parse", "none", "--output", tmp_path / "g.jsonl")
    assert Graph.load(tmp_path / "g.jsonl").terms == ["frank", "stern"]
    assert not mine_graph([doc.text], parse="none")


@pytest.mark.parametrize("parse", ["windows", "all", "none"])
def test_a_review_past_the_parsers_limit_and_a_line_of_commas(nlp, parse):
    long = "Clean and quiet." + " " * nlp.max_length + "Clean and quiet."
    assert list(mine_graph([long, "," * 10_000], parse=parse)) == [("clean", "quiet", 2, 0)]


def test_ctrl_c_leaves_no_process_and_no_file(many, tmp_path):
    command = ["graph", many[0], "--parse", "all", "--jobs", "2", "--output", tmp_path / "g.jsonl"]
    with subprocess.Popen(
        [sys.executable, "-m", "spacy_featlex", *command],
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while len(children := psutil.Process(run.pid).children()) < 2:
            assert run.poll() is None
            time.sleep(0.1)
        time.sleep(1)
        os.killpg(run.pid, signal.SIGINT)
        assert b"Traceback" not in run.communicate(timeout=120)[1]
    assert run.returncode != 0
    assert not any(child.is_running() for child in children) and not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("ignore")
def test_dask_gives_the_same_results_even_if_a_worker_dies(many, featlex, tmp_path):
    from distributed import Client, LocalCluster

    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(**options) as cluster, Client(cluster, set_as_default=False) as client:
        pids, killed = client.run(os.getpid), []

        def kill_a_busy_worker():
            for _ in range(3000):
                if busy := [worker for worker, tasks in client.processing().items() if tasks]:
                    os.kill(pids[busy[0]], signal.SIGKILL)
                    killed.append(busy[0])
                    return
                time.sleep(0.01)

        killer = threading.Thread(target=kill_a_busy_worker)
        killer.start()
        featlex(
            "graph",
            many[0],
            "--scheduler",
            cluster.scheduler_address,
            "--output",
            tmp_path / "g.jsonl",
        )
        killer.join()
        assert killed and Graph.load(tmp_path / "g.jsonl") == many[1]

        featlex("build", "--reviews", SAMPLE, "--output", tmp_path / "nlp")
        featlex(
            "extract", tmp_path / "nlp", SAMPLE, "--jobs", "1", "--output", tmp_path / "here.jsonl"
        )
        featlex(
            "extract",
            tmp_path / "nlp",
            SAMPLE,
            "--scheduler",
            cluster.scheduler_address,
            "--output",
            tmp_path / "there.jsonl",
        )
        assert (tmp_path / "here.jsonl").read_bytes() == (tmp_path / "there.jsonl").read_bytes()
