"""Getting a base model from the hub or a folder, and putting our adapter on it."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from safetensors import numpy as safetensors
from safetensors import safe_open

from ...errors import FeatlexError, faults_of, file_error, logger
from ...storage.jsonl import read_bytes
from .encoder import ENCODER_FILES, FORMAT, Encoder

DEFAULT_BASE = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NO_ENCODER = "none"
ADAPTER_FILE, BASE_FILES = (
    "adapter.safetensors",
    ("config.json", "tokenizer.json", "model.safetensors"),
)
OUR_ADAPTER = Path(__file__).with_name("weights") / ADAPTER_FILE
# A name could come to stand for other weights. A commit cannot, and once fetched needs no network.
_REVISIONS = {
    DEFAULT_BASE: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL_BASE: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


class UnreachableError(FeatlexError):
    """The base model is not in the cache, and the hub did not give it."""


def load_encoder(source: str | Path = DEFAULT_BASE) -> Encoder:
    """The encoder in a pipeline's folder, or one made from a base model's folder or hub name."""
    if not (folder := Path(source)).is_dir():
        if isinstance(source, Path) or folder.exists() or source.startswith((".", "/", "~")):
            raise file_error(source, None, "an encoder is a folder, and this is none")
        return _from_hub(source if "/" in source else f"sentence-transformers/{source}")
    return saved_encoder(folder / "featlex_opinions") or saved_encoder(folder) or _adapted(folder)


def has_encoder(folder: Path) -> bool:
    return any((folder / name).exists() for name in ENCODER_FILES[:2])


def saved_encoder(folder: Path) -> Encoder | None:
    if not has_encoder(folder):
        return None
    return Encoder({name: read_bytes(folder / name) for name in ENCODER_FILES}, folder)


def fetch_base(name: str) -> Path:
    """The folder of a base model in the hub's cache. What is there already needs no network."""
    import huggingface_hub as hub

    def fetch(file: str, revision: str | None) -> Any:
        if isinstance(path := hub.try_to_load_from_cache(name, file, revision=revision), str):
            return path
        # With no network this fails at once, where a download would try again for half a minute.
        hub.get_hf_file_metadata(hub.hf_hub_url(name, file, revision=revision))
        return hub.hf_hub_download(name, file, revision=revision)

    try:
        paths = [fetch(file, _REVISIONS.get(name)) for file in BASE_FILES]
    except Exception as error:  # The client, its HTTP library and the disk each have their own.
        reason = str(error).strip().partition("\n")[0]
        raise UnreachableError(f"cannot fetch {name} from the Hugging Face hub: {reason}") from None
    return Path(paths[0]).parent


@lru_cache(maxsize=1)
def _from_hub(name: str) -> Encoder:
    logger.info("Using the encoder %s", name)
    return _adapted(fetch_base(name), name)


def _adapted(folder: Path, name: str | None = None) -> Encoder:
    """With the adapter that was trained on these very weights: the folder's own, or else ours."""
    from .graph import merged, onnx_graph

    config, tokenizer, model = (read_bytes(folder / file) for file in BASE_FILES)
    path = folder / ADAPTER_FILE if (folder / ADAPTER_FILE).exists() else OUR_ADAPTER
    with faults_of(name or folder, "this is no BERT model, or a damaged one"):
        with safe_open(path, "numpy") as file:
            about = json.loads(file.metadata()["featlex"])
        adapter = safetensors.load_file(path)
        if about["base_sha256"] != hashlib.sha256(model).hexdigest():
            adapter, about = {}, {"base": name or folder.name, "topics": []}
        graph = onnx_graph(merged(safetensors.load(model), adapter), json.loads(config))
    heads = {n.removeprefix("heads."): w for n, w in adapter.items() if n.startswith("heads.")}
    checksum = hashlib.sha256(read_bytes(path) if adapter else model).hexdigest()[:16]
    topics = ({"topic": topic} for topic in about["topics"])
    header = FORMAT.dumps(topics, base=about["base"], checksum=checksum)
    return Encoder(
        dict(zip(ENCODER_FILES, (header, graph, tokenizer, safetensors.save(heads)), strict=True))
    )
