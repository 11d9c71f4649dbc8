"""The openly licensed and the model-written sentences, as lessons."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from pathlib import Path
from random import Random

import spacy
from spacy.tokens import Doc

from spacy_featlex import read_reviews
from spacy_featlex.opinions.encoder.heads import COMPLAINT, NEUTRAL, PRAISE, REQUEST
from spacy_featlex.opinions.encoder.lessons import Label, Lesson, from_labels
from spacy_featlex.opinions.encoder.sentences import UNSAID, Sentence, split_sentences

WRITTEN = Path(__file__).with_name("sentences")
_MARKS = {"+": PRAISE, "-": COMPLAINT, "?": REQUEST, "0": NEUTRAL}
# DMASTE has no requests, and calls much neutral that is mild praise or a mild complaint.
_POLARITIES = {"positive": (PRAISE,), "negative": (COMPLAINT, REQUEST)}
_JOINTS = [], [], [","], ["but"], ["and"]
_ADDED_SPACE = re.compile(r" (?=[.,!?;:)%]|'(?:t|s|m|d|ll|re|ve)\b)", re.IGNORECASE)


def written(folder: Path = WRITTEN) -> Iterator[Lesson]:
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            text, *opinions = line.split(" || ")
            parts = list(split_sentences(text))
            words, offsets, _ = zip(*parts, strict=True)
            whole = Sentence(sum(words, []), sum(offsets, []), (0, len(text)))
            try:
                labels = [_written_label(text, whole, *o.split(" | ")) for o in opinions]
            except (KeyError, TypeError, ValueError):
                raise SystemExit(f"{path}:{number}: this line breaks the format") from None
            yield from_labels(whole.words, labels)


def _written_label(text: str, sentence: Sentence, *parts: str) -> Label:
    """Where the words or the target stand twice, the closest two are meant."""
    target, words, mark, topic = (part.strip() for part in parts)

    def places(phrase: str) -> list:
        whole = list(re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", text))
        found = whole or re.finditer(re.escape(phrase), text)
        return [UNSAID] if phrase == "_" else [sentence.places(each.span()) for each in found]

    pairs = [(said, about) for said in places(words) for about in places(target)]
    said, about = min(pairs, key=lambda pair: abs(sum(pair[0]) - sum(pair[1])))
    return Label(said, about, (_MARKS[mark],), topic.lower())


def dmaste(folder: Path) -> Iterator[Lesson]:
    files = sorted(folder.glob("*.jsonl"))
    rows = [_untokenised(json.loads(line)) for f in files for line in f.open(encoding="utf-8")]
    tagger = spacy.load("en_core_web_sm", enable=["tok2vec", "tagger", "attribute_ruler"])
    for row, doc in zip(rows, tagger.pipe(row["text"] for row in rows), strict=True):
        for sentence in split_sentences(row["text"]):
            labels = (_dmaste_label(opinion, sentence, doc) for opinion in row["opinions"])
            yield from_labels(sentence.words, list(filter(None, labels)), style=1.0)


def _untokenised(row: dict) -> dict:
    spaces = {space.start() for space in _ADDED_SPACE.finditer(row["text"])}
    moved = [0, *accumulate(i not in spaces for i in range(len(row["text"])))]
    for opinion in row["opinions"]:
        for place in filter(None, [opinion["target"], *opinion["words"]]):
            place[:] = moved[place[0]], moved[place[1]]
    return row | {"text": _ADDED_SPACE.sub("", row["text"])}


def _dmaste_label(opinion: dict, sentence: Sentence, doc: Doc) -> Label | None:
    if not (opinion["words"] and (words := sentence.places(opinion["words"][0]))):
        return None
    target = sentence.places(opinion["target"]) or UNSAID
    if target[1] == words[0] != 1 or target[0] == words[1]:
        # DMASTE makes targets of the verbs in "works great" and "well made". We have only nouns.
        tokens = doc.char_span(*opinion["target"], alignment_mode="expand")
        if all(token.pos_ == "VERB" for token in tokens):
            words, target = (min(words[0], target[0]), max(words[1], target[1])), UNSAID
    return Label(words, target, _POLARITIES.get(opinion["polarity"], tuple(_MARKS.values())))


def unlabelled(path: Path, reviews: int) -> Iterator[Lesson]:
    for review in islice(read_reviews(path), reviews):
        yield from (Lesson(sentence.words) for sentence in split_sentences(review.text))


def run_ons(lessons: Sequence[Lesson], count: int, random: Random) -> Iterator[Lesson]:
    """Short sentences run together, as people type them on a phone."""
    short = [
        [w for w in each.words if w[0] not in ".!?"] for each in lessons if len(each.words) < 13
    ]
    for _ in range(count):
        first, *others = random.sample(short, random.choice([2, 2, 3]))
        yield Lesson(first + [w for other in others for w in [*random.choice(_JOINTS), *other]])


def phrases(lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    """Topics' names and common targets alone, as the words of a features file are read."""
    topics = [(each, topic) for each in lessons for topic in each.topics]
    targets = Counter(
        " ".join(each.words[topic.target[0] - 1 : topic.target[1] - 1]).lower()
        for each, topic in topics
        if topic.target != UNSAID
    )
    common = {target for target, count in targets.items() if count > 1}
    yield from map(bare, sorted(common | {topic.name for _, topic in topics if topic.name}))


def bare(phrase: str) -> Lesson:
    return Lesson([word for sentence in split_sentences(phrase) for word in sentence.words])
