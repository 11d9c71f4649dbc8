"""What a pipeline says about where it came from, and what it must not carry with it."""

from pathlib import Path

from spacy.language import Language
from spacy.util import get_model_meta, get_package_path, is_package

from ..opinions.encoder.loading import DEFAULT_BASE
from ..parsing import load_language
from .base import Component, SavedComponent
from .opinions import OpinionExtractor
from .orientation import OrientationTagger


def credit_sources(nlp: Language, model: str | None = None) -> Language:
    """Name the base model and the word lists as sources. The author and licence are the user's."""
    sources = []
    if model and not model.startswith("blank:"):
        folder = get_package_path(model) if is_package(model) else Path(model)
        base = get_model_meta(folder)
        credit = {key: base.get(key, "") for key in ("author", "url", "license")}
        notices = [{"notice": path.read_text("utf-8")} for path in folder.glob("*/LICENSE")]
        sources += [{"name": f"{base['lang']}_{base['name']}", **credit, **(notices or [{}])[0]}]
        sources += [s if isinstance(s, dict) else {"name": s} for s in base.get("sources") or []]
    for _, pipe in nlp.pipeline:
        sources += pipe.lexicon.credits() if isinstance(pipe, OrientationTagger) else []
        sources += (
            _encoder_credits(pipe.encoder.base)
            if isinstance(pipe, OpinionExtractor) and pipe.encoder
            else []
        )
    nlp.meta.pop("performance", None)
    # The base's tables are in its vocabulary. Asking for them again needs another package.
    nlp.config["initialize"]["lookups"] = None
    nlp.meta.update(author="", email="", url="", license="", name="featlex", version="0.0.0")
    distinct = {source.get("name"): source for source in sources}
    nlp.meta.update(description="Made with spacy-featlex", sources=list(distinct.values()))
    return nlp


def _encoder_credits(base: str) -> list[dict[str, str]]:
    licence = {"license": "Apache-2.0"} if base == DEFAULT_BASE else {}
    return [
        {"name": base, "url": f"https://huggingface.co/{base}", **licence},
        {
            "name": "DMASTE",
            "author": "Xu et al. 2023",
            "url": "https://github.com/NJUNLP/DMASTE",
            "license": "MIT",
        },
        {
            "name": "OpinRank",
            "author": "Ganesan and Zhai 2012",
            "url": "https://doi.org/10.24432/C5QW4W",
            "license": "CC BY 4.0",
        },
    ]


def without_training_text(nlp: Language, model: str | None = None) -> Language:
    """Our components on a fresh base, since `spacy train` leaves every word in the vocabulary."""
    fresh = load_language(model or f"blank:{nlp.lang}", str(nlp.lang))
    for name, pipe in nlp.pipeline:
        if isinstance(pipe, Component):
            config = dict(nlp.get_pipe_config(name))
            copy = fresh.add_pipe(config.pop("factory"), name, config=config)
            if isinstance(pipe, SavedComponent) and isinstance(copy, SavedComponent):
                copy.from_bytes(pipe.to_bytes())
    credit_sources(fresh, model).meta["performance"] = nlp.meta.get("performance", {})
    return fresh
