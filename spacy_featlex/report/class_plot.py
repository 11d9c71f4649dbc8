"""A bar chart of each class's top terms."""

import math
from pathlib import Path

from matplotlib.figure import Figure

from ..lexicon.classes import ClassLexicon
from .plots import save_plot

PANELS_ACROSS = 4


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
        save_plot(figure, path)
    return figure
