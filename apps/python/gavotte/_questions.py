"""Each question in one call, for a problem that is asked only once."""

from collections.abc import Iterator
from typing import Any, Unpack, overload

from ._keywords import split
from ._lesson import Lesson
from ._options import Described, Options
from ._problem import (
    LessonKeywords,
    Problem,
    Ranked,
    Reason,
    SampleKeywords,
    SearchKeywords,
    Solution,
    WhyKeywords,
)


class _Search(Described, SearchKeywords): ...


class _Sample(Described, SampleKeywords): ...


class _Why(Described, WhyKeywords): ...


class _Lesson(Described, LessonKeywords): ...


def _split(options: Options, keywords: Any, allowed: Any) -> tuple[Problem, dict[str, Any]]:
    """The problem, and the keywords that are left for the question."""
    description, rest = split(keywords, allowed, Described)
    return Problem(options, **description), rest


def solve(options: Options, *, first: bool = False, **keywords: Unpack[_Search]) -> Solution | None:
    """Any solution, or None if there is none. On one thread, it is the same on every run.

    With `first`, it is the first of `solutions`, which can take far longer. `Problem` describes
    the options and the keywords.

    >>> solve({"A": [1, 2], "B": [2, 3], "C": [3]})
    ['A', 'C']
    """
    problem, rest = _split(options, keywords, _Search)
    return problem.solve(first=first, **rest)


def solutions(
    options: Options, *, limit: int | None = None, any: bool = False, **keywords: Unpack[_Search]
) -> Iterator[Solution]:
    """Every solution, each found when it is asked for. See `Problem.solutions`.

    >>> list(solutions([[1], [2], [1, 2]]))
    [[0, 1], [2]]
    """
    problem, rest = _split(options, keywords, _Search)
    return problem.solutions(limit=limit, any=any, **rest)


def count(options: Options, *, limit: int | None = None, **keywords: Unpack[_Search]) -> int:
    """The number of solutions, or `limit` if there are more. See `Problem.count`.

    >>> count([[1], [2], [1, 2]])
    2
    """
    problem, rest = _split(options, keywords, _Search)
    return problem.count(limit=limit, **rest)


@overload
def cheapest(options: Options, **keywords: Unpack[_Search]) -> Ranked | None: ...
@overload
def cheapest(options: Options, *, limit: int, **keywords: Unpack[_Search]) -> list[Ranked]: ...
def cheapest(
    options: Options, *, limit: int | None = None, **keywords: Unpack[_Search]
) -> Ranked | list[Ranked] | None:
    """The cheapest solution with its cost, or None. See `Problem.cheapest`.

    >>> cheapest([[1], [2], [1, 2]], costs=[2, 2, 3])
    Ranked(solution=[2], cost=3)
    """
    problem, rest = _split(options, keywords, _Search)
    return problem.cheapest(limit=limit, **rest)  # type: ignore[arg-type]


def sample(options: Options, number: int = 1, **keywords: Unpack[_Sample]) -> list[Solution]:
    """Solutions drawn at random, each as likely as another. See `Problem.sample`."""
    problem, rest = _split(options, keywords, _Sample)
    return problem.sample(number, **rest)


def possible(options: Options, **keywords: Unpack[_Search]) -> Solution:
    """The options that are in some solution. See `Problem.possible`.

    >>> possible([[1, 2], [2, 3], [3]])
    [0, 2]
    """
    problem, rest = _split(options, keywords, _Search)
    return problem.possible(**rest)


def why(options: Options, **keywords: Unpack[_Why]) -> Reason | None:
    """Why there is no solution, or None if there is one. See `Problem.why`.

    >>> why([[1, 2], [2, 3], [4]])
    Reason(items=[1, 2, 3], take=[], ban=[])
    """
    problem, rest = _split(options, keywords, _Why)
    return problem.why(**rest)


def lesson(options: Options, *, limit: int | None = 1, **keywords: Unpack[_Lesson]) -> Lesson:
    """A page that steps through the search. See `Problem.lesson`."""
    problem, rest = _split(options, keywords, _Lesson)
    return problem.lesson(limit=limit, **rest)
