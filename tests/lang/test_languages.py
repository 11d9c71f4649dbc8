import json
import pickle

import pytest
import spacy
from helpers import load_model, need
from spacy.tokens import Doc
from spacy.util import load_config_from_str, load_model_from_config

import spacy_featlex as fl
from spacy_featlex import FeatlexError, Lexicon

COMPONENTS = ("featlex_conjunctions", "featlex_orientation", "featlex_opinions")
FRENCH = {
    "negators": "pas, jamais",
    "additive": "et",
    "contrastive": "mais",
    "agreement": "e>, s>, es>",
    "plain_letters": {"é": "e"},
    "adjectives": {"0.7": "propre, agréable", "-0.7": "bruyant"},
}
# Its "$" is also the mark of a variable in spaCy's config files.
SIBLINGS = [
    {"RIGHT_ID": "left", "RIGHT_ATTRS": {"DEP": "amod"}},
    {"LEFT_ID": "left", "REL_OP": "$++", "RIGHT_ID": "right", "RIGHT_ATTRS": {"DEP": "amod"}},
]


def with_components(nlp, names=COMPONENTS, **config):
    for name in names:
        nlp.add_pipe(name, config=config)
    return nlp


def blank(lang, **config):
    return with_components(spacy.blank(lang), COMPONENTS[:2], **config)


@pytest.fixture(scope="module")
def german():
    return with_components(load_model("de_core_news_sm"))


@pytest.fixture(scope="module")
def spanish():
    return with_components(spacy.blank("es"))


@pytest.fixture(scope="module")
def blanks():
    return {lang: blank(lang) for lang in ("de", "es")}


def parsed(nlp, annotated):
    """Run the pipeline on a parse written as word/POS/label/head."""
    words, pos, deps, heads = zip(*(token.split("/") for token in annotated.split()), strict=True)
    return nlp(
        Doc(nlp.vocab, list(words), pos=list(pos), deps=list(deps), heads=[*map(int, heads)])
    )


def sign(nlp, marked):
    """The sign in context of the words in square brackets."""
    doc = nlp(marked.replace("[", "").replace("]", ""))
    value = doc.char_span(marked.index("["), marked.index("]") - 1)._.orientation()
    return value and (1 if value > 0 else -1)


def conjunctions(doc):
    return [(c.left.text, c.right.text, c.direct) for c in doc._.conjunctions]


def opinions(doc):
    return [(o.target and o.target.text, o.words.text, o.polarity) for o in doc._.opinions]


def write_lines(path, rows):
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in rows), "utf-8")
    return path


@pytest.mark.parametrize(
    ("lang", "marked", "expected"),
    [
        ("de", "Ein [leckeres] Essen", 1),
        ("de", "Ein [unfreundlicher] Kellner", -1),
        ("de", "Das [schlechteste] Schnitzel", -1),
        ("de", "Ein [dunkles] Zimmer", -1),
        ("de", "Eine [gemuetliche] Stube", 1),
        ("de", "Es war nicht sehr [sauber].", -1),
        ("de", "Es gab keine [Probleme].", 1),
        ("de", "Die Pizza [schmeckt] nicht.", -1),
        ("de", "Weder frisch noch [lecker].", -1),
        ("de", "Die Portion war zu [groß].", -1),
        ("de", "Es war nicht zu [teuer].", 1),
        ("de", "Es war nicht [warm] genug.", -1),
        ("de", "Sehr zu [empfehlen]!", 1),
        ("de", "Nicht zu [empfehlen]!", -1),
        ("de", "Es gab etwas zu [trinken].", None),
        ("de", "Er könnte [freundlicher] sein.", -1),
        ("de", "Nicht nur [lecker], sondern auch günstig", 1),
        ("es", "Habitaciones [limpias]", 1),
        ("es", "Unas camas [pesimas]", -1),
        ("es", "Una cama [comodísima]", 1),
        ("es", "Un [buen] hotel", 1),
        ("es", "Una vista [fea]", -1),
        ("es", "No es nada [cómodo].", -1),
        ("es", "Nunca tuvimos ningún [problema].", 1),
        ("es", "Ni limpio ni [tranquilo]", -1),
        ("es", "Personal poco [amable]", -1),
        ("es", "Es un poco [caro].", -1),
        ("es", "Es demasiado [grande].", -1),
        ("es", "No es demasiado [caro].", 1),
        ("es", "No nos [gustó].", -1),
        ("es", "No volveré [nunca más].", -1),
        ("es", "Podría estar más [limpio].", -1),
    ],
)
def test_orientation_in_context(blanks, lang, marked, expected):
    assert sign(blanks[lang], marked) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Das Zimmer war sauber und sehr ruhig.", [("sauber", "ruhig", True)]),
        ("Ein kleines, aber gemütliches Zimmer.", [("kleines", "gemütliches", False)]),
        ("Wir hatten eine freundliche, schnelle Bedienung.", [("freundliche", "schnelle", True)]),
        ("Das Bett war bequem und nicht laut.", [("bequem", "laut", False)]),
        ("Das Essen war lecker, aber zu kalt.", []),
        ("Wir hatten Fisch und Fleisch.", []),
        ("Das Zimmer war sauber und das Bett bequem.", []),
    ],
)
def test_german_conjunctions_with_and_without_a_parser(german, blanks, text, expected):
    assert conjunctions(german(text)) == conjunctions(blanks["de"](text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wir hatten ein sauberes Zimmer.", [("Zimmer", "sauberes", "positive")]),
        ("Die Preise sind zu hoch.", [("Preise", "zu hoch", "negative")]),
        ("Die Pizza schmeckt nicht gut.", [("Pizza", "nicht gut", "negative")]),
        ("Ich kann das Hotel nicht empfehlen.", [("Hotel", "nicht empfehlen", "negative")]),
        (
            "Die Pizza und der Salat waren lecker.",
            [("Pizza", "lecker", "positive"), ("Salat", "lecker", "positive")],
        ),
        ("Ist das Essen gut?", []),
        (
            "Der Wirt war unfreundlich, die Suppe kalt",
            [("Wirt", "unfreundlich", "negative"), ("Suppe", "kalt", "negative")],
        ),
    ],
)
def test_german_opinions(german, text, expected):
    assert opinions(german(text)) == expected


