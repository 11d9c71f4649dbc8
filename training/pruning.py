"""Narrowing the feed-forward layers, which are most of the encoder's arithmetic."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn

from spacy_featlex.opinions.encoder.lessons import Lesson

from .fitting import loss
from .lessons import batches
from .meanings import Meanings
from .network import Network

_SENTENCES = 4000


def prune(network: Network, lessons: Sequence[Lesson], meanings: Meanings, width: int) -> None:
    """Keep the units that the loss would miss most, to first order (Molchanov et al. 2019)."""
    layers, outputs = network.body.encoder.layer, []
    hooks = [
        layer.intermediate.register_forward_hook(lambda _, given, made: outputs.append(made))
        for layer in layers
    ]
    steps = batches(Random(0).sample(lessons, min(len(lessons), _SENTENCES)), Random(0))
    worths, averages = torch.zeros(2, len(layers), network.body.config.intermediate_size)
    for batch in steps:
        outputs.clear()
        slopes = torch.autograd.grad(loss(network, batch, meanings), outputs)
        for n, (units, slope) in enumerate(zip(outputs, slopes, strict=True)):
            units = units.detach().float()
            average = units.mean((0, 1))
            worths[n] += ((units - average) * slope).sum(1).abs().sum(0)
            averages[n] += average / len(steps)
    for hook, layer, worth, average in zip(hooks, layers, worths, averages, strict=True):
        hook.remove()
        narrow(layer, worth.topk(width).indices.sort().values, average)


@torch.no_grad()
def narrow(layer: nn.Module, kept: Tensor, averages: Tensor) -> None:
    """What the other units gave on average goes into the bias."""
    into, out_of = layer.intermediate.dense, layer.output.dense
    whole = out_of.frozen.weight.float() + out_of.up @ out_of.down
    out_of.frozen.bias += whole @ averages.index_fill(0, kept, 0)
    sides = [(into.frozen, "weight", 0), (into.frozen, "bias", 0), (into, "up", 0)]
    for owner, name, side in [*sides, (out_of.frozen, "weight", 1), (out_of, "down", 1)]:
        weight = getattr(owner, name)
        setattr(owner, name, nn.Parameter(weight.index_select(side, kept), weight.requires_grad))
    layer.register_buffer("kept", kept.short())
