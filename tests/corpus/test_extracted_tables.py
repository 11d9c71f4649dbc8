"""What `extract` writes reads back whole."""

import csv

import openpyxl
import pytest
from helpers import general_pipeline

import spacy_featlex as fl
from spacy_featlex.corpus import read_table, write_table


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory):
    general_pipeline().to_disk(folder := tmp_path_factory.mktemp("general"))
    return folder


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
@pytest.mark.parametrize(
    ("column", "options"), [("score", []), ("mood", ["--rating-column", "mood"])]
)
def test_what_extract_writes_reads_back_with_its_ratings(
    featlex, pipeline, tmp_path, suffix, column, options
):
    (tmp_path / "r.csv").write_text(f"text,{column}\nGreat bed. Awful tea.,4\nWe came.,10\n")
    featlex("extract", pipeline, tmp_path / "r.csv", *options, "-o", tmp_path / f"out{suffix}")
    found = fl.read_annotations(tmp_path / f"out{suffix}")
    assert [(t.text, t.rating, len(t.opinions)) for t in found] == [
        ("Great bed. Awful tea.", 2, 2),
        ("We came.", 5, 0),
    ]


def test_a_table_has_each_text_once_and_survives_sorting_and_deleting(featlex, pipeline, tmp_path):
    texts = ["Great bed. Awful tea. Rude staff.", "We came.", "Lovely view. Dirty floor."]
    (tmp_path / "r.txt").write_text("\n".join(texts))
    featlex("extract", pipeline, tmp_path / "r.txt", "-o", path := tmp_path / "out.csv")
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())
    assert [row[1] for row in rows if row[1]] == texts
    assert len(rows) == len(fl.opinion_rows(fl.extract(pipeline, texts))) == 6

    def targets(rows):
        write_table(path, header, rows, force=True)
        return {
            t.id: sorted(t.quote(o.target) for o in t.opinions) for t in fl.read_annotations(path)
        }

    assert targets(sorted(rows, key=lambda row: row[3])) == {
        "1": ["bed", "staff", "tea"],
        "2": [],
        "3": ["floor", "view"],
    }
    assert targets(rows[1:])["1"] == ["staff", "tea"]


def test_carried_numbers_stay_numbers_and_nothing_runs(tmp_path):
    cells = ["-0.1276", "4.10", "007", "\t=1+1", " @x", "+44 20"]
    for name in "t.csv", "t.xlsx":
        write_table(tmp_path / name, ["term", *"abcde"], [cells])
        assert [list(row.values()) for _, row in read_table(tmp_path / name, ["term"])] == [cells]
    assert list(csv.reader((tmp_path / "t.csv").read_text().splitlines()))[1] == [
        *cells[:3],
        *(f"'{c}" for c in cells[3:]),
    ]
    row = openpyxl.load_workbook(tmp_path / "t.xlsx").active[2]
    assert [cell.data_type for cell in row] == list("nnssss") and row[0].value == -0.1276


def test_an_extracted_table_is_also_a_file_of_reviews(featlex, pipeline, tmp_path):
    rows = "The bed was soft and the lift was slow.,8,4\nRude staff and a dirty pool.,2,1\n"
    (tmp_path / "r.csv").write_text(f"review,overall rating,value rating\n{rows}")
    featlex("extract", pipeline, tmp_path / "r.csv", "-o", tmp_path / "out.csv")
    before, after = (
        [(review.text, review.rating) for review in fl.read_reviews(tmp_path / name)]
        for name in ("r.csv", "out.csv")
    )
    assert before == after and [rating for _, rating in after] == [4, 1]
