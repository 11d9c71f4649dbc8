import pytest
from helpers import ROOT, need
from hypothesis import settings
from typer.testing import CliRunner

from spacy_featlex.cli import app

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder with the public data and the cases."""
    folder = ROOT.parent / "shared"
    need((folder / "data").is_dir(), "../shared/data")
    return folder


@pytest.fixture(scope="session")
def featlex():
    """Run a command in this process, check its exit code, and return all that it printed."""

    def run(*args, code=0, stdin=None):
        result = CliRunner().invoke(app, [str(a) for a in args], stdin, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run
