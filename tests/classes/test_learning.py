import json

import pytest
import spacy
from helpers import ASSETS
from hypothesis import given
from hypothesis import strategies as st

from spacy_featlex import (
    ClassLexicon,
    ClassTerm,
    FeatlexError,
    classify,
    cross_validate_classes,
    learn_classes,
    plot_classes,
    read_reviews,
)

TICKETS = list(read_reviews(ASSETS / "tickets.csv", labelled=True))
METHODS = pytest.mark.parametrize("method", ["combined", "paper"])


def documents(**texts):
    """Each twice, since no term is learned from a single document."""
    return [
        {"text": t + end, "label": c} for c, own in texts.items() for t in own for end in ("", " ,")
    ]


def label_of(lexicon, text):
    return next(classify(lexicon, [text])).label


@METHODS
def test_routes_new_tickets_and_survives_a_file(method, tmp_path):
    lexicon = learn_classes(iter(TICKETS), method=method, max_terms=150)
    assert len(lexicon) <= 150
    assert label_of(lexicon, "Please refund this invoice") == "billing"
    assert label_of(lexicon, "The courier lost my parcel") == "delivery"
    assert label_of(lexicon, "The app shows an error") == "technical"
    lexicon.save(tmp_path / "terms.jsonl")
    assert ClassLexicon.load(tmp_path / "terms.jsonl") == lexicon
    assert list(next(lexicon.rows()))[:5] == ["term", "class", "score", "documents", "F1"]


@METHODS
@pytest.mark.parametrize("text", ["", "  ", "zzzz qqqq", "..."])
def test_no_known_term_gives_the_priors(method, text):
    lexicon = learn_classes(documents(a=["red"], b=["blue", "green", "blue sky"]), method=method)
    assert list(classify(lexicon, [text])) == [("b", {"a": 0.25, "b": 0.75}, {})]
    assert label_of(lexicon, "red") == "a"


def test_paper_preprocessing():
    texts = documents(a=["The PARTIES 2morrow, £5 ... 42 wfh"], b=["dog cat bird fish"])
    lexicon = learn_classes(texts, method="paper", abbreviations={"WFH": "working from home"})
    assert {entry.term for entry in lexicon.top("a")} == {"parties", "tomorrow", "working", "home"}
    assert next(classify(lexicon, ["wfh"])).terms == {"home": 1, "working": 1}


def test_paper_gives_each_class_as_many_terms_and_a_term_one_vote():
    lexicon = learn_classes(TICKETS, method="paper", max_terms=30)
    assert [len(lexicon.top(label, 30)) for label in lexicon.classes] == [10, 10, 10]
    assert label_of(lexicon, "invoice invoice invoice parcel order") == "delivery"


def test_shapes_and_stems_reach_unseen_tokens():
    spam = ["ring 09061701461", "visit www.a.com", "winners", "winning"]
    lexicon = learn_classes(documents(spam=spam, ham=["see you", "at home", "ok", "no", "later"]))
    for text, term in [
        ("08001234567", "<long-number>"),
        ("https://b.org/x", "<link>"),
        ("winner", "winn*"),
    ]:
        verdict = next(classify(lexicon, [text]))
        assert (verdict.label, list(verdict.terms)) == ("spam", [term])
    assert "later" in lexicon and "late*" not in lexicon


@METHODS
@pytest.mark.parametrize(
    ("lang", "good", "bad"),
    [("zh", "优秀", "糟糕"), ("hi", "शानदार", "बेकार"), ("ru", "Радость", "Ужас")],
)
def test_other_scripts(method, lang, good, bad):
    lexicon = learn_classes(documents(good=[good] * 2, bad=[bad] * 2), method=method, lang=lang)
    assert [label_of(lexicon, good), label_of(lexicon, bad)] == ["good", "bad"]


def test_docs_with_cats_teach_the_same_as_texts():
    docs = list(spacy.blank("en").pipe(ticket.text for ticket in TICKETS))
    for doc, ticket in zip(docs, TICKETS, strict=True):
        doc.cats = {ticket.label: 1.0}
    assert learn_classes(docs, method="paper") == learn_classes(TICKETS, method="paper")


def test_batches_do_not_change_the_lexicon(monkeypatch):
    whole = learn_classes(TICKETS, method="paper")
    monkeypatch.setattr("spacy_featlex.classes.counts.BATCH_CHARACTERS", 1000)
    assert learn_classes(TICKETS, method="paper") == whole


