import pytest
import spacy
import srsly
from helpers import general_pipeline, load_model, written
from spacy.tokens import Span
from spacy.training import Example

import spacy_featlex as featlex
from spacy_featlex import FeatlexError


@pytest.fixture(scope="module")
def nlp():
    return general_pipeline(split_glued=True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The handle and the lid are flimsy.", "-handle -lid"),
        ("Great coffee and stale pastries.", "+coffee -pastries"),
        ("The curry was delicious but the rice was awful.", "+curry -rice"),
        ("The jacket is not only stylish but comfortable.", "+jacket"),
        ("I love it.", "+(general)"),
        ("It is overpriced.", "-(price)"),
        ("We were disappointed with the pillows.", "-pillows"),
        ("The battery life is excellent.", "+battery life"),
        ("Is the blender reliable?", ""),
        ("If the motor is noisy, call the shop.", ""),
        ("THE ZIPPER IS TERRIBLE", "-zipper"),
        ("The strap isn’t comfortable 👎", "-strap"),
        ("the hinge is n ' t sturdy .", "-hinge"),
        ("The fan stopped working on Monday.", "-fan"),
        ("The wire breaks easily.", "-wire"),
        ("The picture is superb.remote is useless", "+picture -remote"),
        ("Camera 9/10, speaker 2 out of 10.", "+camera -speaker"),
        ("Ordered on 1/5/2020.", ""),
        ("My previous vacuum had a dreadful hose, but this one has a sturdy nozzle.", "+nozzle"),
        ("Other phones have a better camera than this one.", "-camera"),
        ("People said the pizza was amazing.", ""),
        ("I was looking for a comfortable chair.", ""),
        ("Pros: weight, grip\nCons: charger", "+weight +grip -charger"),
        ("The charge lasts only two hours.", "-charge"),
        ("The tent lacks a vent.", "-vent"),
        ("The pump was excellent at first, but now it leaks.", "-pump"),
        ("There is not enough space.", "-space"),
        ("There are too many adverts.", "-adverts"),
        ("The road noise is awful.", "-noise"),
        ("The Wi-Fi is great.", "+wi-fi"),
        ("The case is awesome .Speaker is also superb.", "+case +speaker"),
        ("It has poor reliability.", "-reliability"),
        ("Waterproof and durable: no.", "-(general)"),
        ("Good grip: not really.", "-grip"),
        ("Good grip... not really.", "-grip"),
        ("Good grip: nope, it slips.", "-grip"),
        ("The staff did not waste our time.", "+staff"),
        ("Shipping took a long time.", "-shipping"),
        ("Cons: Small room", "-room"),
        ("Comfortable straps? No.", "-straps"),
        ("The washer vibrates too much.", "-washer"),
        ("The washer does not vibrate too much.", ""),
        ("I love the washer too much.", "+washer"),
        ("The boot time is long.", "-boot time"),
        ("The talk time is long and the queue was not long.", "+talk time +queue"),
        ("The remote doesn`t work", "-remote"),
        ("The sofa isn´t comfortable.", "-sofa"),
        ("Easily scratchable lid", "-lid"),
        ("The sofa doesn't look like good quality.", "-quality"),
        ("Don't waste your money with this gym", "-gym"),
        ("It adds almost no weight.", "+weight"),
        ("Full HD screen", ""),
        ("The waiter was rude, the soup stale.", "-waiter -soup"),
        (
            "Pros: The ceilings are high.\nCons: The lift takes ages. The van is big.",
            "+ceilings -lift -van",
        ),
        ("Cons: nothing, the food was great", "+food"),
    ],
)
def test_patterns(nlp, text, expected):
    assert written(nlp(text)) == expected


def test_shared_cases(nlp, shared):
    cases = list(srsly.read_jsonl(shared / "cases" / "opinions.jsonl"))
    found = [
        {(str(o.target).lower(), o.polarity) for o in nlp(c["text"])._.opinions} for c in cases
    ]
    assert sum(
        f == set(c["targets"].items()) for f, c in zip(found, cases, strict=True)
    ) >= 0.9 * len(cases)


def test_an_opinions_parts(nlp):
    (opinion,) = nlp("We arrived. The courier wasn't friendly.")._.opinions
    assert list(map(str, opinion[:5])) == [
        "delivery",
        "courier",
        "wasn't friendly",
        "The courier wasn't friendly.",
        "negative",
    ]
    assert opinion.score == opinion.words._.orientation("delivery")


def test_addresses_stay_whole(nlp):
    assert [t.text for t in nlp("See shop.example.com or me@example.org")][1::2] == [
        "shop.example.com",
        "me@example.org",
    ]


def test_the_users_features_and_ignore_list():
    nlp = general_pipeline()
    features = {"Sleep": ["bed", "pillow"], "money": ["price"], "ignore": ["weather"]}
    nlp.get_pipe("featlex_orientation").load_lexicon(
        featlex.expand(featlex.induce([], features=features))
    )
    doc = nlp("Great pillows. The weather was awful. The lifts were dirty. It was overpriced.")
    assert [o.feature for o in doc._.opinions] == ["sleep", "lift", "money"]


