"""The `featlex_orientation` component."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc, Span

import spacy_featlex as featlex

from ..errors import FeatlexError
from ..lexicon.general import general_matcher
from ..lexicon.lexicon import LEXICON_FILE, Lexicon
from ..lexicon.matching import TermMatcher
from ..text.grammar import get_grammar
from .base import GetExamples, SavedComponent, annotations_in
from .extensions import READING, STARTS
from .span_groups import AnchoredSpans

_TOKENIZER_CACHE = 200_000


class OrientationTagger(SavedComponent):
    """Gives each Doc its slice of a lexicon: the general one, until it gets another."""

    file_name = LEXICON_FILE

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        rules: dict[str, Any],
        spans_key: str,
        scorer: Callable | None,
    ) -> None:
        super().__init__(nlp, name, scorer, "orientation", "orientations", "target_polarity")
        self.grammar, self.spans_key = get_grammar(str(nlp.lang), rules), spans_key
        self._matcher: TermMatcher | None = None
        self._is_loaded = False
        if isinstance(nlp.tokenizer, Tokenizer):
            # Reviews soon outgrow the default of 10,000, which slows tokenising by half.
            tokenizer: Any = nlp.tokenizer
            tokenizer.max_cache_size = max(tokenizer.max_cache_size, _TOKENIZER_CACHE)

    @property
    def matcher(self) -> TermMatcher:
        self._matcher = self._matcher or general_matcher(self.grammar)
        return self._matcher

    @property
    def lexicon(self) -> Lexicon:
        return self.matcher.lexicon

    def load_lexicon(self, lexicon: Lexicon | str | Path) -> Self:
        """Use a Lexicon, a lexicon file, or the lexicon in a pipeline's folder."""
        lexicon = lexicon if isinstance(lexicon, Lexicon) else Lexicon.load(lexicon)
        if lexicon.lang != (lang := self.grammar.rules.lang):
            raise FeatlexError(f"the lexicon is for {lexicon.lang!r}, the pipeline for {lang!r}")
        self._matcher, self._is_loaded = TermMatcher(lexicon, self.grammar), True
        return self

    def initialize(
        self,
        get_examples: GetExamples = None,
        *,
        nlp: Language | None = None,
        lexicon: str | None = None,
        features: str | None = None,
        method: str = "combined",
    ) -> None:
        """Load the config's lexicon or, unless one is loaded, learn one from the examples."""
        if lexicon:
            self.load_lexicon(lexicon)
        elif not self._is_loaded and (texts := annotations_in(get_examples)):
            lang, rules = self.grammar.rules.lang, self.grammar.rules.extra
            induced = featlex.induce(
                texts, features=features, method=method, lang=lang, rules=rules
            )
            self._matcher = TermMatcher(featlex.expand(induced, rules=rules), self.grammar)

    def __call__(self, doc: Doc) -> Doc:
        words, tokens, starts = self.grammar.split_doc(doc)
        reading, is_faint = self.matcher.read(words), self.matcher.is_faint
        doc.user_data[READING], doc.user_data[STARTS] = reading, starts
        spans = [
            Span(doc, tokens[start], tokens[end - 1] + 1)
            for start, end, term, outermost in reading["matches"]
            if outermost and not is_faint[term]
        ]
        doc.spans[self.spans_key] = AnchoredSpans(doc, self.spans_key, spans)
        return doc

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.lexicon.to_bytes()

    def _restore(self, data: bytes, source: object) -> Self:
        return self.load_lexicon(Lexicon.from_bytes(data, source))
