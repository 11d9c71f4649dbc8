"""`spacy assemble` for any model: python scripts/assemble.py CONFIG OUTPUT [--section.key VALUE]...

A config must name each component that it sources, and models differ in theirs. This fills in
those of `paths.model`. It also replaces the output whole, where spaCy would write into it and
leave the components of an earlier pipeline behind.
"""

import subprocess
import sys
from pathlib import Path

from spacy.util import load_config
from thinc.api import Config

from spacy_featlex import Kept
from spacy_featlex.cli.shell import unquoted
from spacy_featlex.errors import FeatlexError
from spacy_featlex.parsing import load_language
from spacy_featlex.storage.private import PIPELINE
from spacy_featlex.storage.safe_writes import replace_folder


def source_components(config: Config, model: str) -> None:
    """Replace the config's sourced components with all that the model runs."""
    base = load_language(model, config["nlp"]["lang"])
    components = config["components"]
    own = [name for name in config["nlp"]["pipeline"] if "source" not in components[name]]
    sourced = [name for name in base.pipe_names if name not in own]
    config["nlp"].update(pipeline=sourced + own, tokenizer=base.config["nlp"]["tokenizer"])
    config["components"] = {name: {"source": model} for name in sourced}
    config["components"].update({name: components[name] for name in own})


def assemble(config_path: str, output: str, *options: str) -> None:
    keys = (option.removeprefix("--") for option in options[::2])
    config = load_config(config_path, overrides=dict(zip(keys, options[1::2], strict=True)))
    if model := config["paths"].get("model"):
        source_components(config, model)
    if Path(output, "features.yml").exists() and Kept.hand_work(output).corrections:
        raise FeatlexError(f"{output} holds corrections, so it stays: write elsewhere")
    with replace_folder(output, PIPELINE) as folder:
        command = [sys.executable, "-m", "spacy", "assemble", "-", str(folder)]
        subprocess.run(command, input=config.to_str(interpolate=False), text=True, check=True)
    if not model:
        print("This pipeline is blank: it gives orientations, but with no parser there is no")
        print("extractor to train, and no opinions to extract or report.")


if __name__ == "__main__":
    if len(sys.argv) < 3 or len(sys.argv) % 2 == 0:
        sys.exit(__doc__)
    try:
        assemble(*unquoted(sys.argv[1:]))
    except (FeatlexError, OSError) as error:
        sys.exit(f"Error: {error}")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)
