"""Personal details and names, which stay out of everything that people publish."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from string import punctuation

from ..lang.table_words import listed
from .grammar import Grammar
from .memo import MEMO_LIMIT


def _any(key: str) -> str:
    return f"(?:{'|'.join(map(re.escape, listed(key)))})"


_EMAIL = r"(?<![\w.+%'-])(?:[\w.+%'-]++@[\w-]++(?:\.[^\W\d][\w-]*+)+|@[^\W\d]\w*)"
_AT, _WEB_ENDING = r"[(\[]at[)\]]", rf"(?:{_any('address_endings')}|[a-z]{{2}})\b"
_SPACED_EMAIL = rf"(?<![\w.+-])[\w.+-]++ ?(?:{_AT}|@) ?(?:[\w-]++\.)+{_WEB_ENDING}"

_DATE = r"\d{4}-\d\d?-\d\d?|\d\d?[.-]\d\d?[.-]\d{4}"
_YEAR, _ROUND = r"(?:19|20)\d\d", r"\d{1,3}00"
_RANGE = rf"{_YEAR} ?[ –-] ?(?:{_YEAR}|\d{{3}})|{_ROUND} ?[–-] ?{_ROUND}"
_HARMLESS = rf"(?:{_DATE}|{_RANGE})(?![.–-]?\d| \d{{3}})"
_OPENING = r"\b[A-Z]{2}\d\d ?[A-Z]{0,4} ?|\b0\d{2,4}/|[+(]{1,2}"  # of an IBAN, or an area code
_DIGITS = r"\d(?:(?:[ \xa0().\-‐–—]{0,2}| [-–] )\d){6,}"
_NUMBER = rf"({_HARMLESS})|\b\d{{3}}/\d{{3}}/\d{{4}}\b|(?:{_OPENING})?{_DIGITS}"

_NAME, _HOUSE = r"[A-ZÀ-Þ][\w'’-]{1,30}", r"\d(?<!\w\d)\d{0,4}[a-zA-Z]?,?"
_ENDING, _SURE_ENDING = _any("street_endings"), _any("sure_street_endings")
_SUFFIX, _OPENER = _any("street_suffixes"), _any("street_openers")
_LOOKALIKE, _PLAIN_NAME = _any("street_lookalikes"), rf"(?!{_any('no_street_names')} )[a-z]{{3,}}"
_STREET = rf"{_HOUSE} (?:{_NAME} ){{0,3}}?(?:((?i:{_LOOKALIKE}))|{_NAME} (?=[A-Z])(?i:{_ENDING}))\b"
_PLAIN_STREET = rf"{_HOUSE} (?:{_PLAIN_NAME} ){{1,2}}{_SURE_ENDING}\b"
_SUFFIXED = rf"\b{_NAME} ?(?i:{_SUFFIX}) \d+"
_POSTCODE = rf"(?i:\b[a-z]{{1,2}}\d[a-z\d]? \d(?!{_any('units')})[abd-hjlnp-uw-z]{{2}}\b)"

# A detail is looked for only in a text that has its hint, which is far quicker to find: a hint
# starts with a fixed character, in a copy of the text with no capitals and 0 for every digit.
# What a detail's first group matches is no detail after all.
_DETAILS = {
    "@": _EMAIL,
    "@ ": _SPACED_EMAIL,
    r"at[)\]]": _SPACED_EMAIL,
    "://": r"\bhttps?://\S+",
    r"www\.": r"\bwww\.\S+",
    r"0(?:\W{0,3}0){6}": _NUMBER,
    rf"0\w?,? (?:\S+ ){{1,4}}{_ENDING}\b": f"{_STREET}|{_PLAIN_STREET}",
    rf" 0(?:{'|'.join(f'(?<={re.escape(s)} 0)' for s in listed('street_suffixes'))})": _SUFFIXED,
    _OPENER: rf"\b{_OPENER.title()} (?:[^\W\d]+,? ){{1,4}}\d+",
    r"0\w? 0[a-z]{2}\b": _POSTCODE,
}
_PATTERNS = [(re.compile(hint.encode("latin-1")), re.compile(d)) for hint, d in _DETAILS.items()]
_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_CAPITALISED = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]+")
_BRAND_TEXTS, _BRAND_SHARE = 10, 0.02
_NAME_SHARE, INTRODUCED_SHARE = 0.8, 0.2
_GIVEN_NAMES, _STREETS = frozenset(listed("given_names")), frozenset(listed("street_endings"))
_NAME_SIGNS = _GIVEN_NAMES | _STREETS | {t + dot for t in listed("titles") for dot in ("", ".")}


def mask_details(text: str) -> str:
    """Blot out addresses, links and long numbers. Offsets stay as they were.

    >>> mask_details("Call 020 7946 0958 or ann@example.com by 2024-05-01.")
    'Call ••••••••••••• or ••••••••••••••• by 2024-05-01.'
    """
    plain = text.encode("latin-1", "replace").lower().translate(_ZEROS)
    for hint, pattern in _PATTERNS:
        if hint.search(plain):
            text = pattern.sub(
                lambda found: found[0] if found.lastindex else "•" * len(found[0]), text
            )
    return text


def introduced(words: list[str]) -> Iterator[str]:
    """The lower-case words that stand where the name of a person or a street would.

    >>> list(introduced("ask mr. oakes or jane ulm, at 14 elm road".split()))
    ['oakes', 'jane', 'ulm', 'elm']
    """
    for i in () if _NAME_SIGNS.isdisjoint(words) else range(len(words)):
        if words[i] in _STREETS:
            yield from words[i - 1 : i] if i > 1 and words[i - 2][0].isdigit() else ()
        elif words[i] in _NAME_SIGNS:
            yield from _GIVEN_NAMES.intersection([words[i]])
            after = (word.strip(punctuation) for word in words[i + 1 : i + 3] if word != ".")
            yield from filter(None, islice(after, 1))


class Names:
    """Tells names from other words by how they are written. Tallies of batches add up.

    A name is an unlisted word that is often `introduced` as one, or nearly always has a capital.
    Where every noun has one, as in German, it must then follow one of the language's `name_cues`.
    """

    def __init__(self, grammar: Grammar, texts: Iterable[str] = ()) -> None:
        self._grammar = grammar
        cues = "|".join(map(re.escape, grammar.rules.words("name_cues")))
        self._cued = cues and re.compile(rf"\b(?i:{cues})[.,]?\s+({_NAME}(?: {_NAME})?)")
        self._count = 0
        self.uses: Counter[str] = Counter()
        self.texts: Counter[str] = Counter()
        self._as_name: Counter[str] = Counter()
        self._introduced: Counter[str] = Counter()
        for text in texts:
            self.add(text, grammar.split(text))

    def add(self, text: str, words: list[str]) -> None:
        self._count += 1
        self.uses.update(words)
        self.texts.update(set(words))
        self._introduced.update(introduced(words))
        if self._cued:
            text = " ".join(self._cued.findall(text))
        self._as_name.update(map(str.lower, _CAPITALISED.findall(text)))

    def __iadd__(self, other: "Names") -> "Names":
        self._count += other._count
        for name in "uses", "texts", "_as_name", "_introduced":
            own, more = getattr(self, name), getattr(other, name)
            own.update(more)
            if len(own) > 2 * MEMO_LIMIT:  # Memory stays flat if the rarest words are forgotten.
                for word, _ in own.most_common()[MEMO_LIMIT:]:
                    del own[word]
        return self

    def is_personal(self, word: str) -> bool:
        """Whether it is a name, and too rare for a brand's."""
        return word in self and self.texts[word] < max(_BRAND_TEXTS, _BRAND_SHARE * self._count)

    def __contains__(self, word: str) -> bool:
        share = INTRODUCED_SHARE if self._cued else _NAME_SHARE
        is_written_so = self._as_name[word] >= max(share * self.uses[word], 1)
        is_written_so |= self._introduced[word] >= max(INTRODUCED_SHARE * self.uses[word], 1)
        known = self._grammar.rules.vocabulary
        return is_written_so and word not in known and not self._grammar.forms.base(word, known)
