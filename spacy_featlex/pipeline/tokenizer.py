"""Teaching our own pipelines' tokenizer to part sentences that were run together."""

import re
from typing import Any

from spacy.language import Language
from spacy.tokenizer import Tokenizer

from ..lang.rules import get_rules, has_rules
from ..lang.table_words import listed

_LETTER = r"[^\W\d_]"
# "goodSound" starts with a whole word in lower case, which "ThinkPad" and "iPhone" do not.
_AFTER_A_WORD = "|".join(f"(?<=^[a-z]{{{length}}})" for length in range(4, 13))
# The lists with the two-letter words that open a sentence more often than they end an address.
_SHORT_WORDS = "function_words", "negators", "absence", "emphasis"
_OPENING_DOT = rf"^\.(?={_LETTER}{{3}})"


def split_glued_sentences(nlp: Language) -> None:
    """Part "lovely.battery" and "good.it", but leave "amazon.in" and "Node.js" whole."""
    tokenizer: Any = nlp.tokenizer
    if not isinstance(nlp.tokenizer, Tokenizer):
        return
    rules = get_rules(str(nlp.lang)) if has_rules(str(nlp.lang)) else None
    words = [word for key in _SHORT_WORDS for word in rules.words(key)] if rules else []
    short = "|".join(word for word in words if len(word) == 2 and word.isalpha()) or "$"
    ending = rf"\.(?:(?i:{'|'.join(listed('address_endings'))})|(?!(?:{short})\b)[a-z]{{2}})\b"
    infixes = (
        rf"(?<={_LETTER}{{2}})(?!{ending})[.!?;*]+(?={_LETTER}{{2}}|{_LETTER}$|\d+[.)]{_LETTER})"
        rf"|(?<={_LETTER}{{2}})[()](?=\w)|(?<=\d)[).](?={_LETTER}{{3}})"
        rf"|(?=[A-Z][a-z])(?:{_AFTER_A_WORD})|(?<=[a-z]{{3}})[.:](?=\d)|(?<=[a-z])\)\((?=[a-z])"
    )
    old = (getattr(tokenizer, name) for name in ("infix_finditer", "prefix_search", "url_match"))
    infix, prefix, address = (getattr(getattr(m, "__self__", None), "pattern", None) for m in old)
    if infix and infixes not in infix:
        tokenizer.infix_finditer = re.compile(f"{infix}|{infixes}").finditer
        if prefix:
            tokenizer.prefix_search = re.compile(f"{prefix}|{_OPENING_DOT}").search
        if address:  # spaCy takes any "word.word" for an address. Ask for a sign that it is one.
            sign = rf"(?=.*(?:://|www\.|@|\.\w+/|{ending}))"
            tokenizer.url_match = re.compile(sign + address.removeprefix("(?u)")).match
