"""Personal details and names, which stay out of everything that people publish."""

import re
from collections import Counter
from collections.abc import Iterable

from ..lang.table_words import listed
from .grammar import Grammar
from .memo import MEMO_LIMIT

_DATE = r"\d{4}-\d\d?-\d\d?|\d\d?[.-]\d\d?[.-]\d{4}"
_YEAR, _ROUND = r"(?:19|20)\d\d", r"\d{1,3}00"
_NO_MORE_DIGITS = r"(?![.-]?\d| \d{3})"
_HARMLESS = (
    rf"(?:{_DATE}|{_YEAR} ?[ -] ?(?:{_YEAR}|\d{{3}})|{_ROUND} ?- ?{_ROUND}){_NO_MORE_DIGITS}"
)
_NUMBER_OPENING = r"\b[A-Z]{2}\d\d ?[A-Z]{0,4} ?|\b0\d{2,4}/|[+(]{1,2}"  # IBAN or area code
_NAME = r"[A-ZÀ-Þ][\w'’-]{1,30}"
_ENDING, _SUFFIX, _OPENER, _NO_STREET = (
    "|".join(map(re.escape, listed(f"street_{key}")))
    for key in ("endings", "suffixes", "openers", "lookalikes")
)
# A detail is looked for only in a text that has its hint, which is far quicker to find.
# What its first group matches is no detail after all.
_DETAILS = {
    "@": r"(?<![\w.+%'-])(?:[\w.+%'-]++@[\w-]++(?:\.[^\W\d][\w-]*+)+|@[^\W\d]\w*)",
    r"://|www\.": r"\b(?:https?://|www\.)\S+",
    r"\d[ ().-]{0,2}\d\d": rf"({_HARMLESS})|(?:{_NUMBER_OPENING})?\d(?:[ \xa0().-]{{0,2}}\d){{6,}}",
    r"\d": rf"\d(?<!\w\d)\d{{0,4}}[a-zA-Z]?,? (?:{_NAME} ){{0,3}}?"
    rf"(?:((?i:{_NO_STREET}))|{_NAME} (?=[A-Z])(?i:{_ENDING}))\b",
    rf"(?:{_SUFFIX}) \d": rf"\b{_NAME} ?(?i:{_SUFFIX}) \d+",
    _OPENER.title(): rf"\b(?:{_OPENER.title()}) (?:[^\W\d]+,? ){{1,4}}\d+",
}
_PATTERNS = [(re.compile(hint), re.compile(detail)) for hint, detail in _DETAILS.items()]
_CAPITALISED = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]+")
_NAME_SHARE = 0.8


def mask_details(text: str) -> str:
    """Blot out addresses, links and long numbers. Offsets stay as they were.

    >>> mask_details("Call 020 7946 0958 or ann@example.com by 2024-05-01.")
    'Call ••••••••••••• or ••••••••••••••• by 2024-05-01.'
    """
    for hint, pattern in _PATTERNS:
        if hint.search(text):
            text = pattern.sub(
                lambda found: found[0] if found.lastindex else "•" * len(found[0]), text
            )
    return text


class Names:
    """Tells names from other words by how they are written. Tallies of batches add up.

    A name is an unlisted word that nearly always has a capital. Where every noun has one, as in
    German, it must also follow one of the language's `name_cues`.
    """

    def __init__(self, grammar: Grammar, texts: Iterable[str] = ()) -> None:
        self._grammar = grammar
        cues = "|".join(map(re.escape, grammar.rules.words("name_cues")))
        self._introduced = cues and re.compile(rf"\b(?i:{cues})[.,]?\s+({_NAME}(?: {_NAME})?)")
        self.uses: Counter[str] = Counter()
        self.texts: Counter[str] = Counter()
        self._as_name: Counter[str] = Counter()
        for text in texts:
            self.add(text, grammar.split(text))

    def add(self, text: str, words: list[str]) -> None:
        self.uses.update(words)
        self.texts.update(set(words))
        if self._introduced:
            text = " ".join(self._introduced.findall(text))
        self._as_name.update(map(str.lower, _CAPITALISED.findall(text)))

    def __iadd__(self, other: "Names") -> "Names":
        for name in "uses", "texts", "_as_name":
            own, more = getattr(self, name), getattr(other, name)
            own.update(more)
            if len(own) > 2 * MEMO_LIMIT:  # Memory stays flat if the rarest words are forgotten.
                for word, _ in own.most_common()[MEMO_LIMIT:]:
                    del own[word]
        return self

    def __contains__(self, word: str) -> bool:
        share = _NAME_SHARE / (4 if self._introduced else 1)
        is_written_so = self._as_name[word] >= max(share * self.uses[word], 1)
        known = self._grammar.rules.vocabulary
        return is_written_so and word not in known and not self._grammar.forms.base(word, known)
