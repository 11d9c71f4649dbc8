"""Details are planted in reviews, annotations and tickets, and every shipped byte is searched."""

import csv
import json

import pytest
import spacy
import srsly
from helpers import ASSETS, ROOT, load_encoder, load_model, python, said, unpacked
from hypothesis import given
from hypothesis import strategies as st

import spacy_featlex as fl
from spacy_featlex.text.personal import mask_details

PLANTED = (
    "Dreadful night, so write to marta.oyelaran@example.org or ring 020 7946 0958. "
    "My card 4111 1111 1111 1111 was charged at 14 Pemberly Lane. Awful Quenneville was rude. "
    "Ask mrs thrupp at 9 zorrel road, or lovely anna blenkin."
)
SECRETS = ["oyelaran", "7946", "4111", "pemberly", "quenneville", "thrupp", "zorrel", "blenkin"]
SENTENCES = ["from the station", "dreadful night"]


def leaks(*paths, secrets=(*SECRETS, *SENTENCES)):
    files = [file for path in paths for file in [path, *path.rglob("*")] if file.is_file()]
    files = [file for file in files if file.read_bytes() not in load_encoder().files.values()]
    assert files
    # The base model's own vocabulary has many numbers.
    base = "\n".join(load_model().vocab.strings).lower()
    return {
        (file.name, secret)
        for file in files
        for secret in secrets
        if file.read_bytes().lower().count(secret.encode())
        > base.count(secret) * (file.name == "strings.json")
        and not (
            secret.isdigit()
            and file.suffix != ".json"
            and f'"{secret}' not in file.read_text("latin-1")
        )
    }


@pytest.fixture(scope="module")
def folder(featlex, tmp_path_factory):
    load_model()
    folder = tmp_path_factory.mktemp("private")
    reviews = [r.text for r in fl.read_reviews(ASSETS / "reviews.csv")]
    reviews[:9] = [f"{text} {PLANTED}" for text in reviews[:9]]
    srsly.write_jsonl(folder / "reviews.jsonl", ({"text": text} for text in reviews))
    marked = [
        said(f"{n} nights. {PLANTED}", *phrases, feature="staff")
        for n, phrases in enumerate([("rude", "Quenneville"), ("lovely", "anna blenkin")] * 2)
    ]
    srsly.write_jsonl(
        folder / "annotated.jsonl", [*srsly.read_jsonl(ASSETS / "annotated.jsonl"), *marked]
    )
    featlex("build", "--reviews", folder / "reviews.jsonl", "-o", folder / "discovered")
    inputs = ["--reviews", folder / "reviews.jsonl", "--annotated", folder / "annotated.jsonl"]
    featlex("build", *inputs, "-o", folder / "trained")
    featlex("themes", folder / "discovered", folder / "reviews.jsonl")
    featlex("build", *inputs, "--encoder", "none", "-o", folder / "patterns")
    featlex("themes", folder / "patterns", folder / "reviews.jsonl")
    featlex("build", *inputs[:2], "--encoder", "none", "-o", folder / "plain")
    return folder


@pytest.mark.parametrize("name", ["discovered", "trained", "patterns", "plain"])
def test_nothing_that_is_shipped_holds_a_detail_or_a_sentence(folder, featlex, name, tmp_path):
    pipeline = folder / name
    spacy.load(pipeline).to_disk(tmp_path / "saved again")
    fl.Lexicon.load(pipeline).save(tmp_path / "lexicon.jsonl")
    for output in "terms.csv", "vader.txt":
        featlex("export", pipeline, "-o", tmp_path / output)
    featlex("report", pipeline, "-o", page := tmp_path / "report.html")
    page.write_text(unpacked(page.read_text("utf-8")), "utf-8")
    assert not leaks(pipeline, tmp_path)


def test_the_private_folder_keeps_what_explain_and_a_rebuild_need(folder, featlex):
    assert ("build.jsonl", "oyelaran") in leaks(folder / "trained.private")
    assert '"Dreadful night, so write to •••' in featlex("explain", folder / "trained", "dreadful")


def test_a_built_pipeline_that_has_read_reviews_is_saved_without_them(folder, tmp_path):
    built = fl.build(
        fl.read_reviews(folder / "reviews.jsonl"), fl.read_annotations(folder / "annotated.jsonl")
    )
    built.nlp.to_disk(tmp_path / "by spacy")
    assert built.nlp(PLANTED)._.opinions
    built.save(tmp_path / "by us")
    assert not leaks(tmp_path / "by spacy", tmp_path / "by us")


