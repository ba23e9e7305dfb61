"""Whether one model ranks the same cases better than another."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from ._inputs import Array, checked_weights, squared, totals, truth_and_scores
from ._intervals import share_above, variance_of_mean, z_score
from ._thresholds import ROUNDING


@dataclass(frozen=True)
class AucComparison:
    """DeLong's paired test. Made by `compare_auc`.

    Attributes
    ----------
    difference : float
        The first model's ROC AUC minus the second's.
    interval : (float, float)
        Its confidence interval.
    p : float
        How often chance alone would give a difference this large, either way. It and the interval are NaN
        with fewer than two cases of a class, and where the models differ but the test finds no variance.

    Examples
    --------
    >>> compare_auc([0, 0, 1, 1], [1, 2, 3, 4], [10, 20, 30, 40])
    AucComparison(difference=0.0, interval=(0.0, 0.0), p=1.0)
    """

    difference: float
    interval: tuple[float, float]
    p: float


def compare_auc(
    y_true: ArrayLike,
    first: ArrayLike,
    second: ArrayLike,
    *,
    confidence: float = 0.95,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    weights_are_counts: bool = False,
) -> AucComparison:
    """Test the difference in ROC AUC between two models that scored the same cases.

    Two models tend to find the same cases hard, so this can show a difference that their own overlapping
    intervals hide.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    first, second : array of shape (n,)
        Each model's scores, on any scale. Higher means more likely positive.
    confidence : float, default 0.95
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.
    weights_are_counts : bool, default False
        Whether a weight of 3 means three cases that were really observed. By default the weights are
        sampling weights, and intervals rest on the rows, whatever the weights' scale.

    Returns
    -------
    AucComparison

    Examples
    --------
    >>> found = compare_auc([0, 0, 0, 1, 1, 1], [1, 2, 3, 4, 5, 6], [1, 4, 5, 2, 3, 6])
    >>> round(found.difference, 3), round(found.p, 3)
    (0.444, 0.157)
    """
    models = {"first": first, "second": second}
    return compare_aucs(
        y_true,
        models,
        confidence=confidence,
        positive=positive,
        sample_weight=sample_weight,
        weights_are_counts=weights_are_counts,
    )["first", "second"]


def compare_aucs(
    y_true: ArrayLike,
    models: Mapping[str, ArrayLike],
    *,
    confidence: float = 0.95,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    weights_are_counts: bool = False,
) -> dict[tuple[str, str], AucComparison]:
    """`compare_auc` for every pair of several models, each of which is ranked only once.

    Parameters
    ----------
    y_true, confidence, positive, sample_weight, weights_are_counts
        As for `compare_auc`.
    models : mapping
        Each model's scores, by name.

    Returns
    -------
    dict of AucComparison
        By pair of names. No p is adjusted for the number of pairs.

    Examples
    --------
    >>> compare_aucs([0, 1], {"a": [1, 2], "b": [2, 1], "c": [1, 1]})["a", "c"].difference
    0.5
    """
    z, won = z_score(confidence), {}
    for name, y_score in models.items():
        truth, scores = truth_and_scores(y_true, y_score, positive)
        weights = checked_weights(sample_weight, len(truth))
        squares = squared(weights, are_counts=weights_are_counts)
        won[name] = _pairs_won(truth, scores, weights)
    return {
        (a, b): _paired_test(truth, won[a] - won[b], weights, squares, z) for a, b in combinations(won, 2)
    }


def _paired_test(truth: Array, gains: Array, weights: Array, squares: Array, z: float) -> AucComparison:
    if not (weights[truth].any() and weights[~truth].any()):
        return AucComparison(math.nan, (math.nan, math.nan), math.nan)
    difference = float(np.average(gains[truth], weights=weights[truth]))
    error = math.sqrt(
        sum(
            variance_of_mean(gains[side] - difference, float(weights[side].sum()), squares[side])
            for side in (truth, ~truth)
        )
    )
    if error < ROUNDING:
        # Every case gains alike, so the test has no variance to weigh a difference against.
        if abs(difference) < ROUNDING:
            return AucComparison(0.0, (0.0, 0.0), 1.0)
        return AucComparison(difference, (math.nan, math.nan), math.nan)
    p = math.erfc(abs(difference) / error / math.sqrt(2))
    low, high = np.clip([difference - z * error, difference + z * error], -1, 1).tolist()
    return AucComparison(difference, (low, high), p)


def _pairs_won(truth: Array, scores: Array, weights: Array) -> Array:
    """For each case, the share of its pairs with the other class that are ranked rightly."""
    distinct, rows = np.unique(scores, return_inverse=True)
    positives_above, negatives_above = (
        share_above(totals(rows, weights * side, len(distinct))[::-1].cumsum()[::-1]).take(rows)
        for side in (truth, ~truth)
    )
    return np.where(truth, 1 - negatives_above, positives_above)
