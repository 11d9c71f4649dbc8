"""The one place that decides negation, dominant polarity and degree (Cruz et al. 2011, 3.2).

A negator inverts a term. A dominant expression, such as "too" or "enough", sets the polarity
whatever the term is.

>>> from spacy_featlex.text.grammar import get_grammar
>>> def last_word(text, value):
...     roles = get_grammar().roles(text.split())
...     return context(roles, len(roles) - 1, len(roles)).apply(value)
>>> last_word("not very good", 0.7), last_word("too sweet", 0.3), last_word("not horrible", -0.9)
(-0.7, -0.7, 0.4)
"""

from functools import lru_cache
from typing import NamedTuple

from .roles import DEGREE, WORD, Role, role_pattern

REACH = 11
DOMINANT, LEANING = 0.7, 0.3  # the size of an ordinary opinion, and of a mere tendency
INTENSIFIED, DIMINISHED = 1.3, 0.7
_DENIED_EXTREME = 0.4

# The cues that could reach a term: those in its own phrase, and "nobody at the desk was".
_CUES_BEFORE = role_pattern("""
    NEGATOR/DEGREE/DOMINANT_CUE/ANY_WISH
    (?: (?! CLAUSE_END/AND/PREPOSITION/IF/SET_PHRASE) . )*+ $
  | NO CONTINUED* PREPOSITION FUNCTION/THE* CONTENT{1,2} FUNCTION FUNCTION/ALSO/VERY* $
""")
_CUES_AFTER = role_pattern("""
    (?P<enough>   FUNCTION/THE/CONTENT/VERY/CONTINUED{0,4}+ ENOUGH )            # big enough
  | (?P<at_best>  WORD? AT_BEST CONTINUED*+ (?! WORD) )                         # fair at best
  | (?P<denied>   FUNCTION/THE/ALSO/VERY/CONTINUED{0,3}+ NOT CONTINUED*+        # cheap it is not
                  (?= STOP/COMMA/BREAK/AND/BUT | $)
      |           WORD{0,2} BREAK/QUESTION VERY/ALSO? NOT/NO/NEVER              # sturdy: no
                  CONTINUED/VERY/ALSO{0,3}+ (?= STOP/COMMA/BREAK | $)
      |           WORD{0,2} STOP{3} NOT CONTINUED/VERY/ALSO{0,3}+ (?= STOP | $) # nice... not really
    )
  | (?P<overdone> PREPOSITION? TOO CONTINUED++                                  # shakes too much
                  (?= PHRASE_END/PREPOSITION/IF | $) )
""")
_NEGATED = role_pattern("""
    (?P<negator> NEGATOR )
    (?: FILLER/DOMINANT_CUE/COULD_BE/THINK*                                     # not very
        (?: WORD (?: HYPHEN WORD? )? FILLER* )?                                 # not give a
        (?: COMMA? OR FILLER/DOMINANT_CUE/COULD_BE/THINK* )?                    # not clean or
      | FUNCTION/ALSO/VERY* THINK FILLER/WORD/HYPHEN{0,6}                       # not think it is
    ) $
""")
_NEGATOR_JUST_BEFORE = role_pattern("NOT/NEVER FUNCTION/ALSO* $")
_NOBODY_THERE = role_pattern("NO PREPOSITION FUNCTION/THE* CONTENT+")
_WISHED = role_pattern("WISH FILLER/TOO/WORD/NOT/COULD_BE/THINK/HYPHEN* $")
_COULD_BE = role_pattern("COULD_BE FILLER* $")
_DOMINATED = role_pattern("(DOMINANT_CUE) ALSO/DEGREE* $")
# A trailing "too" means "also".
_ANY_DOMINANT = role_pattern("AT_BEST/SUFFICIENTLY/ENOUGH/WISH | TOO (?= WORD/CONTINUED/VERY)")


