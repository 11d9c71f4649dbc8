"""From the chances of each place's tags to spans."""

import numpy as np

from .heads import FIRST, INSIDE

# Two spans touch only where the second surely begins. Less sure, they are halves of one.
_SURE_START = 0.8
_EDGE = 0.5  # A span reaches as far as its places have this share of its best one's chance.
Span = tuple[int, int, float]  # start, end and chance


def likely_spans(tags: np.ndarray, groups: np.ndarray, least: float) -> list[list[Span]]:
    """For each group of rows, its likeliest span, and then the others that reach `least`.

    Places count from the group's first row, which stands alone. A span's chance is that of its
    best place being in any span, so doubt about where an opinion ends does not lose the opinion.

    >>> tags = np.array([[0.9, 0.1, 0], [0.4, 0.6, 0], [0.1, 0.5, 0.4], [0.8, 0, 0.2]])
    >>> likely_spans(tags, np.array([[0, 4]]), 0.5)
    [[(1, 3, 0.9)]]
    """
    is_in = tags[:, FIRST] + tags[:, INSIDE]
    opens = tags[:, FIRST] >= _SURE_START
    opens[groups[:, 0]] = opens[groups[:, 0] + 1] = True
    found = []
    for first, last in groups.tolist():
        chances, walls = is_in[first:last].tolist(), [*opens[first:last].tolist(), True]
        spans: list[Span] = []
        while (best := max(chances)) >= least or not spans:
            start = chances.index(best)
            end = start + 1
            while not walls[start] and chances[start - 1] >= _EDGE * best:
                start -= 1
            while not walls[end] and chances[end] >= _EDGE * best:
                end += 1
            spans.append((start, end, best))
            # What trails off from a span is no other one.
            while not walls[start] and least <= chances[start - 1]:
                start -= 1
            while not walls[end] and least <= chances[end]:
                end += 1
            chances[start:end] = [-1] * (end - start)
        found.append(spans)
    return found
