"""Whether scores that claim to be probabilities come true as often as they say."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ._inputs import Array, truth_and_scores


@dataclass(frozen=True, eq=False)
class Calibration:
    """One entry for each bin of scores that holds a case."""

    mean_score: Array
    positives: Array
    n: Array

    @property
    def positive_share(self) -> Array:
        share: Array = self.positives / self.n
        return share


def calibration(
    y_true: ArrayLike, y_score: ArrayLike, *, bins: int = 10, positive: object = None
) -> Calibration:
    """Group probabilities into equal bins from 0 to 1. A score on an edge belongs to the bin above it.

    >>> calibration([0, 1, 1, 1], [0.2, 0.2, 0.9, 1.0], bins=2).positive_share.tolist()
    [0.5, 1.0]
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    if scores.min() < 0 or scores.max() > 1:
        raise ValueError("calibration needs probabilities between 0 and 1")
    index = np.searchsorted(np.arange(1, bins) / bins, scores, side="right")
    n = np.bincount(index)
    used = n > 0
    positives = np.bincount(index[truth], minlength=len(n))
    return Calibration(np.bincount(index, scores)[used] / n[used], positives[used], n[used])
