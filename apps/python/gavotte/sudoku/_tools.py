"""A person's way through a puzzle, its rating, and tools for setters."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeVar, Unpack, overload

from .. import _core
from .._errors import Stopped, unless_stopped
from .._keywords import Settings, ThreadKeywords, TimeKeywords, flag
from ._batch import batch_from, puzzles_from
from ._one import AnyPuzzle, OnePuzzle, cut_into_rows, puzzle_from
from ._rules import RuleKeywords, settings_for

T = TypeVar("T")


class _OneKeywords(RuleKeywords, TimeKeywords): ...


class _BatchKeywords(RuleKeywords, ThreadKeywords): ...


class Candidate(NamedTuple):
    """A digit in a cell. Rows and columns count from 0."""

    row: int
    column: int
    digit: int


class Rating(float):
    """A number on Sudoku Explainer's scale. If it `is_lower_bound`, the puzzle may rate higher."""

    is_lower_bound: bool

    def __new__(cls, value: float, is_lower_bound: bool = False) -> Self:
        rating = super().__new__(cls, value)
        rating.is_lower_bound = is_lower_bound
        return rating

    def __repr__(self) -> str:
        return ("at least " if self.is_lower_bound else "") + super().__repr__()


@dataclass(frozen=True)
class Diagnosis:
    """Why a puzzle does not have exactly one solution. `str` gives it in words.

    If it `is_solvable`, two solutions differ in just these `cells`, each a row and a column from 0.
    """

    is_solvable: bool
    cause: str
    cells: list[tuple[int, int]]

    def __str__(self) -> str:
        fault = "not unique" if self.is_solvable else "no solution"
        return f"{fault}: {self.cause}" if self.cause else fault


@dataclass(frozen=True)
class Step:
    """One use of one technique, which either places a digit or removes candidates.

    `cells` are those that the reason rests on, each a row and a column from 0. `str` gives the line
    that the command `gavotte sudoku --steps` prints.
    """

    technique: str
    rating: Rating
    reason: str
    cells: list[tuple[int, int]]
    placed: Candidate | None
    removed: list[Candidate]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def _ask(
    tool: Callable[[_core.Sudoku, Settings], tuple[_core.Verdict, T]], puzzle: Any, keywords: Any
) -> tuple[_core.Verdict, T]:
    settings = settings_for(keywords, _OneKeywords)
    verdict, answer = tool(puzzle_from(puzzle, settings).sudoku, settings)
    if verdict == _core.Verdict.stopped:
        raise Stopped("the time limit ran out before the answer was known")
    return verdict, answer


def steps(puzzle: AnyPuzzle, **keywords: Unpack[_OneKeywords]) -> list[Step] | None:
    """A person's whole way through a classic 9x9 puzzle, or None if it has no solution.

    If it has several, the steps hold for all of them, and end where no technique helps.
    """
    verdict, found = _ask(_core.sudoku_steps, puzzle, keywords)
    if verdict == _core.Verdict.none:
        return None
    return [
        Step(
            name,
            Rating(*rating),
            reason,
            cells,
            placed and Candidate(*placed),
            [*map(Candidate._make, removed)],
            text,
        )
        for name, rating, reason, cells, placed, removed, text in found
    ]


@overload
def rate(puzzles: OnePuzzle, **keywords: Unpack[_BatchKeywords]) -> Rating | None: ...
@overload
def rate(puzzles: Iterable[Any], **keywords: Unpack[_BatchKeywords]) -> Any: ...
def rate(puzzles: AnyPuzzle, **keywords: Unpack[_BatchKeywords]) -> Any:
    """The rating of a classic 9x9 puzzle, or a list of them for a list or an array of puzzles.

    It is None unless the puzzle has exactly one solution.
    """
    settings = settings_for(keywords, _BatchKeywords)
    ratings, is_stopped = batch_from(puzzles, settings).rate(Rating, settings)
    return unless_stopped(ratings, is_stopped, "before every puzzle was rated")


def candidates(puzzle: AnyPuzzle, **keywords: Unpack[_OneKeywords]) -> list[list[list[int]]] | None:
    """By row and column, the digits that some solution has there; or None if there is none."""
    verdict, cells = _ask(_core.sudoku_candidates, puzzle, keywords)
    return None if verdict == _core.Verdict.none else cut_into_rows(cells)


def repair(puzzle: AnyPuzzle, **keywords: Unpack[_OneKeywords]) -> list[Candidate] | None:
    """Each change of one given that leaves exactly one solution; or None if it has that already.

    A digit of 0 removes the given.
    """
    verdict, found = _ask(_core.sudoku_repairs, puzzle, keywords)
    return None if verdict == _core.Verdict.unique else [*map(Candidate._make, found)]


def diagnose(puzzle: AnyPuzzle, **keywords: Unpack[_OneKeywords]) -> Diagnosis | None:
    """Why a puzzle does not have exactly one solution, or None if it has."""
    verdict, (cause, cells) = _ask(_core.sudoku_diagnosis, puzzle, keywords)
    if verdict == _core.Verdict.unique:
        return None
    return Diagnosis(verdict == _core.Verdict.several, cause, cells)


@overload
def minimise(puzzles: OnePuzzle, **keywords: Unpack[_BatchKeywords]) -> OnePuzzle | None: ...
@overload
def minimise(puzzles: Iterable[Any], **keywords: Unpack[_BatchKeywords]) -> Any: ...
def minimise(puzzles: AnyPuzzle, **keywords: Unpack[_BatchKeywords]) -> Any:
    """The puzzle with givens taken away until none can be spared; or the same for many.

    It is None, or zeros in an array, unless the puzzle has exactly one solution.
    """
    settings = settings_for(keywords, _BatchKeywords)
    found, is_stopped = batch_from(puzzles, settings).grids(_core.Batch.minimise, settings)
    return unless_stopped(found, is_stopped, "before every puzzle was minimal")


@overload
def canonical(puzzles: OnePuzzle) -> OnePuzzle: ...
@overload
def canonical(puzzles: Iterable[Any]) -> Any: ...
def canonical(puzzles: AnyPuzzle) -> Any:
    """The minlex form of a classic 9x9 puzzle, or of many. Equivalent puzzles have the same one."""
    return batch_from(puzzles, {}).grids(_core.Batch.canonical, {})[0]


def to_html(puzzles: AnyPuzzle, *, answers: bool = True, **rules: Unpack[RuleKeywords]) -> str:
    """A booklet to print from a browser: the puzzles, numbered and graded, then their `answers`."""
    settings = settings_for(rules, RuleKeywords)
    sudokus = [puzzle.sudoku for puzzle in puzzles_from(puzzles, settings)]
    return _core.sudoku_booklet(sudokus, flag("answers", answers), settings)
