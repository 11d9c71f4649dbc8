"""`featlex_textcat`: set `doc.cats` from a class lexicon, and show the terms that decided."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.scorer import Scorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch

from ..errors import FeatlexError, logger
from ..lexicon.classes import ClassLexicon

if TYPE_CHECKING:
    from ..lexicon.class_scores import Classifier

Doc.set_extension("class_terms", default=None, force=True)
# Where `doc._.class_terms` lives. Going through `doc._` would cost more than classifying.
_CLASS_TERMS: Any = ("._.", "class_terms", None, None)


@Language.factory(
    "featlex_textcat",
    assigns=["doc.cats", "doc._.class_terms"],
    default_config={"deciding_terms": 5},
    default_score_weights={"cats_score": 1.0, "cats_micro_f": None, "cats_f_per_type": None},
)
def make_textcat(nlp: Language, name: str, deciding_terms: int) -> "LexiconCategorizer":
    return LexiconCategorizer(nlp.lang or "xx", name, deciding_terms=deciding_terms)


def class_pipeline(lexicon: ClassLexicon) -> Language:
    """A blank pipeline that classifies with the lexicon."""
    from ..grammar.term_counts import blank_pipeline

    nlp = blank_pipeline(lexicon.lang)
    cast(LexiconCategorizer, nlp.add_pipe("featlex_textcat")).load_lexicon(lexicon)
    return nlp


class LexiconCategorizer(Pipe):
    def __init__(self, lang: str, name: str = "featlex_textcat", *, deciding_terms: int = 5):
        self.lang = lang
        self.name = name
        self.deciding_terms = deciding_terms
        self._classifier: Classifier | None = None

    @property
    def lexicon(self) -> ClassLexicon | None:
        return self._classifier.lexicon if self._classifier else None

    @property
    def labels(self) -> tuple[str, ...]:
        return self._classifier.lexicon.classes if self._classifier else ()

    def load_lexicon(self, lexicon: str | Path | ClassLexicon) -> None:
        from ..lexicon.class_scores import Classifier  # SciPy waits until there is work for it

        if not isinstance(lexicon, ClassLexicon):
            lexicon = ClassLexicon.load(lexicon)
        if lexicon.lang != self.lang:
            logger.warning(f"The lexicon's language is {lexicon.lang}, the pipeline's {self.lang}.")
        self._classifier = Classifier(lexicon)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        lexicon: str | None = None,
    ) -> None:
        """Load the lexicon that the config names. With none, what is loaded stays."""
        if lexicon is not None:
            self.load_lexicon(lexicon)

    def __call__(self, doc: Doc) -> Doc:
        self._annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self._annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def _annotate(self, docs: list[Doc]) -> None:
        if self._classifier is None:
            raise FeatlexError(
                f"{self.name} has no lexicon: learn one with `featlex terms`, then call "
                f"load_lexicon or set [initialize.components.{self.name}] lexicon"
            )
        verdicts = self._classifier.verdicts(docs, self.deciding_terms)
        for doc, verdict in zip(docs, verdicts, strict=True):
            doc.cats.update(verdict.cats)
            doc.user_data[_CLASS_TERMS] = verdict.terms

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return Scorer.score_cats(examples, "cats", labels=self.labels, multi_label=False)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return b"" if self.lexicon is None else self.lexicon.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "LexiconCategorizer":
        if data:
            self.load_lexicon(ClassLexicon.from_bytes(data))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        # An empty file stands for no lexicon, so that a missing file is always an error.
        (Path(path) / "lexicon.jsonl").write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "LexiconCategorizer":
        file = Path(path) / "lexicon.jsonl"
        if not file.exists() or file.stat().st_size:
            self.load_lexicon(file)
        return self
