"""Telling when a text is plainly in another language than the one expected."""

from functools import lru_cache

from ..lang.rules import get_rules, has_rules

_LOOKED_AT = 40  # words
# English text has over half of its words in our lists. Only the rest is worth the model's time.
_FAMILIAR_SHARE = 0.3
_SHORTEST = 25  # bytes
_PLAIN_MARGIN = 40  # in log-likelihood, over the expected language


def other_language(text: str, lang: str, looked_at: int = _LOOKED_AT) -> str | None:
    """The code of the text's language, if that is plainly not `lang`.

    >>> other_language("Un sitio precioso con un jardín que no te puedes perder.", "en")
    'es'
    """
    words = text[: 20 * looked_at].lower().split()[:looked_at]
    if not has_rules(lang) or len(text.encode(errors="replace")) < _SHORTEST:
        return None
    telling = [word.strip(".,!?") for word in words if len(word) > 2]  # Short words are everyone's.
    if sum(map(get_rules(lang).vocabulary.__contains__, telling)) >= _FAMILIAR_SHARE * len(telling):
        return None
    return _plainly_other(" ".join(word for word in words if word[0].isalpha()), lang)


@lru_cache(maxsize=10_000)  # One command reads its reviews several times.
def _plainly_other(words: str, lang: str) -> str | None:
    import py3langid

    scores = dict(py3langid.rank(words))
    best = max(scores, key=scores.__getitem__)
    # The model also knows codes for text with no language, and creoles of English.
    return best if len(best) == 2 and scores[best] - scores[lang] > _PLAIN_MARGIN else None
