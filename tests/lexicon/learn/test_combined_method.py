from itertools import islice

import pytest
import srsly
from helpers import distinct_reviews, load_model, opinion

import spacy_featlex as featlex
from spacy_featlex import FeatlexError, Graph, Lexicon, count_usage, expand, induce


def from_reviews(reviews, features=None, **options):
    # A number keeps a repeated text from being a copy.
    reviews = [f"{n}. {r}" if isinstance(r, str) else r for n, r in enumerate(reviews)]
    usage = count_usage(reviews, features=features)
    return expand(induce([], features=features), usage=usage, **options)


def test_a_feature_departs_on_the_company_that_a_word_keeps():
    reviews = [
        "Awful place. The bill was high. Rude too.",
        "Lovely place. A high tower. Great fun.",
    ] * 15
    lexicon = from_reviews(reviews, {"Price": ["bill"], "tower": []})
    assert lexicon.get("high", "price") < -0.3 and lexicon.get("high", "tower") > 0.3
    assert "The bill was high." not in lexicon.entry("high", "tower").examples


def test_company_across_but_counts_for_the_other_side():
    reviews = ["It is great and lovely but very zorby."] * 20 + [
        "Great, lovely.",
        "Bad, awful.",
    ] * 20
    assert from_reviews(reviews).get("zorby") < -0.2


def test_ratings_teach_words_that_no_list_has():
    reviews = [
        {"text": "It is very zorby.", "rating": 1},
        {"text": "It is very blimful.", "rating": 5},
    ] * 20
    lexicon = from_reviews(reviews)
    assert lexicon.get("zorby") < -0.3 < 0.3 < lexicon.get("blimful")
    assert lexicon.entry("zorby").sources["ratings"]["low"] == 20


def test_an_idiom_teaches_nothing_of_its_words():
    reviews = ["Awful. It stopped working. Terrible.", "Great. Lovely."] * 30
    assert "company" not in from_reviews(reviews).entry("working").sources


def test_neutral_words_stay_neutral_among_praise():
    graph = Graph(
        [
            ("red", "lovely", 20, 0),
            ("mauve", "red", 9, 0),
            ("zorby", "lovely", 9, 0),
            ("lovely", "great", 90, 0),
        ]
    )
    lexicon = expand(induce([]), graph)
    assert lexicon.get("red") == 0
    assert abs(lexicon.get("mauve") or 0) < lexicon.get("zorby") / 2


def test_annotations_are_shared_and_can_overturn_the_general_lexicon():
    annotated = [opinion("It is cheap.", "cheap", "negative", "case")] * 3 + [
        opinion("Zorby!", "Zorby", "positive")
    ]
    lexicon = expand(induce(annotated + [opinion("It is cheap.", "cheap", "positive", "price")]))
    assert lexicon.get("cheap") < 0 < lexicon.get("cheap", "price")
    assert lexicon.get("zorby", "case") > 0


def test_one_slip_does_not_make_an_everyday_word_an_opinion():
    annotated = [opinion("This place.", "place", "positive")] + [
        opinion("Great place.", "Great", "positive")
    ] * 9
    assert abs(expand(induce(annotated)).get("place", "room")) <= 0.1


@pytest.mark.parametrize("method", ["combined", "paper"])
def test_a_correction_is_final_and_seeds_its_neighbours(method):
    induced = induce(
        [opinion("It is zorby.", "zorby", "positive"), opinion("good", "good", "positive")],
        method=method,
    )
    corrections = [
        {"term": "Zorby", "orientation": "negative"},
        {"term": "good", "feature": "ROOM", "orientation": 0},
    ]
    lexicon = expand(induced, Graph([("zorby", "blimful", 9, 0)]), corrections=corrections)
    assert (lexicon.get("zorby", "room"), lexicon.get("good", "room")) == (-1, 0)
    assert lexicon.get("blimful", "room") < 0


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("good,rom,1", "3: .*no feature 'rom'. Near ones: room"),
        ("good,,7", "3: .*from -1 to 1"),
        ("bad,,1", "3: .*already"),
    ],
)
def test_bad_corrections_name_their_line(row, message, tmp_path):
    (tmp_path / "c.csv").write_text(f"term,feature,orientation\nbad,,-1\n{row}\n")
    with pytest.raises(FeatlexError, match=f"c.csv:{message}"):
        expand(
            induce([], features={"room": []}),
            corrections=featlex.read_corrections(tmp_path / "c.csv"),
        )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Negative words.txt", "; a comment\nZorby\n"),
        ("vader.txt", "zorby\t-2.0\t0.5\t[-2, -2]\nblim\t1.5\t0.5\t[1, 2]"),
        (
            "swn.txt",
            "# POS\tID\na\t01\t0\t0.75\tzorby#1 blim#2\tgloss\na\t02\t0.25\t0\tzorby#2\tgloss",
        ),
        ("mine.csv", "Term;Orientation\nzorby;-0,5\n"),
    ],
)
def test_other_priors_replace_the_general_lexicon(name, content, tmp_path):
    (tmp_path / name).write_text(content)
    lexicon = expand(induce([]), prior=featlex.read_prior(tmp_path / name))
    assert lexicon.get("zorby") < 0 and "great" not in lexicon


def test_published_priors(shared):
    folder = shared / "data" / "lexicons"
    for paths in (folder.glob("*-words.txt"), folder.glob("Senti*")):
        prior = featlex.read_prior(*paths)
        assert prior.get("awful") < 0 < prior.get("excellent") and len(prior) > 6000


def test_usages_add_up_and_a_lexicon_survives_its_file():
    reviews = distinct_reviews(9)
    halves = count_usage(reviews[:450]) + count_usage(reviews[450:])
    assert halves.counts["friendly", ""] == count_usage(reviews).counts["friendly", ""]
    lexicon = expand(induce([]), usage=halves)
    assert Lexicon.from_bytes(lexicon.to_bytes()).to_bytes() == lexicon.to_bytes()


def test_quality_on_dev_data(shared):
    folder = shared / "data" / "restaurants"
    reviews = list(featlex.read_reviews(folder / "reviews.jsonl.gz"))
    induced = induce(featlex.read_annotations(folder / "few-1.jsonl"))
    usage = count_usage(reviews, features=induced.feature_words)
    lexicon = expand(induced, featlex.mine_graph(reviews, parse="none"), usage=usage)
    assert (
        featlex.evaluate_lexicon(lexicon, featlex.read_annotations(folder / "dev.jsonl"))[
            "balanced_accuracy"
        ]
        > 0.9
    )


def test_signs_by_feature_from_hotel_reviews_alone(shared):
    reviews = islice(featlex.read_reviews(shared / "data" / "hotels" / "reviews.jsonl.gz"), 20_000)
    lexicon = from_reviews(reviews, shared / "cases" / "hotel-features.yml")
    pairs = list(srsly.read_jsonl(shared / "cases" / "hotel-pairs.jsonl"))
    signs = {"positive": 1, "negative": -1}
    assert (
        sum((lexicon.get(p["term"], p["feature"]) or 0) * signs[p["polarity"]] > 0 for p in pairs)
        >= 16
    )


@pytest.mark.parametrize(("features", "passes"), [({"room": []}, 1), (None, 2)])
def test_build_reads_the_reviews_once_and_again_only_to_discover_features(features, passes):
    class Counted:
        taken = 0

        def __iter__(self):
            for text in texts:
                self.taken += 1
                yield text

    load_model()
    texts, reviews = distinct_reviews(3), Counted()
    featlex.build(reviews, features=features, lang="en")
    assert reviews.taken == passes * len(texts)