def test_the_parse_modes_agree_on_plain_german_and_pool_its_forms():
    need(spacy.util.is_package("de_core_news_sm"), "de_core_news_sm")
    reviews = [
        "Das Zimmer war sauber und ruhig.",
        "Wir hatten ein sauberes und ruhiges Zimmer.",
        "Das Essen war lecker, aber teuer.",
    ]
    for mode in ("windows", "all", "none"):
        graph = fl.mine_graph(reviews, lang="de", parse=mode)
        assert list(graph) == [("lecker", "teuer", 0, 1), ("ruhig", "sauber", 2, 0)], mode


def test_build_and_extract_in_german(featlex, tmp_path):
    need(spacy.util.is_package("de_core_news_sm"), "de_core_news_sm")
    texts = [f"Die Suppe war {word} und sehr sämig." for word in ("lecker", "frisch", "gut") * 3]
    reviews = write_lines(tmp_path / "reviews.jsonl", [{"text": text} for text in texts])
    new = write_lines(tmp_path / "new.jsonl", [{"text": "Die Suppe war nicht sämig."}])
    said = featlex("build", "--reviews", reviews, "--lang", "de", "--jobs", 1, "-o", tmp_path / "p")
    assert "de_core_news_sm" in said
    featlex("extract", tmp_path / "p", new, "--jobs", 1, "-o", tmp_path / "found.jsonl")
    ((opinion,),) = [text.opinions for text in fl.read_annotations(tmp_path / "found.jsonl")]
    assert (opinion.feature, opinion.polarity, opinion.target) == ("suppe", "negative", (4, 9))


def test_a_spanish_list_hangs_on_its_first_member(spanish):
    doc = parsed(
        spanish,
        "Habitación/NOUN/ROOT/0 limpia/ADJ/amod/0 ,/PUNCT/punct/3 amplia/ADJ/conj/1 "
        "pero/CCONJ/cc/5 ruidosa/ADJ/conj/1",
    )
    assert conjunctions(doc) == [("limpia", "amplia", True), ("amplia", "ruidosa", False)]
    assert opinions(doc) == [
        ("Habitación", "limpia", "positive"),
        ("Habitación", "amplia", "positive"),
        ("Habitación", "ruidosa", "negative"),
    ]


