"""What the mistakes cost at every threshold, and where they cost least."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._inputs import (
    Array,
    amounts,
    checked_thresholds,
    checked_weights,
    is_positive,
    paired,
    truth_and_scores,
)
from ._thresholds import ROUNDING, ranked_totals, shortest_form


@dataclass(frozen=True, eq=False)
class CostCurve:
    """The total price of the mistakes at every threshold. Made by `cost_curve`.

    Attributes
    ----------
    thresholds : array
        The distinct scores, lowest first.
    costs : array
        The total at each of them, and then the total when nothing is flagged.
    n : number
        How many cases the totals are for.

    Examples
    --------
    >>> cost_curve([0, 1], [0.2, 0.9], fp_cost=5, fn_cost=120).costs.tolist()
    [5.0, 0.0, 120.0]
    """

    thresholds: Array
    costs: Array
    n: float

    def at(self, threshold: ArrayLike) -> Any:
        """The total at any ``threshold``, or at each of several.

        >>> cost_curve([0, 1], [0.2, 0.9], fp_cost=5, fn_cost=120).at([0.1, 0.5]).tolist()
        [5.0, 0.0]
        """
        return self.costs[np.searchsorted(self.thresholds, checked_thresholds(threshold))]

    @property
    def flag_nothing(self) -> float:
        """The cost of doing nothing: every positive is missed.

        >>> cost_curve([0, 1], [0.2, 0.9], fp_cost=5, fn_cost=120).flag_nothing
        120.0
        """
        return float(self.costs[-1])

    @property
    def flag_all(self) -> float:
        """The cost of flagging every case: every negative is a false alarm.

        >>> cost_curve([0, 1], [0.2, 0.9], fp_cost=5, fn_cost=120).flag_all
        5.0
        """
        return float(self.costs[0])

    @property
    def cheapest(self) -> float:
        """The highest of the cheapest thresholds, in its shortest form. It may flag nothing.

        >>> cost_curve([0, 1], [0.0173, 0.0211612], fp_cost=5, fn_cost=120).cheapest
        0.02
        """
        lowest = self.costs.min()
        row = np.flatnonzero(self.costs <= lowest + abs(lowest) * ROUNDING)[-1]
        return shortest_form(self.thresholds, int(row))


def cost_curve(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    fp_cost: ArrayLike,
    fn_cost: ArrayLike,
    prevalence: float | None = None,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
) -> CostCurve:
    """Price the mistakes at every threshold.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        Higher means more likely positive.
    fp_cost, fn_cost : number or array of shape (n,)
        The price of a false alarm and of a miss: one for all cases, or one for each.
    prevalence : float, optional
        The real share of positives. Totals are then those to expect among as many cases as were given.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    CostCurve

    Examples
    --------
    >>> cases = [0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]
    >>> cost_curve(*cases, fp_cost=1, fn_cost=10).cheapest
    0.4
    >>> cost_curve(*cases, fp_cost=1, fn_cost=10, prevalence=0.01).cheapest
    0.9
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    weights = checked_weights(sample_weight, len(truth))
    n = weights.sum().item()
    if prevalence is not None:
        weights = prevalence_weights(truth, prevalence, sample_weight=weights)
    # A price that can never be paid, such as a miss's on a negative case, may be missing.
    misses = amounts(np.where(truth, _price(fn_cost, "fn_cost", len(truth)), 0), "fn_cost", len(truth))
    alarms = amounts(np.where(truth, 0, _price(fp_cost, "fp_cost", len(truth))), "fp_cost", len(truth))
    thresholds, (misses, alarms) = ranked_totals(scores, weights, misses * weights, alarms * weights)
    costs = np.append(0.0, misses.cumsum())
    costs[:-1] += alarms[::-1].cumsum()[::-1]
    return CostCurve(thresholds, costs, n)


def _price(cost: ArrayLike, name: str, cases: int) -> ArrayLike:
    if np.shape(cost) not in ((), (cases,)):
        raise ValueError(f"{name} must be one number, or one for each of the {cases} cases")
    return cost


def cost_at(
    y_true: ArrayLike,
    y_score: ArrayLike,
    threshold: ArrayLike,
    *,
    fp_cost: ArrayLike,
    fn_cost: ArrayLike,
    prevalence: float | None = None,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
) -> Any:
    """The total price of the mistakes at one threshold or several.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        Higher means more likely positive.
    threshold : number or array
        Every score at or above it is flagged.
    fp_cost, fn_cost : number or array of shape (n,)
        The price of a false alarm and of a miss: one for all cases, or one for each.
    prevalence : float, optional
        The real share of positives. Totals are then those to expect among as many cases as were given.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    number or array

    Examples
    --------
    >>> cost_at([1, 1, 0], [0.2, 0.9, 0.6], [0.1, 0.5], fp_cost=5, fn_cost=[120, 40, 0]).tolist()
    [5.0, 125.0]
    """
    return cost_curve(
        y_true,
        y_score,
        fp_cost=fp_cost,
        fn_cost=fn_cost,
        prevalence=prevalence,
        positive=positive,
        sample_weight=sample_weight,
    ).at(threshold)


def cost_rule(*, fp_cost: float, fn_cost: float) -> float:
    """The threshold with the lowest expected cost, provided that the scores are calibrated probabilities.

    Parameters
    ----------
    fp_cost, fn_cost : float
        The price of a false alarm and of a miss.

    Returns
    -------
    float
        ``fp_cost / (fp_cost + fn_cost)``.

    Examples
    --------
    >>> cost_rule(fp_cost=5, fn_cost=120)
    0.04
    """
    if not (fp_cost >= 0 and fn_cost >= 0 and 0 < fp_cost + fn_cost < np.inf):
        raise ValueError("costs must be finite, zero or more, and not both zero")
    return fp_cost / (fp_cost + fn_cost)


def prevalence_weights(
    y_true: ArrayLike, prevalence: float, *, positive: object = None, sample_weight: ArrayLike | None = None
) -> Array:
    """Weights that give the cases another share of positives, and keep their total.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    prevalence : float
        The share of positives wanted, above 0 and below 1.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    array of shape (n,)
        For figures. They are no counts of cases, so take intervals from the cases as observed.

    Examples
    --------
    >>> prevalence_weights([1, 0], 0.25).tolist()
    [0.5, 1.5]
    """
    if not 0 < prevalence < 1:
        raise ValueError("prevalence must be above 0 and below 1")
    truth = is_positive(paired(y_true, y_true, "labels")[0], positive)
    weights = checked_weights(sample_weight, len(truth))
    positives, negatives = weights[truth].sum(), weights[~truth].sum()
    if not (positives and negatives):
        raise ValueError("re-weighting to a prevalence needs cases of both classes")
    total = positives + negatives
    scaled: Array = weights * np.where(
        truth, total * prevalence / positives, total * (1 - prevalence) / negatives
    )
    return scaled
