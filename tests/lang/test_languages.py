import pytest
import spacy
from helpers import load_model, need
from language_helpers import FRENCH, blank, conjunctions, parsed, sign, with_components, write_lines

import spacy_featlex as fl


@pytest.fixture(scope="module")
def german():
    return with_components(load_model("de_core_news_sm"))


@pytest.fixture(scope="module")
def spanish():
    return with_components(spacy.blank("es"))


@pytest.fixture(scope="module")
def blanks():
    return {lang: blank(lang) for lang in ("de", "es")}


def opinions(doc):
    return [(o.target and o.target.text, o.words.text, o.polarity) for o in doc._.opinions]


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


def test_english_with_the_medium_model():
    doc = with_components(load_model("en_core_web_md"))("The room was clean but noisy.")
    assert conjunctions(doc) == [("clean", "noisy", False)]
    assert opinions(doc) == [("room", "clean", "positive"), ("room", "noisy", "negative")]
