"""Themes and changes against known problems, their speed, and BERTopic beside them.

python benchmarks/themes.py [known|tuning|speed|bertopic]...

`bertopic` needs that package, which the `benchmarks` extra leaves out for its size.
"""

import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import srsly
from shared import DATA, SHARED, reviews_of, table
from timing import drain, featlex_command, parser, parsing_speed, seconds, word_count

import spacy_featlex as featlex
from spacy_featlex.opinions.encoder.sentences import split_sentences
from spacy_featlex.report.page import open_findings

KNOWN = list(srsly.read_jsonl(SHARED / "cases" / "problems.jsonl"))
TUNING = list(srsly.read_jsonl(Path(__file__).with_name("problems.jsonl")))
SHUFFLES = 20
Members = dict[Any, set[int]]


def best(problem: dict, reviews: list[featlex.Review], members: Members) -> tuple[float, Any]:
    """The F1 of the theme that fits best, among the low ratings of the problem's month."""
    month = problem.get("month", "")
    low = {n for n, r in enumerate(reviews) if r.rating and r.rating <= 3}
    low = {n for n in low if reviews[n].columns.get("date", "").startswith(month)}
    marked = {n for n in low if re.search(problem["pattern"], reviews[n].text, re.I)}
    scores = {
        t: 2 * len(marked & own) / (len(marked) + len(own & low)) for t, own in members.items()
    }
    return max(((score, theme) for theme, score in scores.items()), default=(0.0, None))


def members_of(themes: Iterable[Iterable[Any]]) -> Members:
    members = defaultdict(set)
    for n, own in enumerate(themes):
        for theme in own:
            members[theme].add(n)
    return members


def analysed(domain: str) -> tuple[list[featlex.Review], Members, featlex.Analysis]:
    with tempfile.TemporaryDirectory() as folder:
        result = featlex.analyze(reviews_of(domain), output=Path(folder, "out"), jobs=2)
        reviews = featlex.read_annotations(Path(folder, "out", "opinions.jsonl"))
    members = members_of(review.themes for review in reviews)
    wanted = [row["theme"] for row in result.themes if row["kind"] != "praise"]
    return reviews, {theme: members[theme] for theme in wanted}, result


def month_number(month: str) -> int:
    return 12 * int(month[:4]) + int(month[5:7])


def false_alarms(reviews: list[featlex.Review]) -> Iterator[int]:
    for seed in range(SHUFFLES):
        others = Random(seed).sample(reviews, len(reviews))
        mixed = [replace(r, columns=o.columns) for r, o in zip(reviews, others, strict=True)]
        with open_findings(featlex.Lexicon(), mixed, None, None) as findings:
            yield len(findings.rises)


def score(problems: list[dict]) -> None:
    rows, incidents, sizes = [], [], []
    for domain in dict.fromkeys(problem["reviews"] for problem in problems):
        reviews, members, result = analysed(domain)
        sizes.append([domain, len(members), "; ".join(islice(members, 10))])
        for problem in (problem for problem in problems if problem["reviews"] == domain):
            if "month" not in problem:
                rows.append([domain, problem["problem"], *best(problem, reviews, members)])
                continue
            when = month_number(problem["month"])
            near = {
                c["theme"] for c in result.changes if abs(month_number(c["period"]) - when) <= 1
            }
            flagged = {theme: members[theme] for theme in near & members.keys()}
            incidents.append(
                [problem["problem"], problem["month"], *best(problem, reviews, flagged)]
            )
        if any("month" in problem and problem["reviews"] == domain for problem in problems):
            print(f"{domain}: {len(result.changes)} flags. Shuffled:", *false_alarms(reviews))
    table("Themes", ["Reviews", "Complaints and requests", "The first ten"], sizes)
    mean = ["", "Mean", fmean(row[2] for row in rows), ""]
    table("Problems", ["Reviews", "Problem", "F1", "Theme"], [*rows, mean])
    table("Incidents", ["Incident", "Month", "F1", "Flagged theme"], incidents)


