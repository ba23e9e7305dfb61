"""The four cells of a confusion matrix, and every metric that follows from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._inputs import checked_thresholds, is_positive, paired, ratio, truth_and_scores

# One number, or an array with one number for each threshold or class.
Value = Any


@dataclass(frozen=True, kw_only=True)
class Counts:
    """A confusion matrix. Give it arrays and each metric is an array too.

    >>> counts = Counts(tp=80, fp=20, fn=20, tn=9880)
    >>> counts.accuracy, counts.precision
    (0.996, 0.8)
    >>> Counts(tp=0, fp=0, fn=5, tn=995).precision
    nan
    """

    tp: Value
    fp: Value
    fn: Value
    tn: Value

    def __post_init__(self) -> None:
        for name, cell in vars(self).items():
            if not np.min(cell, initial=0) >= 0:
                raise ValueError(f"{name} must be zero or more")

    @property
    def positives(self) -> Value:
        return self.tp + self.fn

    @property
    def negatives(self) -> Value:
        return self.fp + self.tn

    @property
    def flagged(self) -> Value:
        return self.tp + self.fp

    @property
    def cleared(self) -> Value:
        return self.fn + self.tn

    @property
    def n(self) -> Value:
        return self.positives + self.negatives

    @property
    def prevalence(self) -> Value:
        return ratio(self.positives, self.n)

    @property
    def accuracy(self) -> Value:
        return ratio(self.tp + self.tn, self.n)

    @property
    def majority_accuracy(self) -> Value:
        """The accuracy of always guessing the more common class."""
        return ratio(np.maximum(self.positives, self.negatives), self.n)

    @property
    def precision(self) -> Value:
        return ratio(self.tp, self.flagged)

    @property
    def recall(self) -> Value:
        return ratio(self.tp, self.positives)

    @property
    def specificity(self) -> Value:
        return ratio(self.tn, self.negatives)

    @property
    def fpr(self) -> Value:
        return ratio(self.fp, self.negatives)

    @property
    def npv(self) -> Value:
        return ratio(self.tn, self.cleared)

    @property
    def f1(self) -> Value:
        return self.fbeta(1)

    def fbeta(self, beta: float) -> Value:
        """The F-score in which recall matters ``beta`` times as much as precision."""
        if not beta > 0:
            raise ValueError("beta must be above zero")
        weight = float(beta) ** 2
        return ratio((1 + weight) * self.tp, (1 + weight) * self.tp + weight * self.fn + self.fp)

    @property
    def balanced_accuracy(self) -> Value:
        # One division, so that equally good thresholds compare as equal.
        positives, negatives = 1.0 * self.positives, 1.0 * self.negatives
        return ratio(self.tp * negatives + self.tn * positives, 2 * positives * negatives)

    @property
    def youden(self) -> Value:
        """Recall minus the false positive rate."""
        return 2 * self.balanced_accuracy - 1

    @property
    def mcc(self) -> Value:
        # Floats first: the product of four totals overflows 64-bit integers.
        spread = (1.0 * self.flagged * self.cleared) * (1.0 * self.positives * self.negatives)
        return ratio(1.0 * self.tp * self.tn - 1.0 * self.fp * self.fn, np.sqrt(spread))

    def cost(self, *, fp_cost: float, fn_cost: float) -> Value:
        """The total price of the mistakes."""
        return fp_cost * self.fp + fn_cost * self.fn

    def swapped(self) -> "Counts":
        """The same decisions with the other class called positive."""
        return Counts(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def at_prevalence(self, prevalence: float, *, n: float | None = None) -> "Counts":
        """The counts to expect among ``n`` cases of which this share is positive.

        >>> Counts(tp=8, fn=2, fp=1, tn=9).at_prevalence(0.01, n=1000)
        Counts(tp=8.0, fp=99.0, fn=2.0, tn=891.0)
        """
        if not 0 <= prevalence <= 1:
            raise ValueError("prevalence must be between 0 and 1")
        if np.any(self.positives == 0) or np.any(self.negatives == 0):
            raise ValueError("re-weighting to a prevalence needs cases of both classes")
        total = self.n if n is None else n
        positives = total * prevalence
        negatives = total - positives
        tp, fp = positives * self.recall, negatives * self.fpr
        return Counts(tp=tp, fp=fp, fn=positives - tp, tn=negatives - fp)

    def rounded(self, decimals: int = 0) -> "Counts":
        """Expected counts rounded so that each row, and the whole, still adds up."""
        positives = np.round(self.positives, decimals)
        negatives = np.round(np.round(self.n, decimals) - positives, decimals)
        tp = np.minimum(np.round(self.tp, decimals), positives)
        fp = np.minimum(np.round(self.fp, decimals), negatives)
        return Counts(
            tp=tp, fp=fp, fn=np.round(positives - tp, decimals), tn=np.round(negatives - fp, decimals)
        )


def counts_at(y_true: ArrayLike, y_score: ArrayLike, threshold: float, *, positive: object = None) -> Counts:
    """The confusion matrix when every score at or above ``threshold`` is flagged.

    >>> counts_at([1, 1, 0, 0], [0.75, 0.5, 0.5, 0.25], 0.5)
    Counts(tp=2, fp=1, fn=0, tn=1)
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    return _tally(truth, scores >= checked_thresholds(threshold))


def counts_of(y_true: ArrayLike, y_pred: ArrayLike, *, positive: object = None) -> Counts:
    """The confusion matrix of predicted classes.

    >>> counts_of(["ill", "ill", "well"], ["ill", "well", "well"], positive="ill")
    Counts(tp=1, fp=0, fn=1, tn=1)
    """
    truth, flagged = np.split(is_positive(np.concatenate(paired(y_true, y_pred, "y_pred")), positive), 2)
    return _tally(truth, flagged)


def _tally(truth: Value, flagged: Value) -> Counts:
    tp, positives, alarms = (int(np.count_nonzero(mask)) for mask in (truth & flagged, truth, flagged))
    return Counts(tp=tp, fp=alarms - tp, fn=positives - tp, tn=len(truth) - positives - alarms + tp)
