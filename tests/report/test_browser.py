"""The report in headless Chromium, opened from a local file."""

import os
import shutil

import pytest
from helpers import ROOT, need, said, silent
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from spacy_featlex import ClassLexicon, ClassTerm, Entry, Lexicon, write_report

OFFLINE = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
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
TEXTS = [
    *[said("The mic is poor.", "poor", "mic", rating=1, model="A")] * 6,
    *[said("Fine case.", "Fine", "case", feature="case", polarity="positive", rating=5)] * 9,
    *[said("Odd.", "Odd", feature=f"rare {n}", model="B") for n in range(12)],
]


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    need(chromium and driver, "Chromium or ChromeDriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in OFFLINE.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


class Page:
    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    def open(self, width=1100):
        size = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        self.browser.get(self.path.as_uri())

    def show(self, lexicon, texts=(), *, width=1100, **options):
        write_report(lexicon, texts, output=self.path, **options)
        self.open(width)

    def __getitem__(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def visible(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((node) => node.checkVisibility()).map((node) => node.innerText)"""
        return [" ".join(text.split()) for text in self.browser.execute_script(script, selector)]

    def open_all(self):
        self.browser.execute_script(
            "for (const d of document.querySelectorAll('details')) d.open = 1"
        )


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path / "report.html")
    assert browser.get_log("browser") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def test_a_feature_opens_on_phrases_and_a_phrase_on_examples(page):
    page.show(LEXICON, TEXTS)
    assert page.visible(".feature .name")[:2] == ["case", "sound"]
    page["[data-order=negative]"].click()
    assert page.visible(".feature .name")[0] == "sound"
    assert not page.visible(".feature .wording")
    page[".feature summary"].click()
    assert page.visible(".feature .wording") == ["mic is poor"]
    assert page.visible(".feature .stars b") == ["−4.0 ★"]
    page[".feature .phrase summary"].click()
    assert page.visible("blockquote u, blockquote mark") == ["mic", "poor"]
    assert len(page.visible(".feature")) == 12
    page["#features .more"].click()
    assert len(page.visible(".feature")) == 14


def test_bars_are_in_proportion_and_differ_without_colour(page):
    page.show(LEXICON, TEXTS)
    complaint, praise = page[".negative > .bar"], page[".positive > .bar"]
    assert complaint.rect["width"] / praise.rect["width"] == pytest.approx(6 / 9, abs=0.01)
    assert complaint.rect["x"] < praise.rect["x"]
    assert "gradient" in complaint.value_of_css_property("background-image")
    assert praise.value_of_css_property("background-image") == "none"


def test_the_table_searches_sorts_and_filters(page):
    page.show(LEXICON)
    assert len(page.visible("#terms .term")) == 25
    page["#more"].click()
    assert len(page.visible("#terms .term")) == 43
    assert "monday" not in page.visible("#terms .term")
    for first in ("superb", "flimsy"):
        page["#terms th:nth-child(3) button"].click()
        assert page.visible("#terms .term")[0] == first
    page["#search"].send_keys("CHE")
    assert page.visible("#terms .value") == ["−0.40"]
    Select(page["#scope"]).select_by_visible_text("price")
    assert page.visible("#terms .value") == ["+0.50"]
    page["#search"].send_keys("z")
    assert page["#found"].text == "0 of 43 terms"


def test_a_term_shows_its_evidence_and_leads_to_its_neighbours(page):
    page.show(LEXICON, [said("The case feels cheap.", "cheap", "case")])
    assert page.visible("#two-faced tbody tr") == ["cheap −0.40 most things +0.50 price"]
    assert page.visible("#overturned tbody tr") == ["cheap +0.25 −0.40"]
    page["#overturned .term"].click()
    for part in (
        "listed in review words",
        "68 plain uses",
        "4 alike",
        "1 opposed",
        "The case feels cheap.",
    ):
        assert part in page["dialog"].text
    assert "It feels cheap." not in page.path.read_text("utf-8")
    page["dialog .term"].click()
    assert page.visible("dialog h2") == ["flimsy"]
    page["dialog form button"].click()
    assert not page.visible("dialog")


def test_a_paper_lexicon_does_not_fall_back(page):
    entries = [("high", "price", -0.9), ("high", "ceiling", 0.5), ("airy", "ceiling", 0.8)]
    page.show(Lexicon((Entry(*entry) for entry in entries), method="paper"))
    assert page.visible("#terms .term") == ["airy", "high"]
    Select(page["#scope"]).select_by_visible_text("price")
    assert page.visible("#terms .term, #terms .value") == ["high", "−0.90"]


def test_a_class_pipeline_shows_each_class(page, featlex, tmp_path):
    tickets, pipeline = ROOT / "assets" / "tickets.csv", tmp_path / "tickets"
    featlex("terms", tickets, "-o", pipeline)
    featlex("report", pipeline, tickets, "--by", "label", "--jobs", 1, "-o", page.path)
    page.open()
    assert page.visible("#classes h3") == ["billing", "delivery", "technical"]
    assert "invoice" in page.visible(".cards > :first-child .term")
    assert len(page.visible("#compare .point")) == 9
    page["#classes [data-term=invoice]"].click()
    assert page.visible("dialog tbody tr")[0].startswith("billing +")


@pytest.mark.parametrize("markup", ["</script><s>x</s>", "\"'><s>&amp;{{7}}", "<!--<script><s>"])
def test_markup_stays_text(page, markup):
    sources = {markup: {}, "graph": {"neighbours": [[markup, 1, 0]]}}
    lexicon = Lexicon([Entry(markup, markup, 0.5, 1, sources, [markup]), Entry(markup, None, -0.5)])
    texts = [said(f"{markup} mic", markup, "mic", feature=markup, **{markup: markup})]
    page.show(lexicon, texts, by=markup, title=markup)
    page.open_all()
    page["#two-faced .term"].click()
    places = (
        "h1, .feature .name, .wording, blockquote mark, #compare h2, .panel tbody th, "
        "#terms .term, #scope, dialog h2, dialog li, dialog blockquote"
    )
    for place in places.split(", "):
        assert markup in page.visible(place)[0], place
    assert not page.visible("s")

    page.show(ClassLexicon({markup: ClassTerm(markup, {markup: 1})}, {markup: 0.5, "other": 0.5}))
    page["#classes .term"].click()
    for place in ("#classes h3", "#classes .term", "dialog td"):
        assert page.visible(place)[0] == markup
    assert not page.visible("s")


def test_nothing_overflows_a_phone(page):
    long = "w" * 150
    texts = [*TEXTS, *[said(long, long, feature=long, model=long, rating=2)] * 3, silent()]
    page.show(Lexicon([*LEXICON, Entry(long, long, 0.9)]), texts, by="model", width=360)
    page.open_all()
    page["#overturned .term"].click()
    for part in (page["html"], page["dialog"]):
        assert part.get_property("scrollWidth") <= part.get_property("clientWidth")