def test_the_polarity_of_ones_own_target(nlp):
    doc = nlp("The chicken soup was tasty but the bread was stale. We left on Monday.")
    assert [doc[a:b]._.target_polarity() for a, b in [(1, 3), (1, 2), (7, 8), (14, 15)]] == [
        "positive",
        "positive",
        "negative",
        None,
    ]


def test_displacy_shows_polarity_in_colour(nlp):
    html = spacy.displacy.render(
        nlp("Great soup, awful bread."), "span", options=featlex.DISPLACY_OPTIONS
    )
    assert all(featlex.DISPLACY_OPTIONS["colors"][p] in html for p in ("positive", "negative"))


def test_the_scorer(nlp):
    gold = nlp.make_doc("Great soup, awful bread.")
    gold.spans["featlex_opinions"] = [Span(gold, 0, 1, "positive")]
    scores = nlp.evaluate([Example(nlp.make_doc(gold.text), gold)])
    assert (scores["spans_featlex_opinions_p"], scores["spans_featlex_opinions_r"]) == (0.5, 1)


def test_what_is_missing_is_named():
    blank, lacking, backwards = spacy.blank("en"), load_model(), load_model()
    blank.add_pipe("featlex_orientation")
    for nlp in (blank, lacking, backwards):
        nlp.add_pipe("featlex_opinions")
    backwards.add_pipe("featlex_orientation")
    for nlp, message in [
        (blank, "download en_core_web_sm"),
        (lacking, "featlex_orientation"),
        (backwards, "wrong order"),
    ]:
        with pytest.raises(FeatlexError, match=message):
            nlp("Great soup.")


def test_rows_and_summary_count_reviews(nlp):
    docs = list(nlp.pipe(["Great soup. Lovely soup. Awful bread.", "Awful soup.", "We ate."]))
    assert [(row["id"], row["target"], row["words"]) for row in featlex.opinion_rows(docs)][2:] == [
        ("1", "bread", "Awful"),
        ("2", "soup", "Awful"),
        ("3", None, None),
    ]
    soup = featlex.summarize(docs)[0]
    assert [soup[key] for key in ("feature", "reviews", "out_of", "positive", "negative")] == [
        "soup",
        2,
        3,
        1,
        1,
    ]


def test_offsets_hold_in_a_very_long_review(nlp):
    (text,) = featlex.extract(nlp, ["We ate. " * 3000 + "Great soup."])
    assert [text.text[slice(*o.target)] for o in text.opinions] == ["soup"]


def test_discovery_merges_variants_and_finds_the_product(nlp):
    reviews = [
        "The sound is great.",
        "Poor audio.",
        "The sound quality is superb.",
        "I love this kettle.",
    ] * 4
    assert featlex.discover_features(reviews, nlp) == {
        "audio": ["audio", "sound", "sound quality"],
        "general": ["kettle"],
    }


def test_annotations_teach_features_boundaries_and_implicit_targets(nlp, tmp_path):
    annotated = []
    for word, polarity in [
        ("good", "positive"),
        ("bad", "negative"),
        ("nice", "positive"),
        ("poor", "negative"),
    ]:
        for target, feature in [("lamp", "lighting"), ("sofa", "seating"), ("stool", "seating")]:
            said = {
                "feature": feature,
                "polarity": polarity,
                "words": f"really {word}",
                "target": target,
            }
            annotated.append({"text": f"The {target} is really {word}.", "opinions": [said]})
        said = {"feature": "value", "polarity": "negative", "words": "overpriced", "target": None}
        annotated.append({"text": "It is overpriced.", "opinions": [said]})
    featlex.build(annotated=annotated, encoder="none").save(tmp_path / "nlp")
    doc = spacy.load(tmp_path / "nlp")("The stool is really awful. They are overpriced.")
    assert [(o.feature, str(o.target), str(o.words), o.polarity) for o in doc._.opinions] == [
        ("seating", "stool", "really awful", "negative"),
        ("value", "None", "overpriced", "negative"),
    ]
    corrected = featlex.build(
        annotated=annotated,
        encoder="none",
        corrections=[{"term": "awful", "orientation": 0}, {"term": "bad", "orientation": 1}],
    )
    assert written(corrected.nlp("The stool is really awful. The lamp is really bad.")) == "+lamp"


def test_one_annotation_leaves_the_patterns_to_it(nlp):
    said = {"feature": "seating", "polarity": "positive", "words": "comfortable", "target": "seats"}
    built = featlex.build(
        annotated=[{"text": "The seats are comfortable.", "opinions": [said]}], encoder="none"
    )
    doc = built.nlp("The seats are awful. The engine is superb.")
    assert [opinion.feature for opinion in doc._.opinions] == ["seating", "engine"]


@pytest.mark.parametrize("encoder", ["none", "auto"])
def test_fifty_annotations_on_dev_data(nlp, shared, encoder):
    folder = shared / "data" / "corpora" / "asqp" / "rest16"
    built = featlex.build(
        annotated=featlex.read_annotations(folder / "few-50.txt"), encoder=encoder
    )
    gold = featlex.read_annotations(folder / "dev.txt")
    assert (
        featlex.opinion_scores(gold, featlex.extract(built.nlp, [t.text for t in gold]))[
            "quadruple_f1"
        ]
        > 0.3
    )
