"""The keywords of a search: their types, and the checks that turn them into settings."""

import operator
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from numbers import Real
from typing import Any, Literal, TypedDict, TypeVar

from . import _core

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

Settings = dict[str, Any]
"""Keywords that have been checked, as `_core` takes them."""

EngineName = Literal["auto", "links", "cells", "bits", "sat"]
BranchName = Literal["fewest", "first", "sharp", "nonsharp"]


class TimeKeywords(TypedDict, total=False):
    time_limit: float | None


class ThreadKeywords(TimeKeywords, total=False):
    threads: int


class MethodKeywords(ThreadKeywords, total=False):
    seed: int | None
    engine: EngineName
    branch: BranchName
    method: Literal["auto", "tree"]
    memory_mib: int
    on_progress: Callable[[int, int], object] | None


class MemoKeywords(TimeKeywords, total=False):
    seed: int | None
    memory_mib: int


class PageKeywords(TimeKeywords, total=False):
    branch: BranchName


Check = Callable[[str, Any], Any]
"""Is given a keyword and its value. It raises an error that names both, or gives the setting."""


def whole_number(least: int, most: int = 2**64 - 1) -> Callable[[str, Any], int]:
    def check(keyword: str, value: Any) -> int:
        try:
            number = operator.index(value)
        except TypeError:
            raise TypeError(f"{keyword} must be a whole number, not {value!r}") from None
        if not least <= number <= most:
            raise ValueError(f"{keyword} must be from {least} to {most}, not {number}")
        return number

    return check


def one_of(choices: type[E]) -> Callable[[str, Any], E]:
    def check(keyword: str, value: Any) -> E:
        if isinstance(value, str) and value in choices.__members__:
            return choices[value]
        names = ", ".join(map(repr, choices.__members__))
        raise ValueError(f"{keyword} must be one of {names}, not {value!r}")

    return check


def collection(keyword: str, value: Any) -> Any:
    """A string would pass for its characters, which is seldom what was meant."""
    if isinstance(value, str | bytes):
        raise TypeError(f"{keyword} must be a list, such as [{value!r}], not {value!r}")
    if not isinstance(value, Iterable):
        raise TypeError(f"{keyword} must be a list, not {value!r}")
    return value


def is_bool(value: Any) -> bool:
    """Python's and NumPy's both pass for 0 and 1, so a mask would be misread as numbers."""
    return type(value).__name__ in ("bool", "bool_")


def flag(keyword: str, value: Any) -> bool:
    if value not in (False, True):
        raise TypeError(f"{keyword} must be True or False, not {value!r}")
    return bool(value)


def _seconds(keyword: str, value: Any) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{keyword} must be a number of seconds, not {value!r}")
    if not float(value) >= 0:
        raise ValueError(f"{keyword} must be 0 seconds or more, not {value!r}")
    century = 3e9
    return min(float(value), century)


def _copies(keyword: str, value: Any) -> tuple[int, int]:
    """A number, or the least and the most, where None is no limit."""
    limit = 2**63 - 1
    least, most = value if isinstance(value, tuple) and len(value) == 2 else (value, value)
    most = limit if most is None else whole_number(1, limit)(keyword, most)
    return whole_number(0, most)(keyword, least), most


def _range_of(check: Check, highest: int) -> Check:
    """A number, or the least and the most, where None is no limit."""

    def check_range(keyword: str, value: Any) -> tuple[Any, Any]:
        is_pair = isinstance(value, tuple | list) and len(value) == 2
        least, most = value if is_pair else (value, value)
        return check(keyword, least or 0), check(keyword, highest if most is None else most)

    return check_range


def _real(keyword: str, value: Any) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{keyword} must be a number, or a pair such as (4.0, 5.0), not {value!r}")
    return float(value)


def _function(keyword: str, value: Any) -> Any:
    if not callable(value):
        raise TypeError(f"{keyword} must be a function, not {value!r}")
    return value


_CHECKS: dict[str, Check] = {
    "any": flag,
    "anti_king": flag,
    "anti_knight": flag,
    "ban": collection,
    "below": whole_number(0, 2**63 - 1),
    "branch": one_of(_core.Branch),
    "clues": collection,
    "diagonal": flag,
    "difficulty": one_of(_core.Difficulty),
    "distinct": flag,
    "each": _copies,
    "engine": one_of(_core.Engine),
    "filter": _function,
    "first": flag,
    "flip": flag,
    "gaps": flag,
    "givens": _range_of(whole_number(0, 2**31 - 1), 2**31 - 1),
    "grid": one_of(_core.PackingGrid),
    "holes": collection,
    "killer": flag,
    "limit": whole_number(0),
    "memory_mib": whole_number(1, 2**30),
    "method": one_of(_core.Method),
    "number": whole_number(0),
    "on_bounds": _function,
    "on_progress": _function,
    "primary": collection,
    "rating": _range_of(_real, 12),
    "samurai": flag,
    "secondary": collection,
    "seed": whole_number(0),
    "smallest": flag,
    "start": collection,
    "symmetry": one_of(_core.Symmetry),
    "take": collection,
    "threads": whole_number(0, 1024),
    "time_limit": _seconds,
    "windoku": flag,
}


def checked(keywords: Mapping[str, Any], allowed: Any, **named: Any) -> Settings:
    """The settings for some keywords, of which None leaves the default.

    `allowed` is their TypedDict, and `named` are those that the function names itself.
    """
    _refuse_unknown(keywords, allowed, *named)
    return {
        keyword: _CHECKS[keyword](keyword, value) if keyword in _CHECKS else value
        for keyword, value in {**keywords, **named}.items()
        if value is not None
    }


def split(keywords: Any, allowed: Any, part: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """Takes those of one TypedDict out of the keywords. Gives them, and the rest."""
    _refuse_unknown(keywords, allowed)
    return {name: keywords.pop(name) for name in part.__optional_keys__ & set(keywords)}, keywords


def _refuse_unknown(keywords: Iterable[str], allowed: Any, *named: str) -> None:
    for keyword in keywords:
        if keyword not in allowed.__optional_keys__:
            import difflib  # slow to import, and seldom needed

            known = sorted({*allowed.__optional_keys__, *named})
            close = difflib.get_close_matches(keyword, known, n=1, cutoff=0.58)
            is_misspelt = close and keyword not in _CHECKS
            advice = f"did you mean {close[0]!r}?" if is_misspelt else "try " + ", ".join(known)
            raise TypeError(f"there is no keyword {keyword!r} here; {advice}")


def one_or_list(found: list[T], number: int | None) -> T | list[T] | None:
    """A caller who gives no `number` gets a single answer, or None."""
    return next(iter(found), None) if number is None else found
