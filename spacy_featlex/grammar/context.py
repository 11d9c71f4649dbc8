"""The one place that decides negation, dominant polarity and degree.

It reads the role letters of `roles.py`: see `LETTERS` there for what each stands for.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from .roles import CONTINUED, DEGREES, WORDS

REACH = 11
DOMINANT = 0.7
INTENSIFIED, DIMINISHED = 1.3, 0.7
LEANING = 0.3

# The cues that could reach a word: back to the start of its phrase, and just after it.
_BEFORE = re.compile(r"[nNkrisdhDPEwW][^.?;b&pcz]*+$|N_*p[fe]*x{1,2}f[fai]*$")
_AFTER = re.compile(r"[fexi_]{0,4}+E|[xm]?B_*+(?![xm])|[feai_]{0,3}+n_*+(?:[.,;&b]|$)")
_LIGHT = "[faisdhMDPEwt]"
# A negator reaches over light words, one other word and alternatives, or a whole belief.
_NEGATION = re.compile(
    rf"([nNkr])(?:{_LIGHT}*(?:[xm](?:-[xm]?)?[faisdhM]*)?(?:,?o{_LIGHT}*)?"
    rf"|[fai]*t[faisdhMxm-]{{0,6}})$"
)
_PLACE = re.compile(r"Np[fe]*x+")
_WISH = re.compile(r"W[faisdhMDxmnwt-]*$")
_WEAK_WISH = re.compile(r"w[faisdhM]*$")
_GOVERNOR = re.compile(r"([DPE])[aisdh]*$")
_DOMINANT_CUE = re.compile(r"[BPEW]|D(?=[xm_i])")  # A trailing "too" means "also".


class Context(NamedTuple):
    """What governs a term. A `dominant` of ±1 overrides its value."""

    negated: bool = False
    dominant: int = 0
    scale: float = 1.0
    hedged: bool = False

    def apply(self, value: float | None) -> float | None:
        if self.dominant:
            return self.dominant * DOMINANT
        if value is None:
            return None
        if self.negated:
            return -value or 0.0
        if self.hedged and 0 < value <= LEANING:
            return -value
        return max(-1.0, min(1.0, value * self.scale))


PLAIN = Context()


def context(roles: str, start: int, end: int) -> Context:
    """What governs the words from `start` to `end`."""
    before = _BEFORE.search(roles, start - REACH if start > REACH else 0, start)
    after = _AFTER.match(roles, end)
    if not (before or after):
        return PLAIN
    return _decide(before[0] if before else "", roles[start], after[0] if after else "")


@lru_cache(maxsize=100_000)
def _decide(before: str, own: str, after: str) -> Context:
    before, after = before.replace(CONTINUED, ""), after.replace(CONTINUED, "")
    # "Did not like the dirty room" leaves it dirty. "Nobody at the desk was" is just "nobody".
    before = _PLACE.sub("N", before.rpartition("xe")[2]).replace("e", "f")
    degree = before[len(before.rstrip(DEGREES + "M")) :]
    compared = own in "mM" or "M" in degree
    governor = _GOVERNOR.search(before)
    cue = governor[1] if governor else "B" if "B" in after else "E" if after == "E" else ""

    negation = _NEGATION.search(before)
    if negation and negation[1] == "k":
        emphasised = compared or "s" in negation[0] or "m" in negation[0]
        if emphasised or "E" in after:
            return Context(scale=INTENSIFIED)
    negated = bool(negation) or "n" in after
    # "Never not good" and "not without charm" cancel out.
    if negation and negation[1] != "r" and re.search("[nk][fa]*$", before[: negation.start()]):
        negated = False

    wish = _WISH.search(before) or (compared and _WEAK_WISH.search(before))
    if wish and not _NEGATION.search(before[: wish.start()]):
        return Context(dominant=-1)
    if cue in ("P", "E"):
        return Context(negated, dominant=-1 if negated else 1)
    if cue == "B" or (cue == "D" and not negated):
        return Context(dominant=-1)
    if "h" in degree or "d" in degree:
        return Context(negated, scale=DIMINISHED, hedged="h" in degree and not compared)
    return Context(negated, scale=INTENSIFIED if degree.strip("M") else 1.0)


def core(roles: str, start: int, end: int) -> tuple[int, int]:
    """The range without the cues and function words at its edges, if any word is left."""
    for kept in (WORDS + "t", "id"):
        inside = [i for i in range(start, end) if roles[i] in kept]
        if inside:
            return inside[0], inside[-1] + 1
    return start, start


def bare_dominant(roles: str, start: int, end: int) -> float | None:
    """The value of a dominant expression that is asked about without a word for it to govern."""
    cue = _DOMINANT_CUE.search(roles, start, end + 1)
    if not cue or cue.start() >= end:
        return None
    with_word = roles[max(cue.start() - REACH, 0) : cue.start()] + cue[0].replace("B", "D") + "x"
    return context(with_word, len(with_word) - 1, len(with_word)).apply(None)
