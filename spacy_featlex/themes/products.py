"""The names that reviewers have for the whole product."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ..text.memo import Memo
from .points import PointReader

_WHOLE, _LEAST_IF_POINTED_AT, _LEAST = 0.45, 0.25, 0.06  # mean chances
_CAPITALS, _CAPITALS_IF_OFTEN, _POINTED_AT = 0.55, 0.3, 0.15  # shares of a name's uses
_SELDOM, _OFTEN = 0.004, 0.03  # shares of the verdicts


def product_names(
    opinions: Iterable[tuple[str, str, float]], texts: Sequence[str], reader: PointReader
) -> list[str]:
    """The targets on which a bare verdict judges the whole: "awful app", but not "awful sound".

    An opinion is its target, its words, and the chance that it is on the whole. Commonest first.
    """
    chances, terms = defaultdict(list), Memo(reader.terms_of)
    for target, words, chance in opinions:
        if target and words and not terms[words]:
            chances[target].append(chance)
    everything, pointers = "\n".join(texts), reader.grammar.rules.words("demonstratives")
    lower, total = everything.lower(), sum(map(len, chances.values()))

    def is_product(name: str, chance: float) -> bool:
        """The encoder doubts a brand, which has a capital, and a noun that people point at."""
        if not _LEAST <= chance < _WHOLE:
            return chance >= _WHOLE
        uses, capital = max(lower.count(f" {name}"), 1), f" {name.capitalize()}"
        openings = sum(everything.count(mark + capital) for mark in ".!?")
        pointed_at = sum(lower.count(f"{word} {name}") for word in pointers)
        least = _CAPITALS if len(chances[name]) < _OFTEN * total else _CAPITALS_IF_OFTEN
        is_brand = everything.count(capital) - openings >= least * max(uses - openings, 1)
        return is_brand or (chance >= _LEAST_IF_POINTED_AT and pointed_at >= _POINTED_AT * uses)

    fewest = min(max(_SELDOM * total, 2), 4)
    ranked = sorted(chances.items(), key=lambda item: (-len(item[1]), item[0]))
    return [n for n, each in ranked if len(each) >= fewest and is_product(n, fmean(each))]
