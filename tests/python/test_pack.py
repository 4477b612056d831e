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


def test_other_grids_have_their_published_counts():
    assert pack.count("4x7", "tetrahexes", distinct=True) == 9
    assert pack.count("6x6", "hexiamonds", distinct=True) == 156
    assert pack.solve("hexagon:4", ["trihexes", "tetrahexes"]) is not None
    balls = "###\n#\n\n###\n.#\n\n####\n\n##\n#"
    assert pack.count("tetrahedron:4", [balls, "A\n###\nB\n##"], distinct=True) == 2
    assert pack.count("2x2", "##", grid="hexagon", each=(0, None), holes=["r1c1"], gaps=True) == 4


def test_a_start_stays_in_the_answer_and_a_packing_can_be_one():
    [packing] = pack.solutions("5x11", "kanoodle", start="AAAJJJJDDDD\n..A......D.")
    assert str(packing).startswith("AAAJJJJDDDD\n")
    assert pack.solve("5x11", "kanoodle", start=packing) == packing
    assert pack.count("2x3", "dominoes", each=3, start="DD.") == 1


def test_a_colouring_needs_no_search():
    assert pack.solve("14x15", "hexominoes") is None
    assert "11 pieces cover 2 or 4 each" in pack.why("14x15", "hexominoes")


def test_a_board_in_parts_gets_a_warning():
    with pytest.warns(UserWarning, match="parts"):
        assert pack.count("##.##", DOMINOES) == 1


@pytest.mark.parametrize(
    ("board", "pieces", "keywords", "error", "message"),
    [
        ("6 by 10", "soma", {}, ValueError, "'6 by 10' is not a picture, a file, or a size"),
        (60, "soma", {}, TypeError, "60 is not a picture"),
        ("board #1.txt", "soma", {}, ValueError, "is not a picture, a file"),
        ("6x10", "pentominos", {}, ValueError, "did you mean 'pentominoes'?"),
        ("2x2", "dominoes", {"each": (2, 1)}, ValueError, "each must be from 0 to 1"),
        ("2x2", "dominoes", {"each": 2, "start": "D.\n.."}, gavotte.ParseError, "in the start"),
        ("2x2", "dominoes", {"grid": "round"}, ValueError, "grid must be one of 'square'"),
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
