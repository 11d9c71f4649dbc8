"""Reading YAML in which every scalar is text, so that "no" and "on" stay words."""

from pathlib import Path
from typing import Any

import yaml

from .errors import file_error
from .jsonl import read_bytes


def read_yaml(path: str | Path) -> dict[str, Any]:
    try:
        content = yaml.load(read_bytes(path), yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise file_error(path, line, f"bad YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise file_error(path, None, "not YAML in UTF-8 or UTF-16") from None
    if not isinstance(content, dict):
        raise file_error(path, 1, "expected lines of the form `name: [word, word]`")
    return content
