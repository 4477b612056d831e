"""Each kind of puzzle gives the same kind of solution."""

import math

import numpy
import pytest
from kit import ROOT

import gavotte
from gavotte import sudoku

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
IMPOSSIBLE = "531" + PUZZLE[3:]


def cells(line):
    return [int(cell) for cell in line.replace(".", "0")]


def rows(values):
    side = math.isqrt(len(values))
    return [values[start : start + side] for start in range(0, len(values), side)]


KINDS = {
    "line": str,
    "zeros": lambda line: line.replace(".", "0"),
    "mixed blanks": lambda line: line.replace(".", "0", 5),
    "text of rows": lambda line: "\n".join(rows(line)),
    "spaced text": lambda line: "\n".join(" ".join(row) for row in rows(line.replace(".", "0"))),
    "lines": rows,
    "cells": cells,
    "characters": list,
    "rows": lambda line: rows(cells(line)),
    "rows with None": lambda line: rows([cell or None for cell in cells(line)]),
    "rows of characters": lambda line: rows(list(line)),
}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_solution_is_of_its_puzzles_kind(kind):
    puzzle, impossible, solution = map(kind, (PUZZLE, IMPOSSIBLE, SOLUTION))
    assert sudoku.solve(puzzle) == solution
    assert puzzle == kind(PUZZLE)
    assert sudoku.solve(impossible) is None
    assert sudoku.solve([impossible, puzzle]) == [None, solution]
    assert sudoku.solve(iter([puzzle] * 9)) == [solution] * 9
    assert sudoku.count(puzzle) == 1
    assert sudoku.count([puzzle, impossible]) == [1, 0]
    assert list(sudoku.solutions(puzzle)) == [solution]
    assert sudoku.to_text(puzzle, "line") == PUZZLE


@pytest.mark.parametrize("dtype", ["u1", "i2", ">i4", "i8", "f4", "f8"])
@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_keeps_its_shape_and_type(shape, dtype):
    def array(*lines):
        return numpy.array([cells(line) for line in lines], dtype).reshape(-1, *shape)

    def assert_same(found, right):
        numpy.testing.assert_array_equal(found, right, strict=True)

    puzzles = array(PUZZLE, IMPOSSIBLE, PUZZLE)
    puzzles.flags.writeable = False
    assert_same(sudoku.solve(puzzles), array(SOLUTION, "." * 81, SOLUTION))
    assert_same(sudoku.solve(puzzles[::-2]), array(SOLUTION, SOLUTION))
    assert_same(sudoku.solve(puzzles[:0]), array())
    assert_same(sudoku.solve(puzzles[0]), array(SOLUTION)[0])
    assert_same(sudoku.solve(list(puzzles))[2], array(SOLUTION)[0])
    assert_same(sudoku.count(puzzles), numpy.array([1, 0, 1]))
    assert sudoku.solve(puzzles[1]) is None


def test_masked_cells_and_nan_are_blanks():
    blanks, digits = numpy.array([cells(PUZZLE)]) == 0, numpy.array([cells(PUZZLE)])
    for grids in (
        numpy.ma.array(digits + blanks, mask=blanks),
        numpy.where(blanks, math.nan, digits),
    ):
        assert sudoku.solve(grids)[0].tolist() == sudoku.solve(grids[0]).tolist() == cells(SOLUTION)


@pytest.mark.parametrize("threads", [1, 2])
def test_a_big_array_is_answered_in_order(threads):
    order = numpy.random.default_rng(1).integers(50, size=70_000)
    lines = sudoku.generate(50, seed=2)
    puzzles = numpy.array([cells(line) for line in lines])
    solutions = numpy.array([cells(sudoku.solve(line, engine="links")) for line in lines])
    assert (sudoku.solve(puzzles[order], threads=threads) == solutions[order]).all()


def test_counts_that_are_known():
    assert sudoku.count("." * 16) == 288
    assert sudoku.count("." * 16, box=(1, 4)) == 576
    assert sudoku.count(numpy.zeros((2, 4, 4), int), diagonal=True).tolist() == [48, 48]
    assert sudoku.count("." * 81, limit=1000) == 1000
    assert len(set(sudoku.solutions("." * 16))) == 288
    assert sudoku.solve("." * 16, smallest=True) == min(sudoku.solutions("." * 16))
    assert sudoku.count(["." * 16] * 16, box=(2, 2)) == [288] * 16
    assert sudoku.count(numpy.zeros((16, 16)), box=(2, 2)).tolist() == [288] * 16


@pytest.mark.parametrize(
    ("rule", "clashing"),
    [
        ("diagonal", (0, 80)),
        ("windoku", (10, 30)),
        ("anti_knight", (2, 13)),
        ("anti_king", (2, 12)),
    ],
)
def test_each_rule_is_obeyed(rule, clashing):
    puzzle = [int(place in clashing) for place in range(81)]
    assert sudoku.find_clash(puzzle) is None and sudoku.solve(puzzle) is not None
    assert "two 1s" in sudoku.find_clash(puzzle, **{rule: True})
    assert sudoku.solve(puzzle, **{rule: True}) is None


