"""Reading YAML in which every scalar is text, so that "no" and "on" stay words."""

from pathlib import Path
from typing import Any

import yaml

from ..errors import file_error
from .jsonl import read_bytes


# The loader in C is much faster, but PyYAML can be installed without it.
class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """PyYAML would keep only the last of two equal keys."""
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    None, None, f"{key.value!r} stands twice", key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: str | Path) -> dict[str, Any]:
    try:
        content = yaml.load(read_bytes(path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise file_error(path, line, f"bad YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise file_error(path, None, "not YAML in UTF-8 or UTF-16") from None
    if not isinstance(content, dict):
        raise file_error(path, 1, "expected lines of the form `name: [word, word]`")
    return content
