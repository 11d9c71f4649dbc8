"""The HTML report and the other things that people look at."""
