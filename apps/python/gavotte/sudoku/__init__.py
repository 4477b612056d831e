"""Sudoku of any size: solve, count, explain, rate, generate, read and write.

>>> from gavotte import sudoku
>>> sudoku.solve("3.....2...3...42")
'3214412324311342'

A puzzle is a string in any layout, a list of rows or of cells, a NumPy array, or a `Grid` from
`read` or `parse`. A solution is the same kind of value. `solve` and `count` also take a list or an
array of puzzles, which is far quicker than one at a time.

Every function takes the rules as keywords:

box: The rows and columns of a box. By default it is as square as it can be, and wider than tall.
regions: Jigsaw regions in place of boxes: a label for each cell, as text, rows or a file.
symbols: A character for each digit, such as "0123456789ABCDEF".
diagonal, windoku, anti_knight, anti_king: True, to add that rule.
clues: Cages, thermometers and so on, each a `Clue` or its text, such as "cage 15 r1c1 r1c2".
samurai: True, if 21 rows of numbers are a samurai. Text says so by itself.

`time_limit` is in seconds, and raises `gavotte.Stopped`. `threads` is 1 by default, and 0 for all
the cores.
"""

import random
from collections.abc import Iterable, Iterator
from typing import Any, Literal, Unpack, overload

from .. import _core
from .._errors import unless_stopped
from .._keywords import EngineName, PageKeywords, ThreadKeywords, one_of, one_or_list
from .._lesson import Lesson
from .._solutions import Solutions
from ._batch import batch_from
from ._clue import Clue
from ._grid import Grid, parse, read
from ._one import AnyPuzzle, OnePuzzle, puzzle_from
from ._rules import RuleKeywords, settings_for
from ._tools import (
    Candidate,
    Diagnosis,
    Rating,
    Step,
    candidates,
    canonical,
    diagnose,
    minimise,
    rate,
    repair,
    steps,
    to_html,
)

__all__ = [
    "Candidate",
    "Clue",
    "Diagnosis",
    "Grid",
    "Rating",
    "Step",
    "candidates",
    "canonical",
    "count",
    "diagnose",
    "find_clash",
    "generate",
    "lesson",
    "minimise",
    "parse",
    "rate",
    "read",
    "repair",
    "solutions",
    "solve",
    "steps",
    "to_html",
    "to_svg",
    "to_text",
]


class _SearchKeywords(RuleKeywords, ThreadKeywords, total=False):
    engine: EngineName
    seed: int | None


class _RecipeKeywords(RuleKeywords, ThreadKeywords, total=False):
    seed: int | None
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    symmetry: Literal["none", "rotate", "mirror", "rotate90", "flip", "random"]
    rating: float | tuple[float | None, float | None] | None
    givens: int | tuple[int | None, int | None] | None
    killer: bool


class _LessonKeywords(RuleKeywords, PageKeywords): ...


@overload
def solve(
    puzzles: OnePuzzle, *, smallest: bool = False, **keywords: Unpack[_SearchKeywords]
) -> OnePuzzle | None: ...
@overload
def solve(
    puzzles: Iterable[Any], *, smallest: bool = False, **keywords: Unpack[_SearchKeywords]
) -> Any: ...
def solve(
    puzzles: AnyPuzzle, *, smallest: bool = False, **keywords: Unpack[_SearchKeywords]
) -> Any:
    """The solution of a puzzle, or those of a list or an array of puzzles.

    No solution is None, or a grid of zeros in an array of puzzles. Of several solutions it gives
    any, or the `smallest` in reading order, which takes longer.

    After a time limit, `Stopped.known` has the answers for the first puzzles.
    """
    settings = settings_for(keywords, _SearchKeywords, smallest=smallest)
    settings["any"] = not smallest
    solved, is_stopped = batch_from(puzzles, settings).grids(_core.Batch.solve, settings)
    return unless_stopped(solved, is_stopped, "before a solution was found or ruled out")


