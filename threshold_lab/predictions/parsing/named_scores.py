"""Scores that come with their classes: `['dog', 'cat']` beside `[0.9, 0.1]`, or a list of records.

Tools sort such lists in each row by score, so a place in the vector stands for no one class.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from threshold_lab.predictions.wording import quoted

from .arrow import Array, Cells, spread, taken
from .classes import class_key, class_order
from .names import mentions, words_of
from .numbers import is_fraction, is_missing, loose_number
from .wrappers import record_keys, unwrapped

Named = tuple[str, Cells]
T = TypeVar("T")

_PACKAGING = re.compile(r"[\[({'_]")
_RECORDS = re.compile(r"\[(\{[^{}]*\})(, ?\{[^{}]*\})+\]")
_FIELD = r"""\{{[^{{}}]*['"]{}['"]: ('[^']*'|"[^"]*"|[^,{{}}]*)[^{{}}]*\}}"""
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")


@dataclass(eq=False)
class _Source:
    """A column as the file has it, or one field of its lists of records."""

    name: str
    cells: Cells
    is_field: bool = False
    is_packed: bool = True

    @cached_property
    def lists(self) -> list[list[str]]:
        """A sample of its lists, if nearly all have one length, above 1."""
        if not self.is_packed or not any(cell.startswith(("[", "(")) for cell in self.cells[:5].to_pylist()):
            return []
        sample = taken(self.cells, spread(len(self.cells))).to_pylist()
        rows = [_items(text) for text in sample if not is_missing(text)]
        width = _usual(map(len, rows)) or 0
        return [row for row in rows if len(row) == width > 1]

    @cached_property
    def classes(self) -> list[str]:
        """Those that nearly every list holds; none where each holds only its own top few."""
        return sorted(_usual(map(frozenset, self.lists)) or (), key=lambda name: class_order(class_key(name)))

    @cached_property
    def holds_scores(self) -> bool:
        return 2 * sum(any(map(is_fraction, row)) for row in self.lists) > len(self.lists)

    @property
    def holds_classes(self) -> bool:
        """`[0, 1]` beside `[1, 0]` is a one-hot label, unless something says that these are classes."""
        if self.holds_scores or not _usual(len(set(row)) == len(row) for row in self.lists):
            return False
        return (
            self.is_field
            or list(map(class_key, self.classes)) != ["0", "1"]
            or mentions(words_of(self.name), "top|topk|idx|indices|names")
            or len(pc.unique(self.cells)) == 1
        )


def spread_out(columns: Iterable[Named]) -> tuple[list[list[Named]], list[str]]:
    """What each column becomes once it is unwrapped, and notes on the vectors among them."""
    sources = [_fields(*column) for column in columns]
    parts = {
        each: unwrapped(each.name, each.cells) if each.is_packed else [(each.name, each.cells)]
        for own in sources
        for each in own
    }
    listings, order, notes = [each for each in parts if each.holds_classes], list(parts), []
    for vector in (each for each in parts if each.holds_scores and len(parts[each]) > 1):
        width, name = len(parts[vector]), quoted(vector.name)
        alike = [each for each in listings if len(each.lists[0]) == width]
        # Of several models' lists, a vector's own stands nearest.
        listing = min(alike, key=lambda each: abs(order.index(each) - order.index(vector)), default=None)
        if listing and listing.classes:
            parts[vector], parts[listing] = _by_class(vector.name, parts[vector], listing), []
            notes.append(f"The scores in {name} are for the classes that {quoted(listing.name)} lists.")
        elif listing and all(row == sorted(row, key=loose_number, reverse=True) for row in vector.lists):
            parts[vector] = [(vector.name, vector.cells)]
            notes.append(f"The column {name} scores only each row's top classes, so it cannot be used.")
    return [[part for each in own for part in parts[each]] for own in sources], notes


def _fields(name: str, cells: Cells) -> list[_Source]:
    """A column whose cells are lists of records, as a list for each field."""
    head = cells[:5].to_pylist()
    if not _PACKAGING.search("".join(head)):
        return [_Source(name, cells, is_packed=False)]
    first = next(filter(None, map(_RECORDS.fullmatch, head)), None)
    return [
        _Source(f"{name}.{key}", pc.replace_substring_regex(cells, _FIELD.format(key), r"\1"), is_field=True)
        for key in (record_keys(first[0]) if first else ())
    ] or [_Source(name, cells)]


def _usual(values: Iterable[T]) -> T | None:
    """What four in five of the values are. A few odd rows must not change how the rest are read."""
    counts = Counter(values)
    return next((value for value, count in counts.items() if 5 * count >= 4 * counts.total()), None)


def _items(text: str) -> list[str]:
    if not text.startswith(("[", "(")):
        return []
    found = [single or double for single, double in _QUOTED.findall(text)]
    return found or [item.strip() for item in text.strip("[]() ").split("," if "," in text else None)]


def _by_class(name: str, places: list[Named], listing: _Source) -> list[Named]:
    """A column for each class. A row that lists other classes is left blank."""
    encoded, size = pc.dictionary_encode(listing.cells).combine_chunks(), len(listing.cells)
    found = [
        list(map(order.index, listing.classes))
        if sorted(order) == sorted(listing.classes)
        else [-1] * len(places)
        for order in map(_items, encoded.dictionary.to_pylist())
    ]
    codes: Array = np.from_dlpack(encoded.indices)
    stacked = pa.concat_arrays([*(chunk for _, cells in places for chunk in cells.chunks), pa.array([""])])

    def cells_at(place: Array) -> Cells:
        return pa.chunked_array(
            [stacked.take(np.where(place < 0, len(stacked) - 1, place * size + np.arange(size)))]
        )

    by_class = zip(listing.classes, np.transpose(found), strict=True)
    return [(f"{name}[{each}]", cells_at(place[codes])) for each, place in by_class]
