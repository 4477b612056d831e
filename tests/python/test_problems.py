"""The ways to give a problem, and the errors for those that are wrong."""

import math
import pickle
from collections import Counter, UserDict

import numpy
import pytest
from kit import ROOT, pairings, queens, run_python

import gavotte

KNUTH = ["cef", "adg", "bcf", "ad", "bg", "deg"]
MATRIX = [[int(item in option) for item in "abcdefg"] for option in KNUTH]


@pytest.mark.parametrize("option_kind", [list, tuple, set, frozenset, dict.fromkeys, iter])
@pytest.mark.parametrize("kind", [list, tuple, iter])
def test_options_may_be_any_iterables(kind, option_kind):
    assert gavotte.solve(kind([option_kind(option) for option in KNUTH])) == [0, 3, 4]


def test_a_dict_gives_its_keys_and_a_set_its_members():
    assert gavotte.solve({option: list(option) for option in KNUTH}) == ["cef", "ad", "bg"]
    assert gavotte.solve({tuple(option) for option in KNUTH}) == [(*"ad",), (*"bg",), (*"cef",)]


@pytest.mark.parametrize("dtype", [bool, "i1", ">u4", float])
def test_an_array_is_a_matrix(dtype):
    assert gavotte.solve(numpy.array(MATRIX, dtype, order="F")) == [0, 3, 4]


def test_a_column_with_no_one_must_still_be_covered():
    matrix = numpy.array([[1, 0], [0, 0]])
    assert gavotte.why(matrix).items == [1]
    assert gavotte.solve(matrix, multiplicities={1: (0, 1)}) == [0]
    assert gavotte.count(numpy.eye(2), secondary=[1]) == 1


def test_items_that_print_alike_are_still_different():
    items = [1, "1", (1,), "", "_1", ("a", "b"), "a,b", "\ud800", "a b", "a:b", "|"]
    problem = gavotte.Problem([[item] for item in items])
    assert problem.items == items
    assert problem.solve() == list(range(len(items)))
    assert gavotte.Problem.parse(problem.to_dlx()).solve() == list(range(len(items)))


def test_nothing_to_cover_is_a_solution():
    assert gavotte.solve([]) == []
    assert list(gavotte.solutions([])) == [[]]
    assert gavotte.solve([], primary=["a"]) is None


def test_any_mapping_gives_colours():
    options = [UserDict({item: None, "x": "red"}) for item in "ab"]
    assert gavotte.solve(options, secondary=["x"]) == [0, 1]


def test_costs_with_labels_go_by_those():
    class Series(list):
        def keys(self):
            return "BA"

        def __getitem__(self, label):
            return super().__getitem__("BA".index(label))

    assert gavotte.cheapest({"A": [1], "B": [1]}, costs=Series([2, 7])) == (["B"], 2)


def test_colours_may_be_a_keyword():
    options = {"A": ["a", "x"], "B": {"b", "x"}, "C": ["b", "x"]}
    colours = {"A": {"x": 0}, "B": {"x": 0.0}, "C": {"x": "0"}}
    for given in (colours, list(colours.values())):
        problem = gavotte.Problem(options, secondary=["x"], colours=given)
        assert list(problem.solutions()) == [["A", "B"]]
        assert [problem.option(name)["x"] for name in "AC"] == [0, "0"]


@pytest.mark.parametrize(
    ("multiplicity", "ways"), [(2, 6), ((1, 2), 10), ([3, None], 5), (range(2), 5), (0, 1)]
)
def test_multiplicities(multiplicity, ways):
    assert gavotte.count([["a"]] * 4, multiplicities={"a": multiplicity}) == ways


def test_cheapest_takes_a_start_and_a_cost_to_beat_and_tells_its_bounds():
    problem = gavotte.Problem({"A": [1], "B": [2], "AB": [1, 2]}, costs=[2, 2, 3])
    told = []
    assert (
        problem.cheapest(start=["B", "A"], on_bounds=lambda *bounds: told.append(bounds)).cost == 3
    )
    assert told[-1] == (3, 3)
    assert problem.cheapest(9, below=4) == [(["AB"], 3)]
    assert problem.cheapest(below=3) is None
    assert problem.cheapest(any=True).cost == 3
    with pytest.raises(ValueError, match="too few of its options hold the item '2'"):
        problem.cheapest(start=["A"])
    with pytest.raises(TypeError, match="no keyword 'start'"):
        problem.solve(start=["AB"])


