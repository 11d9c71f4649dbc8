"""The XML of OATS and of SemEval 2014 to 2016."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.parsers import expat

from ..errors import file_error
from . import limits
from .placing import Phrase, Placer
from .records import AnnotatedOpinion, AnnotatedText
from .sources import Source

Attributes = dict[str, str]
_OPINIONS = ("Opinion", "aspectTerm", "aspectCategory")


@dataclass
class _Sentence:
    parts: list[str] = field(default_factory=list)
    opinions: list[tuple[int, Attributes]] = field(default_factory=list)


@dataclass
class XmlReview:
    line: int
    id: str | None
    element: str
    sentences: list[_Sentence] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join("".join(sentence.parts) for sentence in self.sentences)


class _Parser:
    """Collects reviews from expat's events. ElementTree would not tell the lines."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.path: list[str] = []
        self.open: XmlReview | None = None
        self.done: list[XmlReview] = []
        self.expat = expat.ParserCreate()
        self.expat.buffer_text = True
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = self._end
        self.expat.CharacterDataHandler = self._characters
        self.expat.EntityDeclHandler = lambda *_: self.refuse("XML entities may not be declared")

    def refuse(self, problem: str) -> None:
        raise file_error(self.source, self.expat.CurrentLineNumber, problem)

    def _start(self, name: str, attributes: Attributes) -> None:
        line = self.expat.CurrentLineNumber
        self.path.append(name)
        if len(self.path) > limits.NESTING:
            self.refuse(limits.TOO_DEEP)
        if not self.open and name in ("Review", "sentence"):
            self.open = XmlReview(line, attributes.get("rid", attributes.get("id")), name)
        if self.open and name == "sentence":
            self.open.sentences.append(_Sentence())
        elif self.open and self.open.sentences and name in _OPINIONS:
            self.open.sentences[-1].opinions.append((line, attributes))

    def _end(self, name: str) -> None:
        self.path.pop()
        if self.open and name == self.open.element:
            self.done.append(self.open)
            self.open = None

    def _characters(self, data: str) -> None:
        if self.open and self.open.sentences and self.path[-2:] == ["sentence", "text"]:
            self.open.sentences[-1].parts.append(data)


def xml_reviews(source: Source) -> Iterator[XmlReview]:
    parser, pending, found = _Parser(source), 0, False
    try:
        for block in source.blocks():
            parser.expat.Parse(block)
            pending = 0 if parser.done else pending + len(block)
            if pending > limits.RECORD_CHARACTERS:
                parser.refuse(limits.TOO_LONG)
            found = found or any(review.sentences for review in parser.done)
            yield from parser.done
            parser.done.clear()
        parser.expat.Parse("", True)
    except expat.ExpatError as error:
        problem = f"not valid XML, or truncated: {expat.ErrorString(error.code)}"
        raise file_error(source, error.lineno, problem) from None
    yield from parser.done
    if not found and not parser.done:
        raise file_error(source, None, "no <sentence> elements: expected OATS or SemEval XML")


def read_xml(source: Source, placer: Placer) -> Iterator[tuple[int, AnnotatedText]]:
    for review in xml_reviews(source):
        if review.element == "Review" and not any(s.opinions for s in review.sentences):
            placer.count(
                "reviews were never annotated, and are left out", review.line, f"{review.id}"
            )
            continue
        opinions, offset = [], 0
        for sentence in review.sentences:
            text = "".join(sentence.parts)
            for line, found in sentence.opinions:
                category = found.get("category", "")
                if category.upper().startswith("POLARITY#"):
                    placer.count(
                        "opinions have a polarity for a category, and are left out", line, category
                    )
                    continue
                words = _phrase(found.get("opinion_phrase"), found.get("opinion_phrase_from"))
                target = _phrase(
                    found.get("target", found.get("term")),
                    found.get("target_from", found.get("from")),
                )
                opinion = placer.opinion(
                    line, text, category, found.get("polarity"), [words], target
                )
                opinions.append(_shifted(opinion, offset))
            offset += len(text) + 1
        yield review.line, AnnotatedText(review.text, opinions, review.id)


def _phrase(text: str | None, start: str | None) -> Phrase:
    """The end is not used: in OATS it is inclusive in most places and exclusive in some."""
    return Phrase(
        text or "", int(start) if start and start.isdecimal() and len(start) < 10 else None
    )


def _shifted(opinion: AnnotatedOpinion, by: int) -> AnnotatedOpinion:
    target = opinion.target and (opinion.target[0] + by, opinion.target[1] + by)
    return replace(opinion, words=tuple((a + by, b + by) for a, b in opinion.words), target=target)
