"""Puzzles in text, of any layout."""

import os
from typing import BinaryIO, Unpack

from .. import _core
from .._errors import warn
from .._keywords import Settings
from .._sources import Path, open_file, open_text
from ._clue import Clue
from ._rules import RuleKeywords, settings_for


class Grid:
    """A puzzle that has been read, or its solution.

    It keeps the rules, the pencil marks and the symbols that it was read with, and prints in the
    nearest layout. Grids are equal if their digits are.
    """

    __module__ = "gavotte.sudoku"
    __slots__ = ("_sudoku",)

    def __init__(self, sudoku: _core.Sudoku) -> None:
        if not isinstance(sudoku, _core.Sudoku):
            raise TypeError("a Grid comes from sudoku.parse() or sudoku.read()")
        self._sudoku = sudoku

    @property
    def rows(self) -> list[list[int]]:
        """The digits from 1, with 0 for a blank."""
        return rows_of(self._sudoku)

    @property
    def clues(self) -> list[Clue]:
        """Its cages, thermometers and so on."""
        return list(map(Clue._of, self._sudoku.clues()))

    @property
    def line_number(self) -> int:
        """Where the puzzle starts in its text, counting from 1."""
        return self._sudoku.line

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self._sudoku.cells() == other._sudoku.cells()

    def __hash__(self) -> int:
        return hash(self._sudoku.cells())

    def __str__(self) -> str:
        return self._sudoku.text(None, {})

    def __repr__(self) -> str:
        return f"<Grid {self._sudoku.text(_core.GridFormat.line, {})}>"


def rows_of(sudoku: _core.Sudoku) -> list[list[int]]:
    cells, side = sudoku.cells(), sudoku.side()
    return [list(cells[start : start + side]) for start in range(0, len(cells), side)]


def parse(text: str | bytes, **rules: Unpack[RuleKeywords]) -> list[Grid]:
    """The puzzles in a text, in any layout that the command `gavotte sudoku` reads.

    It raises `ParseError` at the first that is malformed, and warns of skipped text that could
    have been a puzzle.
    """
    return list(map(Grid, read_all(open_text(text), settings_for(rules, RuleKeywords))))


def read(path: Path, **rules: Unpack[RuleKeywords]) -> list[Grid]:
    """The puzzles in a file, as `parse` reads them."""
    settings = settings_for(rules, RuleKeywords)
    with open_file(path) as file:
        return list(map(Grid, read_all(file, settings, f"{os.fspath(path)}: ")))


def read_all(file: BinaryIO, settings: Settings, place: str = "") -> list[_core.Sudoku]:
    puzzles, notes = _core.read_sudoku(file, settings)
    most_notes = 20
    for line, note in notes[:most_notes]:
        warn(f"{place}line {line}: {note}")
    if len(notes) > most_notes:
        warn(f"there are {len(notes) - most_notes} more such notes")
    return puzzles