def test_why_counts_pigeons_and_holes():
    holes = "abcdefghijklmnopqrst"
    reason = gavotte.why([[bird, hole] for bird in range(21) for hole in holes], secondary=[*holes])
    ones = dict.fromkeys(range(21), 1), dict.fromkeys(holes, 1)
    assert reason.argument == gavotte.CountingArgument(*ones, demand=21, supply=20, surplus=0)


def test_a_count_may_be_huge():
    assert gavotte.count([[item] for item in range(200) for _ in range(3)]) == 3**200
    assert gavotte.count(pairings(16)) == math.prod(range(1, 16, 2))


def test_any_solution_is_found_where_the_first_is_out_of_reach():
    options, keywords = queens(100)
    squares = gavotte.solve(options, **keywords)
    assert len({item for square in squares for item in options[square]}) == 400


def test_solutions_are_lazy():
    assert len(next(gavotte.solutions(pairings(60)))) == 30


def test_samples_are_uniform_and_follow_their_seed():
    options = [[1], [2], [3], [1, 2], [2, 3], [1, 2, 3]]
    samples = gavotte.sample(options, 4000, seed=1)
    times = Counter(map(tuple, samples))
    assert len(times) == 4 and all(900 < seen < 1100 for seen in times.values())
    assert gavotte.sample(options, 50, seed=1) == samples[:50] != gavotte.sample(options, 50)


def test_the_answer_does_not_depend_on_the_hashes_of_strings():
    program = """
        import gavotte, itertools
        pairs = {frozenset(pair) for pair in itertools.combinations("abcdefghij", 2)}
        for first in (False, True):
            print([sorted(pair) for pair in gavotte.solve(pairs, secondary={*"ab"}, first=first)])
    """
    assert len({run_python(program, PYTHONHASHSEED=str(seed)) for seed in range(4)}) == 1


def test_an_answer_does_not_depend_on_the_questions_before_it():
    options, keywords = queens(24)
    problem = gavotte.Problem(options, **keywords)
    for column in range(24):
        alone = gavotte.solve(options, take=[(3, column)], **keywords)
        assert (3, column) in alone
        assert problem.solve(take=[(3, column)]) == alone
    assert len(problem._idle_solvers) == 1


def test_numpy_is_optional():
    program = """
        import sys
        sys.modules["numpy"] = None
        import gavotte
        print(gavotte.solve([[1]]), gavotte.sudoku.solve([[0]]), gavotte.pack.count("1x1", "#"))
    """
    assert run_python(program) == "[0] [[1]] 1\n"


def test_dlx_text_is_read_and_written():
    problem = gavotte.Problem.read(ROOT / "examples/seven-items.dlx")
    assert (problem.solve(), len(problem.options), len(problem.items)) == ([0, 3, 4], 6, 7)
    assert gavotte.Problem.parse("1 1 0\n0 1 1\n0 0 1\n", "matrix").solve() == [0, 2]
    assert gavotte.Problem.parse("a\na |5\na |3\n".encode("utf-16")).cheapest() == ([1], 3)
    options, keywords = queens(6)
    assert gavotte.Problem.parse(gavotte.Problem(options, **keywords).to_dlx()).count() == 4


def test_an_error_in_text_has_its_place(tmp_path):
    path = tmp_path / "é.dlx"
    path.write_bytes(b"north\n\nnorth\xff\n")
    with pytest.raises(gavotte.ParseError, match=r"é\.dlx: line 3: there is no item") as raised:
        gavotte.Problem.read(path)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.line, str(copy)) == (3, str(raised.value))
    with pytest.raises(ValueError, match="is the name of a file"):
        gavotte.Problem.parse(str(path))
    with pytest.raises(gavotte.ParseError, match=r"line 1: .* add format='matrix'"):
        gavotte.Problem.parse("1 1 0\n0 1 1\n")


def test_warnings_point_at_the_caller():
    with pytest.warns(UserWarning, match="<text>:2") as caught:
        gavotte.Problem.parse("a | x\nx\na\n")
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="for a colour, write {'x': 'red'}"):
        gavotte.solve([["a", "x:red"]], secondary=["x"])
    with pytest.warns(UserWarning, match="no option holds any of the secondary items, such as 'r'"):
        gavotte.solve([["a", ("r", 1)]], secondary=("r", 1))


