"""The findings on the page, as a reader uses them."""

import csv
import random
from functools import partial

import pytest
from helpers import said, silent
from selenium.webdriver import Keys

from spacy_featlex import Entry, Lexicon

LEXICON = Lexicon([Entry("good", None, 0.6)])
VIEWS = "overview problems requests praise changes groups features reviews lexicon"


def dated(count, month, review):
    return [review | {"date": f"2024-{month:02}-10"}] * count


MIC = said("The mic is poor.", "poor", "mic", theme="poor mic", rating=1, model="A")
CASE = said("Fine case.", "Fine", "case", feature="case", polarity="positive", theme="fine case")
CASE |= {"rating": 5, "model": "b"}
TEXTS = [
    *(text for month in range(1, 7) for text in dated(20, month, CASE) + dated(1, month, MIC)),
    *dated(20, 6, MIC),
    *dated(3, 2, said("Awful. No parking.", "Awful", theme="mood", rating=2, model="B")),
    *dated(2, 3, said("😀😀 Odd smell.", "Odd", "smell", feature="other", rating=3, model="B")),
    *(
        dated(1, 4, said(f"Snag {n}.", "Snag", theme=f"snag {n}", rating=4, model="A"))[0]
        for n in range(12)
    ),
]


def test_it_opens_on_the_answer_and_the_counts_add_up(page):
    page.show(LEXICON, TEXTS, title="Headset")
    assert page.visible("h1, #read") == [
        "Headset",
        "163 reviews · Jan 2024 to Jun 2024 · 4.2 ★ on average",
    ]
    assert page.visible(".standings a") == ["38", "2", "3", "120"]
    assert page.visible("#complaint-table tbody tr")[0].startswith(
        "Poor mic sound The mic is poor. 26 16% −3.8 ★"
    )
    assert page.visible("#changes-table td")[1:3] == ["Jun 2024", "21 where 2 would be usual"]
    assert page.visible("#praise-table .wide > a") == ["Fine case"]


def test_every_number_opens_on_as_many_reviews(page):
    page.show(LEXICON, TEXTS, by="model")
    script = """return [...document.querySelectorAll('main a[href^="#reviews"]')]
        .filter((a) => /^\\d+( reviews?)?$/.test(a.textContent))
        .map((a) => [a.hash, a.textContent])"""
    numbers = {}
    for view in "overview", "groups", "features", "reviews?theme=poor+mic", "overview?stars=1-3":
        page.open(f"#{view}")
        numbers |= dict(page.run(script))
    assert len(numbers) > 40
    for address, number in numbers.items():
        page.moves(partial(page.run, "location.hash = arguments[0]", address))
        assert page["#count"].text.split()[0] == number.split()[0], address


def test_reviews_are_whole_and_marked_after_an_emoji(page):
    page.show(LEXICON, TEXTS, "#reviews?feature=other")
    assert page.visible(".reviews p") == ["😀😀 Odd smell."] * 2
    assert page.visible(".reviews li:first-child :is(mark, u)") == ["Odd", "smell"]


def test_search_finds_any_word_with_its_stars(page):
    page.show(LEXICON, TEXTS)
    page.moves(lambda: page["[name=q]"].send_keys("PARK\n"))
    assert page["#count"].text == "3 reviews, 1.8% of 163 · 2.0 ★ on average"
    assert page.visible(".reviews .found") == ["parking"] * 3
    for query in "arking", "(", "no  parking":
        page.moves(
            lambda query=query: (page["[name=q]"].clear(), page["[name=q]"].send_keys(query + "\n"))
        )
        assert page["#count"].text.startswith("3 " if "no" in query else "0 ")


def test_filters_apply_to_every_view_and_keep_the_focus(page):
    page.show(LEXICON, TEXTS, by="model")
    page.choose("group", "A")
    page.choose("to", "May 2024")
    page.choose("stars", "1–2 ★")
    assert page.focus.get_attribute("name") == "stars"
    assert page["#read"].text.startswith("5 of 163 reviews · A")
    assert not page.visible("#changes-table, #praise-table")
    page.follow("Features")
    assert page.visible("#features-table .figure a") == ["5"]
    page.follow("Clear the filters")
    assert page.visible("#features-table .figure a") == ["120", "41", "2"]


