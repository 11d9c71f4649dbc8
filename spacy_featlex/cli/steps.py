"""The steps of `featlex build`, one a command, and `convert` for `spacy train`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, echo

import spacy_featlex as featlex

from ..corpus.annotations.reading import has_annotations, read_annotations
from ..corpus.docbins import training_docs
from ..corpus.screening import main_language
from ..opinions.encoder.choosing import extracting_encoder
from ..parsing import choose_model, load_language
from ..pipeline.tokenizer import split_glued_sentences
from ..storage.safe_writes import check_suffix, write_bytes
from . import options as o
from .inputs import language, opinion_lexicon
from .shell import refuse_unused

AnnotatedFiles = Annotated[list[Path], Argument(help="Files of annotated opinions.")]


def induce(
    annotated: AnnotatedFiles,
    writing: o.Writing,
    features: o.FeaturesFile = None,
    method: o.MethodOption = None,
    lang: o.Lang = None,
    rules: o.RulesFile = None,
) -> None:
    """Induce a seed lexicon from annotated opinions."""
    writing.check("lexicon", annotated, features, rules)
    texts = read_annotations(*annotated)
    known = language(lang, rules, texts)
    lexicon = featlex.induce(texts, features=features, method=method or "combined", **known)
    lexicon.save(writing.output, force=writing.force)
    echo(f"Wrote {len(lexicon.values):,} terms from {len(texts):,} texts to {writing.output}")


def graph(
    reviews: o.ReviewFiles,
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
    parse: o.ParseOption = None,
    model: o.Model = None,
    lang: o.Lang = None,
    rules: o.RulesFile = None,
) -> None:
    """Mine reviews for terms joined by "and", "but" or a comma."""
    writing.check("graph", reviews, rules)
    read = reading.read(*reviews)
    settings = language(lang, rules, read) | running.options
    mined = featlex.mine_graph(read, parse=parse or "windows", model=model, **settings)
    mined.save(writing.output, force=writing.force)
    echo(f"Wrote {len(mined):,} links between {len(mined.terms):,} terms to {writing.output}")


def expand(
    lexicon: Annotated[Path, Argument(help="What `induce` wrote. It sets the method.")],
    graphs: Annotated[list[Path], Argument(help="Graphs, or earlier builds, to add up.")],
    writing: o.Writing,
    reading: o.Reading,
    running: o.Running,
    reviews: o.Reviews = None,
    prior: o.Priors = None,
    corrections: o.CorrectionFiles = None,
    rules: o.RulesFile = None,
) -> None:
    """Expand an induced lexicon over graphs and, by the combined method, the reviews' usage."""
    writing.check("lexicon", lexicon, graphs, reviews, prior, corrections, rules)
    induced = opinion_lexicon(lexicon)
    known, kept = language(induced.lang, rules, ()), featlex.Kept.load(*graphs, lang=induced.lang)
    corrected = featlex.read_corrections(*corrections or [])
    start = featlex.read_prior(*prior, lang=induced.lang) if prior else None
    if (read := reading.reviews(reviews)) and induced.method != "paper":
        settings = known | running.options
        kept.usage += featlex.count_usage(read, features=induced.feature_words, **settings)
    evidence: dict[str, Any] = {"usage": kept.usage, "prior": start, "corrections": corrected}
    expanded = featlex.expand(induced, kept.graph, rules=known["rules"], **evidence)
    expanded.save(writing.output, force=writing.force)
    echo(f"Wrote {len(expanded.values):,} terms to {writing.output}")


def train(
    lexicon: o.Pipeline,
    annotated: AnnotatedFiles,
    writing: o.Writing,
    reading: o.Reading,
    reviews: o.Reviews = None,
    model: o.Model = None,
    encoder: o.Encoder = None,
    features: o.FeaturesFile = None,
    rules: o.RulesFile = None,
) -> None:
    """Train the scorers of featlex_opinions on annotations: for the patterns, or for --encoder."""
    writing.check("extractor", lexicon, annotated, reviews, features, rules)
    loaded = opinion_lexicon(lexicon)
    nlp, chosen = None, extracting_encoder(encoder, loaded.lang)
    if not chosen:
        split_glued_sentences(nlp := load_language(choose_model(model, loaded.lang), loaded.lang))
    texts, extra = read_annotations(*annotated), language(loaded.lang, rules, ())["rules"]
    read = reading.reviews(reviews) or ()
    scorers = featlex.train_extractor(
        texts, loaded, nlp, encoder=chosen, features=features, reviews=read, rules=extra
    )
    scorers.save(writing.output, force=writing.force)
    echo(f"Wrote scorers for {len(scorers.features)} features to {writing.output}")


def convert(
    files: Annotated[list[Path], Argument(help="Annotated opinions, or labelled documents.")],
    writing: o.Writing,
    reading: o.Reading,
    label_column: o.LabelColumn = None,
    lang: o.Lang = None,
) -> None:
    """Write annotations or labelled documents as a .spacy file, for spacy train and evaluate."""
    check_suffix(writing.output, [".spacy"])
    writing.check("training data", files)
    if has_annotations(files[0]) and not label_column:
        refuse_unused("with annotations", **vars(reading))
        texts = read_annotations(*files)
    else:
        texts = list(reading.read(*files, label=label_column, labelled=True))
    classes = {text.label for text in texts if text.label}
    docs = training_docs(texts, lang or main_language(texts)[0], classes)
    write_bytes(writing.output, docs.to_bytes(), "training data", force=writing.force)
    echo(f"Wrote {len(docs):,} documents to {writing.output}")
