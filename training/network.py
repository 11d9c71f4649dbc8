"""A pretrained encoder with our heads, in PyTorch."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from spacy_featlex.opinions.encoder.heads import Heads, end_to_end, head_shapes, pair_up, rows_of
from spacy_featlex.opinions.encoder.lessons import Lesson
from spacy_featlex.opinions.encoder.sentences import WordPieces

# bfloat16 is nearly three times as quick where the processor has it, and far slower elsewhere.
HAS_BFLOAT16 = torch.ops.mkldnn._is_mkldnn_bf16_supported()
_QUICK = {"add_pooling_layer": False, "attn_implementation": "eager"}
_QUICK |= {"attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.0}


def means(states: Tensor, ranges: np.ndarray) -> Tensor:
    row, owner = map(torch.from_numpy, rows_of(ranges))
    sums = states.new_zeros(len(ranges), states.shape[1]).index_add(0, owner, states[row])
    return sums / torch.from_numpy(ranges[:, 1:] - ranges[:, :1])


class LowRank(nn.Module):
    """A frozen layer plus the product of two thin matrices (LoRA, Hu et al. 2021)."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        if HAS_BFLOAT16:  # Else every step would convert it again.
            frozen.weight.data = frozen.weight.data.bfloat16()
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, 1).to(self.frozen.weight.dtype)
        outputs = torch.addmm(self.frozen(rows), rows @ self.down.T, self.up.T)
        return outputs.unflatten(0, inputs.shape[:2])


class Network(nn.Module):
    """Only the heads, an adapter of some `rank`, and the layers' biases and norms learn.

    Unless `closed`, sentences lack their closing id, as they do when the package runs an adapter.
    """

    def __init__(self, base: str, meaning: int = 1, rank: int = 0, *, closed: bool = True) -> None:
        super().__init__()
        self.body = AutoModel.from_pretrained(base, **_QUICK)
        self.pieces = WordPieces(AutoTokenizer.from_pretrained(base).backend_tokenizer)
        self._ending = [self.pieces.closing] * closed
        for name, weight in self.body.named_parameters():
            weight.requires_grad = name.startswith("encoder") and weight.ndim == 1
        for name, layer in list(self.body.named_modules()) if rank else ():
            if isinstance(layer, nn.Linear):
                self.body.set_submodule(name, LowRank(layer, rank))
        width = self.body.config.hidden_size
        self.style = nn.Parameter(torch.zeros(width))
        self.weights = nn.ParameterDict()
        for name, (inputs, outputs) in head_shapes(width, meaning).items():
            self.weights[f"{name}_weight"] = torch.randn(inputs, outputs) * 0.5 / inputs**0.5
            self.weights[f"{name}_bias"] = torch.zeros(outputs)
        if width == meaning:
            self.weights["gist_weight"] = torch.eye(width)
            self.weights["topic_weight"].data *= 0.1
        self.heads = Heads(self.weights)

    def learned(self) -> dict[str, Tensor]:
        """The weights that an adapter holds, by its names for them."""
        body = self.body.named_parameters()
        own = {name.replace(".frozen", ""): w for name, w in body if w.requires_grad}
        return own | {f"heads.{name}": weight for name, weight in self.weights.items()}

    def forward(self, lessons: Sequence[Lesson]) -> tuple[Tensor, np.ndarray]:
        """The state of each place, which is the mean of its pieces', and each sentence's range."""
        sentences = [self.pieces.of_sentence(lesson.words) for lesson in lessons]
        rows = [torch.tensor([*chain(*words), *self._ending]) for words in sentences]
        padding = self.body.config.pad_token_id
        ids = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=padding)
        # Few distinct shapes keep the library's cache of kernels useful.
        ids = nn.functional.pad(ids, (0, -ids.shape[1] % 2), value=padding)
        styles = torch.tensor([lesson.style for lesson in lessons])[:, None, None] * self.style
        embedded = self.body.embeddings.word_embeddings(ids) + styles
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            output = self.body(inputs_embeds=embedded, attention_mask=ids != padding)
        ends = [
            np.cumsum([n * ids.shape[1], *map(len, words)]) for n, words in enumerate(sentences)
        ]
        places = np.concatenate([np.column_stack([end[:-1], end[1:]]) for end in ends])
        states = means(output.last_hidden_state.float().flatten(0, 1), places)
        return states, end_to_end(list(map(len, sentences)))

    def judge(self, states: Tensor, spans: np.ndarray, around: np.ndarray) -> tuple[Tensor, Tensor]:
        """The scores of each span's kinds, and of its targets' tags. `around` are the sentences."""
        heads = self.heads
        opinions = heads.opinions(means(states, spans), states[around[:, 0]])
        links = heads.links(opinions, heads.layer("key", states), pair_up(spans, around))
        return heads.layer("kind", opinions), heads.layer("link", links)

    def file(self, states: Tensor, *ranges: np.ndarray) -> tuple[Tensor, Tensor]:
        """`Heads.topics`, for the ranges of words, of targets and of sentences."""
        return self.heads.topics(*(means(states, each) for each in ranges))
