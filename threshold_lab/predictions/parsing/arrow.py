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


def taken(cells: Cells, indices: Array) -> Cells:
    """The cells at these positions, which ascend. Arrow's `take` would first join all of the chunks."""
    mask = np.zeros(len(cells), dtype=bool)
    mask[indices] = True
    return kept(cells, mask)


def spread(size: int, most: int = 400) -> Array:
    """Positions for a sample: runs of 20, spread evenly, so that no regular pattern of rows is missed."""
    if size <= most:
        return np.arange(size)
    starts = np.linspace(0, size - 20, most // 20).astype(int)
    return np.ravel(starts[:, None] + np.arange(20))


def has_byte(cells: Cells, letter: str) -> bool:
    """Whether the letter is anywhere in the cells' memory: far quicker than asking each cell."""
    return any(letter.encode() in chunk.buffers()[2].to_pybytes() for chunk in cells.chunks if len(chunk))


def matches(cells: Cells, pattern: str) -> Array:
    """A mask of the cells that match the whole pattern, in any letter case."""
    return to_numpy(pc.match_substring_regex(cells, f"^(?:{pattern})$", ignore_case=True))


def equals(cells: Cells, text: str) -> Array:
    same: Array = to_numpy(pc.binary_length(cells)) == len(text.encode())
    return same & to_numpy(pc.starts_with(cells, text)) if text and same.any() else same
