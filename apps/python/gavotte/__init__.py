"""A fast solver for exact cover, Sudoku and packing puzzles.

An exact cover is a choice of options that holds each item exactly once:

>>> import gavotte
>>> gavotte.solve([["a", "b"], ["b", "c"], ["c"]])
[0, 2]

`Problem` describes the options and the keywords. See also `gavotte.sudoku` and `gavotte.pack`.
"""

from . import pack, sudoku
from ._core import version as __version__
from ._errors import ParseError, Stopped
from ._lesson import Lesson
from ._problem import CountingArgument, Problem, Ranked, Reason
from ._questions import cheapest, count, lesson, possible, sample, solutions, solve, why

__all__ = [
    "CountingArgument",
    "Lesson",
    "ParseError",
    "Problem",
    "Ranked",
    "Reason",
    "Stopped",
    "__version__",
    "cheapest",
    "count",
    "lesson",
    "pack",
    "possible",
    "sample",
    "solutions",
    "solve",
    "sudoku",
    "why",
]
