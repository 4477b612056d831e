"""Packing puzzles: fill a flat or solid board with pieces.

>>> from gavotte import pack
>>> pack.count("3x20", "pentominoes", distinct=True)
2

A board is a size such as "6x10" or (3, 4, 5). The pieces are "tetrominoes", "pentominoes",
"hexominoes" or "soma". Either may also be the name of a file, or the text of one, as the command
`gavotte pack` reads it. Every function takes these keywords:

holes: Cells to leave out: their names, places such as "r1c2", or tuples from 0 such as (0, 1).
flip: False, if flat pieces may not be turned over.
gaps: True, to place every piece and let cells stay empty.
distinct: True, to take once the solutions that differ by a turn or a mirroring of the board.

They also take the keywords that `gavotte.Problem` lists for its questions, except those that name
options: `take`, `ban` and `filter`.
"""

import operator
import os
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any, BinaryIO, NamedTuple, TypedDict, TypeVar, Unpack, overload

from . import _core
from ._errors import warn, with_keywords
from ._keywords import MemoKeywords, MethodKeywords, PageKeywords, checked, split
from ._lesson import Lesson
from ._options import Built
from ._problem import Problem
from ._sources import Path, open_file, open_text

__all__ = ["Packing", "Placement", "count", "lesson", "sample", "solutions", "solve", "why"]

T = TypeVar("T")
Board = Path | tuple[int, ...]


class _RuleKeywords(TypedDict, total=False):
    holes: Iterable[str | tuple[int, ...]] | None
    flip: bool
    gaps: bool


class _DistinctKeywords(_RuleKeywords, total=False):
    distinct: bool


class _SearchKeywords(_DistinctKeywords, MethodKeywords): ...


class _SampleKeywords(_RuleKeywords, MemoKeywords): ...


class _LessonKeywords(_DistinctKeywords, PageKeywords): ...


class Placement(NamedTuple):
    """A piece on the board. A cell is (row, column) or (row, column, layer), each from 0."""

    name: str
    cells: list[tuple[int, ...]]


class Packing:
    """A solution. It prints as a letter for each piece, and a notebook shows it as a picture."""

    def __init__(self, placements: _core.Placements, options: list[int]) -> None:
        self._placements = placements
        self._options = options

    @property
    def placements(self) -> list[Placement]:
        """Where each piece lies."""
        return [Placement(*self._placements.placement(option)) for option in self._options]

    def to_svg(self) -> str:
        """A drawing, layer by layer."""
        return self._placements.svg(self._options)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return self._placements.text(self._options).rstrip("\n")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Packing) and self.placements == other.placements

    def __hash__(self) -> int:
        return hash(tuple((name, *cells) for name, cells in self.placements))


def solve(
    board: Board, pieces: Path, *, first: bool = False, **keywords: Unpack[_SearchKeywords]
) -> Packing | None:
    """Any packing, or None if there is none. With `first`, it is the first of `solutions`."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    options = puzzle.problem().solve(first=first, **puzzle.keywords)
    return None if options is None else puzzle.packing(options)


def solutions(
    board: Board,
    pieces: Path,
    *,
    limit: int | None = None,
    any: bool = False,
    **keywords: Unpack[_SearchKeywords],
) -> Iterator[Packing]:
    """Every packing, each found when it is asked for. See `gavotte.Problem.solutions`."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    return map(puzzle.packing, puzzle.problem().solutions(limit=limit, any=any, **puzzle.keywords))


