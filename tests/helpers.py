"""What tests in several folders share."""

import gzip
import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest
import spacy

import spacy_featlex as featlex
from spacy_featlex import read_reviews

ROOT = Path(__file__).parent.parent
ASSETS = ROOT / "assets"


def need(available, what):
    """Skip where something optional is absent, except in CI, which must have it all."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is missing")


def load_model(name="en_core_web_sm"):
    need(spacy.util.is_package(name), name)
    return spacy.load(name, exclude=["ner"])


def said(text, words, target=None, *, feature="sound", polarity="negative", theme=None, **columns):
    opinion = {"feature": feature, "polarity": polarity, "words": words, "target": target}
    return {"text": text, "opinions": [opinion | {"theme": theme}], **columns}


def silent(**columns):
    return {"text": "It came on Monday.", "opinions": [], **columns}


def about(page):
    """A page's themes, changes and groups."""
    return json.loads(re.search('type="application/json">(.*?)</script>', page)[1])


def unpacked(page):
    """With what it holds compressed written out."""
    packed = r'(?<=type="application/gzip">)[^<]*'
    return re.sub(packed, lambda data: gzip.decompress(b64decode(data[0])).decode(), page)


def opinion(text, words, polarity, feature="room"):
    return {
        "text": text,
        "opinions": [{"feature": feature, "polarity": polarity, "words": words, "target": None}],
    }


def python(*args, cwd=None, code=0, env=None):
    """Run another Python, check its exit code, and return all that it printed."""
    command = [sys.executable, *map(str, args)]
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == code, done.stdout + done.stderr
    return done.stdout + done.stderr


def general_pipeline(**config):
    nlp = load_model()
    nlp.add_pipe("featlex_orientation")
    nlp.add_pipe("featlex_opinions", config=config)
    return nlp


def distinct_reviews(times):
    """The sample, so many times over, with no review a copy of another."""
    texts = [review.text for review in read_reviews(ASSETS / "reviews.csv")]
    return [f"Stay {n}. {text}" for n in range(times) for text in texts]


def load_encoder():
    try:
        return featlex.load_encoder()
    except featlex.FeatlexError as error:
        need(False, f"{error}: the encoder")


def encoder_pipeline(features=None, **evidence):
    """With no parser."""
    nlp = spacy.blank("en")
    lexicon = featlex.expand(featlex.induce([], features=features), **evidence)
    nlp.add_pipe("featlex_orientation").load_lexicon(lexicon)
    nlp.add_pipe("featlex_opinions").load_encoder(load_encoder())
    return nlp


def written(doc):
    """A Doc's opinions in short: "+coffee -pastries", "?dark mode" or "-(price)"."""
    signs = {"positive": "+", "negative": "-", "neutral": "0"}
    found = (
        f"{'?' if o.request else signs[o.polarity]}{o.target or '(' + o.feature + ')'}"
        for o in doc._.opinions
    )
    return " ".join(dict.fromkeys(found)).lower()
