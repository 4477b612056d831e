"""Packing puzzles: fill a flat or solid board with pieces.

>>> from gavotte import pack
>>> pack.count("3x20", "pentominoes", distinct=True)
2

A board is a size such as "6x10", (3, 4, 5), "hexagon:4" or "pyramid:5". The pieces are sets such as
"pentominoes", "trihexes,tetrahexes" or "kanoodle". Either may also be the name of a file, or the
text of one, as the command `gavotte pack` reads it; and the pieces may be a list of all those.
Every function takes these keywords:

start: A challenge: a picture of the board with some pieces drawn in, or its file.
each: The copies of each piece that states none: a number, or a pair such as (0, 1) or (0, None).
grid: "square", "hexagon", "triangle" or "sphere", if nothing else shows it.
holes: Cells to leave out: names, "r1c2", ranges such as "r4c4-r5c5", or tuples from 0.
flip: False, if flat pieces may not be turned over.
gaps: True, to place every piece and let cells stay empty.
distinct: True, to take once the solutions that differ by a turn or a mirroring of the board.

They also take the keywords that `gavotte.Problem` lists for its questions, except those that name
options: `take`, `ban` and `filter`.
"""

import difflib
import operator
import os
import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypedDict, Unpack, overload

from . import _core
from ._errors import warn, with_keywords
from ._keywords import MemoKeywords, MethodKeywords, PageKeywords, checked, split
from ._lesson import Lesson
from ._options import Built
from ._problem import Problem
from ._sources import Path, open_file, open_text

__all__ = ["Packing", "Placement", "count", "lesson", "sample", "solutions", "solve", "why"]

Board = Path | tuple[int, ...]
Pieces = Path | list[Path] | list[str]


class _RuleKeywords(TypedDict, total=False):
    start: "Path | Packing | None"
    each: int | tuple[int, int | None]
    grid: Literal["square", "hexagon", "triangle", "sphere"] | None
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
    board: Board, pieces: Pieces, *, first: bool = False, **keywords: Unpack[_SearchKeywords]
) -> Packing | None:
    """Any packing, or None if there is none. With `first`, it is the first of `solutions`."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    options = puzzle.problem().solve(first=first, **puzzle.keywords)
    return None if options is None else puzzle.packing(options)


def solutions(
    board: Board,
    pieces: Pieces,
    *,
    limit: int | None = None,
    any: bool = False,
    **keywords: Unpack[_SearchKeywords],
) -> Iterator[Packing]:
    """Every packing, each found when it is asked for. See `gavotte.Problem.solutions`."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    return map(puzzle.packing, puzzle.problem().solutions(limit=limit, any=any, **puzzle.keywords))


