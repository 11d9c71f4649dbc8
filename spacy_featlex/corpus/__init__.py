"""Reading reviews, annotations and labelled documents, and reading and writing other tables."""

from .annotations import has_annotations, read_annotations
from .batches import review_batches
from .cells import parse_number
from .columns import Columns
from .in_memory import as_annotated, as_reviews
from .records import AnnotatedOpinion, AnnotatedText, Review
from .reviews import read_reviews
from .tables import read_table
from .writing import write_table

__all__ = [
    "AnnotatedOpinion",
    "AnnotatedText",
    "Columns",
    "Review",
    "as_annotated",
    "as_reviews",
    "has_annotations",
    "parse_number",
    "read_annotations",
    "read_reviews",
    "read_table",
    "review_batches",
    "write_table",
]
