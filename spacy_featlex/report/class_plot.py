"""A bar chart of each class's top terms."""

import math
import warnings
from pathlib import Path

from matplotlib.figure import Figure

from ..errors import file_error, logger
from ..lexicon.classes import ClassLexicon
from ..outputs import replace_file

PANELS_ACROSS = 4
FORMATS = ("png", "svg", "pdf")


def plot_classes(lexicon: ClassLexicon, path: str | Path | None = None, *, top: int = 15) -> Figure:
    """Draw a panel a class, and save it to `path` if there is one."""
    across = min(len(lexicon.classes), PANELS_ACROSS)
    down = math.ceil(len(lexicon.classes) / across)
    figure = Figure(figsize=(3.6 * across, (1.2 + 0.24 * top) * down), layout="constrained")
    for number, label in enumerate(lexicon.classes):
        entries = lexicon.top(label, top)
        axes = figure.add_subplot(down, across, number + 1)
        axes.barh(range(len(entries)), [e.weight(label) for e in entries], color=f"C{number % 10}")
        # Terms and labels are the user's text: a pair of dollar signs is not a formula.
        axes.set_yticks(range(len(entries)), [e.term for e in entries], parse_math=False)
        axes.set_title(label, parse_math=False)
        axes.set_ylim(top - 0.4, -0.6)
        axes.set_xlabel("score × √documents")
        axes.spines[["top", "right"]].set_visible(False)
    if path is not None:
        _save(figure, path)
    return figure


def check_plot_path(path: str | Path) -> None:
    if Path(path).suffix[1:].lower() not in FORMATS:
        raise file_error(path, None, f"a plot's name must end in .{', .'.join(FORMATS)}")


def _save(figure: Figure, path: str | Path) -> None:
    check_plot_path(path)
    with replace_file(path) as scratch, warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(scratch, dpi=150)
    if any("Glyph" in str(warning.message) for warning in caught):
        logger.warning("The plot's font lacks some characters: set font.family in matplotlibrc.")