@pytest.mark.parametrize(
    ("options", "keywords", "error", "message"),
    [
        ("a b", {}, TypeError, "Problem.parse() reads text"),
        (["ab"], {}, TypeError, "option 0 is 'ab', not a list"),
        ({"A": 3}, {}, TypeError, "option 'A' is 3, not a list"),
        ([[1], [[2, 3]]], {}, TypeError, "option 1 holds [2, 3], which is not hashable"),
        ({(0, 1): [("r", 2), ("r", 2)]}, {}, ValueError, "(0, 1) holds the item ('r', 2) twice"),
        (MATRIX, {}, ValueError, "rows of a 0/1 matrix, give one NumPy array"),
        (numpy.array([[1, 2]]), {}, ValueError, "row 0 of the matrix has 2 in column 1"),
        (numpy.array([1, 0]), {}, ValueError, "has the shape (2,)"),
        (numpy.eye(2), {"secondary": [2]}, ValueError, "no column 2"),
        ([{"a": "red"}], {}, ValueError, "gives the colour 'red' to the item 'a'"),
        ([["a"]], {"colours": [{"x": 1}]}, ValueError, "a colour for 'x', but not that item"),
        ([["x", "x"]], {"colours": [{"x": 1}]}, ValueError, "holds the item 'x' twice"),
        ([["a"]], {"secondary": "ab"}, TypeError, "such as ['ab']"),
        ([["a"]], {"primary": ["a"], "secondary": ["a"]}, ValueError, "'a' is secondary"),
        ([["a"]], {"multiplicities": {"a": (3, 2)}}, ValueError, "of 'a' is (3, 2)"),
        ([["a"]], {"multiplicities": {"a": 1.5}}, TypeError, "of 'a' must be a whole number"),
        ([["a"]], {"costs": [1, 2]}, ValueError, "there are 1 options, but costs has 2"),
        ({"A": [1]}, {"costs": {}}, ValueError, "leaves out the option 'A'"),
        ({"A": [1]}, {"costs": {"B": 1}}, ValueError, "names the option 'B'"),
        ({"A": [1]}, {"costs": [2.5]}, ValueError, "option 'A' costs 2.5"),
        ([[1]], {"costs": [-1]}, ValueError, "option 0 costs -1"),
        ([[1]], {"costs": ["7"]}, ValueError, "option 0 costs '7'"),
        ([[1]], {"costs": [None]}, ValueError, "option 0 costs None"),
        ([[1]], {"take": [1]}, ValueError, "no option 1"),
        ([[1]], {"ban": [-1]}, ValueError, "no option -1"),
        ({"A": [1]}, {"take": ["B"]}, ValueError, "no option 'B'"),
        ([[1]], {"ban": [False]}, ValueError, "no option False"),
        ([[1]], {"ban": {0: False}}, TypeError, "not a dict"),
        ({0: [1], (0, 0): [1]}, {"take": (0, 0)}, TypeError, "such as [(0, 0)]"),
        (numpy.eye(2), {"secondary": numpy.array([False, True])}, TypeError, "not by True"),
        ([[1], [1]], {"costs": {5, 1}}, TypeError, "a set has no order"),
        ({(1,), (2,)}, {"costs": [5, 1]}, TypeError, "a set has no order"),
        ([["a"]], {"primary": ["a"], "multiplicities": {"A": 2}}, ValueError, "names the item 'A'"),
        ([b"ab"], {}, TypeError, "option 0 is b'ab'"),
        ([["--box", "--box"]], {}, ValueError, "'--box' twice"),
        (gavotte.Problem([]), {}, TypeError, "problem.solve()"),
        ([[1]], {"limit": 1}, TypeError, "no keyword 'limit' here; try ban, "),
        ([[1]], {"timeout": 1}, TypeError, "did you mean 'time_limit'?"),
        ([[1]], {"colors": []}, TypeError, "did you mean 'colours'?"),
        ([[1]], {"time_limit": math.nan}, ValueError, "time_limit must be 0 seconds or more"),
        ([[1]], {"threads": -1}, ValueError, "threads must be from 0 to 1024, not -1"),
        ([[1]], {"engine": "dlx"}, ValueError, "engine must be one of 'auto', 'links'"),
        ([[1]], {"filter": 3}, TypeError, "filter must be a function"),
    ],
)
def test_an_error_names_the_users_own_value(options, keywords, error, message):
    with pytest.raises(error) as raised:
        gavotte.solve(options, **keywords)
    assert message in str(raised.value)
