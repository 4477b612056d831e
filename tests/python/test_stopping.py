"""Time limits, Ctrl-C and threads. A fault here shows as a search that never ends."""

import _thread
import math
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy
import pytest
from kit import pairings, queens, run_python

import gavotte
from gavotte import pack, sudoku

ODD = gavotte.Problem(pairings(41))
OPTIONS, KEYWORDS = queens(40)
QUEENS = gavotte.Problem(OPTIONS, **KEYWORDS)

# Calls that would run for ever, given the keywords.
ENDLESS = {
    "solve": lambda **more: ODD.solve(method="tree", **more),
    "solve again": lambda **more: ODD.solve(method="tree", take=[0], **more),
    "solutions": lambda **more: next(ODD.solutions(method="tree", **more)),
    "filtered": lambda **more: next(QUEENS.solutions(filter=lambda _: False, any=True, **more)),
    "count": QUEENS.count,
    "cheapest": ODD.cheapest,
    "possible": lambda **more: ODD.possible(method="tree", **more),
    "why": lambda **more: ODD.why(method="tree", **more),
    "sample": lambda threads, **more: QUEENS.sample(**more),
    "samples": lambda threads, **more: gavotte.sample([[1]], 2**60, **more),
    "sudoku": lambda **more: sudoku.count("." * 81, **more),
    "sudoku batch": lambda **more: sudoku.count(numpy.zeros((9, 81), int), **more),
    "big sudoku": lambda **more: sudoku.count("." * 256, symbols="0123456789ABCDEF", **more),
    "generate": lambda **more: sudoku.generate(2**60, **more),
    "pack": lambda **more: pack.count("15x15", "hexominoes", gaps=True, **more),
}


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("call", ENDLESS)
def test_a_time_limit_raises(call, threads):
    with pytest.raises(gavotte.Stopped, match="the time limit ran out"):
        ENDLESS[call](time_limit=0.05, threads=threads)


def press_ctrl_c_during_the_search():
    """The thread that presses it can run only if the search has released the GIL."""

    def press(start):
        while time.process_time() < start + 0.15:
            time.sleep(0.01)
        _thread.interrupt_main()

    threading.Thread(target=press, args=[time.process_time()]).start()


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_raises(call, threads):
    with pytest.raises(KeyboardInterrupt):
        press_ctrl_c_during_the_search()
        ENDLESS[call](threads=threads)


def test_a_problem_still_answers_after_ctrl_c():
    problem = gavotte.Problem(pairings(41))
    with pytest.raises(KeyboardInterrupt):
        press_ctrl_c_during_the_search()
        problem.solve(method="tree", take=[0])
    assert problem.solve(method="tree", take=[0, 1]) is None


def known_at_last(question):
    """What a stopped question knows, given long enough to know something."""
    for seconds in (0.05, 0.5, 5, 50):
        with pytest.raises(gavotte.Stopped) as raised:
            question(time_limit=seconds)
        known = pickle.loads(pickle.dumps(raised.value)).known
        if len(known) if isinstance(known, numpy.ndarray) else known:
            return known
    pytest.fail("nothing is known")


def test_a_stop_carries_what_is_known():
    # One pair must join the two odd crowds, and it takes for ever to show that.
    pairs = pairings(82)
    problem = gavotte.Problem(pairs, costs=[(one < 41) != (other < 41) for one, other in pairs])
    assert 0 < known_at_last(problem.count) < math.prod(range(1, 82, 2))
    best = known_at_last(problem.cheapest)
    assert (len(best.solution), best.cost) == (41, 1)
    with pytest.raises(gavotte.Stopped) as raised:
        problem.cheapest(start=best.solution, time_limit=0)
    stop = pickle.loads(pickle.dumps(raised.value))
    assert (stop.known, stop.lower_bound) == (best, 0)
    made = known_at_last(lambda time_limit: sudoku.generate(2**60, seed=1, time_limit=time_limit))
    assert made[0] == sudoku.generate(seed=1)


def test_a_stopped_iterator_never_looks_finished():
    found, given = gavotte.solutions(pairings(60), time_limit=0.05), 0
    for _ in range(2):
        with pytest.raises(gavotte.Stopped) as raised:
            while next(found):
                given += 1
        assert raised.value.known == given


@pytest.mark.parametrize(
    ("failure", "first", "later"),
    [
        (LookupError(), LookupError, RuntimeError),
        (StopIteration(), RuntimeError, RuntimeError),
        (gavotte.Stopped("of another search"), gavotte.Stopped, gavotte.Stopped),
    ],
)
def test_a_failed_iterator_never_looks_finished(failure, first, later):
    def fail(_):
        raise failure

    found = gavotte.solutions([[1]], filter=fail)
    for error in first, later, later:
        with pytest.raises(error):
            next(found)


def test_a_stopped_batch_knows_its_first_solutions():
    puzzle = sudoku.generate(seed=1)
    [grid] = sudoku.parse(puzzle)
    grids = numpy.full((1_000_000, 9, 9), grid.rows, "u1")
    known = known_at_last(lambda **limit: sudoku.solve(grids, engine="links", **limit))
    assert len(known) < len(grids) and (known == sudoku.solve(grid).rows).all()


def test_workers_may_call_a_filter():
    def fails_on_a_worker(solution):
        if threading.get_ident() != threading.main_thread().ident:
            raise LookupError(len(solution))
        return True

    with pytest.raises(LookupError, match="30"):
        gavotte.count(pairings(60), filter=fails_on_a_worker, threads=3)

    options, keywords = queens(11)
    in_a_corner = gavotte.count(options, filter=lambda s: (0, 0) in s, threads=3, **keywords)
    assert in_a_corner == gavotte.count(options, take=[(0, 0)], **keywords) == 96


def test_progress_is_told_on_the_callers_thread():
    def give_up(solutions, nodes):
        raise LookupError(threading.get_ident(), type(solutions), type(nodes))

    with pytest.raises(LookupError) as raised:
        QUEENS.count(on_progress=give_up, threads=3)
    assert raised.value.args == (threading.get_ident(), int, int)


def test_threads_may_share_a_problem():
    options, keywords = queens(9)
    problem = gavotte.Problem(options, **keywords)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda square: problem.count(take=[square]), options)) == 352 * 9


def test_an_iterator_cannot_be_entered_twice():
    found = gavotte.solutions([[1], [1]], filter=lambda _: next(found))
    with pytest.raises(ValueError, match="already running"):
        next(found)


def test_python_may_exit_during_searches():
    program = """
        import gavotte, itertools, threading, time
        pairs = list(itertools.combinations(range(60), 2))
        for keywords in ({}, {"filter": len, "threads": 3}, {"on_progress": max}):
            threading.Thread(None, gavotte.count, None, [pairs], keywords, daemon=True).start()
        unfinished = gavotte.solutions(pairs, threads=3)
        print(len(list(itertools.islice(unfinished, 1000))))
        class Slow:
            def __del__(self, sleep=time.sleep): sleep(0.3)
        slow = Slow()
    """
    assert {run_python(program) for _ in range(4)} == {"1000\n"}
