"""Times the Python package, beside the C++ library and beside any peers that are installed."""

import argparse
import importlib
import importlib.util
import random
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy

import gavotte

Options = list[list[Any]]
Work = Callable[[], object]

KNUTH: Options = [list(option) for option in ["cef", "adg", "bcf", "ad", "bg", "deg"]]


def seconds_for(work: Work, calls: int = 1) -> float:
    start = time.perf_counter()
    for _ in range(calls):
        work()
    return (time.perf_counter() - start) / calls


def print_table(header: list[str], rows: Iterator[list[str]]) -> None:
    print(f"| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
    print()


# ---- Sudoku


def rate_in_cpp(bench: str, file: Path, puzzles: int) -> float:
    command = [bench, "sudoku", str(file), "--mode=batch", f"--puzzles={puzzles}", "--rounds=1"]
    last_row = subprocess.check_output(command, text=True).strip().splitlines()[-1]
    return float(last_row.split("|")[2].replace(",", ""))


def sudoku_rows(arguments: argparse.Namespace) -> Iterator[list[str]]:
    for file in arguments.files:
        grids = gavotte.sudoku.read(file)[: arguments.puzzles]
        lines = list(islice(cycle(map(str, grids)), arguments.puzzles))
        array = numpy.resize([grid.rows for grid in grids], (arguments.puzzles, 9, 9))
        kinds = [array.astype(numpy.uint8), array, lines]
        rounds = [
            [rate_in_cpp(arguments.bench, file, arguments.puzzles)]
            + [len(kind) / seconds_for(partial(gavotte.sudoku.solve, kind)) for kind in kinds]
            for _ in range(arguments.rounds)
        ]
        cpp, *ours = map(max, zip(*rounds, strict=True))
        yield [file.stem, f"{cpp:,.0f}", *(f"{rate / cpp:.0%}" for rate in ours)]


# ---- Loading


def loading_rows(rounds: int) -> Iterator[list[str]]:
    chance = random.Random(1)
    numbers = [chance.sample(range(100_000), 4) for _ in range(1_000_000)]
    kinds: dict[str, Callable[[], Any]] = {
        "lists of integers": lambda: numbers,
        "lists of strings": lambda: [[f"item {n}" for n in option] for option in numbers],
        "sets of tuples, in a dict": lambda: {
            name: {divmod(n, 300) for n in option} for name, option in enumerate(numbers)
        },
    }
    for kind, make in kinds.items():
        load = partial(gavotte.Problem, make())
        yield [kind, f"{min(seconds_for(load) for _ in range(rounds)):.2f}"]


# ---- Whole calls, beside the peers


def queens(size: int) -> tuple[Options, list[str]]:
    squares = [(row, column) for row in range(size) for column in range(size)]
    options = [[f"r{r}", f"c{c}", f"a{r + c}", f"b{r - c}"] for r, c in squares]
    return options, sorted({item for option in options for item in option[2:]})


def langford(size: int) -> Options:
    return [
        [f"n{number}", f"p{place}", f"p{place + number + 1}"]
        for number in range(1, size + 1)
        for place in range(2 * size - number - 1)
    ]


def as_matrix(options: Options, secondary: list[str]) -> Any:
    """An option of its own lets a secondary item stay uncovered."""
    items = sorted({item for option in options for item in option})
    rows = options + [[item] for item in secondary]
    return numpy.array([[item in row for item in items] for row in rows])


def ways_to_ask(question: str, options: Options, secondary: list[str]) -> dict[str, Work]:
    """Each contestant is given its own kind of input, ready made."""
    given = {"secondary": secondary} if secondary else {}
    ways: dict[str, dict[str, Work]] = {}
    ways["gavotte"] = {
        "solve": lambda: len(gavotte.solve(options, **given)),
        "count": lambda: gavotte.count(options, **given),
        "list": lambda: sum(1 for _ in gavotte.solutions(options, **given)),
    }
    if importlib.util.find_spec("xcover"):
        covers = partial(importlib.import_module("xcover").covers, options, **given)
        ways["xcover"] = dict.fromkeys(["count", "list"], lambda: sum(1 for _ in covers()))
        ways["xcover"]["solve"] = lambda: len(next(covers()))
    if importlib.util.find_spec("exact_cover"):
        peer, matrix = importlib.import_module("exact_cover"), as_matrix(options, secondary)
        ways["exact_cover"] = {
            "solve": lambda: len(peer.get_exact_cover(matrix)),
            "count": lambda: peer.get_solution_count(matrix),
        }
    return {name: calls[question] for name, calls in ways.items() if question in calls}


def call_rows(contestants: list[str], rounds: int) -> Iterator[list[str]]:
    for title, question, options, secondary, calls in [
        ("solve six options", "solve", KNUTH, [], 2000),
        ("count 12 queens", "count", *queens(12), 1),
        ("count Langford pairs of 12", "count", langford(12), [], 1),
        ("list Langford pairs of 12", "list", langford(12), [], 1),
    ]:
        ways = ways_to_ask(question, options, secondary)
        # This first call also lets a peer compile itself.
        if len(answers := {work() for work in ways.values()}) > 1:
            raise SystemExit(f"the contestants disagree on '{title}': {answers}")
        times = [{name: seconds_for(ways[name], calls) for name in ways} for _ in range(rounds)]
        best = {name: f"{min(one[name] for one in times) * 1000:.4g}" for name in ways}
        yield [title, *(best.get(name, "") for name in contestants)]


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench python", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="of 9x9 Sudoku, one a line")
    parser.add_argument("--puzzles", type=int, default=1_000_000, help="in a batch")
    parser.add_argument("--rounds", type=int, default=5, help="of which the best is taken")
    parser.add_argument("--bench", required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()

    if arguments.files:
        header = ["Sudoku a second", "C++", "array of uint8", "array of int64", "list of strings"]
        print_table(header, sudoku_rows(arguments))
    print_table(["a million options of four items", "seconds"], loading_rows(arguments.rounds))
    contestants = list(ways_to_ask("solve", KNUTH, []))
    print_table(["milliseconds", *contestants], call_rows(contestants, arguments.rounds))


if __name__ == "__main__":
    main()