def test_a_spanish_parse_keeps_two_phrases_apart(spanish):
    doc = parsed(
        spanish,
        "Hotel/NOUN/ROOT/0 viejo/ADJ/amod/0 y/CCONJ/cc/4 excelente/ADJ/amod/4 comida/NOUN/conj/0",
    )
    assert conjunctions(doc) == []
    assert opinions(doc) == [("Hotel", "viejo", "negative"), ("comida", "excelente", "positive")]


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        (
            "El/DET/det/1 personal/NOUN/nsubj/4 no/ADV/advmod/4 es/AUX/cop/4 amable/ADJ/ROOT/4",
            [("personal", "no es amable", "negative")],
        ),
        (
            "Me/PRON/obl:arg/1 encantó/VERB/ROOT/1 la/DET/det/3 piscina/NOUN/nsubj/1",
            [("piscina", "encantó", "positive")],
        ),
        (
            "Recomiendo/VERB/ROOT/0 este/DET/det/2 hotel/NOUN/obj/0",
            [("hotel", "Recomiendo", "positive")],
        ),
        (
            "Cama/NOUN/nsubj/4 y/CCONJ/cc/2 sofá/NOUN/conj/0 son/AUX/cop/4 incómodos/ADJ/ROOT/4",
            [("Cama", "incómodos", "negative"), ("sofá", "incómodos", "negative")],
        ),
        (
            "Precio/NOUN/ROOT/0 demasiado/ADV/advmod/2 alto/ADJ/amod/0",
            [("Precio", "demasiado alto", "negative")],
        ),
        (
            "Contentos/ADJ/ROOT/0 con/ADP/case/3 el/DET/det/3 desayuno/NOUN/obl/0",
            [("desayuno", "Contentos", "positive")],
        ),
    ],
)
def test_spanish_opinions(spanish, annotated, expected):
    assert opinions(parsed(spanish, annotated)) == expected


@pytest.mark.parametrize(
    ("annotated", "feature"),
    [
        (
            "El/DET/det/1 cuarto/NOUN/nsubj/5 de/ADP/case/3 baño/NOUN/nmod/1 "
            "estaba/AUX/cop/5 sucio/ADJ/ROOT/5",
            "baño",
        ),
        (
            "El/DET/det/1 aire/NOUN/nsubj/4 acondicionado/ADJ/amod/1 "
            "era/AUX/cop/4 ruidoso/ADJ/ROOT/4",
            "clima",
        ),
    ],
)
def test_a_spanish_target_grows_rightwards_to_its_features_name(annotated, feature):
    features = {
        "habitación": ["cuarto"],
        "baño": ["cuarto de baño"],
        "clima": ["aire acondicionado"],
    }
    nlp = with_components(spacy.blank("es"))
    nlp.get_pipe("featlex_orientation").load_lexicon(
        fl.expand(fl.induce([], features=features, lang="es"))
    )
    (opinion,) = parsed(nlp, annotated)._.opinions
    assert (opinion.feature, opinion.target.text) == (feature, features[feature][0])


def test_a_blank_spanish_build_learns_from_reviews_and_corrects_every_form(tmp_path):
    reviews = [f"Una cama {word} y muy esponjosa." for word in ("cómoda", "limpia", "buena") * 3]
    corrections = [{"term": "antigua", "orientation": 0.8}]
    fl.build(reviews, corrections=corrections, lang="es", model="blank").save(tmp_path / "es")
    nlp = spacy.load(tmp_path / "es")
    assert sign(nlp, "Es [esponjosa]") == sign(nlp, "Muebles [antiguos]") == 1
    assert conjunctions(nlp("Pequeñas pero acogedoras")) == [("Pequeñas", "acogedoras", False)]


def test_the_papers_method_pools_agreeing_forms():
    opinion = {"feature": "cama", "polarity": "positive", "words": "cómodas"}
    lexicon = fl.induce(
        [{"text": "Camas cómodas", "opinions": [opinion]}], method="paper", lang="es"
    )
    assert [(entry.term, entry.orientation) for entry in lexicon] == [("cómodo", 1)]


@pytest.mark.parametrize(("lang", "good"), [("de", "sauber"), ("es", "limpio"), ("fr", "propre")])
def test_english_does_not_leak_in(lang, good):
    rules = FRENCH if lang == "fr" else None
    nlp = fl.build(["clean and lovely"], lang=lang, rules=rules, model="blank").nlp
    doc = nlp("clean and lovely but too dirty")
    assert (conjunctions(doc), doc[:]._.orientation()) == ([], None)
    assert sign(nlp, f"not [{good}]") == 1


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
    with pytest.raises(FeatlexError, match="no rules for the language 'fr', only for de, en, es"):
        call()


@pytest.mark.parametrize("command", ["build --reviews", "graph", "induce", "evaluate"])
def test_commands_refuse_a_language_without_rules(featlex, tmp_path, command):
    opinion = {"feature": "lit", "polarity": "positive", "words": "propre"}
    file = write_lines(tmp_path / "a.jsonl", [{"text": "Un lit propre", "opinions": [opinion]}])
    output = [] if command == "evaluate" else ["-o", tmp_path / "out.jsonl"]
    said = featlex(*command.split(), file, "--lang", "fr", *output, code=1)
    assert "no rules for the language 'fr'" in said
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


def test_english_with_the_medium_model():
    doc = with_components(load_model("en_core_web_md"))("The room was clean but noisy.")
    assert conjunctions(doc) == [("clean", "noisy", False)]
    assert opinions(doc) == [("room", "clean", "positive"), ("room", "noisy", "negative")]
