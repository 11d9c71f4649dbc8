"""How well a lexicon gives the polarity of annotated opinion words (Cruz et al. 2011, 4.2).

    recall = with a value / all        precision = with the right sign / with a value

>>> scores = sign_scores([Judgement(1, 0.7), Judgement(-1, 0.2), Judgement(-1, None)])
>>> scores["precision"], round(scores["recall"], 2)
(0.5, 0.67)
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from ..errors import FeatlexError
from ..lexicon.learn.annotated_words import PlacedText, place
from ..lexicon.lexicon import Lexicon
from ..lexicon.matching import TermMatcher
from ..lexicon.orientation import orientation
from ..records import SIGNS
from ..text.grammar import get_grammar
from ..text.negation import context

Scores = dict[str, float]


class Judgement(NamedTuple):
    """An opinion's true sign, and the value that a lexicon gave it."""

    truth: int
    value: float | None


def sign_scores(judgements: Iterable[Judgement]) -> Scores:
    """Balanced accuracy is the mean over praise and complaints, with unknown counting a half."""
    rows = np.array([(truth, value or 0) for truth, value in judgements]).reshape(-1, 2)
    truth, agreement = rows[:, 0], np.sign(rows[:, 0] * rows[:, 1])
    known = int(np.count_nonzero(agreement))
    precision = int(np.count_nonzero(agreement > 0)) / max(known, 1)
    recall = known / max(len(rows), 1)
    by_class = [(agreement[truth == sign].mean() + 1) / 2 for sign in set(truth)]
    return {
        "precision": precision,
        "recall": recall,
        "f1": 2 * precision * recall / (precision + recall or 1),
        "balanced_accuracy": float(np.mean(by_class or [0.5])),
    }


def in_context(matcher: TermMatcher, texts: Iterable[PlacedText]) -> Iterator[Judgement]:
    for text in texts:
        reading = matcher.read(text.words)
        for opinion in text.opinions:
            if opinion.extent and (truth := SIGNS.get(opinion.polarity)):
                start, end = text.word_range(*opinion.extent)
                yield Judgement(truth, orientation(reading, start, end, opinion.feature))


def _strictly(lexicon: Lexicon, texts: Iterable[PlacedText]) -> Iterator[Judgement]:
    """The paper's count: each term as written must be in the lexicon."""
    for text in texts:
        for opinion in text.opinions:
            for term, start, end in text.terms(opinion):
                governing = context(text.roles, start, end)
                if (truth := SIGNS.get(opinion.polarity)) and not governing.dominant:
                    value = lexicon.get(term, opinion.feature)
                    yield Judgement(-truth if governing.negated else truth, value)


def evaluate_lexicon(
    lexicon: Lexicon, annotated: Iterable[Any], *, rules: Mapping[str, Any] | None = None
) -> Scores:
    """Score opinions in context and, under `strict_`, terms as the paper counts them."""
    grammar = get_grammar(lexicon.lang, rules)
    texts = place(annotated, grammar)
    judgements = list(in_context(TermMatcher(lexicon, grammar), texts))
    if not judgements:
        raise FeatlexError("there is nothing to score: no positive or negative opinion has words")
    strict = sign_scores(_strictly(lexicon, texts))
    return {
        **sign_scores(judgements),
        **{f"strict_{key}": strict[key] for key in ("precision", "recall", "f1")},
        "opinions": len(judgements),
    }
