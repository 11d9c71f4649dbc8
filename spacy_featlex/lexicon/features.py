"""A domain's features, and the words that name them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path

import yaml

from ..errors import FeatlexError, file_error
from ..storage.yaml_files import read_yaml

FEATURES_FILE = "features.yml"
IGNORE = "ignore"  # not a feature: the words under this name are never targets
Features = dict[str, list[str]]
FeaturesLike = Mapping[str, Iterable[str] | str | None] | str | Path | None


def feature_name(name: object) -> str:
    return " ".join(str(name).lower().split())


def as_features(features: FeaturesLike) -> Features:
    """Accept a mapping or the path of a YAML file. Names and words come back in lower case."""
    source = features if isinstance(features, str | Path) else "features"
    given = read_yaml(features) if isinstance(features, str | Path) else features or {}
    clean: Features = {}
    for name, listed in given.items():
        words = listed.split(",") if isinstance(listed, str) else list(listed or [])
        if isinstance(listed, Mapping) or not all(isinstance(word, str) for word in words):
            raise file_error(source, None, f"the feature {name!r} needs a plain list of words")
        if not any(map(str.isalnum, str(name))):
            raise file_error(source, None, f"{name!r} cannot be a feature's name")
        known = clean.get(feature_name(name), [])
        clean[feature_name(name)] = list(
            dict.fromkeys(filter(None, known + [*map(feature_name, words)]))
        )
    return {name: words for name, words in clean.items() if words or name != IGNORE}


def features_to_bytes(features: Features) -> bytes:
    heading = (
        f"# A feature's name, then the words that name it. Words under `{IGNORE}` name none.\n"
    )
    body = yaml.safe_dump(
        {**features, IGNORE: features.get(IGNORE, [])},
        default_flow_style=None,
        allow_unicode=True,
        sort_keys=False,
    )
    return (heading + body).encode()


def check_feature(feature: str, known: Iterable[str]) -> str:
    """Return the feature's name, or raise with the known ones that are near it."""
    name, names = feature_name(feature), sorted(known)
    if name in names:
        return name
    near = [n for n in names if name in n] or get_close_matches(name, names, n=5, cutoff=0.5)
    hint = f"Near ones: {', '.join(near[:8])}" if near else f"It has: {', '.join(names) or 'none'}"
    raise FeatlexError(f"the lexicon has no feature {feature!r}. {hint}")
