"""Saving a plot."""

import warnings
from pathlib import Path

from matplotlib.figure import Figure

from ..errors import file_error, logger
from ..outputs import replace_file

FORMATS = ("png", "svg", "pdf")


def check_plot_path(path: str | Path) -> None:
    if Path(path).suffix[1:].lower() not in FORMATS:
        raise file_error(path, None, f"a plot's name must end in .{', .'.join(FORMATS)}")


def save_plot(figure: Figure, path: str | Path) -> None:
    check_plot_path(path)
    with replace_file(path) as scratch, warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(scratch, dpi=150)
    if any("Glyph" in str(warning.message) for warning in caught):
        logger.warning("The plot's font lacks some characters: set font.family in matplotlibrc.")
