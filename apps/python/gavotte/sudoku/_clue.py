"""The clues of variant Sudoku."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from .. import _core

Cells = Iterable[tuple[int, int]]


class Clue:
    """A rule of variant Sudoku, for the keyword `clues`, which also takes its text.

    >>> Clue("cage 15 r1c1 r1c2").cells
    [(0, 0), (0, 1)]
    >>> Clue("cage", [15], [(0, 0), (0, 1)])
    Clue('cage 15 r1c1 r1c2')
    """

    __module__ = "gavotte.sudoku"
    __slots__ = ("_clue",)

    def __init__(self, text: str, numbers: Iterable[int] = (), cells: Cells = ()) -> None:
        if not isinstance(text, str):
            raise TypeError(f"a clue is a string such as 'cage 15 r1c1 r1c2', not {text!r}")
        numbers, cells = list(numbers), list(cells)
        self._clue = (
            _core.named_clue(text, numbers, cells) if numbers or cells else _core.Clue(text)
        )

    @classmethod
    def _of(cls, clue: _core.Clue) -> Self:
        wrapped = cls.__new__(cls)
        wrapped._clue = clue
        return wrapped

    @classmethod
    def relation(
        cls, name: str, cells: Cells, holds: Callable[[int, int], object], *, digits: int = 9
    ) -> Self:
        """A rule of your own: `holds` must be true of the digits of each cell and the next.

        Rows and columns count from 0. It serves grids of up to so many `digits`.
        """
        return cls._of(_core.relation(name, list(cells), lambda a, b: bool(holds(a, b)), digits))

    @classmethod
    def automaton(
        cls,
        name: str,
        cells: Cells,
        step: Callable[[int, int, int], int | None],
        accepts: Callable[[int], object],
        *,
        digits: int = 9,
    ) -> Self:
        """The same for a machine that starts in state 0, and reads the cells' digits in order.

        `step(state, place, digit)` gives the next state, or None if the digit is wrong.
        `accepts` must be true of the last state.
        """
        return cls._of(
            _core.automaton(name, list(cells), step, lambda state: bool(accepts(state)), digits)
        )

    @property
    def rule(self) -> str:
        """Such as "cage"."""
        return self._clue.rule()

    @property
    def numbers(self) -> list[int]:
        """Such as a cage's total."""
        return self._clue.numbers()

    @property
    def cells(self) -> list[tuple[int, int]]:
        """The row and the column of each, from 0."""
        return self._clue.cells()

    @property
    def is_custom(self) -> bool:
        """Whether `relation` or `automaton` has made it."""
        return self._clue.is_custom()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clue) and self._clue.equals(other._clue)

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        return self._clue.text()

    def __repr__(self) -> str:
        return f"Clue({str(self)!r})"


def core_clues(clues: Iterable[Any]) -> list[_core.Clue]:
    return [(clue if isinstance(clue, Clue) else Clue(clue))._clue for clue in clues]
