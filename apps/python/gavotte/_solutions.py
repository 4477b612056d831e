"""The iterator over a search that is under way."""

import threading
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from ._errors import Stopped

T = TypeVar("T")


class Search(Protocol):
    def next(self) -> tuple[Any, bool]:
        """The next solution or None, and whether the search was stopped."""


class Solutions(Iterator[T]):
    """Gives each solution of a search that the filter accepts, as `convert` makes it.

    A generator would do, except that it seems to be exhausted once it has raised. This raises
    again, so that a stopped search never looks finished.

    The search's threads run on between the calls. They must not enter Python then, so the filter
    is applied here, and the limit after it.
    """

    def __init__(
        self,
        search: Search,
        convert: Callable[[Any], T],
        accepts: Callable[[Any], bool] | None = None,
        limit: int | None = None,
    ) -> None:
        self._search = search
        self._convert = convert
        self._accepts = accepts
        self._limit = limit
        self._given = 0
        self._failure: BaseException | None = None
        self._in_use = threading.Lock()

    def __next__(self) -> T:
        if not self._in_use.acquire(blocking=False):
            raise ValueError("this iterator is already running")
        try:
            found = self._find()
        except StopIteration as failure:
            self._failure = failure
            raise RuntimeError("a callback raised StopIteration") from failure
        except BaseException as failure:
            self._failure = self._failure or failure
            raise
        finally:
            self._in_use.release()
        if found is None:
            raise StopIteration
        self._given += 1
        return found

    def _find(self) -> T | None:
        if isinstance(self._failure, Stopped):
            raise self._failure
        if self._failure is not None:
            raise RuntimeError("this search was interrupted, and cannot go on") from self._failure
        while self._given != self._limit:
            found, is_stopped = self._search.next()
            if is_stopped:
                raise Stopped(f"the time limit ran out after {self._given} solutions", self._given)
            if found is None:
                break
            if self._accepts is None or self._accepts(found):
                return self._convert(found)
        return None
