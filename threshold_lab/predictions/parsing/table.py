"""A file's cells as named columns of text. What is learnt about a column is worked out once and kept."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from unicodedata import category

import numpy as np
import pyarrow.compute as pc

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.wording import listed, printable, quoted

from .arrow import Array, Cells, equals, spread, taken
from .classes import class_key, class_order, missing_keys, translation
from .names import Words, words_of
from .numbers import is_missing, is_number, loose_numbers, parse_numbers

_MOST_SPELLINGS = 10 * MAX_CLASSES


@dataclass(frozen=True, eq=False)
class Categories:
    """A column of few distinct values: ``names`` maps each class key to its commonest spelling."""

    names: dict[str, str]
    codes: Array
    spellings: Sequence[str]

    def recoded(self, keys: Sequence[str | None]) -> Array:
        """Each row's position in ``keys``, or -1."""
        position = {key: index for index, key in enumerate(keys)}
        return np.array([position.get(key, -1) for key in self.names], dtype=np.int16)[self.codes]


@dataclass(frozen=True, eq=False)
class Column:
    """``nest`` names the column of vectors or records that this one was taken out of."""

    name: str
    cells: Cells
    rows: Array
    semicolons: bool
    nest: str | None = None

    def place(self, index: int) -> str:
        """The start of a sentence about one cell."""
        return (
            f"Row {self.rows[index]} of column {quoted(self.name)} holds {quoted(self.cells[index].as_py())}"
        )

    @cached_property
    def words(self) -> Words:
        # A second column of the same name was given its position, which says nothing of its role.
        return words_of(re.sub(r" \(column \d+\)$", "", self.name))

    @cached_property
    def _sampled(self) -> Cells:
        return taken(self.cells, spread(len(self.cells)))

    @cached_property
    def _tally(self) -> dict[str, int]:
        found = pc.value_counts(self._sampled)
        pairs = zip(found.field(0).to_pylist(), found.field(1).to_pylist(), strict=True)
        return {cell: count for cell, count in pairs if not is_missing(cell)}

    @property
    def sample(self) -> list[str]:
        """The distinct values among up to 400 cells from all over the column, without the missing ones."""
        return list(self._tally)

    @cached_property
    def filled(self) -> int:
        """How many of the sampled cells have a value."""
        return sum(self._tally.values())

    @cached_property
    def repeats(self) -> bool:
        numbers = self.sample_numbers
        return len(np.unique(numbers)) < len(numbers) if len(numbers) else len(self._tally) < self.filled

    @cached_property
    def sparse(self) -> bool:
        """Mostly blank, like a remark or a block of settings beside the table."""
        half = len(self._sampled) / 2
        return len(self.sample_numbers) < half and bool(equals(self._sampled, "").sum() > half)

    @property
    def is_remark(self) -> bool:
        """Mostly blank, with values that never repeat."""
        return self.filled > 0 and self.sparse and not self.repeats

    @property
    def is_label_code(self) -> bool:
        """Whether its values are written like LABEL_1, as a Hugging Face pipeline writes its predictions."""
        return bool(self.sample) and self.sample[0].startswith("LABEL_")

    @cached_property
    def sample_values(self) -> Array:
        """The sampled cells as numbers or NaN, in the same rows for every column."""
        return _tame(loose_numbers(self._sampled))

    @cached_property
    def sample_numbers(self) -> Array:
        """The numbers in the sample; none if most of it is text."""
        numbers: Array = self.sample_values[~np.isnan(self.sample_values)]
        return (
            numbers
            if 2 * len(numbers) >= len(self._sampled) or 2 * len(numbers) >= self.filled
            else numbers[:0]
        )

    @cached_property
    def classes(self) -> list[str]:
        """The keys of the column's classes; none if it holds measurements or too many distinct values."""
        numbers = self.sample_numbers
        if 2 * np.count_nonzero(numbers % 1) > len(numbers) or len(np.unique(numbers)) > MAX_CLASSES:
            return []
        found = self.categories.names if self.categories else {}
        missing = missing_keys(found)
        keys = [key for key in found if key not in missing]
        return keys if len(keys) <= MAX_CLASSES else []

    def as_classes(self) -> Categories:
        found = self.categories
        if found is None or len(found.names.keys() - missing_keys(found.names)) > MAX_CLASSES:
            raise Refusal(
                f"The column {quoted(self.name)} has more than the limit of {MAX_CLASSES} classes. "
                "Is it a column of scores or identifiers?"
            )
        return found

    def recoded(self, keys: Sequence[str]) -> Array:
        """Each row's position in ``keys``, or -1. Predicted 0 and 1 may stand for true no and yes."""
        spelt = translation(keys, self.classes)
        return self.as_classes().recoded([spelt.get(key, key) for key in keys])

    @cached_property
    def numbers(self) -> Array:
        return parse_numbers(self.cells, self.place, semicolons=self.semicolons)

    @cached_property
    def _without_currency(self) -> Array:
        if not self.is_money:
            return self.numbers
        bare = pc.utf8_trim(self.cells, f"{self._currencies[0]} \u00a0\u202f")
        return parse_numbers(bare, self.place, semicolons=self.semicolons)

    @cached_property
    def _currencies(self) -> list[str]:
        return list({sign for text in self.sample for sign in (text[0], text[-1]) if category(sign) == "Sc"})

    @property
    def is_money(self) -> bool:
        """Whether it holds amounts with the sign of one currency, such as $2,923.40."""
        signs = self._currencies
        return len(signs) == 1 and any(is_number(text.strip(signs[0]).strip()) for text in self.sample)

    def amounts(self, indices: Array, needed: Array | None = None) -> Array:
        values = self._without_currency[indices]
        if needed is not None:
            values = np.where(needed | (values >= 0), values, 0)
        if not (usable := values >= 0).all():
            raise Refusal(f"{self.place(int(indices[usable.argmin()]))}, but needs a number of 0 or more.")
        return values

    @cached_property
    def categories(self) -> Categories | None:
        """None where there are far too many distinct values for classes."""
        if len(pc.unique(self._sampled)) > 3 * MAX_CLASSES:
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
        return Categories({key: commonest[key] for key in order}, codes, spellings)


