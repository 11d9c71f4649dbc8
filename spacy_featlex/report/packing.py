"""The reviews as data for the page's script, in the bytes that there are for them.

Every review has its numbers in `facts`. Texts go in `chunks` while there is room. If some are left
out, `word_counts` lets a search still count them all. `scripts/data.js` reads all three.
"""

import gzip
import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import chain
from typing import Any

import numpy as np
import orjson

from ..parallel import batched
from .findings import Findings
from .ledger import Ledger

_CHUNK_CHARACTERS, _MOST_WORDS = 300_000, 60_000
_WORD = re.compile(r"[^\W_]{1,40}")


def packed(data: Any) -> str:
    """Base64 has no "<", so nothing in it can end its element."""
    text = orjson.dumps(data, option=orjson.OPT_SERIALIZE_NUMPY)
    return b64encode(gzip.compress(text, 6, mtime=0)).decode()


def facts(findings: Findings) -> str:
    ledger, said = findings.ledger, findings.said
    return packed(
        {
            "hundredths": np.rint(np.nan_to_num(ledger.ratings) * 100).astype(int),
            "periods": ledger.periods.of,
            "groups": ledger.groups.of if ledger.groups else [],
            "sizes": np.diff(said.indptr),
            "topics": said.indices,
        }
    )


def chunks(findings: Findings, room: int) -> Iterator[tuple[str, int]]:
    """Packed texts, each batch with their number. A text is `[number, id, day, text, marks]`."""
    texts = (_text(findings, number) for number in _by_need(findings).tolist())
    for batch in batched(texts, _CHUNK_CHARACTERS, lambda text: len(text[3]) + 50):
        # Neighbours in a file share their ids' and dates' first characters, and pack better.
        if len(chunk := packed(sorted(batch))) <= room:
            room -= len(chunk)
            yield chunk, len(batch)
        elif room < _CHUNK_CHARACTERS:
            return


def _text(findings: Findings, number: int) -> list[Any]:
    """A mark is a topic, then the start and end of its target and of its words, or 0 and 0."""
    review, day = findings.ledger[number], int(findings.ledger.days[number])
    marks = [
        [topic, *(opinion.target or (0, 0)), *(opinion.extent or (0, 0))]
        for topic, opinion in findings.topics_of(review)
        if opinion
    ]
    return [number, review.id, str(date.fromordinal(day)) if day else None, review.text, marks]


def _by_need(findings: Findings) -> np.ndarray:
    """The reviews, in an order that soon gives each theme, change and group some of its own."""
    ledger, (reviews, themes) = findings.ledger, findings.members.nonzero()
    shuffled = np.random.default_rng(0).permutation(len(ledger))
    turns = np.full(len(ledger), np.inf)

    def take_turns(numbers: np.ndarray, cells: np.ndarray, pace: float) -> None:
        order = np.lexsort([shuffled[numbers], cells])
        place = np.arange(len(order)) - np.searchsorted(cells[order], cells[order])
        np.minimum.at(turns, numbers[order], (place + 1) / pace)

    take_turns(reviews, themes, 20)
    moments = ledger.periods.of[reviews] * len(findings.themes) + themes
    has_risen = np.isin(moments, [r.place * len(findings.themes) + r.theme for r in findings.rises])
    take_turns(reviews[has_risen], moments[has_risen], 10)
    groups = ledger.groups.of if ledger.groups else np.zeros(len(ledger), int)
    take_turns(np.arange(len(ledger)), groups, 2000 / (groups.max(initial=0) + 1))
    take_turns(reviews, groups[reviews] * len(findings.themes) + themes, 1)
    return np.lexsort([shuffled, turns])


def word_counts(ledger: Ledger) -> str:
    """For each of the commoner words, its reviews with no stars, with one, and so on to five."""
    by_stars = [Counter[str]() for _ in range(6)]
    stars = (np.nan_to_num(ledger.ratings) + 0.5).astype(int).clip(0, 5).tolist()
    for review, star in zip(ledger, stars, strict=True):
        by_stars[star].update(set(_WORD.findall(review.text.lower())))
    totals = {word: sum(counts[word] for counts in by_stars) for word in set(chain(*by_stars))}
    words = sorted(totals, key=lambda word: (-totals[word], word))[:_MOST_WORDS]
    return packed([words, *([counts[word] for word in words] for counts in by_stars)])
