"""Solve, check, generate and draw three grid puzzles: `path`, `knights` and `turns`.

A cell is a tuple of its row and its column, from 0.
"""

from wazir._native import Picture, __version__, knights, path, turns
from wazir.errors import Error, GaveUp, ParseError, WrongAnswer

__all__ = [
    "Error",
    "GaveUp",
    "ParseError",
    "Picture",
    "WrongAnswer",
    "__version__",
    "knights",
    "path",
    "turns",
]
