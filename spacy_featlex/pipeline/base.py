"""What the components share."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import ClassVar, Self

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.training import Example

from ..corpus.in_memory import as_annotated
from ..errors import FeatlexError
from ..records import Review
from ..storage.jsonl import read_bytes
from .extensions import claim_extensions

GetExamples = Callable[[], Iterable[Example]] | None
PARSER = ("parser", "beam_parser", "tagger", "morphologizer", "attribute_ruler")


class Component(Pipe):
    def __init__(self, nlp: Language, name: str, scorer: Callable | None, *extensions: str) -> None:
        self.nlp, self.name, self.scorer = nlp, name, scorer
        claim_extensions(extensions)

    def check_order(self, factories: Collection[str]) -> None:
        """Raise if a component made by one of `factories` runs after this one."""
        names = self.nlp.pipe_names
        later = names[names.index(self.name) + 1 :] if self.name in names else []
        if needed := [name for name in later if self.nlp.get_pipe_meta(name).factory in factories]:
            raise FeatlexError(
                f"{self.name} is in the wrong order: it needs what {needed[-1]} sets. "
                f'Use nlp.add_pipe("{self.name}", after="{needed[-1]}")'
            )


class SavedComponent(Component):
    """One whose data is a single file in the pipeline's folder."""

    file_name: ClassVar[str]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        raise NotImplementedError

    def _restore(self, data: bytes, source: object) -> Self:
        raise NotImplementedError

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore(data, self.name)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, self.file_name).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._restore(read_bytes(file := Path(path, self.file_name)), file)


def annotations_in(get_examples: GetExamples) -> list[Review]:
    """The examples' opinions, or nothing if none has any, as with spaCy's dummy example."""
    texts = list(as_annotated(example.reference for example in (get_examples or list)()))
    return texts if any(text.opinions for text in texts) else []