def test_groups_are_one_in_any_letter_case_and_sort(page):
    page.show(LEXICON, TEXTS, "#groups", by="model")
    assert page.visible("#groups-table .wide > a") == ["A", "b"]
    page.press("Mean stars")
    page.browser.refresh()
    page.wait(lambda: page.visible("#groups-table .wide > a") == ["b", "A"])
    page.follow("A")
    assert "more complaints of “poor mic” (68% against 0% elsewhere)" in page["main"].text
    page.open("#reviews?theme=poor+mic")
    assert page.visible("#groups-table tbody tr") == [
        "A 26 of 38 68% 53%–81%",
        "b 0 of 125 0% 0%–3%",
    ]


def test_the_keyboard_never_loses_its_place(page):
    page.show(LEXICON, TEXTS)
    page["#complaint-table + .tools button"].send_keys(Keys.ENTER)
    assert page.focus == page["#complaint-table tbody tr:nth-child(11)"]
    page.focus.send_keys(Keys.TAB)
    name = page.focus.text
    page.moves(lambda: page.focus.send_keys(Keys.ENTER))
    assert (page.focus.tag_name, page.focus.text) == ("h2", name)
    page.moves(page.browser.back)
    assert (page.focus.tag_name, page.focus.text) == ("a", name)


def test_tables_download_whole_and_charts_as_images(page):
    texts = [*TEXTS, said("=SUM(A1)", "SUM", theme="=1+1")]
    page.show(LEXICON, texts)
    rows = list(
        csv.reader(page.download("Download CSV", "complaint.csv").decode("utf-8-sig").splitlines())
    )
    assert len(rows) == 15 and rows[1][:3] == ["poor mic", "sound", "26"]
    assert "'=1+1" in [row[0] for row in rows]
    image = page.download("Download image", "volume.png")
    assert image.startswith(b"\x89PNG") and len(image) > 5000


def test_printing_unfolds_everything(page):
    page.show(LEXICON, TEXTS)
    count = "document.querySelectorAll('#complaint-table tbody tr').length"
    page.run(f"addEventListener('beforeprint', () => (window.printed = {count}))")
    page.browser.print_page()
    assert (page.run("return printed"), page.run(f"return {count}")) == (13, 10)


def test_no_ratings_and_no_dates_leave_their_parts_out(page):
    page.show(LEXICON, [said("Poor mic.", "Poor", "mic", theme="poor mic")] * 9)
    assert "★" not in page["body"].text and not page.visible("svg, select")
    assert "no dates" in page["main"].text


def test_with_only_some_texts_the_counts_are_still_of_all(page, monkeypatch):
    monkeypatch.setattr("spacy_featlex.report.page._MOST_BYTES", 0)
    monkeypatch.setattr("spacy_featlex.report.page._LEAST_FOR_TEXTS", 500_000)
    noise = random.Random(0)
    long = [
        silent(rating=4) | {"text": f"Parking {noise.randbytes(600).hex(' ', 8)}"}
        for _ in range(900)
    ]
    page.show(LEXICON, [*long, *[MIC] * 3], "#reviews?q=parking")
    assert page.path.stat().st_size < 1_500_000
    assert "903 reviews" in page["#read"].text and "holds the text of" in page["#read"].text
    assert page.visible("#words-table tbody tr") == ["parking 900 4.0 ★"]
    page.open("#reviews?theme=poor+mic")
    assert len(page.visible(".reviews li")) == 3


@pytest.mark.parametrize("markup", ["</script><s>x</s>", "\"'><s>&amp;{{7}}", "<!--<script><s>"])
def test_markup_stays_text(page, markup):
    texts = [said(f"{markup} mic", markup, "mic", feature=markup, theme=markup, **{markup: markup})]
    page.show(LEXICON, texts, by=markup, title=markup)
    for place in "h1", "#complaint-table .wide a", "q mark", "#groups-table .wide a", "nav":
        assert markup in page.visible(place)[0], place
    for view in VIEWS.split():
        page.open(f"#{view}")
        assert not page.run("return document.querySelector('s')")


def test_nothing_overflows_a_phone(page):
    long = "w" * 150
    texts = [*TEXTS, *[said(long, long, feature=long, theme=long, model=long, rating=2)] * 3]
    page.show(Lexicon([Entry(long, long, 0.9)]), texts, by="model", title=long)
    for view in [*VIEWS.split(), f"reviews?theme={long}", f"term?term={long}", f"?group={long}"]:
        page.open(f"#{view}", width=360)
        assert page["html"].get_property("scrollWidth") <= 360, view
