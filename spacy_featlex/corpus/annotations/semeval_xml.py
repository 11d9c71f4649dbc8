"""The XML of OATS and of SemEval 2014 to 2016."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from ...errors import file_error
from ...records import Review
from .. import limits
from ..tables.sources import Source
from .placing import Phrase, Placer


def _documents(source: Source) -> Iterator[tuple[int, Element]]:
    """Each review or, where there are none, each sentence, with its line."""
    parser: XMLPullParser = XMLPullParser(["start", "end"])
    document, start, depth, size = None, 0, 0, 0
    try:
        for line, text in source.lines(whole=False):
            size += len(text)
            if "<!ENTITY" in text:
                raise file_error(source, line, "XML entities may not be declared")
            parser.feed(text)
            for event, element in parser.read_events():  # type: ignore[misc]
                assert isinstance(element, Element)
                depth += 1 if event == "start" else -1
                if depth > limits.NESTING:
                    raise file_error(source, line, limits.TOO_DEEP)
                if event == "start" and document is None and element.tag in ("Review", "sentence"):
                    document, start = element, line
                elif element is document:
                    yield start, element
                    element.clear()
                    document, size = None, 0
            if size > limits.RECORD_CHARACTERS:
                raise file_error(source, line, limits.TOO_LONG)
        parser.close()
    except ParseError as error:
        problem = f"not valid XML, or truncated: {error}"
        raise file_error(source, error.position[0], problem) from None
    if not start:
        raise file_error(source, None, "no <sentence> elements: expected OATS or SemEval XML")


def _review(document: Element) -> Review:
    text = "\n".join(sentence.findtext("text", "") for sentence in document.iter("sentence"))
    return Review(text, id=document.get("rid", document.get("id")))


def xml_texts(source: Source) -> Iterator[Review]:
    return (_review(document) for _, document in _documents(source))


def read_xml(source: Source, placer: Placer) -> Iterator[tuple[int, Review]]:
    for line, document in _documents(source):
        sentences = [(s.findtext("text", ""), _opinions(s)) for s in document.iter("sentence")]
        if document.tag == "Review" and not any(marked for _, marked in sentences):
            placer.skipped["never annotated"] += 1
            continue
        review, offset = _review(document), 0
        for text, marked in sentences:
            for found in marked:
                category = found.get("category", "")
                if category.upper().startswith("POLARITY#"):
                    fault = "opinions have a polarity for a category, and are left out"
                    placer.count(fault, line, category)
                    continue
                words = _phrase(found.get("opinion_phrase"), found.get("opinion_phrase_from"))
                start = found.get("target_from", found.get("from"))
                target = found.get("target", found.get("term")), start
                parts = {"feature": category, "polarity": found.get("polarity")}
                opinion = placer.opinion(line, text, parts, [words], _phrase(*target))
                review.opinions.append(opinion.shifted(offset))
            offset += len(text) + 1
        yield line, review


def _opinions(sentence: Element) -> list[dict[str, str]]:
    """SemEval-2014 lists an opinion twice: by its term, and apart from that by its category.

    A term takes the one category that has its polarity. A category with no such term is implicit.
    """
    terms = [dict(found.attrib) for found in sentence.iter("aspectTerm")]
    categories = [found.attrib for found in sentence.iter("aspectCategory")]
    for term in terms:
        polarity = term.get("polarity")
        alike = [c.get("category", "") for c in categories if c.get("polarity") == polarity]
        named = [name for name in alike if name.lower() in term.get("term", "").lower()]
        if len(named or alike) == 1:
            term["category"] = (named or alike)[0]
    stated = {term.get("polarity") for term in terms}
    implicit = [category for category in categories if category.get("polarity") not in stated]
    return [*(found.attrib for found in sentence.iter("Opinion")), *terms, *implicit]


def _phrase(text: str | None, start: str | None) -> Phrase:
    """The end is not used: in OATS it is inclusive in most places and exclusive in some."""
    return Phrase(text or "", int(start) if start and re.fullmatch(r"\d{1,9}", start) else None)
