"""The components in everything that spaCy lets people do with a pipeline or a Doc."""

import json
import pickle
import subprocess
import sys

import pytest
import spacy
from helpers import load_model
from spacy.tokens import Doc, DocBin

from spacy_featlex import Entry, Lexicon

TEXT = "The price is high. The New York staff were friendly and not rude, but the bed was too soft."
COMPONENTS = ("featlex_conjunctions", "featlex_orientation", "featlex_opinions")
LEXICON = Lexicon(
    [Entry("high", "price", -0.8), Entry("friendly", None, 0.7), Entry("rude", None, -0.7)],
    features={"price": ["price"], "people": ["staff"]},
)


def with_components(nlp):
    for name in COMPONENTS:
        nlp.add_pipe(name)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    nlp = with_components(load_model())
    nlp.get_pipe("featlex_orientation").load_lexicon(LEXICON)
    return nlp


def answers(doc):
    return {
        "tokens": [[t._.orientation("price"), t._.orientations] for t in doc],
        "terms": [span.text for span in doc.spans["featlex_terms"]],
        "conjunctions": [[c.left.text, c.right.text, c.direct] for c in doc._.conjunctions],
        "opinions": [list(map(str, opinion)) for opinion in doc._.opinions],
    }


@pytest.fixture(scope="module")
def expected(nlp):
    found = answers(nlp(TEXT))
    assert found["conjunctions"] == [["friendly", "rude", False]]
    assert [opinion[0] for opinion in found["opinions"]] == ["price", "people", "people", "bed"]
    return found


def run_python(code, *args, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(code)
    done = subprocess.run([sys.executable, script, *args], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_to_disk(nlp, expected, tmp_path):
    nlp.to_disk(tmp_path)
    assert answers(spacy.load(tmp_path)(TEXT)) == expected


def test_to_bytes(nlp, expected):
    assert answers(with_components(load_model()).from_bytes(nlp.to_bytes())(TEXT)) == expected


def test_pickle(nlp, expected):
    assert answers(pickle.loads(pickle.dumps(nlp))(TEXT)) == expected


def test_docbin_in_another_process_with_no_pipeline(nlp, expected, tmp_path):
    DocBin(docs=[nlp(TEXT)], store_user_data=True).to_disk(tmp_path / "docs.spacy")
    code = """
import json, sys, spacy, spacy_featlex
(doc,) = spacy.tokens.DocBin().from_disk(sys.argv[1]).get_docs(spacy.blank("en").vocab)
heavy = [name for name in ("scipy", "sklearn", "matplotlib") if name in sys.modules]
tokens = [[t._.orientation("price"), t._.orientations] for t in doc]
print(json.dumps([tokens, [list(map(str, o)) for o in doc._.opinions], heavy]))
"""
    found = run_python(code, tmp_path / "docs.spacy", tmp_path=tmp_path)
    assert found == [expected["tokens"], expected["opinions"], []]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes(nlp, expected, method, tmp_path):
    nlp.to_disk(tmp_path / "nlp")
    code = """
import json, multiprocessing, sys, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    docs = spacy.load(sys.argv[2]).pipe([sys.argv[3]] * 4, n_process=2, batch_size=1)
    print(json.dumps([[list(map(str, o)) for o in doc._.opinions] for doc in docs]))
"""
    assert (
        run_python(code, method, tmp_path / "nlp", TEXT, tmp_path=tmp_path)
        == [expected["opinions"]] * 4
    )


def test_first_use_inside_a_memory_zone(expected):
    nlp = with_components(load_model())
    nlp.get_pipe("featlex_orientation").load_lexicon(LEXICON)
    for _ in range(2):
        with nlp.memory_zone():
            assert answers(nlp(TEXT)) == expected
    assert answers(nlp(TEXT)) == expected


@pytest.mark.parametrize("text", ["", " ", "\n\n", "?", "-", "not"])
def test_empty_docs(nlp, text):
    doc = nlp(text)
    assert (doc._.conjunctions, doc._.opinions, doc[:]._.orientations) == ([], [], {})


def test_two_lexicons_in_one_process():
    docs = []
    for value in (0.5, -0.5):
        nlp = spacy.blank("en")
        nlp.add_pipe("featlex_orientation").load_lexicon(Lexicon([Entry("cheap", None, value)]))
        docs.append(nlp("cheap"))
    assert [doc[0]._.orientation() for doc in docs] == [0.5, -0.5]


def test_initialize_loads_from_the_config_and_otherwise_keeps_what_is_there(tmp_path):
    LEXICON.save(tmp_path / "lexicon.jsonl")
    nlp = spacy.blank("en")
    nlp.add_pipe("featlex_orientation")
    settings = nlp.config["initialize"]["components"]
    settings["featlex_orientation"] = {"lexicon": str(tmp_path / "lexicon.jsonl")}
    nlp.initialize()
    settings.clear()
    nlp.initialize()
    assert nlp("high")[0]._.orientation("price") == -0.8


def test_values_survive_a_merge(nlp, expected):
    doc = nlp(TEXT)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[6:8])
        retokenizer.merge(doc[12:14])
    values = {token.text: token._.orientation() for token in doc}
    assert (values["New York"], values["friendly"], values["not rude"]) == (None, 0.7, 0.7)
    assert [o.polarity for o in doc._.opinions] == [o[4] for o in expected["opinions"]]
    (restored,) = DocBin(docs=[doc], store_user_data=True).get_docs(nlp.vocab)
    for each in (doc, restored):
        assert [span.text for span in each.spans["featlex_terms"]] == [
            "high",
            "friendly",
            "not rude",
        ]
        assert each.spans["featlex_opinions"][-1].text == "too soft"


@pytest.mark.filterwarnings(r"ignore:\[W101\]")
def test_joined_and_cut_docs_have_no_values_until_they_are_run_again(nlp):
    for doc in (
        Doc.from_docs([nlp("Not rude."), nlp(TEXT)]),
        nlp(TEXT)[5:15].as_doc(copy_user_data=True),
    ):
        assert {token._.orientation() for token in doc} == {None}
        assert doc._.opinions == doc._.conjunctions == []
        assert 0.7 in {token._.orientation() for token in nlp.get_pipe("featlex_orientation")(doc)}
