"""Confidence intervals for a proportion and for ROC AUC."""

from statistics import NormalDist
from typing import Any

import numpy as np

from ._inputs import Array, ratio


def _z(confidence: float) -> float:
    if not 0 < confidence < 1:
        raise ValueError("confidence must be between 0 and 1")
    return NormalDist().inv_cdf(0.5 + confidence / 2)


def wilson_interval(successes: Any, trials: Any, *, confidence: float = 0.95) -> tuple[Any, Any]:
    """Wilson's score interval for a proportion; NaN where there are no trials.

    >>> [round(end, 2) for end in wilson_interval(43, 51)]
    [0.72, 0.92]
    """
    if np.any(successes < 0) or np.any(successes > trials):
        raise ValueError("successes must be between 0 and the number of trials")
    z = _z(confidence)

    def lower(hits: Any) -> Any:
        reach = z * np.sqrt(ratio(hits, trials) * (trials - hits) + z * z / 4)
        # This form has no subtraction, so no hits gives exactly 0.
        return ratio(1.0 * hits * hits, trials * (hits + z * z / 2 + reach))

    return lower(successes), 1 - lower(trials - successes)


def delong_interval(tp: Array, fp: Array, auc: float, confidence: float) -> tuple[float, float]:
    """DeLong's interval, from the flagged counts at each distinct score, lowest score first."""
    z = _z(confidence)
    if min(tp[0], fp[0]) < 2:
        return np.nan, np.nan

    def variance(own: Array, other: Array, mean: float) -> float:
        tied = -np.diff(own, append=0)
        share_above = (other + np.append(other[1:], 0)) / (2 * other[0])
        return float((tied * (share_above - mean) ** 2).sum() / (own[0] - 1) / own[0])

    reach = z * (variance(tp, fp, 1 - auc) + variance(fp, tp, auc)) ** 0.5
    return max(auc - reach, 0.0), min(auc + reach, 1.0)
