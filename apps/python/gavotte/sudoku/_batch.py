"""Any number of puzzles, and their answers as the same kind of value."""

from collections.abc import Iterable
from math import isqrt
from typing import Any

from .. import _core
from .._errors import add_place
from .._keywords import Settings
from ._one import Puzzle, is_a_rows_length, is_one, puzzle_from


class Many:
    """A list of puzzles. Each question gives its answers, and whether it was stopped."""

    def __init__(self, puzzles: list[Puzzle]) -> None:
        self._puzzles = puzzles
        self._batch = _core.ListBatch([puzzle.sudoku for puzzle in puzzles])

    def solve(self, settings: Settings) -> tuple[Any, bool]:
        settled = self._batch.solve(settings)
        solutions = zip(self._puzzles, self._batch.take_solutions(), strict=False)
        answers = [solution and puzzle.same_kind(solution) for puzzle, solution in solutions]
        return answers, settled < len(self._puzzles)

    def count(self, settings: Settings) -> tuple[Any, bool]:
        return self._batch.count(settings)


class One(Many):
    """A puzzle by itself."""

    def solve(self, settings: Settings) -> tuple[Any, bool]:
        answers, is_stopped = super().solve(settings)
        return None if is_stopped else answers[0], is_stopped

    def count(self, settings: Settings) -> tuple[Any, bool]:
        counts, is_stopped = super().count(settings)
        return counts[0], is_stopped


class Array:
    """A NumPy array of numbers, with a grid or a row of cells for each puzzle."""

    def __init__(self, array: Any) -> None:
        import numpy

        side = array.shape[1] if array.ndim == 3 else isqrt(array.shape[1])
        if array.shape[1:] not in ((side, side), (side * side,)) or side > _core.largest_side:
            raise ValueError(
                f"the array's shape is {array.shape}, not one such as (N, 9, 9) or (N, 81)"
            )
        self._given = array
        if array.dtype.kind == "f":
            blanks = numpy.isnan(array)
            is_digit = (array >= 0) & (array <= side) & (array == array.round())
            array = numpy.where(is_digit, array, numpy.where(blanks, 0, side + 1)).astype("u1")
        native = numpy.require(array, array.dtype.newbyteorder("="), ["CONTIGUOUS", "ALIGNED"])
        grids = native.reshape(-1, side, side)
        self._solutions = numpy.empty_like(grids)
        self._batch = _core.ArrayBatch(grids, self._solutions)

    def solve(self, settings: Settings) -> tuple[Any, bool]:
        settled = self._batch.solve(settings)
        solutions = self._solutions.reshape(self._given.shape)[:settled]
        return solutions.astype(self._given.dtype, copy=False), settled < len(self._given)

    def count(self, settings: Settings) -> tuple[Any, bool]:
        import numpy

        counts, is_stopped = self._batch.count(settings)
        return numpy.array(counts, "i8" if max(counts, default=0) < 2**63 else object), is_stopped


def batch_from(value: Any, settings: Settings) -> Many | Array:
    values = value
    if hasattr(value, "__array__"):
        import numpy

        values = numpy.asarray(numpy.ma.filled(value, 0))
        is_many = values.ndim > 2 or (
            values.ndim == 2 and not is_a_rows_length(values.shape[1], settings)
        )
        if is_many and values.dtype.kind in "iuf":
            return Array(values)
        values = values.tolist()
    elif isinstance(value, Iterable) and not isinstance(value, str | bytes | dict | set | list):
        value = values = list(value)
    if not isinstance(values, list) or is_one(values, settings):
        return One([puzzle_from(value, settings)])
    return Many([_numbered(number, one, settings) for number, one in enumerate(values)])


def _numbered(number: int, value: Any, settings: Settings) -> Puzzle:
    try:
        return puzzle_from(value, settings)
    except (TypeError, ValueError) as error:
        add_place(f"puzzle {number}", error)
        raise
