"""The `featlex_opinions` component."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

import spacy_featlex as featlex

from ..errors import FeatlexError, logger
from ..opinions.encoder.adjustments import Adjustments
from ..opinions.encoder.choosing import extracting, extracting_encoder
from ..opinions.encoder.encoder import ENCODER_FILES, Encoder, one_thread
from ..opinions.encoder.extractor import EncoderExtractor
from ..opinions.encoder.loading import DEFAULT_BASE, load_encoder, saved_encoder
from ..opinions.extractor import Extractor, scorers_from_bytes
from ..opinions.model.scorers import SCORERS_FILE, SavedScorers, Scorers
from ..parsing import can_parse, small_model
from ..records import Placed, Review, opinion_spans, store_opinions
from ..storage.jsonl import read_bytes
from ..themes.themes import THEMES_DATA, Themes
from .base import PARSER, GetExamples, SavedComponent, annotations_in
from .extensions import READING
from .orientation import OrientationTagger
from .span_groups import AnchoredSpans
from .tokenizer import split_glued_sentences

_MSGPACK_TRIPLE = b"\x93"


class OpinionExtractor(SavedComponent):
    """Sets `doc._.opinions`: by the encoder if it has one, else by patterns over a parse."""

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
        self.scorers: SavedScorers = Scorers()
        self.encoder: Encoder | None = None
        self.themes: Themes | None = None
        self._is_loaded = False
        self._by_patterns: Extractor | None = None
        self._by_encoder: EncoderExtractor | None = None
        if split_glued:
            split_glued_sentences(nlp)

    def load_encoder(self, encoder: Encoder | str | Path = DEFAULT_BASE) -> Self:
        """Use an encoder, by its base's hub name or a folder. A name is downloaded once."""
        if self.nlp.lang != "en":
            raise FeatlexError(f"the encoder extracts only from English, not {self.nlp.lang!r}")
        if self.scorers and isinstance(self.scorers, Scorers):
            raise FeatlexError(
                "the loaded scorers were trained with no encoder: train them with one"
            )
        self.encoder = extracting(
            encoder if isinstance(encoder, Encoder) else load_encoder(encoder)
        )
        return self._renewed()

    def load_scorers(self, scorers: SavedScorers | str | Path) -> Self:
        """Use what `featlex train` or `featlex build` learned from annotations."""
        if not isinstance(scorers, SavedScorers):
            scorers = scorers_from_bytes(read_bytes(scorers), scorers)
        if self.encoder and scorers and isinstance(scorers, Scorers):
            logger.info("These scorers were trained with no encoder, so it is set aside")
            self.encoder = None
        self.scorers, self._is_loaded = scorers, bool(scorers)
        return self._renewed()

    def load_themes(self, themes: Themes | None) -> Self:
        """Give each opinion its theme, from those that `learn_themes` found."""
        self.themes = themes
        return self

    def _renewed(self) -> Self:
        self._by_patterns = self._by_encoder = None
        return self

    def initialize(
        self,
        get_examples: GetExamples = None,
        *,
        nlp: Language | None = None,
        scorers: str | None = None,
        encoder: str | None = None,
    ) -> None:
        """Load what the config names. Unless scorers are loaded, train on the examples."""
        # `spacy assemble` has just put the base model's tokenizer in place of ours.
        if self.split_glued:
            split_glued_sentences(self.nlp)
        if chosen := extracting_encoder(encoder, str(self.nlp.lang)):
            self.load_encoder(chosen)
        if scorers:
            self.load_scorers(scorers)
        elif not self._is_loaded and (texts := annotations_in(get_examples)):
            tagger = self._tagger(can_parse(self.nlp))
            self.scorers = featlex.train_extractor(
                texts,
                tagger.lexicon,
                self.nlp,
                rules=tagger.grammar.rules.extra,
                encoder=self.encoder,
            )
            self._renewed()

    def __call__(self, doc: Doc) -> Doc:
        return self._annotated([doc])[0]

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """The encoder is quicker on many Docs at once."""
        for docs in minibatch(stream, batch_size if self.encoder else 1):
            try:
                yield from self._annotated(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)

    def _annotated(self, docs: list[Doc]) -> list[Doc]:
        full = [doc for doc in docs if len(doc)]
        answers = iter(self._opinions(full) if full else ())
        for doc in docs:
            store_opinions(doc, opinions := next(answers) if len(doc) else [])
            spans = opinion_spans(doc, opinions)
            doc.spans[self.spans_key] = AnchoredSpans(doc, self.spans_key, spans)
        return docs

    def _opinions(self, docs: list[Doc]) -> list[list[Placed]]:
        if self.encoder:
            return self.of_texts([doc.text for doc in docs])
        is_parsed = all(doc.has_annotation(name) for doc in docs for name in ("DEP", "POS"))
        matcher = self._tagger(is_parsed, all(READING in doc.user_data for doc in docs)).matcher
        if not isinstance(self.scorers, Scorers):
            raise FeatlexError(
                f"the scorers of {self.name} need their encoder: call .load_encoder()"
            )
        if not (self._by_patterns and self._by_patterns.matcher is matcher):
            self._by_patterns = Extractor(matcher, self.scorers)
        found = list(map(self._by_patterns, docs))
        return self._with_themes([doc.text for doc in docs], found) if self.themes else found

    def of_texts(self, texts: list[str]) -> list[list[Placed]]:
        """By the encoder, which needs no Doc."""
        if self.themes and self.themes.encoder:
            return self._with_themes(texts, *self.by_encoder().with_gists(texts))
        found = self.by_encoder()(texts)
        return self._with_themes(texts, found) if self.themes else found

    def _with_themes(
        self, texts: list[str], found: list[list[Placed]], gists: np.ndarray | None = None
    ) -> list[list[Placed]]:
        assert self.themes
        if self.themes.encoder not in (None, self.encoder and self.encoder.checksum):
            raise FeatlexError("the themes were learned with another encoder: learn them again")
        reviews = [Review(text, opinions=own) for text, own in zip(texts, found, strict=True)]
        with one_thread():
            return self.themes.assign(reviews, self.tagger.grammar, gists)

    @property
    def tagger(self) -> OrientationTagger:
        return self._tagger(True)

    def by_encoder(self) -> EncoderExtractor:
        assert self.encoder
        matcher = self.tagger.matcher
        if not (self._by_encoder and self._by_encoder.matcher is matcher):
            taught = self.scorers if isinstance(self.scorers, Adjustments) else Adjustments()
            self._by_encoder = EncoderExtractor(self.encoder, matcher, taught)
        return self._by_encoder

    def _tagger(self, is_parsed: bool, is_tagged: bool = True) -> OrientationTagger:
        """The component whose lexicon this one uses, once all that it needs is there."""
        taggers = [pipe for _, pipe in self.nlp.components if isinstance(pipe, OrientationTagger)]
        can_read = is_parsed or self.encoder
        if can_read and is_tagged and taggers:
            return taggers[-1]
        self.check_order((*PARSER, "featlex_orientation"))
        if can_read:
            call = f'nlp.add_pipe("featlex_orientation", before="{self.name}")'
            raise FeatlexError(f"{self.name} needs a lexicon: {call}")
        model = small_model(self.nlp.lang)
        way_out = " Or call its .load_encoder(), which needs neither" * (self.nlp.lang == "en")
        raise FeatlexError(
            f"{self.name} needs a tagger and a parser. Install them with "
            f'`python -m spacy download {model}`, and add it to spacy.load("{model}").{way_out}'
        )

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        scorers = self.scorers.to_bytes()
        more = [self.encoder and self.encoder.files, self.themes and self.themes.to_bytes()]
        return srsly.msgpack_dumps([scorers, *more]) if any(more) else scorers

    def _restore(self, data: bytes, source: object) -> Self:
        is_packed = data.startswith(_MSGPACK_TRIPLE)
        scorers, files, themes = srsly.msgpack_loads(data) if is_packed else (data, None, None)
        self.encoder = files and Encoder(files, source)
        self.load_themes(themes and Themes.from_bytes(themes, source))
        return self.load_scorers(scorers_from_bytes(scorers, source))

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, SCORERS_FILE).write_bytes(self.scorers.to_bytes())
        files = self.encoder.files.copy() if self.encoder else {}
        files |= {THEMES_DATA: self.themes.to_bytes()} if self.themes else {}
        for name in *ENCODER_FILES, THEMES_DATA:
            if name in files:
                Path(path, name).write_bytes(files[name])
            else:  # spaCy writes into an earlier pipeline's folder.
                Path(path, name).unlink(missing_ok=True)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self.encoder, file = saved_encoder(Path(path)), Path(path, THEMES_DATA)
        self.load_themes(Themes.from_bytes(read_bytes(file), file) if file.exists() else None)
        return self.load_scorers(Path(path, SCORERS_FILE))
