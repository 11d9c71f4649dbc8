"""Rules that users add, and languages that they define."""

import json
import pickle

import pytest
import spacy
from language_helpers import FRENCH, blank, conjunctions, parsed, sign, write_lines
from spacy.util import load_config_from_str, load_model_from_config

import spacy_featlex as fl
from spacy_featlex import FeatlexError, Lexicon

# Its "$" is also the mark of a variable in spaCy's config files.
SIBLINGS = [
    {"RIGHT_ID": "left", "RIGHT_ATTRS": {"DEP": "amod"}},
    {"LEFT_ID": "left", "REL_OP": "$++", "RIGHT_ID": "right", "RIGHT_ATTRS": {"DEP": "amod"}},
]


@pytest.mark.parametrize(
    "call",
    [
        lambda: spacy.blank("fr").add_pipe("featlex_conjunctions"),
        lambda: spacy.blank("fr").add_pipe("featlex_orientation"),
        lambda: fl.build(["Bien"], lang="fr"),
        lambda: fl.induce([], lang="fr"),
        lambda: fl.mine_graph(["Bien"], lang="fr"),
        lambda: fl.count_usage(["Bien"], lang="fr"),
        lambda: fl.expand(Lexicon(lang="fr")),
        lambda: fl.evaluate_lexicon(Lexicon(lang="fr"), []),
        lambda: fl.learning_curve([], lang="fr"),
        lambda: fl.discover_features(["Bien"], spacy.blank("fr")),
    ],
)
def test_a_language_without_rules_is_refused(call):
    with pytest.raises(FeatlexError, match="no rules for French \\(fr\\), only for de, en, es"):
        call()


@pytest.mark.parametrize("command", ["build --reviews", "graph", "induce", "evaluate"])
def test_commands_refuse_a_language_without_rules(featlex, tmp_path, command):
    opinion = {"feature": "lit", "polarity": "positive", "words": "propre"}
    file = write_lines(tmp_path / "a.jsonl", [{"text": "Un lit propre", "opinions": [opinion]}])
    output = [] if command == "evaluate" else ["-o", tmp_path / "out.jsonl"]
    said = featlex(*command.split(), file, "--lang", "fr", *output, code=1)
    assert "no rules for French (fr)" in said
    assert not (tmp_path / "out.jsonl").exists()


def test_added_rules_stay_with_their_pipeline():
    extended = blank("de", rules={"negators": ["nit"], "adjectives": {"0.7": ["gschmackig"]}})
    assert sign(extended, "nit [gut]") == sign(extended, "nicht [gschmackiges]") == -1
    assert sign(blank("de"), "nit [gut]") == 1


def test_a_users_language_survives_saving_and_pickling(tmp_path):
    nlp = blank("fr", rules=FRENCH | {"conjunction_patterns": [SIBLINGS], "term_tags": "ADJ"})
    nlp.to_disk(tmp_path)
    for copy in nlp, spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp)):
        assert sign(copy, "pas [agreables]") == sign(copy, "[bruyante]") == -1
        doc = parsed(copy, "lit/NOUN/ROOT/0 dur/ADJ/amod/0 et/CCONJ/cc/3 étroit/ADJ/amod/0")
        assert conjunctions(doc) == [("dur", "étroit", True)]


@spacy.registry.misc("tests.french_rules.v1")
def french_rules():
    return FRENCH


@pytest.mark.parametrize(
    "section",
    ['@misc = "tests.french_rules.v1"', 'negators = ["pas"]\nadjectives = {"0.7": ["propre"]}'],
)
def test_rules_from_a_config_file(tmp_path, section):
    config = load_config_from_str(
        '[nlp]\nlang = "fr"\npipeline = ["featlex_orientation"]\n[components]\n'
        '[components.featlex_orientation]\nfactory = "featlex_orientation"\n'
        f"[components.featlex_orientation.rules]\n{section}"
    )
    load_model_from_config(config, auto_fill=True).to_disk(tmp_path)
    assert sign(spacy.load(tmp_path), "pas [propre]") == -1


def test_rules_from_the_command_line_are_saved_in_the_build(featlex, tmp_path):
    rules = tmp_path / "fr.yml"
    rules.write_text(json.dumps(FRENCH | {"conjunction_patterns": [SIBLINGS]}))
    reviews = write_lines(tmp_path / "reviews.jsonl", [{"text": "Propre mais bruyante."}])
    options = "--lang", "fr", "--rules", rules, "--model", "blank", "--jobs", 1
    featlex("build", "--reviews", reviews, *options, "-o", tmp_path / "fr")
    rules.unlink()
    assert sign(spacy.load(tmp_path / "fr"), "jamais [bruyante]") == 1
    assert "bruyant" in featlex("explain", tmp_path / "fr", "bruyantes")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"negaters": ["nit"]}, "no key 'negaters'. Near ones: negators"),
        ({"adjectives": ["fesch"]}, "'adjectives' must be a table"),
        ({"adjectives": {"0.7": 3}}, "'0.7' in the rule 'adjectives' must be a list of words"),
        ({"plain_letters": {"é": ["e"]}}, "'é' in the rule 'plain_letters' must be text"),
        ({"agreement": "e"}, "must have the form ending>base ending"),
        ({"inflections": {"other": "s"}}, "must have the form ending>base ending"),
        ({"conjunction_patterns": [SIBLINGS[:1]]}, "nodes `left` and `right`"),
    ],
)
def test_faulty_rules_are_named(rules, message):
    with pytest.raises(FeatlexError, match=message):
        blank("de", rules=rules)
