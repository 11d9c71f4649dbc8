import json
import pickle
import re

import pytest
import spacy
from helpers import ROOT, python
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from spacy_featlex import (
    ClassLexicon,
    ClassTerm,
    FeatlexError,
    class_pipeline,
    classify,
    cross_validate_classes,
    learn_classes,
    read_reviews,
    score_classes,
)

TICKETS = ROOT / "assets/tickets.csv"
TEXTS = ["Refund my invoice, please!", "", "The parcel hasn't arrived", "app crashes"]


@pytest.fixture(scope="module")
def lexicon():
    return learn_classes(read_reviews(TICKETS, labelled=True))


@pytest.fixture(scope="module")
def nlp(lexicon):
    return class_pipeline(lexicon)


def answers(docs):
    return [(doc.cats, list(doc._.class_terms.items())) for doc in docs]


def test_scores_follow_the_documented_formula():
    terms = {"red": ClassTerm("red", {"a": 2}), "sky": ClassTerm("sky", {"b": 1})}
    doc = class_pipeline(ClassLexicon(terms, {"a": 0.5, "b": 0.5}, {"b": 0.5}))("Red sky, at sea")
    assert doc.cats == {"a": 0.5, "b": 0.5}
    assert doc._.class_terms == {"red": 1.0}


@given(st.lists(st.sampled_from([*TEXTS, " ", "\n", "\xa0", "(", ":)", "$12", "can't", "é"])))
def test_texts_and_docs_get_the_same_verdict(nlp, lexicon, pieces):
    doc = nlp("".join(pieces))
    verdict = next(classify(lexicon, [doc.text, "another"]))
    assert verdict.cats == pytest.approx(doc.cats)
    assert verdict.terms == pytest.approx(doc._.class_terms)


def test_round_trips(nlp, tmp_path):
    expected = answers(map(nlp, TEXTS))
    nlp.to_disk(tmp_path)
    from_bytes = spacy.blank("en")
    from_bytes.add_pipe("featlex_textcat")
    from_bytes.from_bytes(nlp.to_bytes()).initialize()
    for copy in spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp)):
        assert answers(map(copy, TEXTS)) == expected
    data = DocBin(docs=map(nlp, TEXTS), store_user_data=True).to_bytes()
    assert answers(DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab)) == expected


def test_memory_zone_and_two_lexicons(nlp, lexicon):
    other = class_pipeline(ClassLexicon({"app": ClassTerm("app", {"b": 9})}, {"a": 3, "b": 1}))
    fresh = class_pipeline(lexicon)
    with fresh.memory_zone():
        inside = answers(map(fresh, TEXTS))
    assert other("app").cats["b"] > 0.99 and other("").cats == {"a": 0.75, "b": 0.25}
    assert inside == answers(map(fresh, TEXTS)) == answers(map(nlp, TEXTS))


def test_merges_and_slices(nlp):
    doc = nlp(TEXTS[0])
    assert doc[:2].as_doc(copy_user_data=True)._.class_terms is None
    before = dict(doc.cats)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])
    assert nlp(doc).cats == pytest.approx(before)


def test_light_import_then_fork_and_spawn(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    script = f"""
import multiprocessing, sys, spacy
spacy.blank("en")
print("scipy" in sys.modules, "sklearn" in sys.modules)
nlp = spacy.load(sys.argv[1])
for method in sorted({{"fork", "spawn"}} & set(multiprocessing.get_all_start_methods())):
    multiprocessing.set_start_method(method, force=True)
    docs = nlp.pipe({TEXTS!r}, n_process=2, batch_size=1)
    print([list(doc._.class_terms) for doc in docs])
"""
    imported, *runs = python("-c", script, tmp_path).splitlines()
    assert imported == "False False"
    assert set(runs) == {str([list(nlp(text)._.class_terms) for text in TEXTS])}


def test_no_lexicon_says_so(tmp_path):
    empty = spacy.blank("en")
    empty.add_pipe("featlex_textcat")
    empty.to_disk(tmp_path)
    with pytest.raises(FeatlexError, match="has no lexicon"):
        list(spacy.load(tmp_path).pipe(["text"]))


def test_workflow_with_an_edit(featlex, tmp_path):
    data, learned, assembled = tmp_path / "data", tmp_path / "learned", tmp_path / "assembled"
    assert "72 documents" in featlex("holdout", TICKETS, "-o", data)
    plot = tmp_path / "terms.png"
    assert "invoice" in featlex("terms", data / "train.jsonl", "-o", learned, "--plot", plot)
    assert plot.read_bytes().startswith(b"\x89PNG")
    with open(learned / "featlex_textcat/lexicon.jsonl", "a") as file:
        file.write('{"term": "Chargeback", "scores": {"billing": 9}}\n')
    config = ROOT / "configs/textcat.cfg"
    python("-m", "spacy", "assemble", config, assembled, "--paths.lexicon", learned)
    nlp = spacy.load(assembled)
    assert "chargeback" in nlp("a chargeback")._.class_terms
    metrics = spacy.cli.evaluate(str(assembled), data / "test.spacy")
    scores = score_classes(nlp, read_reviews(data / "test.spacy"))
    assert metrics["cats_micro_f"] == pytest.approx(scores.accuracy)
    assert scores.accuracy > 0.6
    assert re.search(
        "Largest class +0.333 +0.333", featlex("evaluate", assembled, data / "test.spacy")
    )


def test_cross_validating_a_file_prints_its_scores(featlex):
    scores = cross_validate_classes(read_reviews(TICKETS, labelled=True), method="paper", folds=3)
    assert f"{scores.accuracy:.3f}" in featlex(
        "evaluate", TICKETS, "--method", "paper", "--folds", 3
    )
    assert "too few documents" in featlex("evaluate", TICKETS, "--folds", 40, code=1)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"text": "hello there", "label": "a"}] * 2, "only one class"),
        ([{"text": "hello there"}], "label"),
    ],
)
def test_bad_labels_write_nothing(featlex, tmp_path, rows, message):
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    assert message in featlex("terms", path, "-o", tmp_path / "out", code=1).split("Error:")[1]
    assert not (tmp_path / "out").exists()


def test_abbreviations_file(featlex, tmp_path):
    table, output = tmp_path / "short.txt", tmp_path / "out"
    command = "terms", TICKETS, "-o", output, "--method", "paper", "--abbreviations", table
    table.write_text("# ours\ninv\tinvoice\n")
    featlex(*command)
    table.write_text("inv invoice\npkg\n")
    assert "short.txt:2" in featlex(*command, code=1)
    assert spacy.load(output)("INV")._.class_terms == {"invoice": 1}
