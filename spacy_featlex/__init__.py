"""Aspect-based sentiment analysis for spaCy, with a lexicon for each domain and feature."""

import lazy_loader

from .pipeline import extensions  # noqa: F401  A Doc read from a file needs them, too.

__version__ = "0.3.0"

# The exports are listed, with their types, in `__init__.pyi`. Each is imported when first used,
# so that loading a pipeline does not wait for SciPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
