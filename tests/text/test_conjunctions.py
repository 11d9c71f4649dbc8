import pytest
import spacy
import srsly
from helpers import load_model

from spacy_featlex import FeatlexError

# The examples of Cruz et al. (2011), section 3.3.1, with their spelling.
PAPER = [
    ("The camera has a bright and accurate len.", "bright = accurate"),
    ("It is a marvellous, really entertaining movie.", "marvellous = entertaining"),
    ("It has a clear and easy to use interface.", "clear = easy to use"),
    (
        "It has an easy to understand, user-friendly interface.",
        "easy to understand = user-friendly",
    ),
    ("The camera has a bright but inaccurate len.", "bright ≠ inaccurate"),
    ("It is a entertaining but typical film.", "entertaining ≠ typical"),
    ("The driving is soft and not aggresive.", "soft ≠ aggresive"),
]
KINDS = [
    ("The tent is roomy yet flimsy.", "roomy ≠ flimsy"),
    ("Cheap & cheerful decor.", "cheap = cheerful"),
    ("The bread was warm, fresh and tasty.", "warm = fresh; fresh = tasty"),
    ("The app is neither fast nor reliable.", "fast = reliable"),
    ("The lamp is not only bright but also elegant.", "bright = elegant"),
    ("The sofa isn't soft but comfortable.", "soft = comfortable"),
    ("The sofa ISN'T soft but comfortable.", "soft = comfortable"),
    ("The rug was faded and torn.", "faded = torn"),
    ("They served us promptly and politely.", "promptly = politely"),
    ("The garden is pretty and well kept.", "pretty = well kept"),
    ("The desk was too small and wobbly.", ""),
    ("We bought apples and pears.", ""),
    ("The view was lovely and the bar was dreadful.", ""),
]


@pytest.fixture(scope="module", params=["parsed", "blank"])
def nlp(request):
    nlp = load_model() if request.param == "parsed" else spacy.blank("en")
    nlp.add_pipe("featlex_conjunctions")
    return nlp


def written(doc):
    found = (f"{c.left} {'=' if c.direct else '≠'} {c.right}" for c in doc._.conjunctions)
    return "; ".join(found).lower()


@pytest.mark.parametrize(("text", "expected"), PAPER + KINDS)
def test_constructions(nlp, text, expected):
    assert written(nlp(text)) == expected


def test_shared_cases(nlp, shared):
    cases = list(srsly.read_jsonl(shared / "cases" / "conjunctions.jsonl"))
    right = [
        [
            (c.left.text.lower(), c.right.text.lower(), c.direct)
            for c in nlp(case["text"])._.conjunctions
        ]
        == [(c["left"], c["right"], c["direct"]) for c in case["conjunctions"]]
        for case in cases
    ]
    assert sum(right) >= 0.9 * len(cases)


def test_the_parse_finds_terms_that_no_list_has():
    nlp = load_model()
    nlp.add_pipe("featlex_conjunctions")
    assert written(nlp("The manager was very frank and rather stern.")) == "frank = stern"


def test_a_list_of_thousands(nlp):
    assert len(nlp("The bed was " + "soft, warm, " * 1500 + "and clean.")._.conjunctions) > 2000


def test_before_the_parser_it_says_so():
    nlp = load_model()
    nlp.add_pipe("featlex_conjunctions", first=True)
    with pytest.raises(FeatlexError, match="wrong order"):
        nlp("Clean and quiet.")
