"""Writing a trained network as the one small file that the package ships."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from safetensors import numpy as safetensors

from spacy_featlex.opinions.encoder.lessons import Lesson
from spacy_featlex.opinions.encoder.loading import BASE_FILES
from spacy_featlex.records import GENERAL

from .lessons import batches
from .network import LowRank, Network

_CALIBRATION_SENTENCES, _FEWEST_TOPIC_USES = 600, 8
# Discovery names features after topics. These would fit anything, or stand for a whole product.
_VAGUE = {GENERAL, "effectiveness", "engagement", "emotion", "results", "app", "application", "car"}
_CLIPS = np.linspace(0.2, 1, 17)


@torch.no_grad()
def _limits(network: Network, lessons: Sequence[Lesson]) -> dict[str, np.ndarray]:
    """For each layer, the range of its input that loses least when cut into 256 steps."""
    seen, hooks = defaultdict(list), []
    for name, layer in network.body.named_modules():
        if isinstance(layer, LowRank) and not name.endswith(("key", "value")):
            keep = seen[name].append
            hooks.append(
                layer.register_forward_pre_hook(lambda _, given, keep=keep: keep(given[0]))
            )
    for batch in batches(
        Random(0).sample(lessons, min(len(lessons), _CALIBRATION_SENTENCES)), Random(0)
    ):
        network(batch)
    for hook in hooks:
        hook.remove()
    limits = {}
    for name, inputs in seen.items():
        values = torch.cat([each.flatten(0, 1)[::3].float() for each in inputs])
        low, high = float(values.min()), float(values.max())
        widest = max(-low, high)
        options = [(max(low, -clip * widest), min(high, clip * widest)) for clip in _CLIPS]
        limits[f"{name}.limits"] = np.float32(min(options, key=lambda o: _lost(values, *o)))
    return limits


def _lost(values: torch.Tensor, low: float, high: float) -> float:
    clipped = (values - values.clip(low, high)).square().mean()
    return float(clipped) + ((high - low) / 255) ** 2 / 12


def common_topics(lessons: Sequence[Lesson]) -> list[str]:
    uses = Counter(
        t.name for lesson in lessons for t in lesson.topics if t.name and t.name not in _VAGUE
    )
    return sorted(name for name, count in uses.items() if count >= _FEWEST_TOPIC_USES)


def export(
    network: Network, lessons: Sequence[Lesson], topics: list[str], base: str, folder: Path
) -> bytes:
    """`folder` holds the base model, whose checksum ties the adapter to it."""
    tensors = {name: weight.detach().half().numpy() for name, weight in network.learned().items()}
    tensors |= {n: kept.numpy() for n, kept in network.body.named_buffers() if n.endswith(".kept")}
    checksum = hashlib.sha256((folder / BASE_FILES[-1]).read_bytes()).hexdigest()
    about = {"base": base, "base_sha256": checksum, "topics": topics}
    return safetensors.save(tensors | _limits(network, lessons), {"featlex": json.dumps(about)})
