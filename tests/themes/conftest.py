import csv
import itertools

import pytest
from helpers import load_encoder

OPENINGS = "", "Sadly, ", "Well, ", "Honestly, ", "For me, "
WORDINGS = {
    "crash": ["the app keeps crashing", "it crashes at launch", "it crashed twice"],
    "battery": ["the battery drains fast", "it drains my battery", "it eats the battery"],
    "login": ["I can't log in", "it won't let me log in", "I am unable to log in"],
    "mood": ["this app is terrible", "a waste of money", "worst app ever"],
    "praise": ["the maps are accurate", "very accurate maps", "I love the detailed maps"],
    "adverts": ["there are too many adverts", "the adverts are annoying", "adverts pop up"],
}


def write_reviews(path, points, month):
    rows = (
        (
            f"{point}-{month}-{n}",
            f"2024-{month:02}-{n + 1:02}",
            5 if point == "praise" else 1 + n % 3,
        )
        + (f"{opening}{wording}. Trip {month}{n}.",)
        for point in points
        for n, (opening, wording) in enumerate(itertools.product(OPENINGS, WORDINGS[point]))
    )
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("id", "date", "rating", "text"), *rows])


@pytest.fixture(scope="package")
def first(featlex, tmp_path_factory):
    """A folder with two months' reviews, and in `out` the analysis of the first."""
    load_encoder()
    folder = tmp_path_factory.mktemp("themes")
    write_reviews(folder / "january.csv", ["crash", "battery", "login", "mood", "praise"], 1)
    write_reviews(folder / "july.csv", ["adverts", "crash", "login", "praise"], 7)
    featlex(
        "analyze", folder / "january.csv", "--model", "blank", "--jobs", 1, "-o", folder / "out"
    )
    return folder
