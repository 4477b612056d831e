"""An exact-cover problem, and the questions that can be asked of it."""

import operator
import os
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, BinaryIO, Literal, NamedTuple, Self, TypedDict, TypeVar, Unpack, overload

from . import _core
from ._errors import unless_stopped, warn
from ._keywords import (
    MemoKeywords,
    MethodKeywords,
    PageKeywords,
    Settings,
    checked,
    is_bool,
    one_of,
    one_or_list,
)
from ._lesson import Lesson
from ._options import Built, Options, ProblemKeywords, build
from ._solutions import Solutions
from ._sources import Path, open_file, open_text

T = TypeVar("T")

Solution = list[Any]
"""The numbers of some options, or their keys, in the order that the options were given."""

FormatName = Literal["dlx", "matrix", "orlib", "miniexact", "dlx-cpp"]


class AssumptionKeywords(TypedDict, total=False):
    take: Iterable[Any] | None
    ban: Iterable[Any] | None


class WhyKeywords(MethodKeywords, AssumptionKeywords): ...


class SearchKeywords(WhyKeywords, total=False):
    filter: Callable[[Solution], object] | None


class CheapestKeywords(SearchKeywords, total=False):
    any: bool
    start: Iterable[Any] | None
    below: int | None
    on_bounds: Callable[[int, int | None], object] | None


class SampleKeywords(MemoKeywords, AssumptionKeywords): ...


class LessonKeywords(PageKeywords, AssumptionKeywords): ...


class Ranked(NamedTuple):
    """A solution, and the sum of its options' costs."""

    solution: Solution
    cost: int


Ranked.__module__ = "gavotte"


@dataclass(frozen=True)
class CountingArgument:
    """A proof by counting that there is no solution: `demand > supply + surplus`.

    `needed` and `scarce` give some items a weight each, and a use of an item counts as its weight.
    A solution uses the needed items at least `demand` times, and the scarce at most `supply` times.
    Yet no set of options uses the first more than the second by over `surplus`, most often 0.
    """

    __module__ = "gavotte"
    needed: dict[Any, int]
    scarce: dict[Any, int]
    demand: int
    supply: int
    surplus: int


@dataclass(frozen=True)
class Reason:
    """Why there is no solution: these items cannot be covered, with these options taken and banned.

    That holds even if all the other items are struck out of the problem. If counting shows it,
    `argument` says how.
    """

    __module__ = "gavotte"
    items: list[Any]
    take: Solution
    ban: Solution
    argument: CountingArgument | None = field(default=None, repr=False)


