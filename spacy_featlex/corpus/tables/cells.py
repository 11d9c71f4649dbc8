"""What is in a cell: a number, a keyword, or text with leftovers from a web page."""

import html
import json
import math
import re
import unicodedata
from functools import lru_cache
from typing import Any

from ...lang.table_words import listed, plain_words, synonyms

_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.I)
_TAG = r"</?(?:{0})(?:\s+[\w-]+=[^<>]{{0,500}})?\s*/?>|\[/?(?:{0}|{1})(?:=[^\]]{{0,500}})?\]"
# HTML, and the BBCode of forums and game shops.
_BREAKS = "br|p|div|li|ul|ol|h[1-6]|hr|table|tr", r"o?list|\*|quote"
_STYLES = "a|b|i|u|em|strong|span|font|img|td|th", "s|strike|spoiler|url|code|color|size|center"
_BREAK_TAG, _INLINE_TAG = (re.compile(_TAG.format(*tags), re.I) for tags in (_BREAKS, _STYLES))
# With the semicolon only: html.unescape alone would read "bed&notes" as "bed¬es".
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]\w{1,30});")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ud800-\udfff]")


def cell_text(cell: Any) -> str:
    """The cell as it would be typed: 12.0 is "12", and a missing value is ""."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):  # Some programs write Parquet's text so.
        return cell.decode(errors="replace")
    if isinstance(cell, float):
        return "" if math.isnan(cell) else str(cell).removesuffix(".0")
    if isinstance(cell, dict | list | tuple):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if cell is None else str(cell)


def keyword(cell: Any) -> str:
    """One spelling for a label or a column's name, however it was typed."""
    return " ".join(unicodedata.normalize("NFKC", cell_text(cell)).lower().split()).rstrip(".")


def identifier(cell: Any) -> str | None:
    """An id or a label. One empty cell makes pandas write all the others as "12.0"."""
    text = cell_text(cell).strip()
    return (text[:-2] if text.endswith(".0") and text[:-2].isdecimal() else text) or None


def is_missing(cell: str) -> bool:
    return cell.strip() in ("", "-", "--", "?", ".") or plain_words(cell) in listed("missing")


def is_filler(text: str, *, is_side: bool = False) -> bool:
    """Whether a form or a person wrote this only so as not to leave the cell empty."""
    if len(text) > 80:
        return False
    words = plain_words(text)
    return is_missing(text) or words in listed("filler") + listed("side_filler") * is_side


@lru_cache(maxsize=1024)
def part_name(name: str) -> str:
    """Our name for a part of an opinion or a correction, whatever a file calls it."""
    name = keyword(name).replace(" ", "_")
    return synonyms("parts").get(name, name)


def parse_number(cell: Any) -> float | None:
    """The finite number in a cell such as 4, "4.0" or "-0,5". None if it holds anything else."""
    text = unicodedata.normalize("NFKC", cell_text(cell)).strip().lstrip("'").replace("−", "-")
    if len(text) > 50 or not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return number if math.isfinite(number) else None


def clean_text(text: str) -> str:
    """Undo what web pages and exports do to prose. Not for text that has offsets."""
    if "&" in text:
        text = _ENTITY.sub(lambda match: html.unescape(f"&{match[1]};"), text)
    if "<" in text or "[" in text:
        text = _INLINE_TAG.sub("", _BREAK_TAG.sub("\n", text))
    if not text.replace("\n", "").isprintable():
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        text = _INVISIBLE.sub("", text).replace("\xa0", " ").replace("\u202f", " ")
    return unicodedata.normalize("NFC", text).strip()
