"""A BERT model's weights as an ONNX graph, in 8-bit arithmetic where an adapter gives limits."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, np.ndarray]
_FUSED = "com.microsoft"  # ONNX Runtime's own operators
# Seven bits, since with eight a sum can overflow on a processor that lacks VNNI.
_LARGEST_WEIGHT = 63


def merged(base: Weights, adapter: Weights) -> dict[str, np.ndarray]:
    """The base's units that the adapter keeps, with its low-rank changes, biases and norms."""
    weights = {name: adapter.get(name, weight).astype(np.float32) for name, weight in base.items()}
    for layer in (name.removesuffix(".kept") for name in adapter if name.endswith(".kept")):
        for side, part in enumerate(["intermediate", "output"]):
            name = f"{layer}.{part}.dense.weight"
            weights[name] = weights[name].take(adapter[f"{layer}.kept"], side)
    for layer in (name.removesuffix(".up") for name in adapter if name.endswith(".up")):
        up, down = (adapter[f"{layer}.{half}"].astype(np.float64) for half in ("up", "down"))
        weights[f"{layer}.weight"] += up @ down
    return weights | {name: limits for name, limits in adapter.items() if name.endswith(".limits")}


def _quantised(rows: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    scales = np.abs(rows).max(axis=1).clip(min=1e-9) / largest
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


class _Graph:
    def __init__(self, weights: Weights, config: Mapping[str, Any]) -> None:
        self.weights, self.config = weights, config
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add(self, operator: str, *inputs: str | np.ndarray, **settings: Any) -> str:
        names = []
        for given in inputs:
            names.append(given if isinstance(given, str) else f"constant{len(self.constants)}")
            if not isinstance(given, str):
                self.constants.append(numpy_helper.from_array(given, names[-1]))
        output = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **settings))
        return output

    def pair(self, layer: str) -> tuple[np.ndarray, np.ndarray]:
        return self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]

    def norm(self, inputs: str, layer: str) -> str:
        epsilon = self.config["layer_norm_eps"]
        return self.add("LayerNormalization", inputs, *self.pair(layer), epsilon=epsilon)

    def linears(self, inputs: str, *layers: str) -> list[str]:
        """Layers with one input. Its limits were fixed in training, so no batch can move them."""
        pairs = list(map(self.pair, layers))
        if (limits := self.weights.get(f"{layers[0]}.limits")) is None:
            return [self.add("Add", self.add("MatMul", inputs, w.T), bias) for w, bias in pairs]
        step = np.array((limits[1] - limits[0]) / 255, np.float32)
        zero = np.array(np.rint(-limits[0] / step), np.uint8)
        rounded, outputs = self.add("QuantizeLinear", inputs, step, zero), []
        for weight, bias in pairs:
            whole, scales = _quantised(weight, _LARGEST_WEIGHT)
            parts = rounded, whole.T, step, scales, zero, "", bias
            outputs.append(self.add("MatMulIntegerToFloat", *parts, domain=_FUSED))
        return outputs

    def embeddings(self) -> str:
        whole, scales = _quantised(self.weights["embeddings.word_embeddings.weight"], 127)
        words = self.add("Cast", self.add("Gather", whole, "ids"), to=TensorProto.FLOAT)
        words = self.add("Mul", words, self.add("Gather", scales[:, None], "ids"))
        positions = self.weights["embeddings.position_embeddings.weight"]
        positions = positions + self.weights["embeddings.token_type_embeddings.weight"][0]
        placed = self.add("Slice", positions, np.array([0]), self.add("Shape", "ids", start=1))
        return self.norm(self.add("Add", words, placed), "embeddings.LayerNorm")

    def layer(self, states: str, name: str) -> str:
        parts = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        settings = {"num_heads": self.config["num_attention_heads"], "domain": _FUSED}
        attended = self.add("MultiHeadAttention", *self.linears(states, *parts), **settings)
        states = self.joined(states, attended, f"{name}.attention.output")
        wide = self.linears(states, f"{name}.intermediate.dense")
        return self.joined(states, self.add("Gelu", *wide, domain=_FUSED), f"{name}.output")

    def joined(self, states: str, change: str, name: str) -> str:
        total = self.add("Add", *self.linears(change, f"{name}.dense"), states)
        return self.norm(total, f"{name}.LayerNorm")


def onnx_graph(weights: Weights, config: Mapping[str, Any]) -> bytes:
    graph = _Graph(weights, config)
    states = [graph.embeddings()]
    for number in range(config["num_hidden_layers"]):
        states.append(graph.layer(states[-1], f"encoder.layer.{number}"))
    named = {"states": states[-1], "middle": states[len(states) // 2]}
    graph.nodes += [helper.make_node("Identity", [node], [name]) for name, node in named.items()]
    ids = helper.make_tensor_value_info("ids", TensorProto.INT64, ["sentences", "pieces"])
    outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in named]
    body = helper.make_graph(graph.nodes, "featlex", [ids], outputs, graph.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    return helper.make_model(body, opset_imports=versions, ir_version=8).SerializeToString()
