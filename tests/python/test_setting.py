"""Steps, ratings, the tools for setters, and booklets."""

import pickle

import numpy
import pytest
from test_sudoku import IMPOSSIBLE, KINDS, PUZZLE, SOLUTION, cells, rows

import gavotte
from gavotte import sudoku

HARDEST = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
TWO_WAYS = "..343412..434321"


def test_the_steps_fill_the_grid():
    grid = rows(cells(HARDEST))
    solution = sudoku.solve(grid)
    steps = sudoku.steps(grid)
    for step in steps:
        assert str(step).startswith(step.technique)
        assert all(solution[row][column] != digit for row, column, digit in step.removed)
        if step.placed:
            grid[step.placed.row][step.placed.column] = step.placed.digit
    assert grid == solution
    assert any(step.rating.is_lower_bound for step in steps)
    assert any(step.removed for step in steps)
    assert sudoku.steps(IMPOSSIBLE) is None
    with pytest.raises(ValueError, match="only a classic 9x9"):
        sudoku.steps(TWO_WAYS)


def test_a_rating_is_a_number_that_knows_if_it_is_a_bound():
    assert sudoku.rate(PUZZLE) == 1.2
    lines = [PUZZLE, HARDEST, IMPOSSIBLE, "." * 81]
    for puzzles in lines, numpy.array([cells(line) for line in lines]):
        ratings = sudoku.rate(puzzles, threads=2)
        assert list(map(str, ratings)) == ["1.2", "at least 9.0", "None", "None"]
    assert pickle.loads(pickle.dumps(ratings[1])).is_lower_bound


def test_candidates_repairs_and_diagnoses():
    assert sudoku.candidates(TWO_WAYS)[0] == [[1, 2], [1, 2], [3], [4]]
    assert sudoku.candidates(IMPOSSIBLE) is None
    assert sudoku.repair("55" + PUZZLE[2:]) == [(0, 1, 0), (0, 1, 3)]
    assert sudoku.repair(PUZZLE) is None
    assert sudoku.diagnose(TWO_WAYS).cells == [(0, 0), (0, 1), (2, 0), (2, 1)]
    assert str(sudoku.diagnose("123....4........")) == "no solution: r1c4 has no candidate left"
    assert sudoku.diagnose(PUZZLE) is None


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("tool", [sudoku.minimise, sudoku.canonical])
def test_a_revised_puzzle_is_the_same_kind_of_value(tool, kind):
    revised = tool(kind(PUZZLE))
    assert type(revised) is type(kind(PUZZLE))
    assert sudoku.to_text(revised, "line") == tool(PUZZLE) != PUZZLE


def test_a_minimised_text_keeps_its_rules():
    minimal = sudoku.minimise("thermo r1c1 r1c2 r1c3 r1c4; 1234341221434321")
    assert minimal.startswith("thermo r1c1 r1c2 r1c3 r1c4; ....")
    assert sudoku.count(minimal) == 1
    assert len(sudoku.minimise("1234341243212143", diagonal=True)) == 16


def test_many_puzzles_are_revised_at_once():
    minimal = sudoku.minimise(PUZZLE)
    assert sudoku.solve(minimal) == SOLUTION
    assert sudoku.minimise([PUZZLE, "." * 81]) == [minimal, None]
    forms = sudoku.canonical(numpy.array([cells(PUZZLE), cells(PUZZLE[::-1])]))
    assert forms.tolist() == [cells(sudoku.canonical(PUZZLE))] * 2


@pytest.mark.parametrize("tool", ["steps", "rate", "candidates", "repair", "minimise", "diagnose"])
def test_a_time_limit_raises(tool):
    puzzle = PUZZLE if tool in ("steps", "rate") else "." * 625
    with pytest.raises(gavotte.Stopped):
        getattr(sudoku, tool)(puzzle, time_limit=0)


def test_new_puzzles_keep_to_ranges():
    for line in sudoku.generate(3, seed=1, rating=(4, 5), givens=(None, 30), symmetry="flip"):
        assert 4 <= sudoku.rate(line) <= 5
        assert 81 - line.count(".") <= 30
    assert sudoku.generate(givens=40).count(".") == 41
    with pytest.raises(TypeError, match="rating must be a number"):
        sudoku.generate(rating="4-5")


def test_a_booklet_takes_one_puzzle_or_many():
    booklet = sudoku.to_html([PUZZLE, sudoku.generate(killer=True, seed=1)])
    assert booklet.count("<figure") == 4
    assert "<span>easy<" in booklet
    assert sudoku.to_html(PUZZLE, answers=False).count("<figure") == 1
    assert sudoku.to_html(numpy.array([cells(PUZZLE)] * 3)).count("<figure") == 6
