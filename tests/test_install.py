"""The wheel, built from a copy of the source and installed away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from types import ModuleType

import pytest
from helpers import ROOT

import spacy_featlex as featlex


def run(*command, cwd, env=None):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=env, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in (
        "pyproject.toml",
        "setup.cfg",
        "README.md",
        "LICENSE",
        "NOTICE",
        "spacy_featlex_plugin.py",
    ):
        shutil.copy(ROOT / name, folder)
    litter = shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(ROOT / "spacy_featlex", folder / "spacy_featlex", ignore=litter)
    return folder


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    (file,) = source.glob("dist/*.whl")
    return file


def test_the_wheel_holds_every_file_of_the_package_and_no_other(source, wheel):
    files = (path for path in source.glob("spacy_featlex/**/*") if path.is_file())
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
        about = archive.read(next(n for n in archive.namelist() if n.endswith("METADATA"))).decode()
    assert held == {
        "spacy_featlex_plugin.py",
        *(path.relative_to(source).as_posix() for path in files),
    }
    for line in f"Version: {featlex.__version__}", "License: MIT", "License-File: NOTICE":
        assert line in about.splitlines()


def test_every_export_is_declared_for_editors():
    declared = re.findall(r" as (\w+)", (ROOT / "spacy_featlex/__init__.pyi").read_text())
    assert sorted(declared) == sorted(featlex.__all__) and len(declared) > 40
    assert not any(isinstance(getattr(featlex, name), ModuleType) for name in declared)


def test_the_installed_wheel_builds_a_pipeline_that_spacy_loads(wheel, tmp_path):
    site, assets = tmp_path / "site", ROOT / "assets"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, wheel, cwd=tmp_path)
    place = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    inputs = ["--reviews", assets / "reviews.csv", "--annotated", assets / "annotated.jsonl"]
    inputs += ["--features", assets / "features.yml"]
    run(site / "bin/featlex", "build", *inputs, "--jobs", 1, "--output", "hotels", **place)
    code = """
import spacy, sys
high = spacy.load("hotels")("high")[0]
print(high._.orientation("room"), high._.orientation("price"), sep="\\n")
print(sys.modules["spacy_featlex"].__file__)
"""
    room, price, imported = run(sys.executable, "-c", code, **place).splitlines()
    assert float(room) > 0 > float(price)
    assert (site / "spacy_featlex/__init__.py").samefile(imported)
