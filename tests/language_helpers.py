"""Small pipelines and hand-built parses, for the tests of languages."""

import json

import spacy
from spacy.tokens import Doc

COMPONENTS = ("featlex_conjunctions", "featlex_orientation", "featlex_opinions")
FRENCH = {
    "negators": "pas, jamais",
    "additive": "et",
    "contrastive": "mais",
    "agreement": "e>, s>, es>",
    "plain_letters": {"é": "e"},
    "adjectives": {"0.7": "propre, agréable", "-0.7": "bruyant"},
}


def with_components(nlp, names=COMPONENTS, **config):
    for name in names:
        nlp.add_pipe(name, config=config)
    return nlp


def blank(lang, **config):
    return with_components(spacy.blank(lang), COMPONENTS[:2], **config)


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


def write_lines(path, rows):
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in rows), "utf-8")
    return path
