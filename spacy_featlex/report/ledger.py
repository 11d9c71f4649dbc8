"""Reviews and their opinions in a temporary database: exact counts in bounded memory."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..errors import FeatlexError
from ..lexicon.lexicon import Lexicon
from ..lexicon.usage import EXAMPLES
from ..records import Review
from .intervals import Ratings
from .quotations import Piece, phrase_of, quotation

_TABLES = """
    CREATE TABLE reviews (review INTEGER PRIMARY KEY, rating REAL, cell TEXT);
    CREATE TABLE mentions (
        feature TEXT, polarity TEXT, phrase TEXT, review INTEGER, wording TEXT, length INTEGER,
        quotation TEXT
    );
"""
_INDEX = "CREATE INDEX by_phrase ON mentions (feature, polarity, phrase, review, wording, length)"
_RATINGS = "COUNT(rating), TOTAL(rating), TOTAL(rating * rating)"
_OF_PHRASE = "feature = ? AND polarity = ? AND phrase = ?"
_BEST_QUOTE_LENGTH = 80
# A feature, a polarity, and a phrase as `phrase_of` identifies it.
PhraseKey = tuple[str, str, str]


class Ledger:
    """Holds each phrase once for each review that has it. Add all, `finish`, then ask."""

    def __init__(self, database: sqlite3.Connection, lexicon: Lexicon) -> None:
        database.executescript(_TABLES)
        self._database, self._lang = database, lexicon.lang
        self._run = database.execute
        # The lexicon's own examples may come from reviews that this report was not given.
        self.examples: dict[str, list[str]] = {term: [] for term in lexicon.values}

    def add(self, review: Review, cell: str | None) -> None:
        row = review.rating, cell
        number = self._run("INSERT INTO reviews VALUES (NULL, ?, ?)", row).lastrowid
        text, rows = review.text, {}
        for opinion in review.opinions:
            phrase, wording = phrase_of(text, opinion, self._lang)
            key = opinion.feature, opinion.polarity, phrase
            if key not in rows:
                pieces = quotation(text, opinion)
                length = len(sentence := "".join(piece for piece, _ in pieces))
                for word in (review.quote(opinion.extent) or "").lower(), *wording.split():
                    if word in self.examples and len(self.examples[word]) < EXAMPLES:
                        self.examples[word] += {sentence.strip()}.difference(self.examples[word])
                rows[key] = (*key, number, wording, length, json.dumps(pieces))
        self._database.executemany("INSERT INTO mentions VALUES (?,?,?,?,?,?,?)", rows.values())

    def finish(self) -> None:
        self._run(_INDEX)

    def ratings(self) -> Ratings:
        return Ratings(*self._run(f"SELECT {_RATINGS} FROM reviews").fetchone())

    def cells(self) -> dict[str, int]:
        return dict(self._run("SELECT cell, COUNT(*) FROM reviews WHERE cell NOTNULL GROUP BY 1"))

    def reviews_by_cell(self, feature: str, polarity: str) -> Iterator[tuple[str, int]]:
        return self._run(
            "SELECT cell, COUNT(DISTINCT review) FROM mentions JOIN reviews USING (review) "
            "WHERE feature = ? AND polarity = ? AND cell NOTNULL GROUP BY cell",
            (feature, polarity),
        )

    def commonest(
        self, feature: str, polarity: str, limit: int
    ) -> list[tuple[PhraseKey, int, Ratings]]:
        """Phrases with their number of reviews. That of the implicit opinions comes last."""
        rows = self._run(
            f"SELECT phrase, COUNT(*), {_RATINGS} FROM mentions JOIN reviews USING (review) "
            "WHERE feature = ? AND polarity = ? GROUP BY phrase "
            "ORDER BY phrase = '', COUNT(*) DESC, MIN(review), phrase LIMIT ?",
            (feature, polarity, limit),
        )
        return [((feature, polarity, phrase), n, Ratings(*sums)) for phrase, n, *sums in rows]

    def wording(self, key: PhraseKey) -> str:
        """The way that most reviews put the phrase, unbroken if any has it so."""
        return self._run(
            f"SELECT wording FROM mentions WHERE {_OF_PHRASE} GROUP BY wording "
            "ORDER BY wording LIKE '% … %', COUNT(*) DESC, LENGTH(wording), wording LIMIT 1",
            key,
        ).fetchone()[0]

    def quotations(self, key: PhraseKey, limit: int) -> list[tuple[list[Piece], float | None]]:
        """Different sentences with their ratings, those of a readable length first."""
        rows = self._run(
            "SELECT quotation, rating FROM mentions JOIN reviews USING (review) "
            f"WHERE mentions.rowid IN (SELECT rowid FROM mentions WHERE {_OF_PHRASE} AND length "
            f"ORDER BY ABS(length - {_BEST_QUOTE_LENGTH}), review LIMIT 200) "
            f"ORDER BY ABS(length - {_BEST_QUOTE_LENGTH}), review",
            key,
        )
        distinct: dict[str, float | None] = {}
        for pieces, rating in rows:
            distinct.setdefault(pieces, rating)
        return [(json.loads(pieces), rating) for pieces, rating in list(distinct.items())[:limit]]


@contextmanager
def open_ledger(lexicon: Lexicon) -> Iterator[Ledger]:
    try:
        # With no name, SQLite spills to a temporary file, which it deletes itself.
        with closing(sqlite3.connect("")) as database:
            yield Ledger(database, lexicon)
    except sqlite3.OperationalError as error:
        raise FeatlexError(f"cannot count the opinions in the temporary folder: {error}") from None