def count(
    board: Board, pieces: Pieces, *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> int:
    """The number of packings, or `limit` if there are more."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords, only_counts=True)
    return puzzle.problem().count(limit=limit, **puzzle.keywords)


@overload
def sample(
    board: Board, pieces: Pieces, number: None = None, **keywords: Unpack[_SampleKeywords]
) -> Packing | None: ...
@overload
def sample(
    board: Board, pieces: Pieces, number: int, **keywords: Unpack[_SampleKeywords]
) -> list[Packing]: ...
def sample(
    board: Board, pieces: Pieces, number: int | None = None, **keywords: Unpack[_SampleKeywords]
) -> Packing | list[Packing] | None:
    """A random packing, or a list of them. See `gavotte.Problem.sample`."""
    puzzle = _Puzzle(board, pieces, keywords, _SampleKeywords)
    return puzzle.problem()._sample(number, puzzle.keywords, puzzle.packing)


def why(board: Board, pieces: Pieces, **keywords: Unpack[_SearchKeywords]) -> str | None:
    """Why there is no packing, and what was read, in words. It is None if there is one."""
    puzzle = _Puzzle(board, pieces, keywords, _SearchKeywords)
    if puzzle.problem().solve(**puzzle.keywords) is not None:
        return None
    cause = puzzle.why_impossible() or puzzle.placements.why_none()
    return with_keywords(f"{cause}; the puzzle, as it was read, has {puzzle.as_read.summary()}")


def lesson(
    board: Board, pieces: Pieces, *, limit: int | None = 1, **keywords: Unpack[_LessonKeywords]
) -> Lesson:
    """A page that steps through the search, up to the first packing or to `limit` of them."""
    puzzle = _Puzzle(board, pieces, keywords, _LessonKeywords)
    return Lesson(puzzle.placements.lesson(checked(puzzle.keywords, PageKeywords, limit=limit)))


class _Puzzle:
    """A board and its pieces as they were read, and the keywords that are left for the search."""

    def __init__(
        self, board: Board, pieces: Pieces, keywords: Any, allowed: Any, only_counts: bool = False
    ) -> None:
        rules, self.keywords = split(keywords, allowed, _DistinctKeywords)
        start = rules.pop("start", None)
        if isinstance(start, Packing):
            start = f"{start}\n"
        rules = checked(rules, _DistinctKeywords)
        holes = {_hole_name(hole): hole for hole in rules.get("holes", ())}
        try:
            self.as_read, warnings = _core.packing_puzzle(
                _board_source(board),
                _piece_sources(pieces),
                None if start is None else _source(start, "the start", "None", _START),
                rules | {"holes": list(holes)},
            )
        except ValueError as error:
            for name, hole in holes.items():
                if isinstance(hole, tuple) and f"no cell '{name}'" in str(error):
                    raise _no_cell(hole) from None
            raise
        for warning in warnings:
            warn(warning)
        self._keeping = rules.get("distinct", False), only_counts

    @cached_property
    def placements(self) -> _core.Placements:
        return _core.Placements(self.as_read, *self._keeping)

    def why_impossible(self) -> str:
        """What shows at once that there is no solution, which a search could take for ever to."""
        return self.as_read.area_mismatch() or self.placements.proof()

    def problem(self) -> Problem:
        if self.why_impossible():
            return Problem([], primary=["an item that nothing covers"])
        return Problem._of(Built(self.placements.problem(), [], {}, None))

    def packing(self, options: list[int]) -> Packing:
        return Packing(self.placements, options)


# Several lines, a line of cells, or coordinates. Any other string is the name of a file.
_PICTURE = re.compile(r"\n|^[#.^v ]+$|\(\s*-?\d+\s*,")
# Several lines, or one of letters and dots that does not end as the name of a file does.
_START = re.compile(r"\n|^(?!.*\.[a-z]{2,4}$)[\w. -]*$")


def _means_file(word: str) -> bool:
    return not _core.wins_over_file(word) and os.path.exists(word)


def _board_source(board: Board) -> _core.PackingSource:
    if isinstance(board, tuple):
        board = "x".join(map(str, board))
    if isinstance(board, str) and _core.is_board_size(board) and not _means_file(board):
        return _core.PackingSource.of_word(board)
    return _source(board, "the board", "a size such as '6x10', '3x4x5' or 'hexagon:4'", _PICTURE)


def _piece_sources(pieces: Pieces) -> list[_core.PackingSource]:
    if isinstance(pieces, list | tuple) and pieces:
        return [source for part in pieces for source in _piece_sources(part)]
    sets = "a set such as 'pentominoes', 'tetrahexes' or 'soma'"
    if isinstance(pieces, str) and not _PICTURE.search(pieces):
        if "," in pieces and not os.path.exists(pieces):
            return _piece_sources([part.strip() for part in pieces.split(",")])
        if _core.is_set_name(pieces) and not _means_file(pieces):
            return [_core.PackingSource.of_word(pieces)]
        for near in difflib.get_close_matches(pieces, _core.set_names(), 1):
            sets += f"; did you mean {near!r}?"
    return [_source(pieces, "the pieces", sets, _PICTURE)]


def _source(given: Any, name: str, what_else: str, picture: re.Pattern[str]) -> _core.PackingSource:
    """A file, or a string that stands for one."""
    if not isinstance(given, str | os.PathLike):
        raise TypeError(f"{given!r} is not a picture in a string, a file, or {what_else}")
    if isinstance(given, os.PathLike) or os.path.exists(given):
        with open_file(given) as file:
            return _core.PackingSource.of_file(os.fspath(given), file)
    if not picture.search(given):
        raise ValueError(f"{given!r} is not a picture, a file, or {what_else}")
    # In a start with no dots, spaces are free cells.
    text = given if picture is _START and "." not in given else textwrap.dedent(given)
    return _core.PackingSource.of_file(name, open_text(text))


def _hole_name(hole: Any) -> str:
    if isinstance(hole, str) or not isinstance(hole, Iterable):
        return str(hole)
    try:
        numbers = tuple(map(operator.index, hole))
        axes = "rcl" if len(numbers) == 3 else "rc"
        return "".join(f"{axis}{n + 1}" for axis, n in zip(axes, numbers, strict=True))
    except (TypeError, ValueError):
        raise _no_cell(hole) from None


def _no_cell(hole: Any) -> ValueError:
    return ValueError(f"the board has no cell {hole!r} left, counting from 0")
