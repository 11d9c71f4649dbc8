import os
from pathlib import Path

import pytest
import spacy
from hypothesis import settings
from typer.testing import CliRunner

from spacy_featlex.cli import app

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


def need(available, what):
    """Skip where something optional is absent, except in CI, which must have it all."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


def load_model(name="en_core_web_sm"):
    need(spacy.util.is_package(name), name)
    return spacy.load(name, exclude=["ner"])


@pytest.fixture(scope="session")
def shared():
    """The folder with the public data and the cases."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("../shared/data is absent")
    return folder


@pytest.fixture(scope="session")
def featlex():
    """Run a command in this process, check its exit code, and return all that it printed."""

    def run(*args, code=0, stdin=None):
        result = CliRunner().invoke(app, [str(a) for a in args], stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run
