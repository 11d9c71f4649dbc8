"""The rows of a Parquet file."""

import io
from collections.abc import Iterator

from ...errors import faults_of, file_error
from .headers import Row
from .sources import Source


def parquet_rows(source: Source) -> Iterator[tuple[int, Row]]:
    try:
        from pyarrow.parquet import ParquetFile
    except ImportError:
        problem = "reading Parquet needs the `parquet` extra: pip install pyarrow"
        raise file_error(source, None, problem) from None
    with source.open() as stream, faults_of(source, "not a Parquet file, or a damaged one"):
        file = ParquetFile(stream if stream.seekable() else io.BytesIO(stream.read()))
        rows = (row for batch in file.iter_batches(1000) for row in batch.to_pylist())
        yield from enumerate(rows, 1)
