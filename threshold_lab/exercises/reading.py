"""Reads what a student's function returns, whether that is made of lists, NumPy arrays or pandas tables.

Each reader calls the function on a case. It raises `TypeError` or `ValueError` on the wrong kind of result.
"""

from collections.abc import Callable, Iterator, Mapping, Set
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

Function = Callable[..., Any]
Floats = NDArray[np.float64]


def floats(value: Any) -> Floats:
    """None becomes NaN. Text is refused, even if it spells a number."""
    array = np.asarray(list(value) if isinstance(value, Iterator | Set) else value)
    if not all(item is None or isinstance(item, Number | np.bool_) for item in array.flat):
        raise TypeError
    return array.astype(float)


def _by_name(value: Any, names: tuple[str, ...]) -> Any:
    """The named parts of a dictionary, named tuple or pandas object, in order. Anything else is unchanged."""
    parts = value._asdict() if hasattr(value, "_asdict") else value
    keys = {str(key).lower(): key for key in parts.keys()} if hasattr(parts, "keys") else {}  # noqa: SIM118
    return tuple(parts[keys[name]] for name in names) if keys.keys() >= set(names) else value


def number(function: Function, *case: Any) -> float:
    return float(floats(function(*case)).item())


def array(function: Function, *case: Any) -> Floats:
    result = floats(function(*case))
    if result.ndim == 0:
        raise TypeError
    return result


def numbers(*names: str) -> Function:
    """A reader of several numbers, in this order or under these names."""
    return lambda function, *case: floats(_by_name(function(*case), names)).reshape(len(names))


def rows(*names: str) -> Function:
    """A reader of a table with these columns, given row by row or column by column."""

    def read(function: Function, *case: Any) -> Floats:
        table = _by_name(function(*case), names)
        if isinstance(table, tuple) and not any(isinstance(part, tuple | Mapping) for part in table):
            # scikit-learn's curves have their thresholds as one more column.
            table = floats(table[: len(names)]).T
        elif isinstance(table, list | tuple | Iterator):
            table = [_by_name(row, names) for row in table]
        found = floats(table)
        if found.ndim != 2 or len(names) not in found.shape:
            raise TypeError
        return found if found.shape[1] == len(names) else found.T

    return read
