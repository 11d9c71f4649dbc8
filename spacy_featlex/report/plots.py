"""The plots: a class lexicon's top terms, and a learning curve."""

import math
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from ..classes.lexicon import ClassLexicon
from ..errors import logger
from ..storage.safe_writes import check_suffix, replace_file
from . import PLOT_SUFFIXES

_PANELS_ACROSS = 4


def plot_classes(
    lexicon: ClassLexicon, path: str | Path | None = None, *, top: int = 15, force: bool = False
) -> Figure:
    """Draw a panel a class, and save it to `path` if there is one."""
    across = min(len(lexicon.classes), _PANELS_ACROSS)
    down = math.ceil(len(lexicon.classes) / across)
    figure = Figure(figsize=(3.6 * across, (1.2 + 0.24 * top) * down), layout="constrained")
    for number, label in enumerate(lexicon.classes):
        entries = lexicon.top(label, top)
        axes = figure.add_subplot(down, across, number + 1)
        axes.barh(range(len(entries)), [e.weight(label) for e in entries], color=f"C{number % 10}")
        # Terms and labels are the user's text: a pair of dollar signs is not a formula.
        axes.set_yticks(range(len(entries)), [e.term for e in entries], parse_math=False)
        axes.set_title(label, parse_math=False)
        axes.set(ylim=(top - 0.4, -0.6), xlabel="score × √documents")
    return _finished(figure, path, force)


def plot_curve(
    points: Sequence[Any], path: str | Path | None = None, *, force: bool = False
) -> Figure:
    """F1 and balanced accuracy against the number of annotated texts."""
    figure, sizes = Figure(figsize=(8, 3.4), layout="constrained"), [point.size for point in points]
    measures = {"f1": "F1", "balanced_accuracy": "Balanced accuracy"}
    for axes, (measure, title) in zip(figure.subplots(1, 2), measures.items(), strict=True):
        axes.plot(sizes, [p.expanded[measure] for p in points], "o-", label="Expanded")
        axes.plot(sizes, [p.induced[measure] for p in points], "s--", label="Induced")
        axes.set(title=title, xlabel="Annotated texts", xscale="log")
        axes.set_xticks(sizes, map(str, sizes))
        axes.minorticks_off()
    axes.legend(frameon=False)
    return _finished(figure, path, force)


def _finished(figure: Figure, path: str | Path | None, force: bool) -> Figure:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    if path is not None:
        check_suffix(path, PLOT_SUFFIXES)
        with (
            replace_file(path, "plot", force=force) as scratch,
            warnings.catch_warnings(record=True) as caught,
        ):
            warnings.filterwarnings(
                "always", "Glyph .* missing|Matplotlib currently does not support"
            )
            figure.savefig(scratch, dpi=150)
        if any("Glyph" in str(warning.message) for warning in caught):
            logger.warning(
                "The plot's font lacks some characters: set font.family in matplotlibrc."
            )
    return figure
