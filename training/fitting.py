"""The loss, and the loop that lowers it."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from tqdm import tqdm

from spacy_featlex.opinions.encoder.lessons import Lesson

from .lessons import batches
from .meanings import Meanings
from .network import Network, means

_HEAD_RATE, _WARM_UP = 1.5e-3, 0.06


def _stacked(arrays: Sequence[np.ndarray]) -> Tensor:
    return torch.from_numpy(np.concatenate(arrays)).float()


def _cross_entropy(scores: Tensor, wanted: Tensor) -> Tensor:
    return F.cross_entropy(scores, wanted, reduction="sum")


def _yes_or_no(scores: Tensor, wanted: Tensor) -> Tensor:
    known = ~wanted.isnan()
    return F.binary_cross_entropy_with_logits(scores[known], wanted[known], reduction="sum")


def loss(network: Network, lessons: list[Lesson], meanings: Meanings | None) -> Tensor:
    """Summed over the batch, so that a long sentence counts for more than a short one."""
    states, sentences = network(lessons)
    layer, taught = network.heads.layer, list(zip(lessons, sentences, strict=True))
    unknown = (np.zeros((len(each.words) + 1, 3)) for each in lessons)
    tags = [u if each.tags is None else each.tags for each, u in zip(lessons, unknown, strict=True)]
    total = 0.5 * _cross_entropy(layer("tags", states), _stacked(tags))
    tones = _stacked([lesson.tone[None] for lesson in lessons])
    total += 2 * _yes_or_no(layer("tone", means(states, sentences)), tones)
    if spans := [(s + at[0], at, each.is_soft) for each, at in taught for s in each.spans]:
        words, around, is_soft = map(np.array, zip(*spans, strict=True))
        kinds, links = network.judge(states, words, around)
        wanted = _stacked([kind[None] for lesson in lessons for kind in lesson.kinds])
        # Among the kinds that a label allows, the network's own leaning decides.
        leaning = kinds.detach().masked_fill(wanted == 0, -1e4).softmax(1)
        total += 2 * _cross_entropy(kinds, wanted.where(torch.tensor(is_soft)[:, None], leaning))
        total += 0.7 * _cross_entropy(links, _stacked([k for each in lessons for k in each.links]))
    if topics := [(topic, each, at) for each, at in taught for topic in each.topics]:
        ranges = [(each.spans[t.span] + at[0], t.target + at[0], at) for t, each, at in topics]
        vectors, general = network.file(states, *np.array(ranges).swapaxes(0, 1))
        total += _yes_or_no(general, torch.tensor([float(t.general) for t, _, _ in topics]))
        if meanings and meanings.numbers:
            total += meanings.topic_loss(vectors, [topic.name for topic, _, _ in topics])
    return total + meanings.gist_loss(layer("gist", states), lessons) if meanings else total


def fit(
    network: Network,
    epochs: Sequence[Sequence[Lesson]],
    rate: float,
    seed: int,
    meanings: Meanings | None = None,
) -> None:
    random = Random(seed)
    steps = [batch for lessons in epochs for batch in batches(lessons, random)]
    body = [weight for weight in network.body.parameters() if weight.requires_grad]
    heads = {"params": [network.style, *network.weights.values()], "lr": _HEAD_RATE}
    optimiser = torch.optim.AdamW([{"params": body}, heads], lr=rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / len(steps) / _WARM_UP, 1 - step / len(steps))
    )
    network.train()
    for batch in tqdm(steps, "Training", mininterval=30):
        (loss(network, batch, meanings) / 100).backward()
        torch.nn.utils.clip_grad_norm_([*body, *heads["params"]], 2.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    network.eval()
