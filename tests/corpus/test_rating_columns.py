"""Finding the column of ratings, and its scale."""

import pytest

import spacy_featlex as fl


@pytest.mark.parametrize(
    ("name", "cells", "stars"),
    [
        ("NPS_Score", [0, 4, 5], [1, 2, 2.5]),
        ("User_Rating_out_of_10", [2, 4], [1, 2]),
        ("Calificación", [1, 5], [1, 5]),
        ("calificacion", [1, 5], [1, 5]),
        ("guestReviewScore", [2, 3], [2, 3]),
        ("How would you rate us? (1-5)", [2, 0], [2, None]),
        ("voted_up", ["TRUE", "false"], [5, 1]),
        ("Would you recommend us?", ["Yes", "No", ""], [5, 1, None]),
        ("Recommended IND", [1, 1], [5, 5]),
        ("stars", [5, 0, 1], [5, None, 1]),
        ("helpfulness_score", [1, 5], [None, None]),
        ("average_rating", [4.5, 4.5], [None, None]),
    ],
)
def test_ratings_by_many_names(read, name, cells, stars):
    assert [
        r.rating for r in read(f"text,{name}\n" + "".join(f"Fine,{c}\n" for c in cells))
    ] == stars


def test_two_plausible_ratings_are_listed(read):
    with pytest.raises(fl.FeatlexError, match="'food_score', 'bar_score'"):
        read("text,food_score,bar_score\nFine,1,5\n")


@pytest.mark.parametrize(
    "name, cells, stars",
    [
        ("rating", "0 1 4", [None, 1, 4]),
        ("rating", "-1 1 5", [None, 1, 5]),
        ("rating", "0/5 1/5 4/5", [None, 1, 4]),
        ("rating (0-5)", "0 2 5", [1, 2, 5]),
        ("CSAT", "5 1 3", [5, 1, 3]),
        ("Liked", "1 0 1", [5, 1, 5]),
        ("Satisfaction", "Very_satisfied Dissatisfied Neutral", [5, 2, 3]),
        ("toxicity_score", "5 1 3", [None] * 3),
    ],
)
def test_what_is_a_rating_and_what_is_not(read, name, cells, stars):
    rows = "".join(f"{cell},A firm bed\n" for cell in cells.split())
    assert [review.rating for review in read(f"{name},text\n{rows}")] == stars


def test_a_surveys_second_header_names_its_columns(read):
    content = "Q1,Q2\nOverall rating of your stay,Notes on the stay\n" + "".join(
        f"{n},We slept for {n} hours\n" for n in (5, 1, 3)
    )
    for reviews in read(content), read(content, text="Q2", rating="Q1"):
        assert [review.rating for review in reviews] == [5, 1, 3]


def test_a_survey_score_does_not_pass_for_the_label(tmp_path):
    rows = "".join(f"Ticket number {n},{n % 11},{'ab'[n % 2]}\n" for n in range(30))
    (tmp_path / "t.csv").write_text(f"text,nps,queue\n{rows}")
    with pytest.raises(fl.FeatlexError, match="the label could be in 'nps', 'queue'"):
        list(fl.read_reviews(tmp_path / "t.csv", labelled=True))