@METHODS
@given(rows=st.lists(st.tuples(st.text("ab c1.", max_size=12), st.sampled_from("xyz")), max_size=8))
def test_any_small_corpus_gives_probabilities(method, rows):
    texts = documents(x=["sun"], y=["rain"]) + [{"text": t, "label": c} for t, c in rows]
    lexicon = ClassLexicon.from_bytes(learn_classes(texts, method=method).to_bytes())
    for verdict in classify(lexicon, [row["text"] for row in texts]):
        assert sum(verdict.cats.values()) == pytest.approx(1)
        assert verdict.cats[verdict.label] == max(verdict.cats.values())


@pytest.mark.parametrize(
    ("texts", "options", "message"),
    [
        ([], {}, "no documents"),
        (["just text"], {}, "label"),
        (documents(a=["x", "y"]), {}, "only one class"),
        (documents(a=["..."], b=[","]), {}, "no words"),
        (documents(a=["same"], b=["same"]), {}, "no term tells"),
        ([{"text": "x", "label": f"id{n}"} for n in range(30)], {}, "is this the label column"),
        (TICKETS, {"max_terms": 2}, "3 or more terms"),
        (TICKETS, {"method": "magic"}, "unknown method"),
        (TICKETS, {"lang": "klingon"}, "no language"),
    ],
)
def test_faults_are_named(texts, options, message):
    with pytest.raises(FeatlexError, match=message):
        learn_classes(texts, **options)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"term": "x"}, "no 'scores'"),
        ({"term": "x", "scores": {"c": 1}}, "no class 'c'"),
        ({"term": "x", "scores": {"a": "high"}}, "not a usable number"),
        ({"term": "x", "scores": {"a": 1e99}}, "not a usable number"),
        ({"term": "x y", "scores": {"a": 1}}, "one token"),
        ({"term": "Red", "scores": {"a": 1}}, "twice"),
    ],
)
def test_a_bad_edit_is_found_by_line(record, message):
    data = ClassLexicon({"red": ClassTerm("red", {"a": 1})}, {"a": 0.5, "b": 0.5}).to_bytes()
    with pytest.raises(FeatlexError, match=f"terms.jsonl:3: .*{message}"):
        ClassLexicon.from_bytes(data + json.dumps(record).encode(), "terms.jsonl")


def test_plot_has_a_panel_of_top_terms_for_each_class(tmp_path):
    lexicon = learn_classes(documents(**{"$a_$": ["red red", "red rose"], "b": ["sky", "sea"]}))
    figure = plot_classes(lexicon, tmp_path / "terms.svg")
    assert [axes.get_title() for axes in figure.axes] == ["$a_$", "b"]
    assert [label.get_text() for label in figure.axes[0].get_yticklabels()] == ["red", "rose"]
    assert "<svg" in (tmp_path / "terms.svg").read_text()


def test_grouped_folds_do_not_leak():
    # Each author has one word of their own, which says nothing about any other author.
    texts = [
        {"text": word, "label": "ab"[n % 2], "author": word}
        for n, word in enumerate(["ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen"])
        for _ in range(6)
    ]
    assert cross_validate_classes(texts, folds=4).accuracy == 1
    grouped = cross_validate_classes(texts, folds=4, group="author")
    assert grouped.accuracy <= 0.5
    assert (grouped.largest_class_accuracy, grouped.classes["a"]["documents"]) == (0.5, 24)
    with pytest.raises(FeatlexError, match="no column 'writer'"):
        cross_validate_classes(texts, group="writer")


def test_sms_spam_target(shared):
    messages = read_reviews(shared / "data/labelled/SMSSpamCollection", labelled=True)
    scores = cross_validate_classes(messages, max_terms=1000)
    assert sum(row["documents"] for row in scores.classes.values()) == 5574
    assert scores.accuracy >= 0.987 and scores.balanced_accuracy >= 0.964


def test_paper_reviews_target(shared):
    papers = json.loads((shared / "data/labelled/paper-reviews.json").read_bytes())["paper"]
    reviews = [
        {"text": review["text"], "label": paper["preliminary_decision"]}
        for paper in papers
        if paper["preliminary_decision"] in ("accept", "reject")
        for review in paper["review"]
    ]
    scores = cross_validate_classes(reviews, lang="es")
    assert scores.accuracy >= 0.79 and scores.balanced_accuracy >= 0.75
