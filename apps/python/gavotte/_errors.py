"""Exceptions and warnings, and the library's messages in Python's terms."""

import inspect
import re
import warnings
from typing import Any, TypeVar

T = TypeVar("T")


class Stopped(TimeoutError):
    """The time limit ran out before the answer was known. It does not mean "no solution".

    `known` is as much of the answer as was found, such as a count that is a lower bound.
    After `cheapest`, no solution costs less than `lower_bound`. After other questions it is None.
    """

    __module__ = "gavotte"
    known: Any
    lower_bound: int | None

    def __init__(self, message: str, known: Any = None, lower_bound: int | None = None) -> None:
        super().__init__(message)
        self.known = known
        self.lower_bound = lower_bound


def unless_stopped(answer: T, is_stopped: bool, so_far: str, lower_bound: int | None = None) -> T:
    """Gives the answer, or raises it as what is known. `so_far` ends the message."""
    if is_stopped:
        raise Stopped(f"the time limit ran out {so_far}", answer, lower_bound)
    return answer


class ParseError(ValueError):
    """Text that cannot be read. `line` counts from 1."""

    __module__ = "gavotte"

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


def add_place(place: str, error: Exception) -> None:
    """Starts an error's message with the file or the puzzle that it is in."""
    error.args = (f"{place}: {error}",)


_KEYWORDS_FOR_FLAGS = {
    "--from orlib, dlx-cpp or matrix": "format='orlib', 'dlx-cpp' or 'matrix'",
    "--from dlx-cpp": "format='dlx-cpp'",
    "--from matrix": "format='matrix'",
    "--box": "box=",
    "--no-flip": "flip=False",
    "--allow-gaps": "gaps=True",
    "--grid sphere or --grid hexagon": "grid='sphere' or grid='hexagon'",
    "--grid": "grid=",
    "--regions": "regions=",
    "--symbols": "symbols=",
    "--variant": "a keyword, such as diagonal=True",
}


def with_keywords(message: str) -> str:
    """The library's advice names the flags of the command. This names the keywords instead."""
    message = re.sub(r"--box (\d+)x(\d+)", r"box=(\1, \2)", message)
    for flag, keyword in _KEYWORDS_FOR_FLAGS.items():
        message = message.replace(flag, keyword)
    return message


def warn(message: str) -> None:
    """Warns at the user's own line, however deep in the package it is called."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] == "gavotte":
        frame, level = frame.f_back, level + 1
    warnings.warn(with_keywords(message), stacklevel=level)
