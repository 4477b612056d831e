"""Variant Sudoku. The library's own tests cover the rules and the formats."""

import xml.etree.ElementTree

import numpy
import pytest

import gavotte
from gavotte import sudoku
from gavotte.sudoku import Clue

EMPTY = "." * 16
GRIDS = [[int(digit) for digit in line] for line in sudoku.solutions(EMPTY)]


def test_clues_come_as_keywords_or_with_the_text():
    right = sum(grid[0] + grid[1] == 3 for grid in GRIDS)
    assert sudoku.count(EMPTY, clues=["cage 3 r1c1 r1c2"]) == right == 48
    assert sudoku.count(".Shape~4x4.Cage~3~R1C1~R1C2") == right
    assert sudoku.count(numpy.zeros((2, 4, 4), int), clues=[Clue("v r1c1 r1c2")]).tolist() == [
        96,
        96,
    ]
    [grid] = sudoku.parse("cage 3 r1c1 r1c2\nempty 4")
    assert grid.clues == [Clue("cage 3 r1c1 r1c2")]
    assert grid.clues == [Clue("cage", [3], [(0, 0), (0, 1)])]
    assert (grid.clues[0].rule, grid.clues[0].numbers) == ("cage", [3])
    assert sudoku.count(grid, clues=["odd r1c1"]) == right // 2


def test_rules_of_ones_own():
    divides = Clue.relation("divides", [(0, 0), (1, 2)], lambda a, b: not b % a)
    product = Clue.automaton(
        "product",
        [(2, 0), (3, 3)],
        lambda state, place, digit: (state or 1) * digit,
        lambda state: state == 4,
    )
    right = sum(grid[6] % grid[0] == 0 and grid[8] * grid[15] == 4 for grid in GRIDS)
    assert sudoku.count(EMPTY, clues=[divides, product], threads=2) == right > 0
    assert (divides.is_custom, Clue("odd r1c1").is_custom) == (True, False)
    with pytest.raises(ZeroDivisionError):
        Clue.relation("broken", [(0, 0), (0, 1)], lambda a, b: a / 0)


def test_errors_name_the_clue():
    assert "the thermo at r1c1 is broken" in sudoku.find_clash(
        "4" + "." * 15, clues=["thermo r1c1 r1c2"]
    )
    with pytest.raises(ValueError, match="did you mean 'cage'"):
        sudoku.solve(EMPTY, clues=["cgae 3 r1c1"])
    with pytest.raises(TypeError, match="clues must be a list"):
        sudoku.solve(EMPTY, clues="odd r1c1")
    with pytest.raises(gavotte.ParseError, match="'Lunchbox'"):
        sudoku.solve(".Lunchbox~3~R1C1~R1C2")


def test_a_samurai_keeps_its_kind():
    line = sudoku.solve("1" + "." * 368)
    assert len(line) == 369 and "." not in line
    [grid] = sudoku.parse(line)
    rows = [[digit if digit > 2 else 0 for digit in row] for row in grid.rows]
    assert sudoku.solve(rows, samurai=True)[0][9:12] == [0, 0, 0]


def test_killers_are_generated_and_drawn():
    killer = sudoku.generate(killer=True, box=(2, 3), seed=1)
    assert killer.startswith("cage ") and sudoku.count(killer) == 1
    picture = xml.etree.ElementTree.fromstring(sudoku.to_svg(killer, sudoku.solve(killer)))
    texts = picture.findall("{http://www.w3.org/2000/svg}text")
    assert len(texts) == 36 + killer.count("cage") + 1


def test_a_name_stays_text_in_a_picture():
    clue = Clue.relation("<b>&", [(0, 0), (0, 1)], lambda a, b: a < b)
    picture = xml.etree.ElementTree.fromstring(sudoku.to_svg(EMPTY, clues=[clue]))
    assert "<b>&" in picture.itertext()
