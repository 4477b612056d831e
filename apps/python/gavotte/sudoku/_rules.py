"""The keywords that give a Sudoku's rules."""

import math
import os
import re
from collections.abc import Iterable
from typing import Any, TypedDict

from .. import _core
from .._keywords import Settings, checked, collection, whole_number
from .._sources import open_file, open_text
from ._clue import Clue, core_clues


class RuleKeywords(TypedDict, total=False):
    box: tuple[int, int] | None
    regions: str | os.PathLike[str] | Iterable[Any] | None
    symbols: str | None
    diagonal: bool
    windoku: bool
    anti_knight: bool
    anti_king: bool
    samurai: bool
    clues: Iterable[str | Clue] | None


def settings_for(keywords: Any, allowed: Any, **named: Any) -> Settings:
    """As `checked`, and adds the `side` if the keywords tell it."""
    settings = checked(keywords, allowed, **named)
    if "clues" in settings:
        settings["clues"] = core_clues(settings["clues"])
    sides = {"samurai": 21} if settings.get("samurai") else {}
    if "box" in settings:
        settings["box_height"], width = _box(settings["box"])
        sides["box"] = settings["box_height"] * width
    if "regions" in settings:
        settings["regions"] = _regions(settings["regions"])
        sides["regions"] = math.isqrt(len(settings["regions"]))
    if "symbols" in settings:
        if not isinstance(settings["symbols"], str) or not settings["symbols"]:
            raise TypeError("symbols must be a string such as '0123456789ABCDEF'")
        sides["symbols"] = len(settings["symbols"])
    for side in sides.values():
        if settings.setdefault("side", side) != side:
            told = " and ".join(f"{keyword} gives {side}" for keyword, side in sides.items())
            raise ValueError(f"the keywords disagree on the side of the grid: {told}")
    return settings


def _box(box: Any) -> tuple[int, int]:
    if not isinstance(box, tuple | list) or len(box) != 2:
        raise TypeError(f"box must be its rows and columns, such as (2, 3), not {box!r}")
    height, width = (whole_number(1, _core.largest_side)("a side of box", side) for side in box)
    if height * width > _core.largest_side:
        raise ValueError(f"box may have at most {_core.largest_side} cells, not {height * width}")
    return height, width


def _regions(regions: Any) -> list[int]:
    """Numbers the regions of a file, of a text, or of a list of rows or of cells."""
    is_name = isinstance(regions, str) and (
        os.path.exists(regions) or re.search(r"\.\w+$", regions)
    )
    if is_name or isinstance(regions, os.PathLike):
        with open_file(regions) as file:
            return _core.read_regions(file)
    if not isinstance(regions, str):
        labels = [
            label
            for row in collection("regions", regions)
            for label in (row if isinstance(row, Iterable) else [row])
        ]
        is_square = math.isqrt(len(labels)) ** 2 == len(labels)
        if not is_square or any(isinstance(label, tuple | list) for label in labels):
            raise ValueError("regions needs a letter or a number for each cell of a square grid")
        numbers = {label: number for number, label in enumerate(dict.fromkeys(labels), 1)}
        regions = " ".join(str(numbers[label]) for label in labels)
    return _core.read_regions(open_text(regions))
