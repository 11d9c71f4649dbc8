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
    """Some sentences' states end to end, and the range of rows that each sentence has."""

    states: np.ndarray
    sentences: np.ndarray

    def means(self, ranges: np.ndarray) -> np.ndarray:
        rows, owner = rows_of(ranges)
        sizes = ranges[:, 1] - ranges[:, 0]
        parts = 1 / sizes[owner], rows, np.append(0, sizes.cumsum())
        return sparse.csr_array(parts, (len(ranges), len(self.states))) @ self.states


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

    def read(self, sentences: Sequence[Sequence[str]]) -> Iterator[tuple[list[int], Passage]]:
        """Passages of bounded size, each with the numbers of the sentences that it holds.

        Only sentences of one length share a run, so none is padded or feels its neighbours.
        """
        places = [self._pieces.of_sentence(words) for words in sentences]
        ids = [[*chain(*each), self._pieces.closing] for each in places]
        order = sorted(range(len(ids)), key=lambda n: len(ids[n]))
        for numbers in batched(order, _WORDS_A_PASSAGE, lambda n: len(places[n])):
            runs = (
                np.array(run, np.int64)
                for _, alike in groupby((ids[n] for n in numbers), len)
                for run in batched(alike, _PIECES_A_RUN, len)
            )
            outputs = (self._session.run(None, {"ids": run})[0] for run in runs)
            pieces = np.concatenate(
                [out.reshape(-1, out.shape[-1]) for out in outputs], dtype=float
            )
            sizes = np.array([size for n in numbers for size in (*map(len, places[n]), 1)])
            sentence_ranges = end_to_end([len(places[n]) for n in numbers])
            closings = sentence_ranges[:, 1] + np.arange(len(numbers))
            states = Passage(pieces, sentence_ranges).means(
                np.delete(end_to_end(sizes), closings, 0)
            )
            yield numbers, Passage(states, sentence_ranges)

    def embed(self, phrases: Sequence[str]) -> np.ndarray:
        """A unit vector for the meaning of each short phrase."""
        words = [next(split_sentences(phrase), ([],))[0] for phrase in phrases]
        means = {
            n: m
            for ns, p in self.read(words)
            for n, m in zip(ns, p.means(p.sentences), strict=True)
        }
        vectors = np.array([means[n] for n in range(len(words))])
        return unit(self.heads.layer("gist", vectors) if self.can_extract else vectors)
