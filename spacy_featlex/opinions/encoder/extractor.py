"""From texts to their opinions, by the encoder."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from ...errors import FeatlexError
from ...lexicon.matching import TermMatcher
from ...records import ENCODER, Offsets, Opinion, Placed
from ...text.personal import mask_details
from .adjustments import Adjustments, fingerprint
from .decisions import Decisions, Meanings
from .encoder import Encoder, one_thread
from .filing import MeaningFiler, Said
from .finding import Found, find
from .hints import Hint, ReadText, hinted_sentences
from .sentences import Sentence
from .signs import Signs

Answer = list[tuple[Placed, np.ndarray | None]]  # a text's opinions, each with its gist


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
        return [[opinion for opinion, _ in answer] for answer in self._answers(plain, False)]

    def with_gists(self, plain: Iterable[str]) -> tuple[list[list[Placed]], np.ndarray]:
        """Also a row for each opinion's meaning. One that was annotated has zeros."""
        answers = self._answers(plain, True)
        gists = np.zeros((sum(map(len, answers)), self.encoder.meaning_size), np.float16)
        for row, (_, gist) in zip(gists, chain(*answers), strict=True):
            row[:] = 0 if gist is None else gist
        return [[opinion for opinion, _ in answer] for answer in answers], gists

    def _answers(self, plain: Iterable[str], wants_gists: bool) -> list[Answer]:
        texts = list(map(self._read, plain))
        answers: list[Answer] = [[] for _ in texts]
        # A sentence that many reviews have is read once.
        places: dict[tuple[tuple[str, ...], Hint], list[tuple[Sentence, Answer]]] = {}
        for text, answer in zip(texts, answers, strict=True):
            for sentence, hint in self._unknown_sentences(text, answer):
                places.setdefault((tuple(sentence.words), hint), []).append((sentence, answer))
        homes = list(places.values())
        with one_thread():
            for found, feature, gist in self.filed(list(places), wants_gists):
                for sentence, answer in homes[found.sentence]:
                    answer.append((_placed(found, feature, sentence), gist))
        return [self._signed(text, answer) for text, answer in zip(texts, answers, strict=True)]

    def _read(self, text: str) -> ReadText:
        """From the text and not from a Doc, which costs a fifth of the encoder's time to make."""
        words, starts = self.matcher.grammar.split_text(text)
        return ReadText(text, self.matcher.read(words), starts)

    def filed(
        self, sentences: Sequence[tuple[Sequence[str], Hint]], wants_gists: bool = False
    ) -> Iterator[tuple[Found, str, np.ndarray | None]]:
        filer, least = self.filer, self.adjustments.least_chance
        for found, said, meanings in judge(self.encoder, self.adjustments, sentences):
            chances = softmax(self.adjustments.adjusted(filer(meanings, said)), axis=1)
            best = chances.argmax(axis=1).tolist(), chances.max(axis=1).tolist()
            gists = meanings.gist() if wants_gists else [None] * len(found)
            filed = [
                (each._replace(chance=each.chance * chance), filer.features[n], gist)
                for each, (target, _), n, chance, gist in zip(
                    found, said, *best, gists, strict=True
                )
                if not filer.is_ignored(target)
            ]
            # A sentence keeps its surest complaint, however unsure its parts are.
            complaints = (f for f, _, _ in filed if f.polarity == "negative")
            surest = {each.sentence: each for each in sorted(complaints, key=lambda f: f.chance)}
            for each in filed:
                if each[0].chance >= least or surest.get(each[0].sentence) is each[0]:
                    yield each

    def _unknown_sentences(self, text: ReadText, answer: Answer) -> Iterator[tuple[Sentence, Hint]]:
        """The sentences to read. What was annotated goes straight into the answer."""
        known = self.adjustments.known
        masked = mask_details(text.text) if known else ""
        if known and (opinions := known.get(fingerprint(masked))) is not None:
            answer += ((opinion, None) for opinion in opinions)
            return
        for sentence, hint in hinted_sentences(text, self._signs, self.matcher.grammar):
            start, end = sentence.extent
            if known and (opinions := known.get(fingerprint(masked[start:end]))) is not None:
                answer += ((opinion.shifted(start), None) for opinion in opinions)
            else:
                yield sentence, hint

    def _signed(self, text: ReadText, answer: Answer) -> Answer:
        signed = []
        for opinion, gist in sorted(answer, key=lambda pair: _order(pair[0])):
            words = opinion.extent and text.word_range(opinion.extent)
            if settled := self._signs.settle(opinion, text.reading, words):
                signed.append((settled, gist))
        return signed


def _order(opinion: Placed) -> tuple[Offsets, Offsets]:
    return opinion.extent or opinion.target or opinion.sent or (0, 0), opinion.target or (0, 0)


def _placed(found: Found, feature: str, sentence: Sentence) -> Placed:
    words, target = sentence.characters(found.words), sentence.characters(found.target)
    verdict = found.polarity, None, found.request, ENCODER
    return Opinion(feature, target, (words,) if words else (), sentence.extent, *verdict)
