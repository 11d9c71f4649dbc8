"""A network with the weights of an adapter that was exported."""

from pathlib import Path

import torch
from safetensors.torch import load_file

from .network import Network
from .pruning import narrow


@torch.no_grad()
def resumed(base: Path, adapter: Path) -> Network:
    saved = load_file(adapter)
    rank = saved["encoder.layer.0.output.dense.up"].shape[1]
    network = Network(str(base), len(saved["heads.gist_bias"]), rank, closed=False)
    for n, layer in enumerate(network.body.encoder.layer):
        dropped = torch.zeros(network.body.config.intermediate_size)  # The saved bias has them.
        narrow(layer, saved[f"encoder.layer.{n}.kept"].long(), dropped)
    for name, weight in network.learned().items():
        weight.copy_(saved[name])
    return network
