"""Which encoder a build uses, if any."""

from pathlib import Path

from ...errors import FeatlexError, logger
from ...lang.rules import language_name
from .encoder import Encoder
from .loading import DEFAULT_BASE, NO_ENCODER, UnreachableError, load_encoder

AUTO = "auto"  # the default, for a config or a workflow that must name something
_BY_PATTERNS = "so patterns find the opinions"


def choose_encoder(wanted: str | Path | None, lang: str) -> Encoder | None:
    """One that was asked for must load. The default gives way to the patterns, and says so.

    Outside English an encoder finds no opinions, and only compares words.
    """
    word = wanted.lower() if isinstance(wanted, str) else None
    wanted = None if word == AUTO else wanted
    if word == NO_ENCODER:
        logger.info(f"There is no encoder, {_BY_PATTERNS}")
        return None
    if lang != "en":
        logger.info(
            f"The encoder extracts only from English, not {language_name(lang)}, {_BY_PATTERNS}"
        )
        encoder = load_encoder(wanted) if wanted else None
        return None if encoder and encoder.can_extract else encoder
    try:
        return extracting(load_encoder(wanted or DEFAULT_BASE))
    except UnreachableError as error:
        if wanted:
            raise
        logger.warning(f"There is no encoder, {_BY_PATTERNS}, and miss more ({error})")
        return None


def extracting(encoder: Encoder) -> Encoder:
    if not encoder.can_extract:
        raise FeatlexError(
            f"no adapter was trained on the weights of {encoder.base}. Use {DEFAULT_BASE}, "
            "or train an adapter with the `encoder` workflow and put it in the model's folder"
        )
    return encoder


def if_extracting(encoder: Encoder | None) -> Encoder | None:
    return encoder if encoder and encoder.can_extract else None


def extracting_encoder(wanted: str | None, lang: str) -> Encoder | None:
    """For a single step, which uses an encoder only where it is asked to."""
    return if_extracting(choose_encoder(wanted, lang)) if wanted else None
