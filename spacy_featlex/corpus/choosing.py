"""Choosing the columns for each role, by their names and by a sample of what they hold."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from ..errors import FeatlexError, file_error, quoted
from .columns import LOOSELY_NAMED, has_words, rank, side_of
from .ratings import is_rating
from .tables.cells import cell_text, keyword, parse_number
from .tables.headers import Row, is_question

_MOST_CLASSES, _PROSE_WORDS, _TERSE_WORDS = 50, 3, 1.2
_FULLER = 1.5  # A column with so many times the cells of the named text may be the real one.


class Chooser:
    def __init__(self, sample: Sequence[Row], source: object, line: int | None = None) -> None:
        self.source, self.line = source, line
        self.values: dict[str, list[str]] = {}
        # A row that was pasted again says nothing new about its columns.
        cells = (tuple((n, cell_text(c).strip()[:500]) for n, c in row.items()) for row in sample)
        for row in dict.fromkeys(cells):
            for name, text in row:
                self.values.setdefault(name, []).extend([text] if text else [])
        self._nested = {n for row in sample for n, c in row.items() if isinstance(c, dict | list)}

    def named(self, role: str, wish: str | None) -> str | None:
        """The column that the user asked for, else the one whose name says that it has the role."""
        if wish is not None:
            return self.wished(role, wish) if wish else None
        names = (name for name in self.values if self._fits(role, name))
        ranks = {name: found for name in names if (found := rank(role, name)) is not None}
        best = [name for name in ranks if ranks[name] == min(ranks.values())]
        best = [name for name in best if self.values[name]] or best[:1]
        if role == "text":
            best = list(filter(self._is_prose, best)) or best
        return self._only(role, best[:1] if role == "id" else best)

    def texts(self, wishes: list[str], taken: Sequence[str | None]) -> dict[str, str | None]:
        """The columns that make a review, each with its heading if it holds pros or cons."""
        if wishes:
            names = [self.wished("text", wish) for wish in wishes]
            return {name: side_of(name) if len(names) > 1 else None for name in names}
        free = [name for name in self.values if name not in taken and self._fits("text", name)]
        sides = self._sides(free := [name for name in free if self.values[name]])
        free = [name for name in free if name not in sides and name not in self._nested]
        likely = [name for name in free if not has_words(name, "not_text_words")]
        rivals = [n for n in free if self._is_prose(n) and (n in likely or is_question(n))]
        if main := self.named("text", None):
            size = _FULLER * len(self.values[main])
            rivals = [n for n in rivals if len(self.values[n]) > size or is_question(n)]
        elif len(set(sides.values())) > 1:
            rivals = list(filter(is_question, rivals))
        elif not sides:
            return {self._unnamed_text([n for n in free if n in likely + rivals] or free): None}
        chosen: dict[str, str | None] = ({main: None} if main else {}) | sides
        if rivals := [name for name in rivals if name != main]:
            self._only("text", [*chosen, *rivals])
        return chosen if len(chosen) > 1 else dict.fromkeys(chosen)

    def _sides(self, names: list[str]) -> dict[str, str | None]:
        """A column named "positive" may hold only flags, but a list of pros may be terse."""
        sides = {name: side for name in names if (side := side_of(name))}
        wordy = [name for name in sides if self._mean_words(name) > _TERSE_WORDS]
        worded = [n for n in sides if n in wordy or not all(map(is_rating, self.values[n]))]
        return {
            name: sides[name] for name in worded if wordy or len(set(map(sides.get, worded))) > 1
        }

    def _unnamed_text(self, names: list[str]) -> str:
        fullest = max((len(self.values[name]) for name in names), default=0)
        names = [name for name in names if len(self.values[name]) > fullest / 10]
        varied = [name for name in names if not self._repeats(name)]
        if name := self._only("text", list(filter(self._is_prose, names)) or varied or names):
            return name
        raise self.missing("text")

    def classes(self, taken: Sequence[str | None], rating: str | None) -> str | None:
        """The column that looks like a label, though its name does not say so. None means that
        the rating is the label."""
        free = [name for name in self.values if name not in (*taken, rating) and self.values[name]]
        is_short = len(free) == 1 and len(self.values[free[0]]) < 10 and not rating
        found = free if is_short else list(filter(self._repeats, free))
        if rating and (rank("rating", rating) or 0) >= LOOSELY_NAMED and found:
            self._only("label", [rating, *found])  # Tickets may have a queue, and also an NPS.
        if not (rating or found):
            raise self.missing("label")
        return None if rating else self._only("label", found)

    def missing(self, role: str, wish: str | None = None) -> FeatlexError:
        what = f"column {wish!r}" if wish else f"{role} column"
        problem = f"no {what} among {quoted(self.values)}: name one with --{role}-column"
        return file_error(self.source, self.line, problem)

    def wished(self, role: str, wish: str) -> str:
        names = list(self.values)
        for spelling in (wish, f"column {wish}"):
            if found := [
                n for n in names if keyword(spelling) in map(keyword, (n, n.split(": ")[0]))
            ]:
                return wish if wish in found else found[0]
        if wish.isdecimal() and 0 < int(wish) <= len(names):
            return names[int(wish) - 1]
        raise self.missing(role, wish)

    def _fits(self, role: str, name: str) -> bool:
        values = self.values[name]
        if role == "rating" and rank(role, name) not in (None, 0):  # A "note" may be prose.
            return not values or 2 * sum(map(is_rating, values)) >= len(values)
        if role in ("text", "title") and values and None not in map(parse_number, values):
            return keyword(name) == "text"
        return not (role == "title" and keyword(name) == "title" and self._names_products(name))

    def _names_products(self, name: str) -> bool:
        """Reviewers repeat short titles too, such as "Great", but not most of them or long ones.
        Nor do they all give each word a capital."""
        titles = Counter(self.values[name])
        shared = [title for title in titles.elements() if titles[title] > 1]
        long = [title for title in shared if len(title.split()) > 4]
        capitalised = sum(
            all(not w.islower() or len(w) < 5 for w in t.split()) and t != t.capitalize()
            for t in titles
        )
        is_catalogue = (
            capitalised > max(0.9 * len(titles), 2) and self._mean_words(name) >= _PROSE_WORDS
        )
        return (
            is_catalogue or len(shared) > 0.6 * titles.total() or len(long) > 0.2 * titles.total()
        )

    def _mean_words(self, name: str) -> float:
        return fmean([len(value.split()) for value in self.values[name]] or [0])

    def _is_prose(self, name: str) -> bool:
        return self._mean_words(name) >= _PROSE_WORDS and not self._repeats(name)

    def _repeats(self, name: str) -> bool:
        values = self.values[name]
        return len(set(map(keyword, values))) <= min(_MOST_CLASSES, len(values) / 2)

    def _only(self, role: str, names: list[str]) -> str | None:
        if len(names) > 1:
            problem = f"the {role} could be in {quoted(names)}: choose with --{role}-column"
            repeat = ", or repeat it to join them" if role == "text" else ""
            raise file_error(self.source, self.line, problem + repeat)
        return names[0] if names else None
