import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_featlex import Entry, FeatlexError, Lexicon


def pipeline(lexicon=None, **config):
    nlp = spacy.blank("en")
    tagger = nlp.add_pipe("featlex_orientation", config=config)
    if lexicon is not None:
        tagger.load_lexicon(lexicon)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline()


def marked(nlp, text):
    """The span in [brackets]."""
    start, end = text.index("["), text.index("]") - 1
    return nlp(re.sub(r"[\[\]]", "", text)).char_span(start, end, alignment_mode="expand")


@pytest.mark.parametrize(
    "text",
    [
        "The kettle is [excellent].",
        "It is not [bad].",
        "It is not too [noisy].",
        "We had no [complaints].",
        "It never gave us any [trouble].",
        "The tank is [big] enough.",
        "It is reasonably [small].",
        "It is [good] too.",
        "It couldn't be [better].",
        "They could not have been more [helpful].",
        "I can't [recommend] it enough.",
        "I have never seen such a [beautiful] lake.",
        "No doubt a [great] phone.",
        "It is not only [elegant] but sturdy.",
        "I haven't cooked with this [wonderful] pan.",
        "There is no lift - [great] views though.",
        "The cake is to [die] for.",
        "It is [awfully nice].",
        "The [sturdiest] one.",
        "So [goooood].",
        "An [excelent] and [comfortabel] chair.",
        "It is [user friendly].",
        "We had [great] service at best prices.",
        "I would not hesitate to [recommend] it.",
        "The crew should be [proud].",
    ],
)
def test_praise(nlp, text):
    assert marked(nlp, text)._.orientation() > 0


@pytest.mark.parametrize(
    "text",
    [
        "It is not [good].",
        "It is [not good].",
        "It isn’t very [good].",
        "It ISN'T [good].",
        "It isnt [good].",
        "It was n ' t [good] .",
        "It won ' t [impress] you .",
        "It is hardly [comfortable].",
        "It is neither clean nor [quiet].",
        "It is not clean or [comfortable].",
        "I don't think it is [good].",
        "The rooms lack [charm].",
        "The tea was too [sweet].",
        "The wall is too [purple].",
        "The coat is not [warm] enough.",
        "It is [decent] at best.",
        "It could be [better].",
        "I wish it were [quieter].",
        "The floor should be [clean].",
        "It is a bit [large].",
        "A [great disappointment].",
        "The hall is [uninviting].",
        "It [stopped working].",
        "It [crashes].",
        "I did not like the [dirty] floor.",
        "It does not give a [good] picture.",
        "Nobody at the desk was [helpful].",
        "None of the staff were [helpful].",
        "The lighting is [insufficient].",
    ],
)
def test_complaint(nlp, text):
    assert marked(nlp, text)._.orientation() < 0


def test_unknown_is_none_and_neutral_is_zero(nlp):
    assert [token._.orientation() for token in nlp("the red zorble")] == [None, 0.0, None]
    assert marked(nlp, "It is [not zorble].")._.orientation() is None
    assert marked(nlp, "The [battery] is here.")._.orientation() is None
    assert nlp("good")[0:0]._.orientation() is None


def test_degree(nlp):
    values = [nlp(f"It is {word} good")[-1]._.orientation() for word in ("fairly", "the", "very")]
    assert 0 < values[0] < values[1] < values[2] <= 1


HIGH = [
    Entry("high", None, 0.2),
    Entry("high", "Price", -0.6),
    Entry("easy", None, 0.5),
    Entry("easy to use", None, 0.9),
]


def test_features_fall_back_to_the_value_across_them():
    high = pipeline(Lexicon(HIGH))("not high")[1]
    assert [high._.orientation(f) for f in ("PRICE", "ceiling", None)] == [0.6, -0.2, -0.2]
    assert high._.orientations == {"*": 0.2, "price": -0.6}


def test_the_papers_lexicon_does_not_fall_back():
    high = pipeline(Lexicon([Entry("high", "price", -1)], method="paper"))("High")[0]
    assert [high._.orientation(f) for f in ("price", "ceiling", None)] == [-1, None, None]


def test_longest_match_first():
    doc = pipeline(Lexicon(HIGH))("Easy to use, easy-to-use and easy.")
    assert [span.text for span in doc.spans["featlex_terms"]] == [
        "Easy to use",
        "easy-to-use",
        "easy",
    ]
    assert doc[:3]._.orientations == {"*": 0.9}
    assert doc[0]._.orientations == {"*": 0.5}


def test_changing_a_result_leaves_the_lexicon_alone():
    nlp = pipeline(Lexicon(HIGH))
    nlp("high")[0]._.orientations.clear()
    assert nlp("high")[0]._.orientation("price") == -0.6


def test_a_lexicon_in_another_language_is_refused():
    with pytest.raises(FeatlexError, match="'de'"):
        pipeline(Lexicon(HIGH, lang="de"))


WORD = st.sampled_from(
    re.split(" ", "not no too very enough good bad but , . - ' t n't could be better wish at best")
)


@given(st.lists(WORD | st.text(max_size=6), max_size=14), st.data())
def test_any_span_of_any_text_is_in_range_or_unknown(nlp, words, data):
    doc = nlp(" ".join(words))
    start = data.draw(st.integers(0, len(doc)))
    value = doc[start : data.draw(st.integers(start, len(doc)))]._.orientation()
    assert value is None or -1 <= value <= 1


@given(
    st.sampled_from(["good", "bad", "spacious", "noisy"]),
    st.sampled_from(["not", "never", "hardly"]),
)
def test_negation_inverts(nlp, word, negator):
    assert nlp(f"It is {negator} {word}")[-1]._.orientation() == -nlp(word)[0]._.orientation()


@pytest.mark.parametrize(
    ("extreme", "plain"), [("the worst", "good"), ("horrible", "good"), ("perfect", "bad")]
)
def test_denying_an_extreme_is_milder_than_a_plain_verdict(nlp, extreme, plain):
    assert 0 < nlp(f"not {extreme}")[:]._.orientation() / nlp(plain)[:]._.orientation() < 0.6
