"""The graph of terms that were seen joined, and its file."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..errors import FeatlexError
from ..storage.jsonl import Format, Record, read_bytes
from ..storage.private import kept_file
from ..storage.safe_writes import write_bytes

if TYPE_CHECKING:
    from scipy.sparse import csr_array

FORMAT = Format("featlex-graph", 1)
GRAPH_FILE = "graph.jsonl"
_NEIGHBOURS = 5


class Edge(NamedTuple):
    left: str
    right: str
    direct: int
    inverse: int

    @property
    def weight(self) -> int:
        return self.direct - self.inverse


class Graph:
    """Counts of direct and inverse constructions between terms, in either order. Graphs add."""

    def __init__(
        self, edges: Iterable[tuple[str, str, int, int]] = (), *, lang: str = "en"
    ) -> None:
        self.lang = lang
        self.counts: Counter[tuple[str, str, bool]] = Counter()
        for left, right, direct, inverse in edges:
            self.add(left, right, True, direct)
            self.add(left, right, False, inverse)

    def add(self, left: str, right: str, direct: bool, count: int = 1) -> None:
        if count and left != right:
            self.counts[min(left, right), max(left, right), direct] += count

    def __add__(self, other: "Graph") -> "Graph":
        if self.counts and other.counts and other.lang != self.lang:
            raise FeatlexError(f"cannot add graphs in {self.lang!r} and {other.lang!r}: set --lang")
        total = Graph(lang=other.lang if other.counts else self.lang)
        total.counts = self.counts + other.counts
        return total

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and self.counts == other.counts

    def __iter__(self) -> Iterator[Edge]:
        counts = self.counts
        for left, right in sorted({key[:2] for key in counts}):
            yield Edge(left, right, counts[left, right, True], counts[left, right, False])

    def __len__(self) -> int:
        return len({key[:2] for key in self.counts})

    def __repr__(self) -> str:
        return f"<Graph: {len(self.terms)} terms, {len(self)} edges>"

    @property
    def terms(self) -> list[str]:
        return sorted({term for key in self.counts for term in key[:2]})

    def weights(self) -> "csr_array":
        """The symmetric matrix of direct minus inverse counts, in the order of `terms`."""
        from scipy.sparse import csr_array

        index = {term: i for i, term in enumerate(self.terms)}
        edges = [edge for edge in self if edge.weight]
        ends = [index[e.left] for e in edges], [index[e.right] for e in edges]
        half = csr_array(([e.weight for e in edges], ends), shape=(len(index),) * 2, dtype=float)
        return half + half.T

    def neighbours(
        self, known: Container[str] | None = None
    ) -> dict[str, list[tuple[str, int, int]]]:
        """Each term's commonest neighbours, with the direct and inverse counts.

        One that is not `known` must have been joined to it twice, as one use may be someone's name.
        """
        found: dict[str, list[tuple[str, int, int]]] = {}
        for left, right, direct, inverse in sorted(self, key=lambda e: -e.direct - e.inverse):
            for term, other in ((left, right), (right, left)):
                is_shown = known is None or other in known or direct + inverse > 1
                if len(found.setdefault(term, [])) < _NEIGHBOURS and is_shown:
                    found[term].append((other, direct, inverse))
        return found

    def to_bytes(self) -> bytes:
        return FORMAT.dumps(map(Edge._asdict, self), lang=self.lang)

    def save(self, path: str | Path, *, force: bool = False) -> None:
        write_bytes(path, self.to_bytes(), "graph", force=force)

    @classmethod
    def load(cls, path: str | Path) -> "Graph":
        """Load a graph file, or the graph that `featlex build` kept for a pipeline."""
        file = kept_file(path, GRAPH_FILE) if Path(path).is_dir() else path
        header, edges = FORMAT.loads(read_bytes(file), _edge, file)
        return cls(edges, lang=header.get("lang", "en"))


def _edge(record: Record) -> Edge:
    edge = Edge(
        record["left"].lower(), record["right"].lower(), record["direct"], record["inverse"]
    )
    if not all(isinstance(count, int) and 0 <= count < 2**53 for count in edge[2:]):
        raise ValueError("`direct` and `inverse` must be counts")
    return edge
