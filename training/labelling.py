"""A trained network's view of sentences, as lessons for another."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from scipy.special import expit, softmax
from tqdm import tqdm

from spacy_featlex.opinions.encoder.heads import end_to_end
from spacy_featlex.opinions.encoder.lessons import Lesson, Topic
from spacy_featlex.opinions.encoder.spans import likely_spans

from .lessons import batches
from .network import Network, means

_LEAST_SPAN = 0.35


@torch.no_grad()
def label(network: Network, lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    for batch in tqdm(batches(lessons, Random(0), 1500), "Labelling", mininterval=30):
        states, sentences = network(batch)
        tags = softmax(network.heads.layer("tags", states).numpy(), axis=1)
        tones = expit(network.heads.layer("tone", means(states, sentences)).numpy())
        found = likely_spans(tags, sentences, _LEAST_SPAN)
        taught = [
            Lesson(each.words, tags[slice(*at)], tone, [s[:2] for s in spans], is_soft=True)
            for each, at, tone, spans in zip(batch, sentences, tones, found, strict=True)
        ]
        owners = [(each, n) for each in taught for n in range(len(each.spans))]
        around = sentences.repeat(list(map(len, found)), axis=0)
        words = np.array([each.spans[n] for each, n in owners]) + around[:, :1]
        kinds, links = (softmax(s.numpy(), axis=1) for s in network.judge(states, words, around))
        groups = end_to_end(around[:, 1] - around[:, 0])
        targets = [best[0][:2] for best in likely_spans(links, groups, 1)]
        general = network.file(states, words, np.array(targets) + around[:, :1], around)[
            1
        ].sigmoid()
        for i, (each, n) in enumerate(owners):
            each.kinds.append(kinds[i])
            each.links.append(links[slice(*groups[i])])
            each.topics.append(Topic(n, targets[i], None, float(general[i])))
        yield from taught
