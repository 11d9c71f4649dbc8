"""The adapted encoder, ready to run: sentences in, the state of each place out."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, groupby
from typing import Any, NamedTuple

import numpy as np
from safetensors import numpy as safetensors
from scipy import sparse
from threadpoolctl import ThreadpoolController
from tokenizers import Tokenizer

from ...errors import faults_of
from ...parallel import batched
from ...storage.jsonl import Format
from .heads import Heads, end_to_end, rows_of
from .sentences import WordPieces, split_sentences

FORMAT = Format("featlex-encoder", 1)
ENCODER_FILES = "encoder.jsonl", "encoder.onnx", "tokenizer.json", "heads.safetensors"
_PIECES_A_RUN, _WORDS_A_PASSAGE = 512, 1500


class Passage(NamedTuple):
    """The range of rows that each sentence has, and its places' states in the last layer.

    Those in the `middle` layer say more of the words themselves. Only annotations need them.
    """

    sentences: np.ndarray
    states: np.ndarray
    middle: Any = None


def means(rows: np.ndarray, ranges: np.ndarray) -> np.ndarray:
    taken, owner = rows_of(ranges)
    sizes = ranges[:, 1] - ranges[:, 0]
    parts = 1 / sizes[owner], taken, np.append(0, sizes.cumsum())
    return sparse.csr_array(parts, (len(ranges), len(rows))) @ rows


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def one_thread() -> Any:
    """For a `with` block. The heads are small, and NumPy's threads would only fight the workers."""
    return _thread_pools().limit(limits=1)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)


class Encoder:
    """`files` are all that it needs. A base with no adapter has no heads, and can only `embed`."""

    def __init__(self, files: Mapping[str, bytes], source: object = "encoder") -> None:
        self.files = {name: files[name] for name in ENCODER_FILES}
        about, graph, tokenizer, heads = self.files.values()
        header, self.topics = FORMAT.loads(about, lambda record: record["topic"], source)
        # ONNX Runtime reports its use to its maker, unless it finds this as it starts.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        # Workers are what uses more cores. With no threads of its own it also survives a fork.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        with faults_of(source, "the encoder is damaged"):
            self.base, self.checksum = header["base"], header["checksum"]
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            self._pieces = WordPieces(Tokenizer.from_buffer(tokenizer))
            # In double precision, the order in which a batch is summed decides nothing.
            self.heads = Heads({n: w.astype(float) for n, w in safetensors.load(heads).items()})

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self.files,)

    @property
    def can_extract(self) -> bool:
        return bool(self.heads.weights)

    @property
    def meaning_size(self) -> int:
        return len(self.heads.weights["gist_bias"])

    def read(
        self, sentences: Sequence[Sequence[str]], *, middle: bool = False
    ) -> Iterator[tuple[list[int], Passage]]:
        """Passages of bounded size, each with the numbers of the sentences that it holds.

        An adapter is trained with no closing id, which saves a twentieth of the time.
        """
        closed = not self.can_extract
        places = [self._pieces.of_sentence(words) for words in sentences]
        ids = [[*chain(*each), *[self._pieces.closing] * closed] for each in places]
        order = sorted(range(len(ids)), key=lambda n: len(ids[n]))
        for numbers in batched(order, _WORDS_A_PASSAGE, lambda n: len(places[n])):
            layers = self._run([ids[n] for n in numbers], ["states", "middle"][: 1 + middle])
            ranges = end_to_end([len(places[n]) for n in numbers])
            pieces = end_to_end([len(word) for n in numbers for word in places[n]])
            pieces += closed * rows_of(ranges)[1][:, None]
            yield numbers, Passage(ranges, *(means(layer, pieces) for layer in layers))

    def _run(self, ids: list[list[int]], outputs: list[str]) -> Iterator[np.ndarray]:
        """Only sentences of one length share a run, so none is padded or feels its neighbours."""
        runs = (run for _, alike in groupby(ids, len) for run in batched(alike, _PIECES_A_RUN, len))
        results = (self._session.run(outputs, {"ids": np.array(run, np.int64)}) for run in runs)
        for layer in zip(*results, strict=True):
            yield np.concatenate([run.reshape(-1, run.shape[-1]) for run in layer], dtype=float)

    def embed(self, phrases: Sequence[str]) -> np.ndarray:
        """A unit vector for the meaning of each short phrase."""
        found: dict[int, np.ndarray] = {}
        words = [next(split_sentences(phrase), ([],))[0] for phrase in phrases]
        for numbers, passage in self.read(words):
            found.update(zip(numbers, means(passage.states, passage.sentences), strict=True))
        vectors = np.array([found[n] for n in range(len(words))])
        return unit(self.heads.layer("gist", vectors) if self.can_extract else vectors)
