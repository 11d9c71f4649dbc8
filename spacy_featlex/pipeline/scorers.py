"""The registered scorers, for `nlp.evaluate` and `spacy evaluate`.

Each gives None where no example has the answers that it needs.
"""

from collections.abc import Iterable
from typing import Any

from spacy.scorer import PRFScore, Scorer
from spacy.training import Example

from ..corpus.in_memory import as_annotated
from ..evaluation.lexicon_scores import Judgement, sign_scores
from ..evaluation.opinion_scores import MEASURES, opinion_scores
from ..records import OPINIONS, OPINIONS_KEY, SIGNS
from .extensions import CONJUNCTIONS, span_orientation


def score_conjunctions(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    score = PRFScore()
    for example in (example for example in examples if CONJUNCTIONS in example.reference.user_data):
        docs = example.predicted, example.reference
        score.score_set(*({*map(tuple, doc.user_data.get(CONJUNCTIONS, ()))} for doc in docs))
    return {f"conjunctions_{k}": v if len(score) else None for k, v in score.to_dict().items()}


def score_orientation(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """The sign that the lexicon gives to the words of each annotated opinion."""
    judgements = []
    for example in examples:
        for opinion in next(as_annotated([example.reference])).opinions:
            place, sign = opinion.extent, SIGNS[opinion.polarity]
            if (
                sign
                and place
                and (span := example.predicted.char_span(*place, alignment_mode="expand"))
            ):
                judgements.append(Judgement(sign, span_orientation(span, opinion.feature)))
    scores = sign_scores(judgements)
    return {f"orientation_{name}": scores[name] if judgements else None for name in scores}


def score_opinions(
    examples: Iterable[Example], *, spans_key: str = OPINIONS_KEY, **_: Any
) -> dict[str, Any]:
    """`spans_KEY_f`, which `spacy evaluate` prints, needs the feature and target right as well,
    unless the answers are only a span group, which gives words and polarity alone."""
    examples, key = list(examples), f"spans_{spans_key}"
    if not (whole := [example for example in examples if OPINIONS in example.reference.user_data]):
        return Scorer.score_spans(
            examples,
            key,
            getter=lambda doc, _: doc.spans.get(spans_key, []),
            has_annotation=lambda doc: spans_key in doc.spans,
            allow_overlap=True,
        )
    scores = opinion_scores((e.reference for e in whole), (e.predicted for e in whole))
    return scores | {f"{key}_{name[0]}": scores[f"quadruple_{name}"] for name in MEASURES}


def score_textcat(
    examples: Iterable[Example], *, labels: Iterable[str] = (), **_: Any
) -> dict[str, Any]:
    return Scorer.score_cats(examples, "cats", labels=labels, multi_label=False)
