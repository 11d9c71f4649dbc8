"""Installing us, and adding our pipes, change nothing for anyone else."""

import pytest
import spacy
from helpers import need, python


def test_spacy_alone_sets_no_extension_and_imports_nothing_of_the_package():
    code = """
import sys, spacy
from spacy.tokens import Doc, Token
Doc.set_extension("opinions", default="theirs")
doc = spacy.blank("en")("x")
spacy.util.registry.cli.get_all()
Token.set_extension("orientation", default="theirs")
print(doc._.opinions, doc[0]._.orientation, "spacy_featlex" in sys.modules)
"""
    assert python("-c", code).split() == ["theirs", "theirs", "False"]


def test_a_name_that_is_taken_stays_theirs_and_ours_has_a_prefix():
    code = """
import spacy
spacy.tokens.Token.set_extension("orientation", default="theirs")
nlp = spacy.blank("en")
nlp.add_pipe("featlex_orientation")
print(nlp("good")[0]._.orientation, nlp("good")[0]._.featlex_orientation())
"""
    printed = python("-c", code)
    assert printed.startswith("theirs 0.7") and "use ._.featlex_orientation" in printed


def test_pyyaml_needs_no_libyaml():
    code = """
import yaml
del yaml.CBaseLoader
import spacy
nlp = spacy.blank("en")
nlp.add_pipe("featlex_orientation")
print(nlp("not good")[1]._.orientation())
"""
    assert python("-c", code).strip() == "-0.7"


def test_added_pipes_leave_tokens_parses_and_entities_as_they_were():
    need(spacy.util.is_package("en_core_web_sm"), "en_core_web_sm")
    nlp = spacy.load("en_core_web_sm")
    text = "My ThinkPad and PlayStation from amazon.in are lovely.battery is goodSound too."
    before = nlp(text).to_json()
    for name in "conjunctions", "orientation", "opinions":
        nlp.add_pipe(f"featlex_{name}")
    after = nlp(text).to_json()
    assert before["ents"] and {key: after[key] for key in before} == before


@pytest.mark.parametrize(
    "tokens",
    [
        "lovely . battery",
        "good Sound",
        "great . it",
        "Poor . Do",
        "ThinkPad",
        "PlayStation",
        "iPhone",
        "macOS",
    ]
    + [
        "amazon.in",
        "Node.js",
        "Booking.com",
        "shop.example.co.uk/a.b",
        "me@example.org",
        "manual.pdf",
    ],
)
def test_our_own_tokenizer_parts_sentences_but_not_names(tokens):
    nlp = spacy.blank("en")
    nlp.add_pipe("featlex_opinions", config={"split_glued": True})
    assert [token.text for token in nlp.make_doc(tokens.replace(" ", ""))] == tokens.split()
