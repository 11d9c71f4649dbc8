"""What the base model makes of words, which the adapted one must go on knowing."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn import functional as F
from tqdm import tqdm

from spacy_featlex.opinions.encoder.lessons import Lesson
from spacy_featlex.records import GENERAL

from .lessons import batches
from .network import Network
from .sources import bare

_SHARPNESS, _GIST_WEIGHT, _TOPIC_WEIGHT = 12.0, 0.3, 1.0


class Meanings:
    def __init__(self, base: str, lessons: Sequence[Lesson]) -> None:
        names = sorted({t.name for each in lessons for t in each.topics} - {None, GENERAL})
        self.numbers = {name: number for number, name in enumerate(names)}
        distinct = {(*each.words,): Lesson(each.words) for each in [*lessons, *map(bare, names)]}
        network, self._states = Network(base).eval(), {}
        with torch.no_grad():
            for batch in tqdm(batches([*distinct.values()], Random(0), 2000), mininterval=30):
                states, sentences = network(batch)
                for lesson, (start, end) in zip(batch, sentences, strict=True):
                    self._states[(*lesson.words,)] = states[start:end].half()
        vectors = [self._states[(*bare(name).words,)].float().mean(0) for name in names]
        self.size = network.body.config.hidden_size
        self._names = F.normalize(torch.stack(vectors)) if names else None

    def gist_loss(self, gists: Tensor, lessons: Sequence[Lesson]) -> Tensor:
        """Each place's gist should be its state in the base model, where that is known."""
        unknown = (torch.zeros(len(lesson.words) + 1, self.size).half() for lesson in lessons)
        states = [
            self._states.get((*x.words,), zeros) for x, zeros in zip(lessons, unknown, strict=True)
        ]
        wanted = torch.cat(states).float()
        sizes = wanted.square().sum(1)
        errors = (gists - wanted)[sizes > 0].square().sum()
        return _GIST_WEIGHT * errors * (sizes > 0).sum() / (sizes.sum() + 1e-9)

    def topic_loss(self, vectors: Tensor, names: Sequence[str | None]) -> Tensor:
        """A vector should be nearest to its topic's name, and then to the names like that one."""
        known = [i for i, name in enumerate(names) if name in self.numbers]
        own = self._names[[self.numbers[names[i]] for i in known]]
        vectors = F.normalize(vectors[known])
        wanted = (_SHARPNESS * own @ self._names.T).softmax(1)
        ranked = F.cross_entropy(_SHARPNESS * vectors @ self._names.T, wanted, reduction="sum")
        return _TOPIC_WEIGHT * (0.5 * ranked + (1 - (vectors * own).sum(1)).sum())
