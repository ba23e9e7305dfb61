"""Whether scores that claim to be probabilities come true as often as they say."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ._inputs import Array, checked_weights, squared, totals, truth_and_probabilities
from ._intervals import weighted_interval


@dataclass(frozen=True, eq=False)
class Calibration:
    """One entry for each bin of scores that holds a case. Made by `calibration`.

    Attributes
    ----------
    mean_score : array
        What the scores in the bin promise.
    positives, n : array
        The bin's positive cases, and all its cases.
    low, high : array
        The bin's edges.
    squares : array
        The sum of its cases' squared weights, for `interval`.

    Examples
    --------
    >>> calibration([0, 1, 1], [0.2, 0.3, 0.9], bins=2).n.tolist()
    [2, 1]
    """

    mean_score: Array
    positives: Array
    n: Array
    low: Array | None = None
    high: Array | None = None
    squares: Array | None = None

    @property
    def positive_share(self) -> Array:
        """How often the cases in each bin were positive.

        >>> calibration([0, 1, 1], [0.2, 0.3, 0.9], bins=2).positive_share.tolist()
        [0.5, 1.0]
        """
        share: Array = self.positives / self.n
        return share

    def interval(self, *, confidence: float = 0.95) -> tuple[Array, Array]:
        """The low and high ends of Wilson's interval for each `positive_share`, at this ``confidence``.

        >>> bins = calibration([1, 0], [0.7, 0.7], sample_weight=[16, 18], weights_are_counts=True)
        >>> low, high = bins.interval()
        >>> low.round(2).tolist(), high.round(2).tolist()
        ([0.31], [0.63])
        """
        squares = self.n if self.squares is None else self.squares
        return weighted_interval(self.positives, self.n, squares, confidence)


def calibration(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    bins: int | Literal["distinct"] = 10,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    weights_are_counts: bool = False,
) -> Calibration:
    """Group probabilities into bins, and count how often each bin came true.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        The probability of the positive class, from 0 to 1.
    bins : int or "distinct", default 10
        So many equal bins from 0 to 1, a score on an edge going to the bin above; or a bin for each score.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.
    weights_are_counts : bool, default False
        Whether a weight of 3 means three cases that were really observed. By default the weights are
        sampling weights, and intervals rest on the rows, whatever the weights' scale.

    Returns
    -------
    Calibration

    Examples
    --------
    >>> calibration([0, 1, 1, 1], [0.2, 0.2, 0.9, 1.0], bins="distinct").positive_share.tolist()
    [0.5, 1.0, 1.0]
    """
    truth, scores = truth_and_probabilities(y_true, y_score, positive)
    weights = checked_weights(sample_weight, len(truth))
    if bins == "distinct":
        low = high = np.unique(scores)
    elif isinstance(bins, int | np.integer) and bins > 0:
        low, high = np.arange(bins) / bins, np.arange(1, bins + 1) / bins
    else:
        raise ValueError('bins must be a whole number above zero, or "distinct"')
    index = np.searchsorted(low[1:], scores, side="right")
    used = totals(index, weights, len(low)) > 0
    n, positives, promised, squares = (
        totals(index, each, len(low))[used]
        for each in (
            weights,
            weights * truth,
            weights * scores,
            squared(weights, are_counts=weights_are_counts),
        )
    )
    low, high = low[used], high[used]
    # Clipping undoes the rounding that would put the mean of many 0.7s beside 0.7.
    return Calibration(np.clip(promised / n, low, high), positives, n, low, high, squares)


def brier_score(
    y_true: ArrayLike, y_score: ArrayLike, *, positive: object = None, sample_weight: ArrayLike | None = None
) -> float:
    """The mean squared gap between the probability given and what happened. Lower is better.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        The probability of the positive class, from 0 to 1.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    float
        From 0 to 1. Set it beside `Counts.base_rate_brier`.

    Examples
    --------
    >>> brier_score([1, 0], [0.5, 0.0])
    0.125
    """
    truth, scores = truth_and_probabilities(y_true, y_score, positive)
    return float(np.average((scores - truth) ** 2, weights=checked_weights(sample_weight, len(truth))))
