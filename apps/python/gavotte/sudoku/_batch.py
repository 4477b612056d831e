"""Any number of puzzles, and their answers as the same kind of value."""

from collections.abc import Callable, Iterable
from math import isqrt
from typing import Any

from .. import _core
from .._errors import add_place
from .._keywords import Settings
from ._one import Puzzle, is_a_rows_length, is_one, puzzle_from

Question = Callable[[_core.Batch, Settings], int]
"""Stores a grid for each puzzle, and tells how many it has stored."""


class Batch:
    """Each question gives its answers, and whether it was stopped."""

    _batch: _core.Batch

    def count(self, settings: Settings) -> tuple[Any, bool]:
        return self._batch.count(settings)

    def rate(self, make: Callable[[float, bool], Any], settings: Settings) -> tuple[Any, bool]:
        ratings = [rating and make(*rating) for rating in self._batch.rate(settings)]
        return ratings, len(ratings) < len(self._batch)


class Many(Batch):
    """A list of puzzles."""

    _batch: _core.ListBatch

    def __init__(self, puzzles: list[Puzzle]) -> None:
        self.puzzles = puzzles
        self._batch = _core.ListBatch([puzzle.sudoku for puzzle in puzzles])

    def grids(self, ask: Question, settings: Settings) -> tuple[Any, bool]:
        settled = ask(self._batch, settings)
        found = zip(self.puzzles, self._batch.take_solutions(), strict=False)
        if ask is _core.Batch.minimise:
            answers = [grid and puzzle.revised(grid, settings) for puzzle, grid in found]
        else:
            answers = [grid and puzzle.same_kind(grid) for puzzle, grid in found]
        return answers, settled < len(self.puzzles)


class One(Many):
    """A puzzle by itself."""

    def grids(self, ask: Question, settings: Settings) -> tuple[Any, bool]:
        return _first(*super().grids(ask, settings))

    def count(self, settings: Settings) -> tuple[Any, bool]:
        return _first(*super().count(settings))

    def rate(self, make: Callable[[float, bool], Any], settings: Settings) -> tuple[Any, bool]:
        return _first(*super().rate(make, settings))


def _first(answers: list[Any], is_stopped: bool) -> tuple[Any, bool]:
    return answers[0] if answers else None, is_stopped


class Array(Batch):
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

    def grids(self, ask: Question, settings: Settings) -> tuple[Any, bool]:
        settled = ask(self._batch, settings)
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


def puzzles_from(value: Any, settings: Settings) -> list[Puzzle]:
    batch = batch_from(value, settings)
    if isinstance(batch, Many):
        return batch.puzzles
    return [_numbered(number, one, settings) for number, one in enumerate(value)]


def _numbered(number: int, value: Any, settings: Settings) -> Puzzle:
    try:
        return puzzle_from(value, settings)
    except (TypeError, ValueError) as error:
        add_place(f"puzzle {number}", error)
        raise
