"""General lexicons, each given an opinion's words with any negator in the three words before."""

import re
from collections.abc import Callable, Iterator

from shared import DATA
from textblob import TextBlob
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

import spacy_featlex as featlex
from spacy_featlex.evaluation.lexicon_scores import Judgement
from spacy_featlex.records import Review
from spacy_featlex.text.grammar import get_grammar

NEGATOR = {"barely", "hardly", "lack", "never", "no", "not", "scarcely"}
Peer = Callable[[list[str]], float]


def _summed(lexicon: featlex.Lexicon) -> Peer:
    def score(words: list[str]) -> float:
        return sum(
            (lexicon.get(word) or 0) * (1 if NEGATOR.isdisjoint(words[max(i - 3, 0) : i]) else -1)
            for i, word in enumerate(words)
            if word not in NEGATOR
        )

    return score


def peers() -> dict[str, Peer]:
    vader, folder = SentimentIntensityAnalyzer(), DATA / "lexicons"
    return {
        "VADER": lambda words: vader.polarity_scores(" ".join(words))["compound"],
        "TextBlob": lambda words: TextBlob(" ".join(words)).sentiment.polarity,
        "SentiWordNet, with negation": _summed(featlex.read_prior(*folder.glob("Senti*"))),
        "Hu and Liu, with negation": _summed(featlex.read_prior(*folder.glob("*-words.txt"))),
    }


def judge(peer: Peer, texts: list[Review]) -> Iterator[Judgement]:
    split = get_grammar().split
    for text in texts:
        for opinion in text.opinions:
            if opinion.extent and opinion.polarity in ("positive", "negative"):
                start, end = opinion.extent
                before = split(re.split(r"[.!?\n]", text.text[:start])[-1])[-3:]
                words = [w for w in before if w in NEGATOR] + split(text.text[start:end])
                yield Judgement(1 if opinion.polarity == "positive" else -1, peer(words))
