"""The names that reviewers have for the whole product."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from ..text.memo import Memo
from .points import PointReader

_WHOLE, _WHOLE_FOR_A_BRAND, _CAPITALS = 0.4, 0.15, 0.35
_FEWEST_VERDICTS = 2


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
    everything = "\n".join(texts)

    def is_brand(name: str) -> bool:
        word = name.split()[0]
        plain, capital = (everything.count(f" {form}") for form in (word, word.capitalize()))
        opening = len(re.findall(rf"[.!?] {re.escape(word.capitalize())}", everything))
        return capital - opening >= _CAPITALS * max(plain + capital - opening, 1)

    return [
        name
        for name, each in sorted(chances.items(), key=lambda item: (-len(item[1]), item[0]))
        if len(each) >= _FEWEST_VERDICTS
        and (mean := fmean(each)) >= _WHOLE_FOR_A_BRAND
        and (mean >= _WHOLE or is_brand(name))
    ]
