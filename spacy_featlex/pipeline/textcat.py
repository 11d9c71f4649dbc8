"""The `featlex_textcat` component."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self, cast

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

import spacy_featlex as featlex

from ..classes.classifier import Classifier
from ..classes.lexicon import ClassLexicon
from ..errors import FeatlexError, logger
from ..parsing import blank_pipeline
from .base import GetExamples, SavedComponent
from .extensions import CLASS_TERMS


def class_pipeline(lexicon: ClassLexicon) -> Language:
    """A blank pipeline that classifies with the lexicon."""
    nlp = blank_pipeline(lexicon.lang)
    cast(LexiconCategorizer, nlp.add_pipe("featlex_textcat")).load_lexicon(lexicon)
    return nlp


class LexiconCategorizer(SavedComponent):
    """Sets `doc.cats` from a class lexicon, and `doc._.class_terms` to the terms that decided."""

    file_name = "lexicon.jsonl"

    def __init__(
        self, nlp: Language, name: str, *, deciding_terms: int, scorer: Callable | None
    ) -> None:
        super().__init__(nlp, name, scorer, "class_terms")
        self.deciding_terms = deciding_terms
        self._classifier: Classifier | None = None
        self._is_loaded = False

    @property
    def lexicon(self) -> ClassLexicon | None:
        return self._classifier.lexicon if self._classifier else None

    @property
    def labels(self) -> tuple[str, ...]:
        return self._classifier.lexicon.classes if self._classifier else ()

    def load_lexicon(self, lexicon: str | Path | ClassLexicon) -> Self:
        lexicon = lexicon if isinstance(lexicon, ClassLexicon) else ClassLexicon.load(lexicon)
        if lexicon.lang != self.nlp.lang:
            logger.warning(f"The lexicon is for {lexicon.lang}, the pipeline for {self.nlp.lang}.")
        self._classifier, self._is_loaded = Classifier(lexicon), True
        return self

    def initialize(
        self,
        get_examples: GetExamples = None,
        *,
        nlp: Language | None = None,
        lexicon: str | None = None,
        method: str = "combined",
        max_terms: int | None = None,
    ) -> None:
        """Load the config's lexicon or, unless one is loaded, learn one from the examples."""
        if lexicon:
            self.load_lexicon(lexicon)
        elif not self._is_loaded and get_examples and any(e.reference.cats for e in get_examples()):
            docs, lang = (example.reference for example in get_examples()), str(self.nlp.lang)
            learned = featlex.learn_classes(docs, method=method, lang=lang, max_terms=max_terms)
            self._classifier = Classifier(learned)

    def __call__(self, doc: Doc) -> Doc:
        return self._annotate([doc])[0]

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                yield from self._annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)

    def _annotate(self, docs: list[Doc]) -> list[Doc]:
        if self._classifier is None:
            raise FeatlexError(
                f"{self.name} has no lexicon: learn one with `featlex terms`, then call "
                f"load_lexicon or set [initialize.components.{self.name}] lexicon"
            )
        verdicts = self._classifier.verdicts(docs, self.deciding_terms)
        for doc, verdict in zip(docs, verdicts, strict=True):
            doc.cats.update(verdict.cats)
            doc.user_data[CLASS_TERMS] = verdict.terms
        return docs

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """No lexicon is an empty file, so that a missing file is always an error."""
        return b"" if self.lexicon is None else self.lexicon.to_bytes()

    def _restore(self, data: bytes, source: object) -> Self:
        return self.load_lexicon(ClassLexicon.from_bytes(data, source)) if data else self
