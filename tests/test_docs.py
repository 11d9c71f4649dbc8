"""Every example in the README and the docs runs, in order, in a folder with the sample data."""

import json
import re
import shlex
import shutil

import pytest
from helpers import ROOT, load_model, python

from spacy_featlex import Graph, Lexicon, read_annotations

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


SPACY_COMMANDS = {"train", "evaluate", "assemble", "package"}


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands(script):
    """Installing, `spacy project` and the benchmarks have tests of their own, or need a network."""
    lines = (shlex.split(line, comments=True) for line in script.replace("\\\n", "").splitlines())
    return [line for line in lines if line[:1] == ["featlex"] or SPACY_COMMANDS & {*line[3:4]}]


def has_examples(page):
    return any(kind == "python" or (kind == "sh" and commands(code)) for kind, code in blocks(page))


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_examples(page, featlex, tmp_path, monkeypatch):
    for model in {
        "en_core_web_sm",
        *re.findall(r"\w\w_core_\w+_sm(?=\"\))", page.read_text("utf-8")),
    }:
        load_model(model)
    for folder in ("assets", "configs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, code in blocks(page):
        if kind == "python":
            exec(compile(code, page.name, "exec"), names)
        for program, *arguments in commands(code) if kind == "sh" else ():
            (featlex if program == "featlex" else python)(*arguments)


def test_the_formats_shown_are_read(tmp_path):
    shown = [code for kind, code in blocks(ROOT / "docs" / "formats.md") if kind == "json"]
    paths = [tmp_path / f"{i}.jsonl" for i in range(3)]
    for path, code in zip(paths, shown, strict=True):
        path.write_text(code)
    (text,) = read_annotations(paths[0])
    assert text.text[slice(*text.opinions[0].words[0])] == "not helpful"
    assert (
        Lexicon.load(paths[1]).get("high", "price")
        == json.loads(shown[1].splitlines()[1])["orientation"]
    )
    assert [edge.weight for edge in Graph.load(paths[2])] == [-8]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
