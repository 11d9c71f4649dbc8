"""The `featlex_opinions` component."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc

import spacy_featlex as featlex

from ..errors import FeatlexError
from ..opinions.extractor import Extractor
from ..opinions.model.scorers import SCORERS_FILE, Scorers
from ..parsing import can_parse, small_model
from ..records import opinion_spans, store_opinions
from .base import PARSER, GetExamples, SavedComponent, annotations_in
from .extensions import READING
from .orientation import OrientationTagger
from .span_groups import AnchoredSpans
from .tokenizer import split_glued_sentences


class OpinionExtractor(SavedComponent):
    """Sets `doc._.opinions`: by patterns, or by scorers learned from annotations."""

    file_name = SCORERS_FILE

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        split_glued: bool,
        spans_key: str,
        scorer: Callable | None,
    ) -> None:
        super().__init__(nlp, name, scorer, "opinions")
        self.split_glued, self.spans_key = split_glued, spans_key
        self.cfg = {"spans_key": spans_key}  # `Pipe.score` hands this to the scorer.
        self.scorers, self._is_loaded = Scorers(), False
        self._extractor: Extractor | None = None
        if split_glued:
            split_glued_sentences(nlp)

    def load_scorers(self, scorers: Scorers | str | Path) -> Self:
        """Use what `featlex train` or `featlex build` learned from annotations."""
        self.scorers = scorers if isinstance(scorers, Scorers) else Scorers.load(scorers)
        self._is_loaded = bool(self.scorers)
        return self

    def initialize(
        self,
        get_examples: GetExamples = None,
        *,
        nlp: Language | None = None,
        scorers: str | None = None,
    ) -> None:
        """Load the config's scorers or, unless some are loaded, train on the examples."""
        # `spacy assemble` has just put the base model's tokenizer in place of ours.
        if self.split_glued:
            split_glued_sentences(self.nlp)
        if scorers:
            self.load_scorers(scorers)
        elif not self._is_loaded and (texts := annotations_in(get_examples)):
            tagger = self._tagger(can_parse(self.nlp))
            rules = tagger.grammar.rules.extra
            self.scorers = featlex.train_extractor(texts, tagger.lexicon, self.nlp, rules=rules)

    def __call__(self, doc: Doc) -> Doc:
        opinions = []
        if len(doc):
            is_parsed = doc.has_annotation("DEP") and doc.has_annotation("POS")
            matcher, old = (
                self._tagger(is_parsed, READING in doc.user_data).matcher,
                self._extractor,
            )
            if not (old and old.matcher is matcher and old.scorers is self.scorers):
                self._extractor = old = Extractor(matcher, self.scorers)
            opinions = old(doc)
        store_opinions(doc, opinions)
        doc.spans[self.spans_key] = AnchoredSpans(doc, self.spans_key, opinion_spans(doc, opinions))
        return doc

    def _tagger(self, is_parsed: bool, is_tagged: bool = True) -> OrientationTagger:
        """The component whose lexicon this one uses, once all that it needs is there."""
        taggers = [pipe for _, pipe in self.nlp.components if isinstance(pipe, OrientationTagger)]
        if is_parsed and is_tagged and taggers:
            return taggers[-1]
        self.check_order((*PARSER, "featlex_orientation"))
        if is_parsed:
            call = f'nlp.add_pipe("featlex_orientation", before="{self.name}")'
            raise FeatlexError(f"{self.name} needs a lexicon: {call}")
        model = small_model(self.nlp.lang)
        raise FeatlexError(
            f"{self.name} needs a tagger and a parser. Install them with "
            f'`python -m spacy download {model}`, and add it to spacy.load("{model}")'
        )

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.scorers.to_bytes()

    def _restore(self, data: bytes, source: object) -> Self:
        return self.load_scorers(Scorers.from_bytes(data, source))