def _tame(values: Array) -> Array:
    """With NaN for what is infinite, or would overflow in a sum."""
    return np.where(np.abs(values) < 1e150, values, np.nan)


@dataclass(frozen=True, eq=False)
class Table:
    """``rows`` are the row numbers that a spreadsheet would show; ``notes`` say how the file was read."""

    name: str
    columns: dict[str, Column]
    rows: Array
    notes: tuple[str, ...] = ()
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    header_row: int | None = None
    encoding: str | None = None

    @property
    def nbytes(self) -> int:
        """The memory that the cells take."""
        return self.rows.nbytes + sum(int(column.cells.nbytes) for column in self.columns.values())

    def vector(self, name: str) -> list[Column]:
        """The columns that a column of vectors was spread over, or else the one column of this name."""
        start = f"{name.strip().casefold()}["
        parts = [each for each in self.columns.values() if each.name.casefold().startswith(start)]
        return parts if len(parts) > 1 and name not in self.columns else [self.column(name)]

    def column(self, name: str) -> Column:
        """The column of this name, forgiving letter case and stray spaces."""
        if name in self.columns:
            return self.columns[name]
        alike = [
            column
            for column in self.columns.values()
            if class_key(printable(column.name)) == class_key(printable(name))
        ]
        if len(alike) != 1:
            raise Refusal(
                f"No column is called {quoted(name)}. The columns are {listed(list(self.columns))}."
            )
        return alike[0]

    def cells(self, rows: Iterable[int], columns: Iterable[str]) -> dict[str, list[str]]:
        """The text of some columns, in the rows with these row numbers."""
        indices = np.searchsorted(self.rows, np.fromiter(rows, dtype=self.rows.dtype)).tolist()
        return {name: [self.columns[name].cells[index].as_py() for index in indices] for name in columns}