class Problem:
    """An exact-cover problem, for many questions. It never changes, and threads may share it.

    The options are a list, a dict by name, or a NumPy matrix of 0 and 1 with a row for each. An
    option is a list or a set of items, which are any hashable values. It may also be a dict from
    each item to its colour, or to None. A solution lists the numbers or the names of its options.

    These keywords describe the problem:

    primary: The items that must be covered. By default, all that are not secondary.
    secondary: The items that are covered at most once, or by options that agree on a colour.
    multiplicities: How often an item is covered, if not once: {"a": 2, "b": (0, 3), "c": (1, None)}
    colours: A dict from items to colours for each option, as a list or a dict by name.
    costs: A whole number for each option, as a list or a dict by name.

    These go with the questions:

    take, ban: The options that a solution must hold, or must not.
    filter: A function that says whether a solution counts. Any of the threads may call it.
    time_limit: Seconds, after which `Stopped` is raised.
    threads: 1 by default, and 0 for all the cores.
    seed: Varies the answer, where any solution will do.
    on_progress: Is called with the solutions and the nodes so far, up to ten times a second.
    engine, branch, method, memory_mib: How to search, as for the command `gavotte solve`.
    """

    __module__ = "gavotte"

    def __init__(self, options: Options, **description: Unpack[ProblemKeywords]) -> None:
        self._adopt(build(options, checked(description, ProblemKeywords)))

    def _adopt(self, built: Built) -> None:
        self._problem, self._items, self._colours, self._option_names = built
        self._idle_solvers: list[tuple[Settings, _core.Solver]] = []

    @classmethod
    def _of(cls, built: Built) -> Self:
        problem = cls.__new__(cls)
        problem._adopt(built)
        return problem

    # ---- Text

    @classmethod
    def parse(cls, text: str | bytes, format: FormatName = "dlx") -> Self:
        """The problem in DLX text, or in another format. Its options are numbered from 0."""
        if isinstance(text, str) and os.path.isfile(text):
            raise ValueError(f"{text!r} is the name of a file; Problem.read() reads that")
        return cls._from_file(open_text(text), "<text>", format)

    @classmethod
    def read(cls, path: Path, format: FormatName = "dlx") -> Self:
        """The problem in a file, as `parse` reads it."""
        with open_file(path) as file:
            return cls._from_file(file, os.fspath(path), format)

    @classmethod
    def _from_file(cls, file: BinaryIO, name: str, format: FormatName) -> Self:
        problem, items, warnings = _core.read_problem(
            file, name, one_of(_core.ProblemFormat)("format", format)
        )
        for warning in warnings:
            warn(warning)
        return cls._of(Built(problem, items, {}, None))

    def to_dlx(self) -> str:
        """The problem as DLX text, for the command `gavotte solve` or for Knuth's programs."""
        return self._problem.to_dlx()

    # ---- Parts

    @property
    def items(self) -> list[Any]:
        """All the items, primary and secondary."""
        return list(self._items)

    @property
    def options(self) -> Sequence[Any]:
        """The names of all the options, or their numbers."""
        names = self._option_names
        return range(self._problem.option_count()) if names is None else list(names)

    def option(self, name: Any) -> dict[Any, Any]:
        """The items of an option, each with its colour or None."""
        return {
            self._items[item]: self._colours.get(colour, colour or None)
            for item, colour in self._problem.entries(self._number_of(name))
        }

    def __repr__(self) -> str:
        return f"<gavotte.Problem of {len(self._items)} items and {len(self.options)} options>"

    # ---- Questions

    def solve(self, *, first: bool = False, **keywords: Unpack[SearchKeywords]) -> Solution | None:
        """Any solution, or None if there is none. On one thread, it is the same on every run.

        With `first`, it is the first of `solutions`, which can take far longer.
        """
        settings = self._settings(keywords, SearchKeywords, first=first)
        settings["any"] = not first
        found, is_stopped = self._ask(_core.solve, _core.Solver.solve, settings)
        solution = None if found is None else self._named(found)
        return unless_stopped(solution, is_stopped, "before a solution was found or ruled out")

    def solutions(
        self, *, limit: int | None = None, any: bool = False, **keywords: Unpack[SearchKeywords]
    ) -> Iterator[Solution]:
        """Every solution, or the first `limit`, each found when it is asked for.

        With `any`, their order is free, which can be far quicker. After a time limit,
        `Stopped.known` is the number that have been given.
        """
        settings = self._settings(keywords, SearchKeywords, limit=limit, any=any)
        if "filter" not in settings:
            return Solutions(_core.Search(self._problem, settings), self._named)
        accepts, limit = settings.pop("filter"), settings.pop("limit", None)
        return Solutions(_core.Search(self._problem, settings), self._named, accepts, limit)

    def count(self, *, limit: int | None = None, **keywords: Unpack[SearchKeywords]) -> int:
        """The number of solutions, or `limit` if there are more.

        After a time limit, `Stopped.known` is a lower bound.
        """
        settings = self._settings(keywords, SearchKeywords, limit=limit)
        total, is_stopped = self._ask(_core.count, _core.Solver.count, settings)
        return unless_stopped(total, is_stopped, "before all the solutions were counted")

    @overload
    def cheapest(
        self, number: None = None, **keywords: Unpack[CheapestKeywords]
    ) -> Ranked | None: ...
    @overload
    def cheapest(self, number: int, **keywords: Unpack[CheapestKeywords]) -> list[Ranked]: ...
    def cheapest(
        self, number: int | None = None, **keywords: Unpack[CheapestKeywords]
    ) -> Ranked | list[Ranked] | None:
        """The cheapest solution with its cost, or None; or a list of that `number` of the cheapest.

        After a time limit, `Stopped.known` is the best that has been met, in the same form, and no
        solution costs less than `Stopped.lower_bound`.

        any: True, if any of several equally cheap solutions will do, which can be far quicker.
        start: A solution to improve on. A stopped search gives none that is worse.
        below: Only solutions that cost less than this count.
        on_bounds: Is called with the lower bound and the best cost or None, as `on_progress` is.
        """
        settings = self._settings(keywords, CheapestKeywords, number=number)
        settings["limit"] = settings.get("number", 1)
        found, bound, is_stopped = _core.cheapest(self._problem, settings)
        answer = one_or_list(
            [Ranked(self._named(options), cost) for options, cost in found], number
        )
        return unless_stopped(answer, is_stopped, "before the cheapest solution was certain", bound)

    @overload
    def sample(
        self, number: None = None, **keywords: Unpack[SampleKeywords]
    ) -> Solution | None: ...
    @overload
    def sample(self, number: int, **keywords: Unpack[SampleKeywords]) -> list[Solution]: ...
    def sample(
        self, number: int | None = None, **keywords: Unpack[SampleKeywords]
    ) -> Solution | list[Solution] | None:
        """A random solution, or None; or a list of that `number` of them, perhaps with repeats.

        Each solution is as likely as another, and the same `seed` gives the same on any machine.
        It counts the solutions first, which is quick where the problem is long and narrow.
        """
        return self._sample(number, keywords, self._named)

    def _sample(
        self, number: int | None, keywords: Any, convert: Callable[[list[int]], T]
    ) -> T | list[T] | None:
        settings = self._settings(keywords, SampleKeywords, number=number)
        if "seed" not in settings:
            settings["seed"] = random.getrandbits(64)
        found, is_stopped = _core.sample(self._problem, settings.get("number", 1), settings)
        samples = one_or_list(list(map(convert, found)), number)
        return unless_stopped(samples, is_stopped, f"after {len(found)} samples")

    def possible(self, **keywords: Unpack[SearchKeywords]) -> Solution:
        """The options that are in some solution. It need not list the solutions to know.

        After a time limit, `Stopped.known` has those that have been found.
        """
        found, is_stopped = _core.possible(self._problem, self._settings(keywords, SearchKeywords))
        return unless_stopped(self._named(found), is_stopped, "before every option was settled")

    def why(self, **keywords: Unpack[WhyKeywords]) -> Reason | None:
        """Why there is no solution, or None if there is one. No part of the reason can be spared.

        After a time limit, `Stopped.known` is None, or a true reason that may have spare parts.
        """
        settings = self._settings(keywords, WhyKeywords) | {"any": True}
        found, is_stopped = _core.why(self._problem, settings)
        reason = None if found is None else self._reason(*found)
        return unless_stopped(reason, is_stopped, "before a solution or a minimal reason was found")

    def lesson(self, *, limit: int | None = 1, **keywords: Unpack[LessonKeywords]) -> Lesson:
        """A page that steps through the search, up to the first solution or to `limit` of them."""
        settings = self._settings(keywords, LessonKeywords, limit=limit)
        return Lesson(self._problem.lesson(self._option_names or [], settings))

    # ---- Between the user's names and the library's numbers

    def _named(self, numbers: list[int]) -> Solution:
        names = self._option_names
        return numbers if names is None else [names[number] for number in numbers]

    def _reason(
        self, items: list[int], taken: list[int], banned: list[int], counts: tuple[Any, ...] | None
    ) -> Reason:
        argument = None
        if counts is not None:
            needed, scarce = ({self._items[i]: terms[i] for i in terms} for terms in counts[:2])
            argument = CountingArgument(needed, scarce, *counts[2:])
        named = [self._items[item] for item in items]
        return Reason(named, self._named(taken), self._named(banned), argument)

    @cached_property
    def _numbers(self) -> dict[Any, int]:
        return {name: number for number, name in enumerate(self._option_names or ())}

    def _number_of(self, name: Any) -> int:
        if self._option_names is not None:
            if name in self._numbers:
                return self._numbers[name]
            raise ValueError(f"there is no option {name!r}")
        count = self._problem.option_count()
        if hasattr(name, "__index__") and not is_bool(name) and 0 <= name < count:
            return operator.index(name)
        raise ValueError(f"there is no option {name!r}; the {count} are numbered from 0")

    def _numbers_of(self, keyword: str, names: Iterable[Any]) -> list[int]:
        if isinstance(names, Mapping):
            raise TypeError(f"{keyword} must be a list of options, not a dict")
        if isinstance(names, tuple) and names in self._numbers:
            raise TypeError(f"{keyword} must be a list, such as [{names!r}], not {names!r}")
        return sorted(map(self._number_of, names))

    def _settings(self, keywords: Any, allowed: Any, **named: Any) -> Settings:
        settings = checked(keywords, allowed, **named)
        for keyword in ("take", "ban", "start"):
            if keyword in settings:
                settings[keyword] = self._numbers_of(keyword, settings[keyword])
        if "filter" in settings:
            accepts = settings["filter"]
            settings["filter"] = lambda numbers: bool(accepts(self._named(numbers)))
        return settings

    def _ask(
        self,
        afresh: Callable[[_core.Problem, Settings], T],
        again: Callable[[_core.Solver, list[int], list[int]], T],
        settings: Settings,
    ) -> T:
        """A question with assumptions is seldom the last, so its solver is kept for the next."""
        has_assumptions = "take" in settings or "ban" in settings
        if not has_assumptions or "filter" in settings or "on_progress" in settings:
            return afresh(self._problem, settings)
        taken, banned = settings.pop("take", []), settings.pop("ban", [])
        # While it is out of the list, no other thread can have it. One that raises is not put back.
        try:
            its_settings, solver = self._idle_solvers.pop()
        except IndexError:
            its_settings = None
        if its_settings != settings:
            solver = _core.Solver(self._problem, settings)
        answer = again(solver, taken, banned)
        self._idle_solvers.append((settings, solver))
        return answer
