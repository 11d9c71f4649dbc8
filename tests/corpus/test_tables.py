import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from spacy_featlex import FeatlexError
from spacy_featlex.corpus import read_table, write_table
from spacy_featlex.corpus.tables.cells import parse_number


@pytest.mark.parametrize(
    ("cell", "number"),
    [("-0,5", -0.5), (" +1 ", 1), ("−.5", -0.5), ("1e-1", 0.1), (3, 3), ("５", 5)]
    + [(cell, None) for cell in ("", None, "nan", "1e999", "1,2,3", "1_0", "high", True)],
)
def test_parse_number(cell, number):
    assert parse_number(cell) == number


def test_a_table_has_lower_case_keys_and_true_lines(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text('My corrections\n\nTerm;ORIENTATION\n"too\nhigh";-0,5\n;\nlow;1\n')
    assert list(read_table(path, required=("term", "orientation"))) == [
        (4, {"term": "too\nhigh", "orientation": "-0,5"}),
        (7, {"term": "low", "orientation": "1"}),
    ]
    with pytest.raises(FeatlexError, match="t.csv:3: no column 'feature'; found term, orientation"):
        list(read_table(path, required=("term", "feature")))


cells = st.text(st.sampled_from("=+-@' \t\r\n\",;|\\aé1_x<&\x01😀"), max_size=8)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
@given(rows=st.lists(st.tuples(cells, cells), max_size=4))
@example(rows=[("=1+1", "'=x"), ("_x000D_", " a"), ("<r>a</r>", "-")])
def test_what_is_written_reads_back_unchanged(tmp_path_factory, suffix, rows):
    path = tmp_path_factory.getbasetemp() / f"round-trip{suffix}"
    write_table(path, ["term", "note", "value"], [(*row, -0.5) for row in rows])
    found = [tuple(row.values()) for _, row in read_table(path, required=("term", "value"))]
    assert found == [(*row, "-0.5") for row in rows]


def test_text_never_becomes_a_formula(tmp_path):
    for name in ("t.csv", "t.xlsx"):
        write_table(tmp_path / name, ["a", "b", "c"], [["=1+1", -1, None]])
    assert (tmp_path / "t.csv").read_text("utf-8-sig") == "a,b,c\n'=1+1,-1,\n"
    row = openpyxl.load_workbook(tmp_path / "t.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in row[:2]] == [("=1+1", "s"), (-1, "n")]


@pytest.mark.parametrize(("name", "message"), [("t.xlsx", "write .csv"), ("t.doc", "must end in")])
def test_a_table_that_cannot_be_written_leaves_nothing(tmp_path, name, message):
    with pytest.raises(FeatlexError, match=message):
        write_table(tmp_path / name, ["text"], [["long " * 10_000]])
    assert not list(tmp_path.iterdir())
