"""From a user's options, and the keywords that describe them, to the library's problem."""

import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, TypedDict

from . import _core
from ._errors import warn
from ._keywords import Settings, collection, is_bool, whole_number

Option = Iterable[Hashable]
Options = Iterable[Option] | Mapping[Any, Option]


class ProblemKeywords(TypedDict, total=False):
    primary: Iterable[Hashable] | None
    secondary: Iterable[Hashable] | None
    multiplicities: Mapping[Any, Any] | None
    costs: Iterable[int] | Mapping[Any, int] | None
    colours: Iterable[Mapping[Any, Hashable]] | Mapping[Any, Mapping[Any, Hashable]] | None


class Built(NamedTuple):
    """The library's problem, and the user's own values for what that knows by number."""

    problem: _core.Problem
    items: list[Any]
    colours: dict[str, Any]  # by the library's text for each
    option_names: list[Any] | None  # None if the user knows the options by number too


def build(options: Options, description: Settings) -> Built:
    names: list[Any] | None = None
    columns = None
    if type(options) is list:
        listed = options
    elif isinstance(options, Mapping):
        names, listed = list(options), list(options.values())
    elif isinstance(options, set | frozenset):
        names = listed = in_order(options)
    elif hasattr(options, "columns") or hasattr(options, "toarray"):
        raise TypeError("give a table or a sparse matrix as an array, by to_numpy() or toarray()")
    elif hasattr(options, "__array__"):
        listed, columns = _rows_of_matrix(options)
    elif isinstance(options, str | bytes | os.PathLike):
        raise TypeError(
            "these are not options; Problem.parse() reads text, and Problem.read() a file"
        )
    else:
        listed = list(collection("options", options))

    keys = range(len(listed)) if names is None else names
    is_ordered = names is not listed
    if "colours" in description:
        given = _for_each_option("colours", description["colours"], keys, is_ordered, default={})
        listed = list(map(_coloured, keys, listed, given))
    costs = None
    if "costs" in description:
        costs = _for_each_option("costs", description["costs"], keys, is_ordered, default=None)
    declared = _declared_items(description, columns)
    infers_items = "primary" not in description

    problem, items, colours, holds_secondary = _core.build_problem(
        listed, names, costs, declared, infers_items, in_order
    )
    if "secondary" in description and None in declared.values():
        _warn_of_slips(items, declared, holds_secondary)
    return Built(problem, items, colours, names)


def in_order(values: Iterable[Any]) -> list[Any]:
    """A set's order differs from run to run, so it is sorted. Other orders are kept."""
    return sorted(values, key=_rank) if isinstance(values, set | frozenset) else list(values)


def _rank(value: Any) -> tuple[int, Any]:
    """A key that sorts values of mixed types."""
    if isinstance(value, int | float):
        return 0, value
    if isinstance(value, str):
        return 1, value
    if isinstance(value, tuple | frozenset):
        return 2 + isinstance(value, frozenset), [_rank(part) for part in in_order(value)]
    return 4, repr(value)


def _rows_of_matrix(options: Any) -> tuple[list[Any], range | None]:
    """The columns in which each row has a 1, and all the columns."""
    import numpy

    matrix = numpy.asarray(options)
    if matrix.ndim == 1 and matrix.dtype == object:
        return matrix.tolist(), None
    if matrix.ndim != 2:
        raise ValueError(f"a matrix needs two dimensions, but this has the shape {matrix.shape}")
    rows, columns = matrix.nonzero()
    if (wrong := matrix[rows, columns] != 1).any():
        row, column = rows[wrong.argmax()], columns[wrong.argmax()]
        raise ValueError(
            f"row {row} of the matrix has {matrix.item(row, column)!r} in column {column}, not 0 "
            "or 1; if each row lists its items, give array.tolist()"
        )
    starts = rows.searchsorted(numpy.arange(len(matrix) + 1)).tolist()
    ones = columns.tolist()
    return [ones[start:end] for start, end in pairwise(starts)], range(matrix.shape[1])


