"""Every threshold at once: both curves, their summaries, and the best threshold for a goal."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._counts import Counts, fraction
from ._inputs import (
    Array,
    are_whole,
    blocks,
    checked_thresholds,
    checked_weights,
    ratio,
    squared,
    truth_and_scores,
)
from ._intervals import share_above, tied, variance_of_mean, weighted_interval, z_score
from ._sorting import count_flagged
from ._thresholds import ROUNDING, ranked_totals, shortest_form

_HIGHER_IS_BETTER = (
    "accuracy",
    "balanced_accuracy",
    "f1",
    "mcc",
    "npv",
    "precision",
    "recall",
    "specificity",
    "youden",
)


@dataclass(frozen=True, eq=False)
class Sweep:
    """How many of each class are flagged at every threshold. Made by `sweep`.

    Attributes
    ----------
    thresholds : array
        The distinct scores, lowest first.
    tp, fp : array
        The positives and the negatives flagged at each.
    expected : bool
        Whether the counts were re-weighted by `at_prevalence`.
    squares : Sweep or None
        With sampling weights, the same for the squared weights, which intervals need.

    Examples
    --------
    >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).tp.tolist()
    [2, 2, 1, 1]
    """

    thresholds: Array
    tp: Array
    fp: Array
    expected: bool = False
    squares: "Sweep | None" = None

    @cached_property
    def counts(self) -> Counts:
        """The confusion matrix at each of `thresholds`.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).counts.recall.tolist()
        [1.0, 1.0, 0.5, 0.5]
        """
        return self._counts(self.tp, self.fp)

    def _counts(self, tp: Any, fp: Any) -> Counts:
        return Counts(tp=tp, fp=fp, fn=self.tp[0].item() - tp, tn=self.fp[0].item() - fp)

    def at(self, threshold: ArrayLike) -> Counts:
        """The confusion matrix at any ``threshold``, or at each of several.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).at(0.5)
        Counts(tp=1, fp=1, fn=1, tn=1)
        """
        rows = np.searchsorted(self.thresholds, checked_thresholds(threshold))
        reached = rows < len(self.thresholds)
        tp, fp = (flagged.take(rows, mode="clip") * reached for flagged in (self.tp, self.fp))
        return self._counts(tp, fp) if np.ndim(rows) else self._counts(tp.item(), fp.item())

    def shortest(self, threshold: float) -> float:
        """The number with the fewest digits that flags the same cases as ``threshold``.

        >>> sweep([0, 1], [0.0173, 0.021161287745198872]).shortest(0.021161287745198872)
        0.02
        """
        return shortest_form(
            self.thresholds, int(np.searchsorted(self.thresholds, checked_thresholds(threshold)))
        )

    def interval(self, rate: str, threshold: ArrayLike, *, confidence: float = 0.95) -> tuple[Any, Any]:
        """Wilson's interval for the named ``rate`` at one ``threshold`` or several, at this ``confidence``.

        Sampling weights count for their effective sample size.

        >>> [round(end, 2) for end in sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).interval("recall", 0.4)]
        [0.34, 1.0]
        """
        squares = fraction(self._observed_squares().at(threshold), rate)[1]
        return weighted_interval(*fraction(self.at(threshold), rate), squares, confidence)

    def _observed_squares(self) -> "Sweep":
        if self.expected:
            raise ValueError("an interval needs observed counts, not re-weighted ones")
        return self.squares or self

    def roc_curve(self) -> tuple[Array, Array]:
        """False positive rate and recall at each threshold, then the corner where nothing is flagged.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).roc_curve()[0].tolist()
        [1.0, 0.5, 0.5, 0.0, 0.0]
        """
        return _shares_to_zero(self.fp), _shares_to_zero(self.tp)

    def pr_curve(self) -> tuple[Array, Array]:
        """Recall and precision at each threshold, with no invented end point.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).pr_curve()[1].round(2).tolist()
        [0.5, 0.67, 0.5, 1.0]
        """
        precision = np.add(self.tp, self.fp, dtype=np.float64)
        return ratio(self.tp, self.tp[0]), np.divide(self.tp, precision, out=precision)

    @cached_property
    def _sums_over_positives(self) -> tuple[float, float]:
        """Of the negatives that outrank each, a tie counting half, and of the precision at its score."""
        outranked = precise = 0.0
        for block in blocks(len(self.tp)):
            tp, fp = (_with_next(flagged, block) for flagged in (self.tp, self.fp))
            own = tp[:-1] - tp[1:]
            outranked += (np.einsum("i,i", own, fp[:-1]) + np.einsum("i,i", own, fp[1:])) / 2
            precise += np.einsum("i,i", own, tp[:-1] / (tp[:-1] + fp[:-1]))
        return outranked, precise

    @cached_property
    def roc_auc(self) -> float:
        """The chance that a random positive outranks a random negative, a tie counting half.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).roc_auc
        0.75
        """
        lost, pairs = self._sums_over_positives[0], float(self.tp[0]) * float(self.fp[0])
        return float(np.clip(ratio(pairs - lost, pairs), 0, 1))

    @cached_property
    def average_precision(self) -> float:
        """The mean, over the positives, of the precision at each one's own score.

        >>> round(sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).average_precision, 3)
        0.833
        """
        return float(np.clip(ratio(self._sums_over_positives[1], self.tp[0]), 0, 1))

    def roc_auc_interval(self, *, confidence: float = 0.95) -> tuple[float, float]:
        """DeLong's interval at this ``confidence``; NaN with fewer than two cases of either class.

        >>> [round(end, 2) for end in sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).roc_auc_interval()]
        [0.06, 1.0]
        """
        squares, auc = self._observed_squares(), self.roc_auc
        variance = variance_of_mean(1 - share_above(self.fp) - auc, float(self.tp[0]), tied(squares.tp))
        variance += variance_of_mean(share_above(self.tp) - auc, float(self.fp[0]), tied(squares.fp))
        reach = z_score(confidence) * variance**0.5
        low, high = np.clip([auc - reach, auc + reach], 0, 1).tolist()
        return low, high

    def at_prevalence(self, prevalence: float, *, n: float | None = None) -> "Sweep":
        """The sweep to expect among ``n`` cases of which the share ``prevalence`` is positive.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).at_prevalence(0.1, n=100).at(0.5)
        Counts(tp=5.0, fp=45.0, fn=5.0, tn=45.0)
        """
        if not 0 < prevalence < 1:
            raise ValueError("prevalence must be above 0 and below 1")
        counts = self.counts.at_prevalence(prevalence, n=n)
        return replace(self, tp=counts.tp, fp=counts.fp, expected=True)

    def best_threshold(
        self,
        goal: str = "f1",
        *,
        at_least: Mapping[str, float] | None = None,
        fp_cost: float = 1,
        fn_cost: float = 1,
        among: ArrayLike | None = None,
    ) -> float:
        """The threshold with the highest ``goal`` metric, or the lowest ``"cost"``; NaN if none qualifies.

        Of several equally good thresholds the highest is returned. `shortest` makes it fit to print.

        Parameters
        ----------
        goal : str, default "f1"
            A metric of `Counts` for which higher is better, or "cost".
        at_least : mapping, optional
            Floors on other metrics, by name.
        fp_cost, fn_cost : float, default 1
            The price of a false alarm and of a miss, for the goal "cost".
        among : array, optional
            The candidates. By default, every score and one just above them all.

        Examples
        --------
        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).best_threshold("precision", at_least={"recall": 1})
        0.4
        """
        if among is None:
            among = np.append(self.thresholds, np.nextafter(self.thresholds[-1], np.inf))
        candidates = checked_thresholds(among)
        counts = self.at(candidates)
        merit = -counts.cost(fp_cost=fp_cost, fn_cost=fn_cost) if goal == "cost" else _metric(counts, goal)
        slack = 0 if are_whole(self.tp) and goal != "cost" else ROUNDING
        allowed = ~np.isnan(merit)
        for name, floor in (at_least or {}).items():
            allowed &= _metric(counts, name) >= floor * (1 - slack)
        if not allowed.any():
            return np.nan
        best = merit[allowed].max()
        return float(candidates[allowed & (merit >= best - abs(best) * slack)].max())


def _shares_to_zero(flagged: Array) -> Array:
    shares = np.empty(len(flagged) + 1)
    with np.errstate(invalid="ignore"):
        np.divide(flagged, flagged[0], out=shares[:-1])
    shares[-1] = ratio(0, flagged[0])
    return shares


def _with_next(flagged: Array, block: slice) -> Array:
    """A block as floats, and the count after it: 0 past the highest score."""
    counts = flagged[block.start : block.stop + 1].astype(np.float64)
    return counts if block.stop < len(flagged) else np.append(counts, 0)


def _metric(counts: Counts, name: str) -> Any:
    if name not in _HIGHER_IS_BETTER:
        raise ValueError(f"unknown metric {name!r}: choose from {', '.join(_HIGHER_IS_BETTER)}")
    return getattr(counts, name)


def sweep(
    y_true: ArrayLike,
    y_score: ArrayLike,
    *,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
    weights_are_counts: bool = False,
) -> Sweep:
    """Sort the scores once and count both classes at every threshold. Tied scores move together.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        Higher means more likely positive.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.
    weights_are_counts : bool, default False
        Whether a weight of 3 means three cases that were really observed. By default the weights are
        sampling weights, and intervals rest on the rows, whatever the weights' scale.

    Returns
    -------
    Sweep

    Examples
    --------
    >>> sweep([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).roc_auc
    0.75
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    if sample_weight is None:
        # The few scores that the fast sort cannot hold exactly take the weighted way, with weights of 1.
        with suppress(FloatingPointError):
            return Sweep(*count_flagged(truth, scores))
    weights = checked_weights(sample_weight, len(truth))
    columns = [weights * truth, weights * ~truth]
    each_squared = squared(weights, are_counts=weights_are_counts)
    if sample_weight is not None and not weights_are_counts:
        columns += [each_squared * truth, each_squared * ~truth]
    thresholds, at_each = ranked_totals(scores, weights, *columns)
    tp, fp, *squares = (column[::-1].cumsum()[::-1] for column in at_each)
    return Sweep(thresholds, tp, fp, squares=Sweep(thresholds, squares[0], squares[1]) if squares else None)
