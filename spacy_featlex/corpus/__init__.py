"""Reading people's files: reviews, labelled documents, annotations and other tables."""

from .annotations.reading import has_annotations, read_annotations
from .columns import Columns
from .in_memory import as_annotated, as_reviews
from .reviews import read_reviews
from .tables.reading import read_table
from .tables.writing import write_table

__all__ = [
    "Columns",
    "as_annotated",
    "as_reviews",
    "has_annotations",
    "read_annotations",
    "read_reviews",
    "read_table",
    "write_table",
]
