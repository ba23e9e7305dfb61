"""The distinct scores, which are the thresholds that matter, and the shortest way to write one."""

import math
import sys
from fractions import Fraction

import numpy as np

from ._inputs import Array

# Sums of prices or weights carry rounding, which must not decide between equally good thresholds.
ROUNDING = 1e-12
_LARGEST = Fraction(sys.float_info.max)


def ranked_totals(scores: Array, weights: Array, *columns: Array) -> tuple[Array, list[Array]]:
    """The distinct scores that carry weight, lowest first, and each column's total at each of them."""
    order = scores.argsort()
    if not weights.all():
        order = order[weights.take(order) > 0]
    ranked = scores.take(order)
    starts = np.flatnonzero(np.append(True, ranked[1:] != ranked[:-1]))
    if len(starts) == len(ranked):
        return ranked, [column.take(order) for column in columns]
    return ranked.take(starts), [np.add.reduceat(column.take(order), starts) for column in columns]


def shortest_form(scores: Array, row: int) -> float:
    """The number with the fewest digits that flags ``scores[row:]`` and no other of these distinct scores."""
    # Beyond either end any number would do, so stay within a tenth of the scores' range.
    first, last = _written(scores[0]), _written(scores[-1])
    margin = ((last - first) or abs(last) or Fraction(1)) / 10
    low = _written(scores[row - 1]) if row else first - margin
    high = _written(scores[row]) if row < len(scores) else last + margin
    if low < 0 <= high:
        return 0.0
    step = Fraction(10) ** len(str(math.ceil(max(abs(low), abs(high)))))
    while True:
        found = (high // step if row < len(scores) else low // step + 1) * step
        if low < found <= high:
            break
        step /= 10
    found = max(min(found, _LARGEST), -_LARGEST)
    # Between neighbouring floats the short decimal may round onto the lower one.
    return max(float(found), math.nextafter(scores[row - 1], math.inf)) if row else float(found)


def _written(score: float) -> Fraction:
    """The score as it is printed, so that 0.3 is three tenths."""
    return Fraction(repr(float(score)))
