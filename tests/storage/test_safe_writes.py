import os
import subprocess
import sys

import pytest

from spacy_featlex import FeatlexError
from spacy_featlex.storage.jsonl import Format
from spacy_featlex.storage.receipts import check_output
from spacy_featlex.storage.safe_writes import replace_file, replace_folder, write_bytes

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits and links")
GRAPH = Format("graph", 1)
DATA = GRAPH.dumps([{"term": "big"}, {"term": "café\ud83d"}, {"term": "dark"}])


def fill(path, name="a", content="old"):
    with replace_folder(path, "test") as folder:
        (folder / "part").mkdir()
        (folder / "part" / name).write_text(content)


def test_our_own_folder_is_replaced_whole(tmp_path):
    fill(tmp_path / "out")
    (tmp_path / "out/.DS_Store").touch()
    fill(tmp_path / "out", "b")
    assert os.listdir(tmp_path / "out/part") == ["b"] and os.listdir(tmp_path) == ["out"]


@pytest.mark.parametrize("ours", [False, True])
def test_a_users_file_is_never_removed(tmp_path, ours):
    if ours:
        fill(tmp_path)
    notes = tmp_path / "part/notes.txt"
    notes.parent.mkdir(exist_ok=True)
    notes.write_text("mine")
    with pytest.raises(FeatlexError, match="part/notes.txt" if ours else "no record of writing"):
        fill(tmp_path)
    assert notes.read_text() == "mine"


def test_a_file_put_there_during_the_work_stays(tmp_path):
    fill(tmp_path)
    with pytest.raises(FeatlexError, match="notes.txt"), replace_folder(tmp_path, "test"):
        (tmp_path / "notes.txt").touch()
    assert (tmp_path / "notes.txt").exists()


def test_files_and_folders_do_not_replace_each_other(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FeatlexError, match="this is a file"):
        fill(tmp_path / "file")
    with pytest.raises(FeatlexError, match="this is a folder"):
        write_bytes(tmp_path, b"", "test")
    with pytest.raises(FeatlexError, match="file/below: not written"):
        write_bytes(tmp_path / "file/below", b"", "test")


@posix
def test_an_input_is_never_replaced(tmp_path):
    fill(tmp_path / "in")
    source = tmp_path / "in/part/a"
    (tmp_path / "link").symlink_to(source)
    pairs = [(source, source), (tmp_path / "link", source), (tmp_path / "in", source)]
    for output, given in [*pairs, (source, tmp_path / "in")]:
        with pytest.raises(FeatlexError, match="would replace the input"):
            check_output(output, "test", [None, "-", given])


@posix
def test_a_replaced_file_keeps_its_permissions(tmp_path):
    (tmp_path / "out").touch(0o600)
    write_bytes(tmp_path / "out", b"new", "test")
    assert (tmp_path / "out").stat().st_mode & 0o777 == 0o600


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        write_bytes(tmp_path / "pipe", b"new", "test")
        assert pipe.read() == b"new"


def test_an_interrupt_leaves_nothing_behind(tmp_path):
    with pytest.raises(KeyboardInterrupt), replace_file(tmp_path / "out", "test") as path:
        path.write_text("half")
        raise KeyboardInterrupt
    assert not os.listdir(tmp_path)


@posix
@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("with file as p: p.write_text('new'); os.kill(os.getpid(), 9)", ""),
        ("with folder as p: (p / 'b').touch(); os.kill(os.getpid(), 9)", ""),
        ("with file as p: p.write_bytes(bytes(9999))", "a: not written"),
        ("with folder as p: (p / 'b').write_bytes(bytes(9999))", "out: not written"),
    ],
)
def test_a_kill_or_a_full_disk_leaves_the_previous_output(tmp_path, block, message):
    fill(tmp_path / "out")
    script = (
        "import os, resource; from spacy_featlex.storage.safe_writes import *\n"
        "file = replace_file('out/part/a', 'test', force=True)\n"
        "folder = replace_folder('out', 'test')\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n{block}"
    )
    result = subprocess.run([sys.executable, "-Bc", script], cwd=tmp_path, capture_output=True)
    assert result.returncode == (1 if message else -9) and message in result.stderr.decode()
    assert (tmp_path / "out/part/a").read_text() == "old"
    fill(tmp_path / "out", content="again")
    assert (tmp_path / "out/part/a").read_text() == "again"


def terms(data):
    return GRAPH.loads(data, lambda record: record["term"], "g.jsonl")[1]


def test_our_files_survive_an_editor():
    assert terms(b"\xef\xbb\xbf" + DATA.replace(b"\n", b" \r\n\r\n")) == terms(DATA)
    assert terms(DATA.replace(b'{"term": "big"}\n', b"")) == ["café?", "dark"]


def test_a_file_cut_anywhere_is_refused_by_name():
    for end in range(len(DATA) - 1):
        with pytest.raises(FeatlexError, match=r"g.jsonl:\d: .*truncated"):
            terms(DATA[:end])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Format("graph", 2).dumps([]), ":1: graph version 2 is newer"),
        (Format("lexicon", 1).dumps([]), ":1: expected a graph file, found lexicon"),
        (DATA.replace(b'"big"', b"NaN"), ":2: .*not valid JSON"),
        (DATA.replace(b'{"term": "big"}', b"[1]"), ":2: bad graph record: expected a JSON object"),
        (DATA.replace(b'"term": "big"', b""), ":2: the record has no 'term'"),
        (DATA.replace(b'"big"', b"[" * 9999), ":2: .*depth"),
    ],
    ids=range(6),
)
def test_a_wrong_file_is_refused(data, message):
    with pytest.raises(FeatlexError, match=f"g.jsonl{message}"):
        terms(data)
