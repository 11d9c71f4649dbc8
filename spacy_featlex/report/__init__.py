"""The HTML report and the other things that people look at."""

# Here, a command can check a name without waiting for Matplotlib.
PLOT_SUFFIXES = (".png", ".svg", ".pdf")
