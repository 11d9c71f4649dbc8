"""The plot of a learning curve."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from ..evaluation.learning_curve import CurvePoint
from .plots import save_plot


def plot_curve(points: Sequence[CurvePoint], path: str | Path | None = None) -> Figure:
    """F1 and balanced accuracy against the number of annotated texts."""
    figure = Figure(figsize=(8, 3.4), layout="constrained")
    sizes = [point.size for point in points]
    measures = {"f1": "F1", "balanced_accuracy": "Balanced accuracy"}
    for axes, (measure, title) in zip(figure.subplots(1, 2), measures.items(), strict=True):
        axes.plot(sizes, [p.expanded[measure] for p in points], "o-", label="Expanded")
        axes.plot(sizes, [p.induced[measure] for p in points], "s--", label="Induced")
        axes.set(title=title, xlabel="Annotated texts", xscale="log")
        axes.set_xticks(sizes, map(str, sizes))
        axes.minorticks_off()
        axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    if path is not None:
        save_plot(figure, path)
    return figure
