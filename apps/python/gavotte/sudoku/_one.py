"""One puzzle of any kind: a string, rows, cells, an array or a Grid."""

import json
import math
import os
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from .. import _core
from .._keywords import Settings, is_bool
from .._sources import open_text
from ._grid import Grid, read_all, rows_of

OnePuzzle = TypeVar("OnePuzzle", str, Grid, list[list[int]], list[list[str]], list[int])
AnyPuzzle = str | Grid | Iterable[Any]


class Puzzle(NamedTuple):
    sudoku: _core.Sudoku
    same_kind: Callable[[_core.Sudoku], Any]
    """Gives a solution as the kind of value that the puzzle was."""

    def revised(self, sudoku: _core.Sudoku, settings: Settings) -> Any:
        """The same for a changed puzzle, whose text must keep its rules and pencil marks."""
        return sudoku.puzzle_text(settings) if self.same_kind is _text else self.same_kind(sudoku)


def is_one(values: Sequence[Any], settings: Settings) -> bool:
    """Whether a list is the rows or the cells of one puzzle, and not a list of puzzles."""
    if len(values) == 0:
        return False
    first = values[0]
    if _is_cell(first):
        return True
    if isinstance(first, str):
        return _are_lines_of_one(values, settings)
    is_row = hasattr(first, "__getitem__") and is_a_rows_length(len(first), settings)
    return is_row and all(map(_is_cell, first))


def is_a_rows_length(length: int, settings: Settings) -> bool:
    """Whether so many cells are a row of a grid, and not a whole one."""
    side: int = settings.get("side", 1)
    return length <= _core.largest_side and (side == 1 or length != side * side)


def _are_lines_of_one(lines: Sequence[Any], settings: Settings) -> bool:
    side = len(lines)
    if len(lines[0]) != side or not is_a_rows_length(side, settings):
        return False
    small = math.isqrt(side)
    is_open = side in (16, 36) and "side" not in settings
    if is_open and not any(re.search(f"[{small + 1}-9A-Wa-w]", str(line)) for line in lines):
        raise ValueError(f"these could be one grid or {side} small ones; say which with box=")
    return True


def _is_cell(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) <= 2
    return not hasattr(value, "__len__") and not isinstance(value, Grid | os.PathLike)


def puzzle_from(value: Any, settings: Settings) -> Puzzle:
    if isinstance(value, str):
        return Puzzle(_read_one(value, settings), _text)
    if isinstance(value, Grid):
        return Puzzle(value._sudoku, Grid)
    if hasattr(value, "__array__"):
        return _from_array(value, settings)
    if not isinstance(value, list | tuple):
        raise TypeError(
            f"a puzzle is a string, a list or an array, not {type(value).__name__}; "
            "sudoku.read() reads a file"
        )
    if not is_one(value, settings):
        raise ValueError(f"this takes one puzzle, but is given a list of {len(value)}")
    if _is_cell(value[0]):
        sudoku, as_rows = _from_rows(cut_into_rows(value), settings)
        return Puzzle(sudoku, lambda solution: list(chain(*as_rows(solution))))
    if isinstance(value[0], str):
        return Puzzle(_from_rows(value, settings).sudoku, _lines)
    return _from_rows(value, settings)


def _read_one(text: str, settings: Settings) -> _core.Sudoku:
    if "side" not in settings and text.isascii() and (sudoku := _core.classic_line(text)):
        return sudoku
    puzzles = read_all(open_text(text), settings)
    if len(puzzles) != 1:
        raise ValueError(
            f"the text holds {len(puzzles)} puzzles, not one; "
            "sudoku.parse() reads any number of them, and sudoku.read() reads a file"
        )
    return puzzles[0]


def _from_array(value: Any, settings: Settings) -> Puzzle:
    import numpy

    array = numpy.asarray(numpy.ma.filled(value, 0))
    sudoku, as_list = puzzle_from(array.tolist(), settings)
    dtype = str if array.dtype.kind == "U" else array.dtype
    return Puzzle(sudoku, lambda solution: numpy.array(as_list(solution), dtype))


def cut_into_rows(cells: Sequence[Any]) -> list[Any]:
    side = math.isqrt(len(cells))
    if side * side != len(cells):
        raise ValueError(f"the grid has {len(cells)} cells, which is not a square")
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def _from_rows(rows: Sequence[Sequence[Any]], settings: Settings) -> Puzzle:
    side = len(rows)
    for number, row in enumerate(rows, 1):
        if not hasattr(row, "__len__") or len(row) != side:
            raise ValueError(
                f"a grid of {side} rows needs {side} cells in row {number}, not {row!r}"
            )
    cells = list(chain(*rows))
    if all(isinstance(cell, str) for cell in cells):
        return Puzzle(_read_one(json.dumps(cut_into_rows(cells)), settings), _rows_of_strings)
    digits = [_digit(cell, place, side) for place, cell in enumerate(cells)]
    return Puzzle(_core.sudoku_of_cells(side, digits), rows_of)


def _digit(cell: Any, place: int, side: int) -> int:
    if cell in range(side + 1) and not is_bool(cell):
        return int(cell)
    is_nan = cell != cell
    if is_nan or cell in (None, "", " ", "."):
        return 0
    row, column = divmod(place, side)
    raise ValueError(
        f"r{row + 1}c{column + 1} is {cell!r}, not a digit from 1 to {side}, or 0 for a blank"
    )


def _text(sudoku: _core.Sudoku) -> str:
    return sudoku.text(None, {})


def _lines(sudoku: _core.Sudoku) -> list[str]:
    return sudoku.text(_core.GridFormat.grid, {}).split("\n")


def _rows_of_strings(sudoku: _core.Sudoku) -> list[list[str]]:
    symbols = [".", *(sudoku.symbols() or range(1, sudoku.side() + 1))]
    return [[str(symbols[digit]) for digit in row] for row in rows_of(sudoku)]
