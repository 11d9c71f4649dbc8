import pickle

import pytest
import spacy
import srsly
from helpers import distinct_reviews, encoder_pipeline, written
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

import spacy_featlex as featlex
from spacy_featlex import Entry, Lexicon
from spacy_featlex.records import store_opinions
from spacy_featlex.text.grammar import get_grammar


def opinions(nlp, texts, **options):
    return [text.opinions for text in featlex.extract(nlp, texts, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The curry was delicious but the rice was awful.", "+curry -rice"),
        ("The handle and the lid are flimsy.", "-handle -lid"),
        ("I love it.", "+(general)"),
        ("It is overpriced.", "-(price)"),
        ("THE ZIPPER IS TERRIBLE", "-zipper"),
        ("The strap isn’t comfortable", "-strap"),
        ("My bookmarks vanish after each restart.", "-bookmarks"),
        ("I never receive the alerts.", "-alerts"),
        ("The drum no longer turns.", "-drum"),
        ("Please add a search box.", "?search box"),
        ("More diagrams are needed.", "?diagrams"),
        ("No complaints about the hinge.", "+hinge"),
        ("It came on Monday.", ""),
        ("Pros: weight, grip\nCons: charger", "+weight +grip -charger"),
        ("Cons: The van is big.", "-van"),
        ("👎", "-(general)"),
    ],
)
def test_opinions_with_no_parser(nlp, text, expected):
    assert written(nlp(text)) == expected


def test_shared_cases(nlp, shared):
    cases = list(srsly.read_jsonl(shared / "cases" / "opinions.jsonl"))
    docs = nlp.pipe(case["text"] for case in cases)
    found = [{(str(o.target).lower(), o.polarity) for o in doc._.opinions} for doc in docs]
    right = sum(f == set(case["targets"].items()) for f, case in zip(found, cases, strict=True))
    assert right >= 0.7 * len(cases)


def test_a_request_is_negative_and_stays_one_in_a_docbin(nlp):
    saved = DocBin(docs=[nlp("It crashes. Please add an undo button.")], store_user_data=True)
    (doc,) = DocBin().from_bytes(saved.to_bytes()).get_docs(nlp.vocab)
    assert [(o.polarity, o.request, o.sent.text) for o in doc._.opinions] == [
        ("negative", False, "It crashes."),
        ("negative", True, "Please add an undo button."),
    ]


def test_the_score_is_the_lexicons_where_it_agrees(nlp):
    known, unknown = nlp("The porter was rude. The door won't latch.")._.opinions
    assert (known.sign_from, known.score) == ("lexicon", known.words._.orientation(known.feature))
    assert (unknown.sign_from, unknown.polarity) == ("encoder", "negative") and unknown.score < 0


def test_a_sign_by_feature_overrules_the_encoder():
    nlp = encoder_pipeline()
    entries = [Entry("soft", None, 0.5, 0.6), Entry("soft", "bed", -0.6, 0.6)]
    features = {"bed": ["mattress"], "towels": []}
    nlp.get_pipe("featlex_orientation").load_lexicon(Lexicon(entries, features=features))
    doc = nlp("The mattress is very soft. The towels are very soft.")
    assert written(doc) == "-mattress +towels"
    assert {opinion.sign_from for opinion in doc._.opinions} == {"lexicon"}


def test_corrections_are_final():
    corrections = {"awful": 0, "wicked": 1, "purple": -1}
    nlp = encoder_pipeline(
        corrections=[{"term": t, "orientation": o} for t, o in corrections.items()]
    )
    doc = nlp("The lamp is awful. The bass is wicked. The rug is purple. The solo is not wicked.")
    assert written(doc) == "+bass -rug -solo"
    assert {opinion.sign_from for opinion in doc._.opinions} == {"correction"}


def test_explain_says_what_gave_each_sign(nlp):
    told = featlex.explain_opinions(nlp, "The porter was rude. The door won't latch.").splitlines()
    assert '"rude" on "porter"' in told[0] and "from the lexicon" in told[0]
    assert '"door"' in told[1] and "from the encoder" in told[1]


@pytest.mark.parametrize("filler", ["we went in and sat down ", "We sat down. ", "x" * 900 + " "])
def test_text_past_the_window_is_read(nlp, filler):
    (text,) = featlex.extract(nlp, [filler * (30_000 // len(filler)) + ", the soup was awful"])
    assert (text.quote(text.opinions[-1].target), text.opinions[-1].polarity) == (
        "soup",
        "negative",
    )


def test_neighbours_batches_jobs_and_saving_change_nothing(nlp, tmp_path):
    texts = distinct_reviews(3)
    together = opinions(nlp, texts)
    assert sum(map(len, together)) > len(texts)
    assert opinions(nlp, texts[::-1])[::-1] == together
    assert [opinions(nlp, [text])[0] for text in texts[:60]] == together[:60]
    nlp.to_disk(tmp_path)
    assert opinions(tmp_path, texts, jobs=2) == together


def test_bytes_and_pickles_hold_the_encoder(nlp):
    restored = spacy.blank("en")
    for name in nlp.pipe_names:
        restored.add_pipe(name)
    for copy in restored.from_bytes(nlp.to_bytes()), pickle.loads(pickle.dumps(nlp)):
        assert written(copy("The drum no longer turns.")) == "-drum"


@given(
    st.lists(st.sampled_from([*"\n .!?,:'’👎-", "Cons", "not", "lid", "awful", "é", "Dr"])).map(
        "".join
    )
    | st.text(st.characters(codec="utf-8"))
)
def test_any_text_gives_opinions_that_lie_in_their_sentences(nlp, text):
    for o in nlp(text)._.opinions:
        for span in filter(None, [o.words, o.target]):
            assert o.sent.start <= span.start < span.end <= o.sent.end
        assert (o.score > 0) == (o.polarity == "positive") and abs(o.score) <= 1


@given(
    st.lists(st.sampled_from([*"\n .,-’", "isn't", "well", "Made", "3.5", "cannot", "👍"])).map(
        "".join
    )
)
def test_words_with_places_are_the_words_that_the_lexicon_reads(text):
    grammar = get_grammar("en")
    words, starts = grammar.split_text(text)
    assert words == grammar.split(text) and starts == sorted(starts) and len(starts) == len(words)


def test_the_pipe_gives_what_extract_does_and_a_users_pipe_still_runs():
    nlp, texts = encoder_pipeline(), distinct_reviews(1)
    assert featlex.opinion_rows(nlp.pipe(texts)) == featlex.opinion_rows(
        featlex.extract(nlp, texts)
    )
    spacy.Language.component("silence", func=lambda doc: store_opinions(doc, []) or doc)
    nlp.add_pipe("silence")
    assert opinions(nlp, ["Awful soup."]) == [[]]
