"""The `featlex_opinions` component."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.scorer import Scorer
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import registry

from ..errors import FeatlexError
from ..extraction.learned import LearnedExtractor
from ..extraction.parsed import Found, Parsed
from ..extraction.patterns import PatternExtractor
from ..extraction.scorers import FILE_NAME, Scorers
from ..lexicon.lexicon import Lexicon
from ..lexicon.reading import polarity_of
from .extensions import OPINIONS, READING
from .glued import split_glued_sentences
from .order import PARSER, check_order, small_model
from .orientation import OrientationTagger
from .span_groups import AnchoredSpans

SPANS_KEY = "featlex_opinions"


def score_opinions(examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
    """Score `doc.spans["featlex_opinions"]`: the words of each opinion, and its polarity."""
    return Scorer.score_spans(
        examples,
        f"spans_{SPANS_KEY}",
        getter=lambda doc, _: doc.spans.get(SPANS_KEY, []),
        has_annotation=lambda doc: SPANS_KEY in doc.spans,
        allow_overlap=True,
    )


@registry.scorers("spacy_featlex.opinions_scorer.v1")
def make_opinions_scorer() -> Callable[..., dict[str, Any]]:
    return score_opinions


@Language.factory(
    "featlex_opinions",
    default_config={
        "split_glued": True,
        "scorer": {"@scorers": "spacy_featlex.opinions_scorer.v1"},
    },
    requires=["token.dep", "token.pos", "span._.orientation"],
    assigns=["doc.spans", "doc._.opinions"],
    default_score_weights={f"spans_{SPANS_KEY}_{key}": float(key == "f") for key in "fpr"},
)
def make_opinions(
    nlp: Language, name: str, split_glued: bool, scorer: Callable | None
) -> "OpinionExtractor":
    if split_glued:
        split_glued_sentences(nlp)
    return OpinionExtractor(nlp, name, scorer=scorer)


class OpinionExtractor:
    """Sets `doc._.opinions`: by patterns, or by scorers learned from annotations once loaded."""

    def __init__(
        self, nlp: Language, name: str, *, scorer: Callable | None = score_opinions
    ) -> None:
        self.nlp = nlp
        self.name = name
        self.scorer = scorer
        self.scorers = Scorers()
        self._compiled: tuple[Lexicon, PatternExtractor, LearnedExtractor] | None = None

    def load_scorers(self, scorers: Scorers | str | Path) -> "OpinionExtractor":
        """Use what `featlex train` or `featlex build` learned from annotations."""
        self.scorers = scorers if isinstance(scorers, Scorers) else Scorers.load(scorers)
        self._compiled = None
        return self

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        scorers: str | None = None,
    ) -> None:
        """Load the scorers that the config names. With none, keep the present ones."""
        if scorers:
            self.load_scorers(scorers)
        # `spacy assemble` has just put the base model's tokenizer in place of ours.
        if nlp and nlp.get_pipe_config(self.name).get("split_glued"):
            split_glued_sentences(nlp)

    def __call__(self, doc: Doc) -> Doc:
        found, parsed = self._extract(doc) if len(doc) else ([], None)
        rows, spans = [], []
        for opinion in found:
            assert parsed and opinion.value is not None
            sentence, polarity = parsed.sentence(opinion.anchor), polarity_of(opinion.value)
            offsets = [
                r and parsed.characters(r) for r in (opinion.target, opinion.words, sentence)
            ]
            rows.append([opinion.feature, *offsets, polarity, round(opinion.value, 3)])
            spans.append(Span(doc, *(opinion.words or opinion.target or sentence), polarity))
        doc.user_data[OPINIONS] = rows
        doc.spans[SPANS_KEY] = AnchoredSpans(doc, SPANS_KEY, spans)
        return doc

    def _extract(self, doc: Doc) -> tuple[list[Found], Parsed]:
        tagger = self._tagger(doc)
        if self._compiled is None or self._compiled[0] is not tagger.lexicon:
            patterns = PatternExtractor(tagger.lexicon.feature_words, tagger.grammar)
            self._compiled = tagger.lexicon, patterns, LearnedExtractor(self.scorers, patterns)
        _, patterns, learned = self._compiled
        parsed = Parsed(doc, tagger.matcher)
        return learned(parsed) if self.scorers else patterns(parsed)[0], parsed

    def _tagger(self, doc: Doc) -> OrientationTagger:
        """The component whose lexicon this one uses, once the Doc is known to be ready."""
        is_parsed = doc.has_annotation("DEP") and doc.has_annotation("POS")
        taggers = [pipe for _, pipe in self.nlp.components if isinstance(pipe, OrientationTagger)]
        if is_parsed and taggers and doc.user_data.get(READING):
            return taggers[-1]
        check_order(self.nlp, self.name, (*PARSER, "featlex_orientation"))
        if not is_parsed:
            model = small_model(self.nlp.lang)
            raise FeatlexError(
                f"{self.name} needs a tagger and a parser. Install them with "
                f'`python -m spacy download {model}`, and add it to spacy.load("{model}")'
            )
        raise FeatlexError(
            f"{self.name} needs a lexicon: "
            f'nlp.add_pipe("featlex_orientation", before="{self.name}")'
        )

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, **kwargs) if self.scorer else {}

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_compiled": None}

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self.scorers.to_bytes()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "OpinionExtractor":
        return self.load_scorers(Scorers.from_bytes(data))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self.scorers.save(Path(path) / FILE_NAME)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "OpinionExtractor":
        return self.load_scorers(Path(path) / FILE_NAME)
