"""The lexicons on the page."""

import pytest
from helpers import ROOT, said
from selenium.webdriver.support.select import Select

from spacy_featlex import ClassLexicon, ClassTerm, Entry, Lexicon

CHEAP = {
    "prior": {"value": 0.25, "weight": 0.6, "name": "review words"},
    "graph": {"value": -0.5, "weight": 1, "neighbours": [["flimsy", 4, 1]]},
    "company": {"value": -0.4, "weight": 1, "seen": 68, "negated": 8},
}
LEXICON = Lexicon(
    [
        Entry("cheap", None, -0.4, 0.6, CHEAP, ["It feels cheap."]),
        Entry("cheap", "price", 0.5),
        Entry("flimsy", None, -0.7),
        Entry("superb", None, 0.9),
        Entry("monday", None, 0.05),
        *(Entry(f"word{n}", None, 0.3) for n in range(40)),
    ]
)
TERMS = "#terms-table .wide a"


def test_the_table_searches_sorts_and_filters(page):
    page.show(LEXICON)
    assert page.visible("nav a") == ["Lexicon"] and len(page.visible(TERMS)) == 25
    page.press("Show all 43")
    assert len(page.visible(TERMS)) == 43 and "monday" not in page.visible(TERMS)
    for first in ("superb", "flimsy"):
        page.press("Value")
        assert page.visible(TERMS)[0] == first
    page["[name=find]"].send_keys("CHE")
    assert page.visible("#terms-table .value") == ["−0.40"]
    Select(page["[name=scope]"]).select_by_visible_text("price")
    assert page.visible("#terms-table .value") == ["+0.50"]
    page["[name=find]"].send_keys("z")
    assert page["#found"].text == "0 of 43 terms"


def test_a_term_shows_its_evidence_and_leads_to_its_neighbours(page):
    page.show(LEXICON, [said("The case feels cheap.", "cheap", "case")], "#lexicon")
    assert page.visible("#two-faced-table tbody tr") == ["cheap −0.40 most things +0.50 price"]
    assert page.visible("#overturned-table tbody tr") == ["cheap +0.25 −0.40"]
    page.follow("cheap")
    for part in "listed in review words", "68 plain uses", "4 alike", "The case feels cheap.":
        assert part in page["main"].text
    page.follow("flimsy")
    assert page.focus.text == "flimsy"
    page.moves(page.browser.back)
    assert page.visible("h2") == ["cheap"]


def test_a_paper_lexicon_does_not_fall_back(page):
    entries = [("high", "price", -0.9), ("high", "ceiling", 0.5), ("airy", "ceiling", 0.8)]
    page.show(Lexicon((Entry(*entry) for entry in entries), method="paper"))
    assert page.visible(TERMS) == ["airy", "high"]
    Select(page["[name=scope]"]).select_by_visible_text("price")
    assert page.visible(f"{TERMS}, #terms-table .value") == ["high", "−0.90"]


def test_a_class_pipeline_shows_each_class(page, featlex, tmp_path):
    tickets, pipeline = ROOT / "assets" / "tickets.csv", tmp_path / "tickets"
    featlex("terms", tickets, "-o", pipeline)
    featlex("report", pipeline, tickets, "--by", "label", "--jobs", 1, "-o", page.path)
    page.open()
    assert page.visible(".cards h3") == ["billing", "delivery", "technical"]
    assert page.visible("#groups-table .count a") == ["Billing", "Delivery", "Technical"]
    page.follow("invoice", ".cards > :first-child")
    assert page.visible("tbody tr")[0].startswith("billing +")


@pytest.mark.parametrize("markup", ["</script><s>x</s>", "\"'><s>&amp;{{7}}"])
def test_markup_stays_text(page, markup):
    sources = {markup: {}, "graph": {"neighbours": [[markup, 1, 0]]}}
    page.show(Lexicon([Entry(markup, markup, 0.5, 1, sources), Entry(markup, None, -0.5)]))
    page.follow(markup)
    assert all(markup in page.visible(place)[-1] for place in ("h2", "tbody", "li"))
    page.show(ClassLexicon({markup: ClassTerm(markup, {markup: 1})}, {markup: 0.5, "other": 0.5}))
    page.follow(markup)
    assert page.visible("h2, td")[:2] == [markup] * 2 and not page.visible("s")
