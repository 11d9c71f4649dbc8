"""Choosing the sentences that are most worth a person's minute."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language

from ..corpus.screening import screened
from ..errors import FeatlexError
from ..opinions.encoder.adjustments import fingerprint
from ..opinions.encoder.hints import Hint
from ..opinions.encoder.sentences import split_sentences
from ..parsing import spread_sample
from ..pipeline.running import encoder_component, extracting_pipeline
from ..records import Review

_SAMPLE_CHARACTERS, _CANDIDATES_EACH = 400_000, 12
_LENGTHS = range(4, 36)  # Shorter ones teach little, and longer ones are slow to correct.


def sentences_to_review(
    pipeline: Language | str | Path, reviews: Iterable[Any], limit: int = 50
) -> list[Review]:
    """A typical sentence of each kind that the encoder doubts, commonest first, with opinions."""
    from sklearn.cluster import KMeans

    nlp = extracting_pipeline(pipeline)
    if not (component := encoder_component(nlp)):
        raise FeatlexError(
            "only the encoder knows which sentences it doubts, and this pipeline has none"
        )
    extractor, sentences = component.by_encoder(), {}
    for review in spread_sample(screened(reviews, str(nlp.lang)), _SAMPLE_CHARACTERS):
        for sentence in split_sentences(review.text):
            text = review.quote(sentence.extent) or ""
            if (
                len(sentence.words) in _LENGTHS
                and fingerprint(text) not in extractor.adjustments.known
            ):
                sentences[text] = sentence.words
    texts, doubts = list(sentences), defaultdict[int, float](float)
    for found, *_ in extractor.filed([(words, Hint()) for words in sentences.values()]):
        # People come for the complaints, so a doubt about praise counts half.
        doubt = (1 - found.chance) * (1 if found.polarity == "negative" else 0.5)
        doubts[found.sentence] = max(doubts[found.sentence], doubt)
    doubted = [
        texts[n] for n in sorted(doubts, key=lambda n: -doubts[n])[: limit * _CANDIDATES_EACH]
    ]
    if len(doubted) > limit:
        vectors = extractor.encoder.embed(doubted)
        kinds = KMeans(min(limit, len(np.unique(vectors, axis=0))), random_state=0).fit(vectors)
        typical = kinds.transform(vectors).argmin(axis=0)[
            np.argsort(-np.bincount(kinds.labels_), kind="stable")
        ]
        doubted = list(dict.fromkeys(doubted[n] for n in typical))
    answers = enumerate(zip(doubted, extractor(doubted), strict=True), 1)
    return [Review(text, id=str(n), opinions=opinions) for n, (text, opinions) in answers]
