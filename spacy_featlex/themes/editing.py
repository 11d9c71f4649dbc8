"""The file in which a person renames, merges and hides themes."""

from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

import yaml

from ..errors import FeatlexError, file_error, quoted
from ..lexicon.features import IGNORE, feature_name
from ..records import MOOD
from ..storage.jsonl import read_bytes
from ..storage.yaml_files import read_yaml
from .themes import THEMES_DATA, Themes

THEMES_FILE = "themes.yml"
_DATA_FILE = Path("featlex_opinions", THEMES_DATA)
_HEADING = f"""\
# The name to show, then the learned themes that it stands for. Edits count from the next run.
# To rename a theme, change the name before the colon. To merge two, put both in one list.
# To hide one, move it under `{IGNORE}` or delete its line. Those under `{MOOD}` give no reason.
"""


def listing(themes: Themes) -> bytes:
    lines = [_HEADING]
    for title, side in zip(["Complaints and requests", "Praise"], themes.sides, strict=True):
        groups: dict[str, list[str]] = {}
        for theme in side.themes:
            if theme.shown not in (None, MOOD):
                groups.setdefault(str(theme.shown), []).append(theme.name)
        lines += [f"# {title}\n{_dumped(groups) if groups else ''}"]
    apart = {key or IGNORE: [t.name for t in themes if t.shown == key] for key in (MOOD, None)}
    return "\n".join([*lines, _dumped(apart)]).encode()


def _dumped(groups: dict[str, list[str]]) -> str:
    return yaml.safe_dump(
        groups, width=1000, default_flow_style=None, allow_unicode=True, sort_keys=False
    )


def edited(themes: Themes, path: str | Path) -> Themes:
    side_of = {theme.name: n for n, side in enumerate(themes.sides) for theme in side.themes}
    shown: dict[str, str] = {}
    spellings: dict[str, str] = {IGNORE: IGNORE, MOOD: MOOD}
    unlisted: dict[str, str] = {}
    for heading, listed in read_yaml(path).items():
        members = listed.split(",") if isinstance(listed, str) else listed
        if not isinstance(members, list) or not all(isinstance(name, str) for name in members):
            raise file_error(path, None, f"the theme {heading!r} needs a plain list of themes")
        if not (key := feature_name(heading)):
            raise file_error(path, None, f"{heading!r} cannot be a theme's name")
        heading = spellings.setdefault(key, " ".join(heading.split()))
        for name in filter(None, map(feature_name, members)):
            if name not in side_of:
                near = quoted(get_close_matches(name, side_of))
                problem = f"no theme {name!r} was learned. To rename one, change only the name"
                raise file_error(path, None, f"{problem} before the colon. Near ones: {near}")
            # One that was added to another line, with its own line left in place, is merged.
            if name == key:
                unlisted[name] = heading
            elif shown.setdefault(name, heading) != heading:
                raise file_error(path, None, f"{name!r} is under {shown[name]!r} and {heading!r}")
    moods = {theme.name: MOOD for theme in themes if theme.shown == MOOD}
    shown = {name: to for name, to in (moods | unlisted | shown).items() if to != IGNORE}
    sides_under: dict[str, int] = {}
    for name, heading in shown.items():
        if sides_under.setdefault(heading, side_of[name]) != side_of[name] and heading != MOOD:
            raise file_error(path, None, f"{heading!r} would hold both praise and complaints")
    complaints, praise = (
        replace(side, themes=[theme._replace(shown=shown.get(theme.name)) for theme in side.themes])
        for side in themes.sides
    )
    return replace(themes, sides=(complaints, praise))


def saved_themes(pipeline: Path) -> Themes | None:
    """Those in a pipeline's folder, with the edits that a person has made since."""
    if not (data := pipeline / _DATA_FILE).exists():
        return None
    themes = Themes.from_bytes(read_bytes(data), data)
    return edited(themes, file) if (file := pipeline / THEMES_FILE).exists() else themes


def _shown(themes: Themes | None) -> set[tuple[str, str | None]]:
    return {(theme.name, theme.shown) for theme in themes or ()}


def holds_edits(themes: Themes | None, pipeline: Path) -> bool:
    """Whether writing these themes would lose nothing that the pipeline's file says."""
    with suppress(FeatlexError):  # A file that cannot be read is left to its receipt.
        return bool(themes) and _shown(saved_themes(pipeline)) <= _shown(themes)
    return False


def write_themes(themes: Themes, folder: Path, earlier: Path) -> None:
    """An `earlier` pipeline's file keeps its order and comments, and new themes go at its end."""
    (folder / _DATA_FILE).write_bytes(themes.to_bytes())
    file, before = folder / THEMES_FILE, earlier / THEMES_FILE
    if before.exists() and holds_edits(themes, earlier):
        text, known = read_bytes(before), {theme.name for theme in saved_themes(earlier) or ()}
        added = {t.name: [t.name] for t in themes if t.name not in known and t.shown != MOOD}
        more = f"\n# New themes\n{_dumped(added)}" if added else ""
        file.write_bytes(text + more.encode(yaml.reader.Reader(text).encoding or "utf-8"))
        if holds_edits(themes, folder):  # Else it has a layout that cannot be added to.
            return
    file.write_bytes(listing(themes))
