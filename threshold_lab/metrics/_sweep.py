"""Every threshold at once: both curves, their summaries, and the best threshold for a goal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._counts import Counts
from ._inputs import Array, checked_thresholds, ratio, truth_and_scores
from ._intervals import delong_interval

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
    """The distinct scores, lowest first, and how many of each class are flagged at each. Made by `sweep`."""

    thresholds: Array
    tp: Array
    fp: Array
    expected: bool = False

    @cached_property
    def counts(self) -> Counts:
        """The confusion matrix at each of `thresholds`."""
        return self._counts(self.tp, self.fp)

    def _counts(self, tp: Any, fp: Any) -> Counts:
        return Counts(tp=tp, fp=fp, fn=self.tp[0].item() - tp, tn=self.fp[0].item() - fp)

    def at(self, threshold: ArrayLike) -> Counts:
        """The confusion matrix at any threshold, or at each of several."""
        rows = np.searchsorted(self.thresholds, checked_thresholds(threshold))
        reached = rows < len(self.thresholds)
        tp, fp = (flagged.take(rows, mode="clip") * reached for flagged in (self.tp, self.fp))
        return self._counts(tp, fp) if np.ndim(rows) else self._counts(tp.item(), fp.item())

    def roc_curve(self) -> tuple[Array, Array]:
        """False positive rate and recall at each threshold, then the corner where nothing is flagged."""
        return ratio(np.append(self.fp, 0), self.fp[0]), ratio(np.append(self.tp, 0), self.tp[0])

    def pr_curve(self) -> tuple[Array, Array]:
        """Recall and precision at each threshold, with no invented end point."""
        return ratio(self.tp, self.tp[0]), self._precision

    @cached_property
    def _precision(self) -> Array:
        precision: Array = ratio(self.tp, self.tp + self.fp)
        return precision

    @cached_property
    def _tied_positives(self) -> Array:
        """How many positives have exactly each score."""
        tied = self.tp.astype(np.float64)
        tied[:-1] -= self.tp[1:]
        return tied

    @cached_property
    def roc_auc(self) -> float:
        """The chance that a random positive outranks a random negative, a tie counting half."""
        tied, pairs = self._tied_positives, float(self.tp[0]) * float(self.fp[0])
        lost = (np.einsum("i,i", tied, self.fp) + np.einsum("i,i", tied[:-1], self.fp[1:])) / 2
        return float(np.clip(ratio(pairs - lost, pairs), 0, 1))

    @cached_property
    def average_precision(self) -> float:
        """The mean, over the positives, of the precision at each one's own score."""
        return float(
            np.clip(ratio(np.einsum("i,i", self._tied_positives, self._precision), self.tp[0]), 0, 1)
        )

    def roc_auc_interval(self, *, confidence: float = 0.95) -> tuple[float, float]:
        """DeLong's interval; NaN with fewer than two cases of either class."""
        if self.expected:
            raise ValueError("an interval needs observed counts, not re-weighted ones")
        return delong_interval(self.tp, self.fp, self.roc_auc, confidence)

    def at_prevalence(self, prevalence: float, *, n: float | None = None) -> "Sweep":
        """The sweep to expect among ``n`` cases of which this share is positive."""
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

        ``at_least`` sets floors on other metrics. The candidates are ``among``, or else every score and one
        just above them all. Of several equally good thresholds the highest is returned.

        >>> sweep([0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]).best_threshold("precision", at_least={"recall": 1})
        0.4
        """
        if among is None:
            among = np.append(self.thresholds, np.nextafter(self.thresholds[-1], np.inf))
        candidates = checked_thresholds(among)
        counts = self.at(candidates)
        merit = -counts.cost(fp_cost=fp_cost, fn_cost=fn_cost) if goal == "cost" else _metric(counts, goal)
        allowed = ~np.isnan(merit)
        for name, floor in (at_least or {}).items():
            allowed &= _metric(counts, name) >= floor
        if not allowed.any():
            return np.nan
        return float(candidates[allowed & (merit == merit[allowed].max())].max())


def _metric(counts: Counts, name: str) -> Any:
    if name not in _HIGHER_IS_BETTER:
        raise ValueError(f"unknown metric {name!r}: choose from {', '.join(_HIGHER_IS_BETTER)}")
    return getattr(counts, name)


def sweep(y_true: ArrayLike, y_score: ArrayLike, *, positive: object = None) -> Sweep:
    """Sort the scores once and count both classes at every threshold. Tied scores move together.

    >>> sweep([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]).roc_auc
    0.75
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    # Sorting values beats sorting indices, and a stable sort then merges the two runs in one pass.
    runs = np.concatenate([scores.compress(~truth), scores.compress(truth)])
    negatives = len(truth) - np.count_nonzero(truth)
    runs[:negatives].sort()
    runs[negatives:].sort()
    order = runs.argsort(kind="stable")
    ranked, ranked_truth = runs.take(order), order >= negatives
    del runs, order

    tp = np.cumsum(ranked_truth[::-1], dtype=np.int64)[::-1]
    fp = np.arange(len(tp), 0, -1, dtype=np.int64)
    fp -= tp
    starts_a_tie = np.append(True, ranked[1:] != ranked[:-1])
    if starts_a_tie.all():
        return Sweep(ranked, tp, fp)
    return Sweep(ranked[starts_a_tie], tp[starts_a_tie], fp[starts_a_tie])


def cost_at(
    y_true: ArrayLike,
    y_score: ArrayLike,
    threshold: ArrayLike,
    *,
    fp_cost: ArrayLike,
    fn_cost: ArrayLike,
    positive: object = None,
) -> Any:
    """The price of the mistakes at one threshold or several. Either price may differ from case to case.

    >>> cost_at([1, 1, 0], [0.2, 0.9, 0.6], [0.1, 0.5], fp_cost=5, fn_cost=[120, 40, 0]).tolist()
    [5.0, 125.0]
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    order = scores.argsort()
    cleared = np.searchsorted(scores[order], checked_thresholds(threshold))
    misses = np.append(0.0, np.where(truth, fn_cost, 0)[order].cumsum())
    alarms = np.append(np.where(truth, 0, fp_cost)[order][::-1].cumsum()[::-1], 0.0)
    return misses[cleared] + alarms[cleared]
