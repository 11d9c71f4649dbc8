"""Teaching spaCy's tokenizer to part sentences that a reviewer ran together: "lovely.battery"."""

import re

from spacy.language import Language
from spacy.tokenizer import Tokenizer

_INFIXES = (
    r"(?<=[^\W\d_]{2})[.!?;*]+(?=[^\W\d_]{2}|[^\W\d_]$|\d+[.)][^\W\d_])"
    r"|(?<=[^\W\d_]{2})[()](?=\w)|(?<=\d)[).](?=[^\W\d_]{3})"
    r"|(?<=[a-z]{3})(?=[A-Z][a-z])|(?<=[a-z]{3})[.:](?=\d)|(?<=[a-z])\)\((?=[a-z])"
)
_PREFIX = r"^\.(?=[^\W\d_]{3})"
# spaCy takes any "word.word" for an address. Ask for a sign that it is one.
_ADDRESS = r"(?=.*(?:://|www\.|@|\.\w+/|\.(?:com|org|net|edu|gov|io|co|uk|de|es|fr|info)\b))"


def split_glued_sentences(nlp: Language) -> None:
    tokenizer = nlp.tokenizer
    if not isinstance(tokenizer, Tokenizer):
        return
    infixes = getattr(tokenizer.infix_finditer, "__self__", None)
    if isinstance(infixes, re.Pattern) and _INFIXES not in infixes.pattern:
        tokenizer.infix_finditer = re.compile(f"{infixes.pattern}|{_INFIXES}").finditer
        prefixes = getattr(tokenizer.prefix_search, "__self__", None)
        if isinstance(prefixes, re.Pattern):
            tokenizer.prefix_search = re.compile(f"{prefixes.pattern}|{_PREFIX}").search
        address = getattr(tokenizer.url_match, "__self__", None)
        if isinstance(address, re.Pattern):
            tokenizer.url_match = re.compile(_ADDRESS + address.pattern.removeprefix("(?u)")).match