@overload
def count(
    puzzles: OnePuzzle, *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> int: ...
@overload
def count(
    puzzles: Iterable[Any], *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> Any: ...
def count(
    puzzles: AnyPuzzle, *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> Any:
    """The number of solutions of a puzzle, or of each in a list or an array, up to `limit`.

    `limit=2` tells whether a solution is unique. After a time limit, `Stopped.known` has lower
    bounds.
    """
    settings = settings_for(keywords, _SearchKeywords, limit=limit)
    counts, is_stopped = batch_from(puzzles, settings).count(settings)
    return unless_stopped(counts, is_stopped, "before all the solutions were counted")


def solutions(
    puzzle: AnyPuzzle,
    *,
    limit: int | None = None,
    any: bool = False,
    **keywords: Unpack[_SearchKeywords],
) -> Iterator[Any]:
    """Every solution of one puzzle, each found when it is asked for.

    `limit` ends them, and with `any` their order is free.
    """
    settings = settings_for(keywords, _SearchKeywords, limit=limit, any=any)
    sudoku, same_kind = puzzle_from(puzzle, settings)
    return Solutions(_core.SudokuSearch(sudoku, settings), same_kind)


@overload
def generate(number: None = None, **keywords: Unpack[_RecipeKeywords]) -> str: ...
@overload
def generate(number: int, **keywords: Unpack[_RecipeKeywords]) -> list[str]: ...
def generate(number: int | None = None, **keywords: Unpack[_RecipeKeywords]) -> Any:
    """A new puzzle with exactly one solution, as a line; or a list of that `number` of them.

    seed: Gives the same puzzles on any machine, as the command `gavotte generate` does.
    difficulty: "easy", "medium", "hard" or "expert". By default, whatever comes.
    rating, givens: A number, or the least and the most, where None leaves an end open.
    symmetry: Of the givens' places: "none", "rotate", "rotate90", "mirror", "flip" or "random".
    killer: True, for cages in place of givens. The line then starts with those.
    """
    settings = settings_for(keywords, _RecipeKeywords, number=number)
    if "seed" not in settings:
        settings["seed"] = random.getrandbits(64)
    lines, is_stopped = _core.generate_sudoku(settings.get("number", 1), settings)
    return unless_stopped(one_or_list(lines, number), is_stopped, f"after {len(lines)} puzzles")


def to_text(
    puzzle: AnyPuzzle,
    format: Literal["line", "grid", "spaced", "pretty", "leetcode"] = "pretty",
    **rules: Unpack[RuleKeywords],
) -> str:
    """A puzzle or a solution in one of the layouts that the command `gavotte sudoku` writes."""
    settings = settings_for(rules, RuleKeywords)
    layout = one_of(_core.GridFormat)("format", format)
    return puzzle_from(puzzle, settings).sudoku.text(layout, settings)


def to_svg(
    puzzle: AnyPuzzle, solution: AnyPuzzle | None = None, **rules: Unpack[RuleKeywords]
) -> str:
    """A picture of a puzzle with its clues, and perhaps with a solution filled in."""
    settings = settings_for(rules, RuleKeywords)
    sudoku = puzzle_from(puzzle, settings).sudoku
    filled = sudoku if solution is None else puzzle_from(solution, settings).sudoku
    return sudoku.svg(filled, settings)


def find_clash(puzzle: AnyPuzzle, **rules: Unpack[RuleKeywords]) -> str | None:
    """Describes givens that break the rules, if any do: "two 5s in row 1 (r1c1, r1c7)"."""
    settings = settings_for(rules, RuleKeywords)
    return puzzle_from(puzzle, settings).sudoku.find_clash(settings)


def lesson(
    puzzle: AnyPuzzle, *, limit: int | None = 1, **keywords: Unpack[_LessonKeywords]
) -> Lesson:
    """A page that steps through the search, up to the first solution or to `limit` of them."""
    settings = settings_for(keywords, _LessonKeywords, limit=limit)
    return Lesson(puzzle_from(puzzle, settings).sudoku.lesson(settings))
