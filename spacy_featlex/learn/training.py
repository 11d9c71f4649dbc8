"""Teaching `featlex_opinions` from annotated texts."""

from collections.abc import Iterable, Mapping
from typing import Any

from spacy.language import Language

from ..components.glued import split_glued_sentences
from ..corpus import AnnotatedText, as_annotated
from ..errors import logger
from ..extraction.parsed import Parsed
from ..extraction.patterns import PatternExtractor
from ..extraction.scorers import Scorers
from ..grammar import get_grammar
from ..lexicon.lexicon import Lexicon
from ..lexicon.matching import TermMatcher
from .extractor import Examples, fit_scorers
from .induction import induce
from .models import BATCH_SIZE, sample, unneeded
from .vectors import word_vectors
from .workers import progress

_FOLDS, _FEWEST_OPINIONS = 4, 12
_VECTOR_CHARACTERS = 6_000_000


def is_enough_to_train(texts: Iterable[AnnotatedText]) -> bool:
    return sum(bool(o.words) for text in texts for o in text.opinions) >= _FEWEST_OPINIONS


def train_extractor(
    annotated: Iterable[Any],
    lexicon: Lexicon,
    nlp: Language,
    *,
    reviews: Iterable[Any] = (),
    vectors: dict[str, list[int]] | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Scorers:
    """Learn the scorers, with `nlp` to parse. Reviews help where annotations are few."""
    grammar = get_grammar(lexicon.lang, rules)
    split_glued_sentences(nlp)
    texts = [text for text in as_annotated(annotated) if text.text.strip()]
    if not is_enough_to_train(texts):
        logger.info(
            "With under %d annotated opinions, patterns find the opinions", _FEWEST_OPINIONS
        )
        return Scorers()
    learned = word_vectors((r.text for r in sample(reviews, _VECTOR_CHARACTERS)), grammar)
    examples = Examples(learned or vectors or {})
    patterns = PatternExtractor(lexicon.feature_words, grammar)
    folds = [texts[fold::_FOLDS] for fold in range(_FOLDS)]
    taught = [set(induce(fold, lang=lexicon.lang, rules=rules).values) for fold in folds]
    with progress("Training", " texts", len(texts)) as bar:
        for fold, own in zip(folds, taught, strict=True):
            # New text will hold words that no annotation taught, so training text must too.
            unseen = own.difference(*(other for other in taught if other is not own))
            kept = [e for e in lexicon if e.term not in unseen or "prior" in e.sources]
            matcher = TermMatcher(Lexicon(kept, method=lexicon.method), grammar)
            docs = nlp.pipe((t.text for t in fold), batch_size=BATCH_SIZE, disable=unneeded(nlp))
            for text, doc in zip(fold, docs, strict=True):
                examples.add(Parsed(doc, matcher), text.opinions, patterns)
                bar.update()
    return fit_scorers(examples)
