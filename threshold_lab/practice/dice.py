"""Random choices that a seed repeats on any computer."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Built on `random()` alone: the one method whose sequence Python promises to keep across versions."""

    def __init__(self, *seed: object) -> None:
        self._next = random.Random("\n".join(map(str, seed)).encode(errors="replace")).random

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + int(self._next() * (high - low + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._next())

    def some(self, how_many: int, items: Iterable[Item]) -> list[Item]:
        return self.shuffled(items)[:how_many]