def known() -> None:
    score(KNOWN)


def tuning() -> None:
    score(TUNING)


def _hundred_thousand(path: Path) -> Path:
    """Every rated review and then cars, as no one set is so large, with made-up dates."""
    domains = "apps", "headphones", "laptops", "restaurants", "cars"
    reviews = [review for domain in domains for review in reviews_of(domain)]
    reviews += [replace(r, text=f"Again: {r.text}") for r in reviews[: 100_000 - len(reviews)]]
    rows = (
        {"text": r.text, "rating": r.rating, "date": f"{2020 + n % 5}-{1 + n % 12:02}-15"}
        for n, r in enumerate(reviews)
    )
    srsly.write_jsonl(path, rows)
    return path


def speed() -> None:
    def row(name: str, file: Path, folder: Path) -> list[Any]:
        texts = [review.text for review in featlex.read_reviews(file)]
        elapsed, peak = featlex_command("analyze", file, "--output", folder / name, cores=2)
        if len(texts) < 20_000:
            parsing = min(
                seconds(lambda n=n: drain(parser().pipe(texts, batch_size=n))) for n in (64, 16)
            )
        else:
            parsing = word_count(texts) / parsing_speed(texts[:3000])
        megabytes = (folder / name / "report.html").stat().st_size / 1e6
        return [name, f"{elapsed:.1f}", f"{parsing:.1f}", f"{peak:.2f}", f"{megabytes:.1f}"]

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        rows = [row("apps", DATA / "apps" / "reviews.jsonl.gz", folder)]
        rows.append(row("100,000", _hundred_thousand(folder / "many.jsonl"), folder))
    table("analyze", ["", "Seconds", "The parser on one core", "GB", "The page, MB"], rows)


def bertopic() -> None:
    """Both get the reviews of three stars or fewer, one core, and the same encoder."""
    from bertopic import BERTopic
    from threadpoolctl import threadpool_limits
    from umap import UMAP

    def ours(reviews: list[featlex.Review]) -> Members:
        with tempfile.TemporaryDirectory() as folder:
            featlex.analyze(reviews, output=Path(folder, "out"))
            lines = srsly.read_jsonl(Path(folder, "out", "opinions.jsonl"))
            return members_of(
                {o["theme"] for o in line["opinions"] if o["polarity"] == "negative"}
                - {None, "mood"}
                for line in lines
            )

    def theirs(reviews: list[featlex.Review], most: int | None) -> Members:
        split = [[r.quote(s.extent) for s in split_sentences(r.text)] for r in reviews]
        sentences = [sentence for each in split for sentence in each]
        reducer = UMAP(15, 5, metric="cosine", min_dist=0.0, random_state=0)  # its own, but seeded
        model = BERTopic(umap_model=reducer, nr_topics=most, language="multilingual")
        topics = iter(model.fit_transform(sentences, featlex.load_encoder().embed(sentences))[0])
        return members_of({*islice(topics, len(each))} - {-1} for each in split)

    def rows() -> Iterator[list[Any]]:
        for domain in "apps", "headphones":
            reviews = [r for r in reviews_of(domain) if r.rating and r.rating <= 3]
            problems = [p for p in KNOWN if p["reviews"] == domain and "month" not in p]
            ways = {"analyze": ours, "BERTopic, 150 topics": lambda r: theirs(r, 151)}
            for name, way in (ways | {"BERTopic, any number": lambda r: theirs(r, None)}).items():
                found: list[Members] = []
                elapsed = seconds(lambda: found.append(way(reviews)))  # noqa: B023
                f1 = fmean(best(problem, reviews, found[0])[0] for problem in problems)
                yield [domain, name, len(found[0]), f1, f"{elapsed:.1f}"]

    with threadpool_limits(1):
        table("BERTopic", ["Reviews", "", "Themes", "Mean F1", "Seconds"], rows())


if __name__ == "__main__":
    for part in sys.argv[1:] or ["known", "speed"]:
        {"known": known, "tuning": tuning, "speed": speed, "bertopic": bertopic}[part]()
