"""From texts to their opinions, by the encoder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from ...errors import FeatlexError
from ...lexicon.matching import TermMatcher
from ...records import ENCODER, Opinion, Placed
from ...text.personal import mask_details
from .adjustments import Adjustments, fingerprint
from .decisions import Decisions, Meanings
from .encoder import Encoder, one_thread
from .filing import MeaningFiler, Said
from .finding import Found, find
from .hints import Hint, ReadText, hinted_sentences
from .sentences import Sentence
from .signs import Signs


class Judged(NamedTuple):
    """The opinions of a passage. Each one's `sentence` counts among all that were given."""

    found: list[Found]
    said: list[Said]
    meanings: Meanings


def judge(
    encoder: Encoder, adjustments: Adjustments, sentences: Sequence[tuple[Sequence[str], Hint]]
) -> Iterator[Judged]:
    for numbers, passage in encoder.read(
        [words for words, _ in sentences], middle=bool(adjustments)
    ):
        decisions = Decisions(encoder.heads, passage)
        if found := find(decisions, adjustments, [sentences[n][1] for n in numbers]):
            owners, words, targets = (np.array(part) for part in list(zip(*found, strict=True))[:3])
            firsts = passage.sentences[owners, :1]
            meanings = decisions.meanings(words + firsts, targets + firsts, owners)
            found = [each._replace(sentence=numbers[each.sentence]) for each in found]
            said = [phrases(sentences[f.sentence][0], f.target, f.words) for f in found]
            yield Judged(found, said, meanings)


def phrases(words: Sequence[str], *places: tuple[int, int]) -> Any:
    return tuple(" ".join(words[start - 1 : end - 1]) if start else "" for start, end in places)


class EncoderExtractor:
    def __init__(self, encoder: Encoder, matcher: TermMatcher, adjustments: Adjustments) -> None:
        if adjustments and adjustments.encoder != encoder.checksum:
            raise FeatlexError("these scorers were trained with another encoder: train them again")
        self.encoder, self.matcher, self.adjustments = encoder, matcher, adjustments
        features = adjustments.features if adjustments else matcher.lexicon.feature_words
        self.filer = MeaningFiler(encoder, features, matcher.grammar)
        self._signs = Signs(matcher.lexicon)

    def __reduce__(self) -> tuple[Any, ...]:
        return EncoderExtractor, (self.encoder, self.matcher, self.adjustments)

    def __call__(self, plain: Iterable[str]) -> list[list[Placed]]:
        texts = list(map(self._read, plain))
        answers: list[list[Placed]] = [[] for _ in texts]
        # A sentence that many reviews have is read once.
        places: dict[tuple[tuple[str, ...], Hint], list[tuple[Sentence, list[Placed]]]] = {}
        for text, answer in zip(texts, answers, strict=True):
            for sentence, hint in self._unknown_sentences(text, answer):
                places.setdefault((tuple(sentence.words), hint), []).append((sentence, answer))
        homes = list(places.values())
        with one_thread():
            for found, feature in self.filed(list(places)):
                for sentence, answer in homes[found.sentence]:
                    answer.append(_placed(found, feature, sentence))
        return [self._signed(text, answer) for text, answer in zip(texts, answers, strict=True)]

    def _read(self, text: str) -> ReadText:
        """From the text and not from a Doc, which costs a fifth of the encoder's time to make."""
        words, starts = self.matcher.grammar.split_text(text)
        return ReadText(text, self.matcher.read(words), starts)

    def filed(self, sentences: Sequence[tuple[Sequence[str], Hint]]) -> Iterator[tuple[Found, str]]:
        filer, least = self.filer, self.adjustments.least_chance
        for found, said, meanings in judge(self.encoder, self.adjustments, sentences):
            chances = softmax(self.adjustments.adjusted(filer(meanings, said)), axis=1)
            best = zip(chances.argmax(axis=1).tolist(), chances.max(axis=1).tolist(), strict=True)
            filed = [
                (each._replace(chance=each.chance * chance), filer.features[n])
                for each, (target, _), (n, chance) in zip(found, said, best, strict=True)
                if not filer.is_ignored(target)
            ]
            # A sentence keeps its surest complaint, however unsure its parts are.
            complaints = sorted(
                (f for f, _ in filed if f.polarity == "negative"), key=lambda f: f.chance
            )
            surest = {each.sentence: each for each in complaints}
            yield from (
                (f, name) for f, name in filed if f.chance >= least or surest.get(f.sentence) is f
            )

    def _unknown_sentences(
        self, text: ReadText, answer: list[Placed]
    ) -> Iterator[tuple[Sentence, Hint]]:
        """The sentences to read. What was annotated goes straight into the answer."""
        known = self.adjustments.known
        masked = mask_details(text.text) if known else ""
        if known and (opinions := known.get(fingerprint(masked))) is not None:
            answer += opinions
            return
        for sentence, hint in hinted_sentences(text, self._signs, self.matcher.grammar):
            start, end = sentence.extent
            if known and (opinions := known.get(fingerprint(masked[start:end]))) is not None:
                answer += (opinion.shifted(start) for opinion in opinions)
            else:
                yield sentence, hint

    def _signed(self, text: ReadText, opinions: list[Placed]) -> list[Placed]:
        opinions.sort(key=lambda o: (o.extent or o.target or o.sent or (0, 0), o.target or (0, 0)))
        ranges = (o.extent and text.word_range(o.extent) for o in opinions)
        pairs = zip(opinions, ranges, strict=True)
        return list(filter(None, (self._signs.settle(o, text.reading, at) for o, at in pairs)))


def _placed(found: Found, feature: str, sentence: Sentence) -> Placed:
    words, target = sentence.characters(found.words), sentence.characters(found.target)
    verdict = found.polarity, None, found.request, ENCODER
    return Opinion(feature, target, (words,) if words else (), sentence.extent, *verdict)
