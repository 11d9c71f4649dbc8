"""The steps of `featlex build`, one a command, for `project.yml`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from ..errors import FeatlexError
from ..outputs import check_output
from . import options as o
from .inputs import jobs_from, opinion_lexicon, reviews_from, rules_from

AnnotatedFiles = Annotated[list[Path], Argument(help="Files of annotated opinions.")]


def induce(
    annotated: AnnotatedFiles,
    output: o.Output,
    features: o.FeaturesFile = None,
    method: o.MethodOption = o.Method.combined,
    lang: o.Lang = "en",
    rules: o.RulesFile = None,
) -> None:
    """Induce a seed lexicon from annotated opinions."""
    import spacy_featlex as api

    check_output(output, [*annotated, features, rules])
    texts = api.read_annotations(*annotated)
    lexicon = api.induce(
        texts, features=features, method=method.value, lang=lang, rules=rules_from(rules, lang)
    )
    lexicon.save(output)
    echo(f"Wrote {len(lexicon.values):,} terms from {len(texts):,} texts to {output}")


def graph(
    reviews: o.ReviewFiles,
    output: o.Output,
    parse: o.ParseOption = o.Parse.windows,
    model: o.Model = None,
    lang: o.Lang = "en",
    rules: o.RulesFile = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Mine reviews for terms joined by "and", "but" or a comma."""
    import spacy_featlex as api

    check_output(output, [*reviews, rules])
    mined = api.mine_graph(
        reviews_from(reviews, text_column, title_column, rating_column),
        parse=parse.value,
        model=model,
        lang=lang,
        rules=rules_from(rules, lang),
        jobs=jobs_from(jobs),
        scheduler=scheduler,
    )
    mined.save(output)
    echo(f"Wrote {mined.counts.total():,} constructions of {len(mined.terms):,} terms to {output}")


def expand(
    lexicon: Annotated[Path, Argument(help="What `induce` wrote. It sets the method.")],
    graphs: Annotated[list[Path], Argument(help="Graphs, or builds' folders, to add up.")],
    output: o.Output,
    reviews: o.ReviewsOption = None,
    prior: o.Priors = None,
    corrections: o.CorrectionsFile = None,
    rules: o.RulesFile = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Expand an induced lexicon over graphs and, by the combined method, the reviews' usage."""
    import spacy_featlex as api

    check_output(output, [lexicon, *graphs, *(reviews or []), *(prior or []), corrections, rules])
    induced = opinion_lexicon(lexicon)
    lang, extra = induced.lang, rules_from(rules, induced.lang)
    kept = api.Kept.load(*graphs, lang=lang)
    corrected = api.read_corrections(corrections) if corrections else ()
    start = api.read_prior(*prior, lang=lang) if prior else None
    if reviews and induced.method != "paper":
        kept.usage += api.count_usage(
            reviews_from(reviews, text_column, title_column, rating_column),
            features=induced.feature_words,
            lang=lang,
            rules=extra,
            jobs=jobs_from(jobs),
            scheduler=scheduler,
        )
    expanded = api.expand(
        induced, kept.graph, usage=kept.usage, prior=start, corrections=corrected, rules=extra
    )
    expanded.save(output)
    echo(f"Wrote {len(expanded.values):,} terms to {output}")


def train(
    lexicon: o.Pipeline,
    annotated: AnnotatedFiles,
    output: o.Output,
    reviews: o.ReviewsOption = None,
    model: o.Model = None,
    rules: o.RulesFile = None,
    text_column: o.TextColumn = None,
    title_column: o.TitleColumn = None,
    rating_column: o.RatingColumn = None,
) -> None:
    """Train the scorers of featlex_opinions on annotated opinions."""
    import spacy_featlex as api

    from ..learn.models import can_parse, choose_model, load_language

    check_output(output, [lexicon, *annotated, *(reviews or []), rules])
    loaded = opinion_lexicon(lexicon)
    nlp = load_language(choose_model(model, loaded.lang), loaded.lang)
    if not can_parse(nlp):
        raise FeatlexError("training needs a parser: install a model, or name one with --model")
    scorers = api.train_extractor(
        api.read_annotations(*annotated),
        loaded,
        nlp,
        reviews=reviews_from(reviews, text_column, title_column, rating_column) if reviews else (),
        rules=rules_from(rules, loaded.lang),
    )
    scorers.save(output)
    echo(f"Wrote scorers for {len(scorers.features)} features to {output}")
