"""Problems and helpers that several tests use."""

import itertools
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]


def queens(size):
    """The options by square, and the keywords that go with them."""
    options = {
        (row, column): [("r", row), ("c", column), ("/", row + column), ("\\", row - column)]
        for row in range(size)
        for column in range(size)
    }
    return options, {"secondary": [(s, n) for s in "/\\" for n in range(-size, 2 * size)]}


def pairings(people):
    """Every pair. An odd crowd has no solution, which takes the tree for ever to find out."""
    return [list(pair) for pair in itertools.combinations(range(people), 2)]


def run_python(program, **environment):
    """What a new interpreter prints. It must end well, and say nothing on standard error."""
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(program)],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