class Context(NamedTuple):
    """What governs a term. A `dominant` of ±1 overrides its value."""

    negated: bool = False
    dominant: int = 0
    scale: float = 1.0
    hedged: bool = False
    overdone: bool = False

    def apply(self, value: float | None) -> float | None:
        if self.dominant:
            return self.dominant * DOMINANT
        if self.overdone and (value or 0) <= LEANING:  # "Love it too much" is still praise.
            return -DOMINANT
        if value is None:
            return None
        if self.negated:
            # Denying an extreme says little: "not the worst" is far from "superb".
            # A value of ±1 comes from a bare polarity, which tells nothing of strength.
            if DOMINANT < (size := abs(value)) < 1:
                size = max(DOMINANT - 3 * (size - DOMINANT), _DENIED_EXTREME)
            return -size if value > 0 else size
        if self.hedged and 0 < value <= LEANING:
            return -value
        return max(-1.0, min(1.0, value * self.scale))


PLAIN = Context()


def context(roles: str, start: int, end: int) -> Context:
    """What governs the words from `start` to `end`."""
    before = _CUES_BEFORE.search(roles, start - REACH if start > REACH else 0, start)
    after = _CUES_AFTER.match(roles, end)
    if not (before or after):
        return PLAIN
    sequel = after.lastgroup if after else None
    if after and sequel == "enough" and after[0].strip(Role.CONTINUED) != Role.ENOUGH:
        sequel = "enough_later"
    return _decide(before[0] if before else "", roles[start], sequel)


def cue_end(roles: str, end: int) -> int:
    """Where the cue that follows a term ends."""
    after = _CUES_AFTER.match(roles, end)
    return after.end() if after and (after.lastgroup != "enough" or len(after[0]) == 1) else end


@lru_cache(maxsize=100_000)
def _decide(before: str, own: str, sequel: str | None) -> Context:
    # Nothing reaches past a verb to "the": "did not like the dirty room" leaves it dirty.
    before = before.replace(Role.CONTINUED, "").rpartition(Role.CONTENT + Role.THE)[2]
    before = _NOBODY_THERE.sub(Role.NO, before).replace(Role.THE, Role.FUNCTION)
    degree = before[len(before.rstrip(DEGREE + Role.MORE)) :]
    is_compared = own in (Role.COMPARATIVE, Role.MORE) or Role.MORE in degree

    negation = _NEGATED.search(before)
    if negation and negation["negator"] == Role.NEVER:
        is_emphatic = is_compared or Role.SO in negation[0] or Role.COMPARATIVE in negation[0]
        if is_emphatic or sequel in ("enough", "enough_later"):  # "could not be better"
            return Context(scale=INTENSIFIED)
    negated = bool(negation) or sequel == "denied"
    if negation and negation["negator"] != Role.NOR:  # "Not without charm" cancels out.
        negated &= not _NEGATOR_JUST_BEFORE.search(before, 0, negation.start())

    wish = _WISHED.search(before) or (is_compared and _COULD_BE.search(before))
    if wish and not _NEGATED.search(before, 0, wish.start()):
        return Context(dominant=-1)
    cue = (_DOMINATED.search(before) or [None, None])[1]
    if cue in (Role.SUFFICIENTLY, Role.ENOUGH) or (not cue and sequel == "enough"):
        return Context(negated, dominant=-1 if negated else 1)
    if (cue == Role.TOO and not negated) or (not cue and sequel == "at_best"):
        return Context(dominant=-1)
    if Role.A_BIT in degree or Role.FAIRLY in degree:
        return Context(negated, scale=DIMINISHED, hedged=Role.A_BIT in degree and not is_compared)
    scale = INTENSIFIED if degree.strip(Role.MORE) else 1.0
    return Context(negated, scale=scale, overdone=sequel == "overdone" and not negated)


def core(roles: str, start: int, end: int) -> tuple[int, int]:
    """The range without the cues and function words at its edges, if any word is left."""
    for kept in (WORD + Role.THINK, Role.VERY + Role.FAIRLY):
        if inside := [i for i in range(start, end) if roles[i] in kept]:
            return inside[0], inside[-1] + 1
    return start, start


def bare_dominant(roles: str, start: int, end: int) -> float | None:
    """The value of a dominant expression that is asked about without a word for it to govern."""
    cue = _ANY_DOMINANT.search(roles, start, end + 1)
    if not cue or cue.start() >= end:
        return None
    as_prefix = cue[0].replace(Role.AT_BEST, Role.TOO)
    before = roles[max(cue.start() - REACH, 0) : cue.start()] + as_prefix
    return context(before + Role.CONTENT, len(before), len(before) + 1).apply(None)
