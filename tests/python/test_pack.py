"""Packing puzzles, with counts that are known from elsewhere."""

import pytest
from kit import ROOT

import gavotte
from gavotte import pack

DOMINOES = "domino any\n##"
CALENDAR = ROOT / "examples/calendar"


def test_counts_that_are_known():
    assert pack.count("3x20", "pentominoes") == 8
    assert pack.count("4x15", "pentominoes", distinct=True) == 368
    assert pack.count("3x3x3", "soma", distinct=True, threads=2) == 240
    assert len(set(pack.solutions("3x3x3", "soma", distinct=True))) == 240
    assert pack.count("8x8", DOMINOES) == 12_988_816


def test_the_rules_are_keywords():
    skew = "skew\n.##\n##."
    assert pack.count("2x3", skew, gaps=True) == 2
    assert pack.count("2x3", skew, gaps=True, flip=False) == 1
    assert pack.count((3, 3), DOMINOES, holes=[(1, 1)]) == 2
    assert pack.count("3x3", DOMINOES, holes=["r1c1"]) == 4


def test_a_file_and_its_text_are_the_same():
    board, pieces = CALENDAR / "board.txt", CALENDAR / "pieces.txt"
    day = {"holes": ["Dec", 25], "first": True}
    packing = pack.solve(board, str(pieces), **day)
    assert str(packing).startswith("OOLLLL.\nOOLUU..\n")
    assert pack.solve(board.read_text(), pieces.read_text(), **day) == packing


@pytest.mark.parametrize(("board", "pieces"), [("6x10", "pentominoes"), ("3x3x3", "soma")])
def test_the_pieces_fill_the_board(board, pieces):
    sides = tuple(map(int, board.split("x")))
    cells = [cell for _, cells in pack.solve(board, pieces).placements for cell in cells]
    assert len(cells) == len(set(cells)) == {2: 60, 3: 27}[len(sides)]
    assert (min(cells), max(cells)) == ((0,) * len(sides), tuple(side - 1 for side in sides))


def test_samples_reach_every_packing():
    assert set(pack.sample("2x4", DOMINOES, 100, seed=1)) == set(pack.solutions("2x4", DOMINOES))


def test_areas_that_cannot_match_need_no_search():
    assert pack.solve("15x15", "hexominoes") is None
    assert pack.count("15x15", "hexominoes") == 0
    assert "the board has 225; gaps=True lets" in pack.why("15x15", "hexominoes")
    assert pack.why("2x2", DOMINOES) is None


def test_a_board_in_parts_gets_a_warning():
    with pytest.warns(UserWarning, match="parts"):
        assert pack.count("##.##", DOMINOES) == 1


@pytest.mark.parametrize(
    ("board", "pieces", "keywords", "error", "message"),
    [
        ("6 by 10", "soma", {}, ValueError, "'6 by 10' is not a picture, a file, or a size"),
        (60, "soma", {}, TypeError, "60 is not a picture"),
        ("board #1.txt", "soma", {}, ValueError, "is not a picture, a file"),
        ("6x10", "pentominos", {}, ValueError, "one of 'tetrominoes', 'pentominoes'"),
        ("2x2", "a 3-1\n##", {}, gavotte.ParseError, "line 1: "),
        ("2x2", DOMINOES, {"holes": [(2, 0)]}, ValueError, "no cell (2, 0) left, counting from 0"),
        ("2x2", DOMINOES, {"holes": ["Dec"]}, ValueError, "no cell 'Dec'"),
        ("3x3x3", "soma", {"flip": False}, ValueError, "flip=False needs a flat board"),
        ("2x2", DOMINOES, {"take": [0]}, TypeError, "no keyword 'take'"),
    ],
)
def test_an_error_names_the_cause(board, pieces, keywords, error, message):
    with pytest.raises(error) as raised:
        pack.solve(board, pieces, **keywords)
    assert message in str(raised.value)
