"""Each question in one call, for a problem that is asked only once."""

from collections.abc import Iterator
from typing import Any, Unpack, overload

from ._keywords import split
from ._lesson import Lesson
from ._options import Options, ProblemKeywords
from ._problem import (
    CheapestKeywords,
    LessonKeywords,
    Problem,
    Ranked,
    Reason,
    SampleKeywords,
    SearchKeywords,
    Solution,
    WhyKeywords,
)


class _SearchKeywords(ProblemKeywords, SearchKeywords): ...


class _CheapestKeywords(ProblemKeywords, CheapestKeywords): ...


class _SampleKeywords(ProblemKeywords, SampleKeywords): ...


class _WhyKeywords(ProblemKeywords, WhyKeywords): ...


class _LessonKeywords(ProblemKeywords, LessonKeywords): ...


def _split(options: Options, keywords: Any, allowed: Any) -> tuple[Problem, dict[str, Any]]:
    """The problem, and the keywords that are left for the question."""
    if isinstance(options, Problem):
        raise TypeError("a Problem has the questions as its methods, such as problem.solve()")
    description, rest = split(keywords, allowed, ProblemKeywords)
    return Problem(options, **description), rest


def solve(
    options: Options, *, first: bool = False, **keywords: Unpack[_SearchKeywords]
) -> Solution | None:
    """Any solution, or None if there is none. On one thread, it is the same on every run.

    With `first`, it is the first of `solutions`, which can take far longer. `Problem` describes
    the options and the keywords.

    >>> solve({"A": [1, 2], "B": [2, 3], "C": [3]})
    ['A', 'C']
    """
    problem, rest = _split(options, keywords, _SearchKeywords)
    return problem.solve(first=first, **rest)


def solutions(
    options: Options,
    *,
    limit: int | None = None,
    any: bool = False,
    **keywords: Unpack[_SearchKeywords],
) -> Iterator[Solution]:
    """Every solution, each found when it is asked for. See `Problem.solutions`.

    >>> list(solutions([[1], [2], [1, 2]]))
    [[0, 1], [2]]
    """
    problem, rest = _split(options, keywords, _SearchKeywords)
    return problem.solutions(limit=limit, any=any, **rest)


def count(
    options: Options, *, limit: int | None = None, **keywords: Unpack[_SearchKeywords]
) -> int:
    """The number of solutions, or `limit` if there are more. See `Problem.count`.

    >>> count([[1], [2], [1, 2]])
    2
    """
    problem, rest = _split(options, keywords, _SearchKeywords)
    return problem.count(limit=limit, **rest)


@overload
def cheapest(
    options: Options, number: None = None, **keywords: Unpack[_CheapestKeywords]
) -> Ranked | None: ...
@overload
def cheapest(
    options: Options, number: int, **keywords: Unpack[_CheapestKeywords]
) -> list[Ranked]: ...
def cheapest(
    options: Options, number: int | None = None, **keywords: Unpack[_CheapestKeywords]
) -> Ranked | list[Ranked] | None:
    """The cheapest solution with its cost, or a list of the cheapest. See `Problem.cheapest`.

    >>> cheapest([[1], [2], [1, 2]], costs=[2, 2, 3])
    Ranked(solution=[2], cost=3)
    """
    problem, rest = _split(options, keywords, _CheapestKeywords)
    return problem.cheapest(number, **rest)


@overload
def sample(
    options: Options, number: None = None, **keywords: Unpack[_SampleKeywords]
) -> Solution | None: ...
@overload
def sample(
    options: Options, number: int, **keywords: Unpack[_SampleKeywords]
) -> list[Solution]: ...
def sample(
    options: Options, number: int | None = None, **keywords: Unpack[_SampleKeywords]
) -> Solution | list[Solution] | None:
    """A random solution, or a list of them, each as likely as another. See `Problem.sample`."""
    problem, rest = _split(options, keywords, _SampleKeywords)
    return problem.sample(number, **rest)


def possible(options: Options, **keywords: Unpack[_SearchKeywords]) -> Solution:
    """The options that are in some solution. See `Problem.possible`.

    >>> possible([[1, 2], [2, 3], [3]])
    [0, 2]
    """
    problem, rest = _split(options, keywords, _SearchKeywords)
    return problem.possible(**rest)


def why(options: Options, **keywords: Unpack[_WhyKeywords]) -> Reason | None:
    """Why there is no solution, or None if there is one. See `Problem.why`.

    >>> why([[1, 2], [2, 3], [4]])
    Reason(items=[1, 2, 3], take=[], ban=[])
    """
    problem, rest = _split(options, keywords, _WhyKeywords)
    return problem.why(**rest)


def lesson(
    options: Options, *, limit: int | None = 1, **keywords: Unpack[_LessonKeywords]
) -> Lesson:
    """A page that steps through the search. See `Problem.lesson`."""
    problem, rest = _split(options, keywords, _LessonKeywords)
    return problem.lesson(limit=limit, **rest)
