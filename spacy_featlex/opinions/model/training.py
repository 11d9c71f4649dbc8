"""Teaching the patterns from annotated texts."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from spacy.language import Language

from ...corpus.screening import screened
from ...errors import logger
from ...lexicon.learn.induction import induce
from ...lexicon.lexicon import Lexicon
from ...lexicon.matching import TermMatcher
from ...parallel import progress
from ...parsing import parse, sample
from ...records import Review
from ...text.grammar import get_grammar
from ...text.personal import Names, mask_details
from ..parsed import Parsed
from ..rules.patterns import PatternExtractor
from .examples import Examples
from .fitting import fit_scorers
from .scorers import Scorers
from .vectors import word_vectors

_FOLDS, _FEWEST_OPINIONS = 4, 12
_VECTOR_CHARACTERS = 6_000_000


def is_enough_to_train(texts: Iterable[Review]) -> bool:
    return sum(bool(o.words) for text in texts for o in text.opinions) >= _FEWEST_OPINIONS


def train_scorers(
    annotated: Iterable[Review],
    lexicon: Lexicon,
    nlp: Language,
    *,
    reviews: Iterable[Any] = (),
    vectors: dict[str, list[int]] | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Scorers:
    """Learn the scorers, with `nlp` to parse. Reviews help where annotations are few."""
    grammar = get_grammar(lexicon.lang, rules)
    texts = [replace(t, text=mask_details(t.text)) for t in annotated if t.text.strip()]
    if not is_enough_to_train(texts):
        logger.info(f"With under {_FEWEST_OPINIONS} annotated opinions, patterns find the opinions")
        return Scorers()
    unannotated = [r.text for r in sample(screened(reviews, lexicon.lang), _VECTOR_CHARACTERS)]
    names = Names(grammar, [*unannotated, *(text.text for text in texts)])
    examples = Examples(word_vectors(unannotated, grammar, names) or vectors or {}, names)
    patterns = PatternExtractor(lexicon.feature_words, grammar)
    folds = [texts[fold::_FOLDS] for fold in range(_FOLDS)]
    taught = [set(induce(fold, lang=lexicon.lang, rules=rules).values) for fold in folds]
    # The zone keeps the texts' words out of the vocabulary, which is saved with a pipeline.
    with progress("Training", " texts", total=len(texts)) as bar, nlp.memory_zone():
        for fold, own in zip(folds, taught, strict=True):
            # New text will hold words that no annotation taught, so training text must too.
            unseen = own.difference(*(other for other in taught if other is not own))
            kept = [e for e in lexicon if e.term not in unseen or "prior" in e.sources]
            matcher = TermMatcher(Lexicon(kept, method=lexicon.method), grammar)
            for text, doc in zip(fold, parse(nlp, (t.text for t in fold)), strict=True):
                examples.add(Parsed(doc, matcher), text.opinions, patterns)
                bar.update()
    return fit_scorers(examples)