def count(
    board: Board, pieces: Path, *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> int:
    """The number of packings, or `limit` if there are more."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    return puzzle.problem().count(limit=limit, **puzzle.keywords)


@overload
def sample(
    board: Board, pieces: Path, number: None = None, **keywords: Unpack[_SampleKeywords]
) -> Packing | None: ...
@overload
def sample(
    board: Board, pieces: Path, number: int, **keywords: Unpack[_SampleKeywords]
) -> list[Packing]: ...
def sample(
    board: Board, pieces: Path, number: int | None = None, **keywords: Unpack[_SampleKeywords]
) -> Packing | list[Packing] | None:
    """A random packing, or a list of them. See `gavotte.Problem.sample`."""
    puzzle = _Puzzle(board, pieces, keywords, _SampleKeywords)
    return puzzle.problem()._sample(number, puzzle.keywords, puzzle.packing)


def why(board: Board, pieces: Path, **keywords: Unpack[_SearchKeywords]) -> str | None:
    """Why there is no packing, and what was read, in words. It is None if there is one."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    if puzzle.problem().solve(**puzzle.keywords) is not None:
        return None
    cause = puzzle.as_read.area_mismatch() or puzzle.placements.why_none()
    return with_keywords(f"{cause}; the puzzle, as it was read, has {puzzle.as_read.summary()}")


def lesson(
    board: Board, pieces: Path, *, limit: int | None = 1, **keywords: Unpack[_LessonKeywords]
) -> Lesson:
    """A page that steps through the search, up to the first packing or to `limit` of them."""
    puzzle = _Puzzle(board, pieces, keywords, _LessonKeywords)
    return Lesson(puzzle.placements.lesson(checked(puzzle.keywords, PageKeywords, limit=limit)))


class _Puzzle:
    """A board and its pieces as they were read, and the keywords that are left for the search."""

    def __init__(self, board: Board, pieces: Path, keywords: Any, allowed: Any) -> None:
        rules, self.keywords = split(keywords, allowed, _DistinctKeywords)
        rules = checked(rules, _DistinctKeywords)
        own_board = _read_board(board)
        own_pieces = _read_pieces(pieces, own_board)
        for hole in rules.get("holes", ()):
            _make_hole(own_board, hole)
        self.as_read = _core.packing_puzzle(
            own_board, own_pieces, rules.get("flip", True), rules.get("gaps", False)
        )
        self._distinct = rules.get("distinct", False)

    @cached_property
    def placements(self) -> _core.Placements:
        return _core.Placements(self.as_read, self._distinct)

    def problem(self) -> Problem:
        # A search could take for ever to find that the areas cannot match.
        if self.as_read.area_mismatch():
            return Problem([], primary=["an item that nothing covers"])
        return Problem._of(Built(self.placements.problem(), [], {}, None))

    def packing(self, options: list[int]) -> Packing:
        return Packing(self.placements, options)


def _read_board(board: Board) -> _core.Board:
    if isinstance(board, tuple):
        board = "x".join(map(str, board))
    if isinstance(board, str) and (sized := _core.board_of_size(board)):
        return sized
    return _read(board, _core.read_board, "a size such as '6x10' or '3x4x5'")


def _read_pieces(pieces: Path, board: _core.Board) -> list[_core.Piece]:
    if isinstance(pieces, str) and pieces in _core.catalogue:
        return _core.pieces_named(pieces)
    names = "one of " + ", ".join(map(repr, _core.catalogue))
    return _read(pieces, lambda file: _core.read_pieces(file, board), names)


# Several lines, a line of cells, or coordinates. Any other string is the name of a file.
_PICTURE = re.compile(r"\n|^[#. ]+$|\(\s*\d+\s*,")


def _read(source: Path, read: Callable[[BinaryIO], tuple[T, str]], what_else: str) -> T:
    """Reads a file, or a string that stands for one."""
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"{source!r} is not a picture in a string, a file, or {what_else}")
    if isinstance(source, os.PathLike) or os.path.exists(source):
        with open_file(source) as file:
            value, warning = read(file)
    elif _PICTURE.search(source):
        value, warning = read(open_text(textwrap.dedent(source)))
    else:
        raise ValueError(f"{source!r} is not a picture, a file, or {what_else}")
    if warning:
        warn(warning)
    return value


def _make_hole(board: _core.Board, hole: Any) -> None:
    if isinstance(hole, str) or not isinstance(hole, Iterable):
        return board.make_hole(str(hole))
    try:
        hole = tuple(map(operator.index, hole))
        axes = "rcl" if len(hole) == 3 else "rc"
        board.make_hole("".join(f"{axis}{n + 1}" for axis, n in zip(axes, hole, strict=True)))
    except (TypeError, ValueError):
        raise ValueError(f"the board has no cell {hole!r} left, counting from 0") from None
