"""Confidence intervals for a proportion and for ROC AUC."""

from statistics import NormalDist
from typing import Any

import numpy as np

from ._inputs import Array, ratio


def z_score(confidence: float) -> float:
    if not 0 < confidence < 1:
        raise ValueError("confidence must be between 0 and 1")
    return NormalDist().inv_cdf(0.5 + confidence / 2)


def wilson_interval(successes: Any, trials: Any, *, confidence: float = 0.95) -> tuple[Any, Any]:
    """Wilson's score interval for a proportion.

    Parameters
    ----------
    successes, trials : number or array
    confidence : float, default 0.95

    Returns
    -------
    low, high : number or array
        NaN where there are no trials.

    Examples
    --------
    >>> [round(end, 2) for end in wilson_interval(43, 51)]
    [0.72, 0.92]
    """
    if np.any(successes < 0) or np.any(successes > trials):
        raise ValueError("successes must be between 0 and the number of trials")
    z = z_score(confidence)

    def lower(hits: Any) -> Any:
        reach = z * np.sqrt(ratio(hits, trials) * (trials - hits) + z * z / 4)
        # This form has no subtraction, so no hits gives exactly 0.
        return ratio(1.0 * hits * hits, trials * (hits + z * z / 2 + reach))

    return lower(successes), 1 - lower(trials - successes)


def weighted_interval(successes: Any, trials: Any, squares: Any, confidence: float) -> tuple[Any, Any]:
    """Wilson's interval at Kish's effective sample size, ``trials ** 2 / squares``."""
    cases_per_weight = np.nan_to_num(ratio(trials, squares), posinf=0)
    return wilson_interval(successes * cases_per_weight, trials * cases_per_weight, confidence=confidence)


def variance_of_mean(deviations: Array, weight: float, squares: Array) -> float:
    """For cases of total ``weight`` that lie so far from their mean; NaN for fewer than two cases."""
    pairs = weight * weight - squares.sum()
    return float(np.einsum("i,i,i", squares, deviations, deviations) / pairs) if pairs > 0 else np.nan


def tied(flagged: Array) -> Array:
    """How many have exactly each score, from how many have it or a higher one."""
    exactly = np.empty(len(flagged))
    np.subtract(flagged[:-1], flagged[1:], out=exactly[:-1])
    exactly[-1] = flagged[-1]
    return exactly


def share_above(flagged: Array) -> Array:
    """The share of a class that outranks each score, a tie counting half."""
    share: Array = ratio(flagged - tied(flagged) / 2, flagged[0])
    return share
