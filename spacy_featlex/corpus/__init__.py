"""Reading reviews, annotations and labelled documents."""

from .annotations import read_annotations
from .records import AnnotatedOpinion, AnnotatedText, Review, as_annotated, as_reviews
from .reviews import Columns, read_reviews, review_batches

__all__ = [
    "AnnotatedOpinion",
    "AnnotatedText",
    "Columns",
    "Review",
    "as_annotated",
    "as_reviews",
    "read_annotations",
    "read_reviews",
    "review_batches",
]
