"""Moving arrays between Arrow and NumPy.

Arrow's own conversions, and any Python value passed to its kernels as data, import pandas. That would add
half again to the time and memory of `threshold-lab report`.
"""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Array = NDArray[Any]
# A `pyarrow.ChunkedArray` of strings with no nulls.
Cells = Any


def to_numpy(values: Any) -> Array:
    """A chunked array of numbers or booleans, with no nulls, as one NumPy array."""
    if values.type == pa.bool_():
        return to_numpy(values.cast(pa.uint8())).view(bool)
    parts = [np.from_dlpack(chunk) for chunk in values.chunks if len(chunk)]
    return np.concatenate(parts) if parts else np.empty(0, values.type.to_pandas_dtype())


def kept(cells: Cells, mask: Array) -> Cells:
    if mask.all():
        return cells
    bits = pa.py_buffer(np.packbits(mask, bitorder="little"))
    return cells.filter(pa.Array.from_buffers(pa.bool_(), len(mask), [None, bits]))


def matches(cells: Cells, pattern: str) -> Array:
    """A mask of the cells that match the whole pattern, in any letter case."""
    return to_numpy(pc.match_substring_regex(cells, f"^(?:{pattern})$", ignore_case=True))


def equals(cells: Cells, text: str) -> Array:
    same: Array = to_numpy(pc.binary_length(cells)) == len(text.encode())
    return same & to_numpy(pc.starts_with(cells, text)) if text and same.any() else same