def test_spacy_train_saves_no_training_text(folder, featlex, tmp_path):
    featlex("convert", folder / "annotated.jsonl", "-o", folder / "train.spacy")
    config = ROOT / "configs/opinions.cfg"
    python("-m", "spacy", "train", config, "--paths.train", folder / "train.spacy", "-o", tmp_path)
    assert not leaks(tmp_path)


def test_a_report_quotes_only_its_own_files_and_masks_them(folder, featlex, tmp_path):
    srsly.write_jsonl(tmp_path / "one.jsonl", [{"text": PLANTED}])
    featlex("report", folder / "discovered", tmp_path / "one.jsonl", "-o", tmp_path / "report.html")
    page = unpacked((tmp_path / "report.html").read_text("utf-8"))
    assert "night, so write to •••" in page
    assert not any(secret in page for secret in ("oyelaran", "7946", "4111", "from the station"))


@pytest.mark.parametrize("method", ["combined", "paper"])
def test_class_terms_hold_no_detail_and_nothing_from_one_document(method):
    tickets = list(csv.DictReader((ASSETS / "tickets.csv").read_text("utf-8").splitlines()))
    details = "marta.oyelaran@example.org www.oyelaran.net 02079460958 4111 1111 XK7Q9ZP"
    details += ", from anna blenkin, 9 zorrel road"
    tickets += [
        {"text": f"{word}: {details}", "label": "billing"} for word in ("Refund", "Zeppelin")
    ]
    tickets += [
        {"text": "My quokka ate the invoice and now I need another one", "label": "billing"}
    ] * 3
    tickets += [{"text": "lost my wombat", "label": "billing"}] * 2
    lexicon = fl.learn_classes(tickets, method=method)
    terms = " ".join(lexicon.terms)
    secrets = "oyel", "0207", "4111", "zepp", "quok", "xk7q", "blen", "zorr", "womb"
    assert not any(part in terms for part in secrets)
    assert method == "paper" or {"<email>", "<long-number>"} <= lexicon.terms.keys()


def test_a_pipeline_credits_its_sources_and_claims_no_author(folder):
    meta = json.loads((folder / "trained/meta.json").read_bytes())
    sources = {source["name"]: source for source in meta["sources"]}
    assert (meta["author"], meta["license"], meta["url"], meta["email"]) == ("", "", "", "")
    assert sources["en_core_web_sm"]["author"] == "Explosion" and "OntoNotes 5" in sources
    assert "Copyright (c) 2016 C.J. Hutto" in sources["VADER"]["notice"]
    assert b"C.J. Hutto" in fl.Lexicon.load(folder / "trained").to_bytes()
    assert not fl.build(["Das Essen war gut."], lang="de", model="blank").nlp.meta["sources"]


@pytest.mark.parametrize(
    "detail",
    [
        "+44 (0)20 7946 0958",
        "(555) 010-4477",
        "4111-1111-1111-1111",
        "030/1234567",
        "o'neil+x@mail.example.co.uk",
    ]
    + [
        "GB33BUKB20201555555555",
        "https://example.org/me?id=7",
        "221B Baker Street",
        "Lindenstraße 12",
        "@marta_o",
        "020–7946–0958",
        "555/010/4477",
        "marta(at)example.org",
        "9 zorrel road",
        "ZZ9 9ZZ",
    ],
)
def test_details_are_masked_whole(detail):
    assert mask_details(f"Try {detail} now") == f"Try {'•' * len(detail)} now"


@pytest.mark.parametrize(
    "text",
    [
        "On 2024-05-01 and 1.5.2024",
        "from 2019-2021",
        "Rs 1,299.00 @999",
        "at 2000-3000 rpm",
        "5/5 4/5 3/5 10/10",
        "a 500 GB Hard Drive",
        "an i5 8gb, a V6 4WD",
        "2 minutes down road",
    ],
)
def test_dates_prices_and_scores_are_not_details(text):
    assert mask_details(text) == text


@given(st.text("ab.@-+() 0123456789:/w", max_size=40))
def test_masking_keeps_every_offset(text):
    assert all(new in (old, "•") for old, new in zip(text, mask_details(text), strict=True))


def test_a_name_that_is_joined_like_an_adjective_is_no_term():
    reviews = [f"Day {n} was very Plimsy and helpful, and very zorby and kind." for n in range(5)]
    lexicon = fl.build(reviews, model="blank").lexicon
    assert "zorby" in lexicon and b"plimsy" not in lexicon.to_bytes()
