"""From the chances of each place's tags to the likeliest spans."""

import numpy as np

from .heads import FIRST, INSIDE

_LONGEST_SPAN = 14


def likely_spans(tags: np.ndarray, groups: np.ndarray, least: float) -> list[list[tuple]]:
    """For each group of rows, (start, end, chance) of spans that do not overlap, likeliest first.

    Places count from the group's first row, which stands alone. Each group gives its best span,
    and others that reach `least`. A span's chance is that of its likeliest row being in any span,
    so doubt about where an opinion ends does not lose the opinion.
    """
    size = len(tags)
    group = np.repeat(np.arange(len(groups)), groups[:, 1] - groups[:, 0])
    is_in = tags[:, FIRST] + tags[:, INSIDE]
    goes_on = np.concatenate([tags[:, INSIDE], np.zeros(_LONGEST_SPAN)])
    goes_on[groups[:, 0]] = goes_on[groups[:, 0] + 1] = 0
    ahead = np.lib.stride_tricks.sliding_window_view(goes_on[1:], _LONGEST_SPAN)
    is_best = is_in == np.maximum.reduceat(is_in, groups[:, 0])[group]
    starts = np.flatnonzero((tags[:, FIRST] >= least / 4) | is_best)
    # A start counts once each later row in turn is inside, and the row after those is not.
    reaching = np.cumprod(np.column_stack([tags[starts, FIRST], ahead[starts, :-1]]), axis=1)
    exact = reaching ** (1 / np.arange(1, _LONGEST_SPAN + 1) ** 0.25) * (1 - ahead[starts])
    ends, owners = starts + 1 + exact.argmax(axis=1), group[starts]
    order = np.argsort(-exact.max(axis=1), kind="stable")
    found: list[list[tuple]] = [[] for _ in groups]
    chances, taken = is_in.tolist(), bytearray(size)
    for start, end, owner, first in np.column_stack([starts, ends, owners, groups[owners, 0]])[
        order
    ].tolist():
        chance = max(chances[start:end])
        if (chance >= least or not found[owner]) and not any(taken[start:end]):
            taken[start:end] = b"\1" * (end - start)
            found[owner].append((start - first, end - first, chance))
    return found
