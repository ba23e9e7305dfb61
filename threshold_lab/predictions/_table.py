"""A file's cells as named columns of text. What is learnt about a column is worked out once and kept."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow.compute as pc

from threshold_lab.errors import Refusal

from ._arrow import Array, Cells
from ._classes import class_key, class_order
from ._limits import MAX_CLASSES
from ._numbers import is_missing, loose_number, parse_numbers
from ._wording import listed, quoted

_MOST_SPELLINGS = 10 * MAX_CLASSES


@dataclass(frozen=True, eq=False)
class Categories:
    """A column of few distinct values: ``names`` maps each class key to its commonest spelling."""

    names: dict[str, str]
    codes: Array

    def recoded(self, keys: Sequence[str]) -> Array:
        """Each row's position in ``keys``, or -1."""
        position = {key: index for index, key in enumerate(keys)}
        return np.array([position.get(key, -1) for key in self.names], dtype=np.int16)[self.codes]


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    cells: Cells
    rows: Array
    semicolons: bool

    def place(self, index: int) -> str:
        """The start of a sentence about one cell."""
        return (
            f"Row {self.rows[index]} of column {quoted(self.name)} holds {quoted(self.cells[index].as_py())}"
        )

    @cached_property
    def sample(self) -> list[str]:
        """Up to 400 cells, in runs spread over the whole column, without the missing ones."""
        starts = range(0, len(self.cells), max(20, -(-len(self.cells) // 20)))
        runs = (self.cells.slice(start, 20).to_pylist() for start in starts)
        return [cell for run in runs for cell in run if not is_missing(cell)]

    @cached_property
    def sample_numbers(self) -> Array:
        """The numbers in `sample`; none if most of it is text."""
        values = np.array([loose_number(cell) for cell in self.sample])
        numbers: Array = values[np.isfinite(values)]
        return numbers if 2 * len(numbers) >= len(values) else numbers[:0]

    @cached_property
    def numbers(self) -> Array:
        return parse_numbers(self.cells, self.place, semicolons=self.semicolons)

    def amounts(self, indices: Array, needed: Array | None = None) -> Array:
        values = self.numbers[indices]
        if needed is not None:
            values = np.where(needed | (values >= 0), values, 0)
        if not (usable := values >= 0).all():
            raise Refusal(f"{self.place(int(indices[usable.argmin()]))}, but needs a number of 0 or more.")
        return values

    @cached_property
    def categories(self) -> Categories | None:
        """None where there are far too many distinct values for classes."""
        if len(set(self.sample)) > 3 * MAX_CLASSES:
            return None
        encoded = pc.dictionary_encode(self.cells).combine_chunks()
        if len(encoded.dictionary) > _MOST_SPELLINGS:
            return None
        spellings = encoded.dictionary.to_pylist()
        indices: Array = np.from_dlpack(encoded.indices)
        keys = [class_key(spelling) for spelling in spellings]
        rarest_first = np.argsort(-np.bincount(indices), kind="stable")[::-1]
        commonest = {keys[index]: spellings[index] for index in rarest_first}
        order = {key: index for index, key in enumerate(sorted(commonest, key=class_order))}
        codes = np.array([order[key] for key in keys], dtype=np.int16)[indices]
        return Categories({key: commonest[key] for key in order}, codes)


@dataclass(frozen=True, eq=False)
class Table:
    """``rows`` are the row numbers that a spreadsheet would show; ``notes`` say how the file was read."""

    name: str
    columns: dict[str, Column]
    rows: Array
    notes: tuple[str, ...] = ()
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    def column(self, name: str) -> Column:
        """The column of this name, forgiving letter case and stray spaces."""
        if name in self.columns:
            return self.columns[name]
        alike = [column for column in self.columns.values() if class_key(column.name) == class_key(name)]
        if len(alike) != 1:
            raise Refusal(
                f"No column is called {quoted(name)}. The columns are {listed(list(self.columns))}."
            )
        return alike[0]

    def cells(self, rows: Iterable[int], columns: Iterable[str]) -> dict[str, list[str]]:
        """The text of some columns, in the rows with these row numbers."""
        indices = np.searchsorted(self.rows, np.fromiter(rows, dtype=self.rows.dtype)).tolist()
        return {name: [self.columns[name].cells[index].as_py() for index in indices] for name in columns}
