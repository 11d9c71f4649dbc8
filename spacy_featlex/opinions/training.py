"""Teaching `featlex_opinions` from annotated texts."""

from collections.abc import Iterable, Mapping
from typing import Any

from spacy.language import Language

from ..corpus.in_memory import as_annotated
from ..errors import FeatlexError
from ..lexicon.features import FeaturesLike, as_features
from ..lexicon.lexicon import Lexicon
from ..parsing import can_parse
from ..text.grammar import get_grammar
from .encoder.encoder import Encoder
from .encoder.teaching import teach
from .model.scorers import SavedScorers
from .model.training import train_scorers


def train_extractor(
    annotated: Iterable[Any],
    lexicon: Lexicon,
    nlp: Language | None = None,
    *,
    encoder: Encoder | None = None,
    features: FeaturesLike = None,
    reviews: Iterable[Any] = (),
    vectors: dict[str, list[int]] | None = None,
    rules: Mapping[str, Any] | None = None,
) -> SavedScorers:
    """Learn scorers for the `encoder`, which files under `features` and the annotated ones.

    With none they are for the patterns: `nlp` parses, and reviews help where annotations are few.
    """
    texts = [text for text in as_annotated(annotated) if text.text.strip()]
    if not encoder:
        if not (nlp and can_parse(nlp)):
            raise FeatlexError(
                "training needs an encoder, or a parser: install a model, or name one with --model"
            )
        return train_scorers(texts, lexicon, nlp, reviews=reviews, vectors=vectors, rules=rules)
    grammar = get_grammar(lexicon.lang, rules)
    # A listed word decides the feature. The lexicon also lists annotated targets, which must not.
    targets = {grammar.term(text.quote(o.target) or "") for text in texts for o in text.opinions}
    listed = {
        f: [w for w in words if w not in targets] for f, words in lexicon.feature_words.items()
    }
    return teach(encoder, texts, listed | as_features(features), grammar)
