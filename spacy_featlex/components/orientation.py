"""The `featlex_orientation` component."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..errors import FeatlexError
from ..grammar import Grammar, get_grammar
from ..jsonl import read_bytes
from ..lexicon.general import general_matcher
from ..lexicon.lexicon import FILE_NAME, Lexicon
from ..lexicon.matching import TermMatcher
from .extensions import READING, STARTS
from .span_groups import AnchoredSpans

SPANS_KEY = "featlex_terms"
_TOKENIZER_CACHE = 200_000


@Language.factory(
    "featlex_orientation",
    default_config={"rules": {}},
    assigns=["doc.spans", "token._.orientation", "span._.orientation"],
)
def make_orientation(nlp: Language, name: str, rules: dict[str, Any]) -> "OrientationTagger":
    if isinstance(nlp.tokenizer, Tokenizer):
        # Reviews soon outgrow the default of 10,000, and tokenising then takes half as long again.
        tokenizer: Any = nlp.tokenizer
        tokenizer.max_cache_size = max(tokenizer.max_cache_size, _TOKENIZER_CACHE)
    return OrientationTagger(name, grammar=get_grammar(str(nlp.lang), rules))


class OrientationTagger:
    """Gives each Doc its slice of a lexicon: the general one, until another is loaded."""

    def __init__(self, name: str = "featlex_orientation", *, grammar: Grammar) -> None:
        self.name = name
        self.grammar = grammar
        self._loaded: TermMatcher | None = None

    @property
    def matcher(self) -> TermMatcher:
        if self._loaded is None:
            self._loaded = general_matcher(self.grammar)
        return self._loaded

    @property
    def lexicon(self) -> Lexicon:
        return self.matcher.lexicon

    def load_lexicon(self, lexicon: Lexicon | str | Path) -> "OrientationTagger":
        """Use a Lexicon, a lexicon file, or the lexicon in a pipeline's folder."""
        if not isinstance(lexicon, Lexicon):
            lexicon = Lexicon.load(lexicon)
        if lexicon.lang != self.grammar.rules.lang:
            raise FeatlexError(
                f"the lexicon is for the language {lexicon.lang!r}, "
                f"and the pipeline for {self.grammar.rules.lang!r}"
            )
        self._loaded = TermMatcher(lexicon, self.grammar)
        return self

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        lexicon: str | None = None,
    ) -> None:
        """Load the lexicon that the config names. With none, keep the present one."""
        if lexicon:
            self.load_lexicon(lexicon)

    def __call__(self, doc: Doc) -> Doc:
        words, tokens, starts = self.grammar.split_doc(doc)
        matcher = self.matcher
        reading, is_faint = matcher.read(words), matcher.is_faint
        doc.user_data[READING], doc.user_data[STARTS] = reading, starts
        spans = [
            Span(doc, tokens[start], tokens[end - 1] + 1)
            for start, end, term, outermost in reading["matches"]
            if outermost and not is_faint[term]
        ]
        doc.spans[SPANS_KEY] = AnchoredSpans(doc, SPANS_KEY, spans)
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.lexicon.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "OrientationTagger":
        return self.load_lexicon(Lexicon.from_bytes(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self.lexicon.save(Path(path) / FILE_NAME)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "OrientationTagger":
        file = Path(path) / FILE_NAME
        return self.load_lexicon(Lexicon.from_bytes(read_bytes(file), file))
