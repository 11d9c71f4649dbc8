"""Install spaCy models for the Python that runs this: python scripts/fetch_models.py NAME...

They come from `spacy download` or, where GitHub is out of reach, from conda-forge.
MODEL_SOURCES=conda-forge (or github, or nothing) narrows that. Exits with 1 if one is missing.
"""

import functools
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

from spacy import about
from spacy.util import get_minor_version, is_package

PATIENCE_SECONDS = 5


@functools.cache
def reachable(address: str) -> bool:
    try:
        with urllib.request.urlopen(address, timeout=PATIENCE_SECONDS):
            return True
    except OSError:
        return False


def from_github(name: str) -> bool:
    # `spacy download` sets no time limit, so it hangs behind a firewall that drops packets.
    if not reachable(about.__compatibility__):
        print("GitHub is out of reach", flush=True)
        return False
    return subprocess.run([sys.executable, "-m", "spacy", "download", name]).returncode == 0


def from_conda_forge(name: str) -> bool:
    """The models are pure Python, so the files of a conda package also work in a venv."""
    client = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
    if client is None:
        print("There is no micromamba, mamba or conda on the PATH", flush=True)
        return False
    package = f"spacy-model-{name}={get_minor_version(about.__version__)}"
    with tempfile.TemporaryDirectory() as scratch:
        cache = Path(scratch, "packages")
        command = [client, "create", "--yes", "--quiet", "--prefix", str(Path(scratch, "unused"))]
        command += ["--override-channels", "--channel", "conda-forge"]
        command += ["--download-only", "--no-deps", package]
        if subprocess.run(command, env={**os.environ, "CONDA_PKGS_DIRS": str(cache)}).returncode:
            return False
        # Sorted, the metadata comes last, so an interrupted copy does not count as installed.
        folders = sorted(cache.glob(f"**/site-packages/{name}*"))
        for folder in folders:
            target = Path(sysconfig.get_path("purelib"), folder.name)
            shutil.copytree(folder, target, dirs_exist_ok=True)
    return bool(folders)


SOURCES = {"github": from_github, "conda-forge": from_conda_forge}


def fetch(name: str, sources: list[str]) -> bool:
    if is_package(name):
        return True
    for source in sources:
        if SOURCES[source](name):
            print(f"Installed {name} from {source}", flush=True)
            return True
    print(f"Could not get {name}", flush=True)
    return False


if __name__ == "__main__":
    chosen = os.environ.get("MODEL_SOURCES", " ".join(SOURCES)).split()
    if not set(chosen) <= set(SOURCES):
        sys.exit(f"MODEL_SOURCES may hold: {' '.join(SOURCES)}")
    missing = [name for name in sys.argv[1:] if not fetch(name, chosen)]
    sys.exit(1 if missing else 0)