def _for_each_option(
    keyword: str, values: Any, keys: Sequence[Any], is_ordered: bool, default: Any
) -> list[Any]:
    """Lists values in the options' order. Without a default, none may be left out."""
    has_labels = hasattr(values, "keys")  # as a pandas Series has
    if has_labels and not isinstance(keys, range):
        values = dict(values)
    if not isinstance(values, Mapping):
        if not is_ordered or isinstance(values, set | frozenset):
            raise TypeError(f"a set has no order, so {keyword} must be a dict by option")
        listed = list(collection(keyword, values))
        if len(listed) != len(keys):
            raise ValueError(f"there are {len(keys)} options, but {keyword} has {len(listed)}")
        return listed
    known = set(keys)
    for key in values:
        if key not in known:
            raise ValueError(f"{keyword} names the option {key!r}, which does not exist")
    if default is None and len(values) < len(keys):
        missing = next(key for key in keys if key not in values)
        raise ValueError(f"{keyword} leaves out the option {missing!r}")
    return [values.get(key, default) for key in keys]


def _coloured(key: Any, option: Option, colours: Any) -> Option:
    """An option with its colours, as a dict."""
    if not isinstance(colours, Mapping):
        raise TypeError(f"the colours of option {key!r} must be a dict by item, not {colours!r}")
    if not colours:
        return option
    items = in_order(collection(f"option {key!r}", option))
    entries = dict(option) if isinstance(option, Mapping) else dict.fromkeys(items)
    if len(entries) < len(items):
        return items  # to be refused, with the item that it holds twice
    for item in colours:
        if item not in entries:
            raise ValueError(f"option {key!r} has a colour for {item!r}, but not that item")
    return {**entries, **colours}


def _declared_items(
    description: Settings, columns: range | None
) -> dict[Any, tuple[int, int] | None]:
    """The multiplicity of each item that the keywords name, or None if it is secondary."""
    if not description and columns is None:
        return {}
    primary = in_order(description.get("primary", ()))
    secondary = dict.fromkeys(in_order(description.get("secondary", ())))
    multiplicities = description.get("multiplicities", {})
    if not isinstance(multiplicities, Mapping):
        raise TypeError(f"multiplicities must be a dict by item, not {multiplicities!r}")
    for item in [*primary, *multiplicities]:
        if item in secondary:
            raise ValueError(f"the item {item!r} is secondary, and so cannot be primary too")
    if columns is not None:
        for item in [*primary, *secondary, *multiplicities]:
            if is_bool(item):
                raise TypeError("name the columns by their numbers, and not by True and False")
            if item not in columns:
                raise ValueError(f"the matrix has {len(columns)} columns, and no column {item!r}")
        if "primary" not in description:
            primary = list(columns)
    if "primary" in description and multiplicities.keys() - primary:
        stray = next(item for item in multiplicities if item not in primary)
        raise ValueError(f"multiplicities names the item {stray!r}, but primary does not")
    bounds = {item: _bounds(item, value) for item, value in multiplicities.items()}
    return {**dict.fromkeys(primary, (1, 1)), **bounds, **secondary}


def _bounds(item: Any, multiplicity: Any) -> tuple[int, int]:
    unbounded = 2**63 - 1
    if isinstance(multiplicity, range) and multiplicity.step == 1:
        least, most = multiplicity.start, multiplicity.stop - 1
    elif isinstance(multiplicity, tuple | list) and len(multiplicity) == 2:
        least, most = multiplicity[0], unbounded if multiplicity[1] is None else multiplicity[1]
    else:
        least = most = multiplicity
    name = f"the multiplicity of {item!r}"
    least, most = (whole_number(0, unbounded)(name, bound) for bound in (least, most))
    if most < least:
        raise ValueError(f"{name} is {multiplicity!r}, which no number of options fits")
    return least, most


def _warn_of_slips(items: list[Any], declared: Mapping[Any, object], holds_secondary: bool) -> None:
    """An item that was meant to be secondary is otherwise taken for a primary one, in silence."""
    for item in items[len(declared) :]:
        # Other solvers write a colour as "x:red".
        if isinstance(item, str) and ":" in item:
            name, _, colour = item.partition(":")
            if name in declared and declared[name] is None:
                warn(f"{item!r} is taken for an item; for a colour, write {{{name!r}: {colour!r}}}")
                return
    if not holds_secondary:
        first = next(item for item in declared if declared[item] is None)
        warn(f"no option holds any of the secondary items, such as {first!r}")