def test_regions_of_any_kind(tmp_path):
    labels = "AAAABBBBCCCCDDDD"
    (tmp_path / "map").write_text("\n".join(rows(labels)))
    numbers = numpy.arange(16).reshape(4, 4) // 4
    for regions in labels, rows(labels), list(labels), numbers, tmp_path / "map":
        assert sudoku.count("." * 16, regions=regions) == 576


def test_big_grids_keep_their_symbols():
    symbols = "0123456789ABCDEF"
    solution = sudoku.solve(symbols + "." * 240, symbols=symbols)
    assert solution.startswith(symbols) and sorted(solution) == sorted(symbols * 16)
    numbers = [[str(n) for n in range(1, 17)]] + [[""] * 16] * 15
    assert sudoku.solve(numbers)[0] == numbers[0]
    assert sudoku.solve(rows(symbols + "." * 240), symbols=symbols) == rows(solution)


def test_a_grid_keeps_what_it_was_read_with():
    text = '{"puzzle": "................", "diagonal": true}\n................\n'
    grids = sudoku.parse(text)
    assert [grid.line_number for grid in grids] == [1, 2]
    assert grids[0] == grids[1] != sudoku.solve(grids[1])
    assert sudoku.count(grids) == [48, 288]
    assert sudoku.count(sudoku.parse("." * 16, box=(1, 4))) == [576]
    solution = sudoku.solve(sudoku.parse("\n".join(rows(PUZZLE)))[0])
    assert (solution.rows, str(solution)) == (rows(cells(SOLUTION)), "\n".join(rows(SOLUTION)))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_sample_files_are_read():
    paths = sorted((ROOT / "tests/samples/files").iterdir())
    assert len(paths) > 20
    for path in paths:
        grids = sudoku.read(path)
        assert grids and None not in sudoku.solve(grids), path


def test_a_seed_makes_the_commands_puzzles():
    assert sudoku.generate(2, seed=7, difficulty="hard", symmetry="rotate", threads=2) == [
        "...81...2....2.6..2...7.38...8..9.1.7.91.25.8.1.3..2...52.3...6..6.9....3...65...",
        "49.......58.17..9...25......37......94.....78......41......61...1..29.47.......25",
    ]
    small = sudoku.generate(box=(2, 3), diagonal=True)
    assert len(small) == 36 and sudoku.count(small, diagonal=True) == 1
    assert sudoku.generate() != sudoku.generate()


@pytest.mark.parametrize(
    ("puzzle", "keywords", "error", "message"),
    [
        (PUZZLE[:80], {}, gavotte.ParseError, "line 1: "),
        (f"{PUZZLE}\n{PUZZLE}", {}, ValueError, "holds 2 puzzles, not one; sudoku.parse()"),
        ("", {}, ValueError, "holds 0 puzzles"),
        ([PUZZLE, PUZZLE[:80]], {}, gavotte.ParseError, "puzzle 1: line 1: "),
        (cells(PUZZLE)[:80], {}, ValueError, "80 cells"),
        (rows(cells(PUZZLE))[:8], {}, ValueError, "needs 8 cells in row 1, not [5, 3,"),
        (["3.....2...3...42"] * 16, {}, ValueError, "one grid or 16 small ones; say which"),
        (numpy.zeros((4, 4), bool), {}, ValueError, "r1c1 is False"),
        ({PUZZLE}, {}, TypeError, "not set"),
        ("." * 16, {"regions": "no-such.txt"}, FileNotFoundError, "no-such.txt"),
        ("." * 16, {"regions": [[(0, 0)] * 4] * 4}, ValueError, "a letter or a number for each"),
        (rows([0] * 80 + [10]), {}, ValueError, "r9c9 is 10, not a digit from 1 to 9"),
        (rows([0.5] + [0] * 80), {}, ValueError, "r1c1 is 0.5"),
        (numpy.array([[0] * 81, [0] * 80 + [257]]), {}, ValueError, "puzzle 1: r9c9 is not a"),
        (numpy.array([[0] * 81, [-1] * 81], "i1"), {}, ValueError, "puzzle 1: r1c1 is not a"),
        (numpy.full((2, 81), 1.5), {}, ValueError, "puzzle 0: r1c1 is not a"),
        (numpy.zeros((2, 80)), {}, ValueError, "shape is (2, 80)"),
        (ROOT, {}, TypeError, "sudoku.read() reads a file"),
        (cells(PUZZLE), {"box": (2, 3)}, ValueError, "a side of 6, but the grid has one of 9"),
        (
            "." * 16,
            {"box": (2, 2), "symbols": "123"},
            ValueError,
            "box gives 4 and symbols gives 3",
        ),
        ("1" + "." * 24, {}, ValueError, "box=(1, 5)"),
        (PUZZLE, {"antiknight": True}, TypeError, "did you mean 'anti_knight'?"),
    ],
)
def test_an_error_names_the_place_and_the_cause(puzzle, keywords, error, message):
    with pytest.raises(error) as raised:
        sudoku.solve(puzzle, **keywords)
    assert message in str(raised.value)
