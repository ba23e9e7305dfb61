"""The four cells of a confusion matrix, and every metric that follows from them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ._inputs import ratio
from ._intervals import wilson_interval
from .definitions import METRICS

# One number, or an array with one number for each threshold or class.
Value = Any


@dataclass(frozen=True, kw_only=True)
class Counts:
    """A confusion matrix. Give it arrays and each metric is an array too.

    Parameters
    ----------
    tp, fp, fn, tn : number or array
        True positives, false positives, false negatives and true negatives.

    Examples
    --------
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
        """The cases that truly are positive: TP + FN.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).positives
        10
        """
        return self.tp + self.fn

    @property
    def negatives(self) -> Value:
        """The cases that truly are negative: FP + TN.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).negatives
        10
        """
        return self.fp + self.tn

    @property
    def flagged(self) -> Value:
        """The cases called positive: TP + FP.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).flagged
        8
        """
        return self.tp + self.fp

    @property
    def cleared(self) -> Value:
        """The cases called negative: FN + TN.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).cleared
        12
        """
        return self.fn + self.tn

    @property
    def n(self) -> Value:
        """All the cases.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).n
        20
        """
        return self.positives + self.negatives

    @property
    def prevalence(self) -> Value:
        """The share of cases that are positive, or base rate.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).prevalence
        0.5
        """
        return ratio(self.positives, self.n)

    @property
    def accuracy(self) -> Value:
        """The share of cases decided rightly: (TP + TN) / n.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).accuracy
        0.7
        """
        return METRICS["accuracy"].of(self)

    @property
    def majority_accuracy(self) -> Value:
        """The accuracy of always guessing the more common class.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).majority_accuracy
        0.5
        """
        return ratio(np.maximum(self.positives, self.negatives), self.n)

    @property
    def base_rate_brier(self) -> Value:
        """The Brier score of always forecasting the prevalence: the one to beat.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).base_rate_brier
        0.25
        """
        return self.prevalence * (1 - self.prevalence)

    @property
    def precision(self) -> Value:
        """The share of flagged cases that are positive: TP / (TP + FP).

        >>> Counts(tp=6, fp=2, fn=4, tn=8).precision
        0.75
        """
        return METRICS["precision"].of(self)

    @property
    def recall(self) -> Value:
        """The share of positives that are flagged, or sensitivity: TP / (TP + FN).

        >>> Counts(tp=6, fp=2, fn=4, tn=8).recall
        0.6
        """
        return METRICS["recall"].of(self)

    @property
    def fnr(self) -> Value:
        """The false negative rate, or miss rate: FN / (TP + FN).

        >>> Counts(tp=6, fp=2, fn=4, tn=8).fnr
        0.4
        """
        return METRICS["fnr"].of(self)

    @property
    def specificity(self) -> Value:
        """The share of negatives that are cleared: TN / (FP + TN).

        >>> Counts(tp=6, fp=2, fn=4, tn=8).specificity
        0.8
        """
        return METRICS["specificity"].of(self)

    @property
    def fpr(self) -> Value:
        """The false positive rate: FP / (FP + TN).

        >>> Counts(tp=6, fp=2, fn=4, tn=8).fpr
        0.2
        """
        return METRICS["fpr"].of(self)

    @property
    def npv(self) -> Value:
        """The share of cleared cases that are negative: TN / (FN + TN).

        >>> round(Counts(tp=6, fp=2, fn=4, tn=8).npv, 3)
        0.667
        """
        return METRICS["npv"].of(self)

    @property
    def f1(self) -> Value:
        """The harmonic mean of precision and recall: 2 TP / (2 TP + FP + FN).

        >>> round(Counts(tp=6, fp=2, fn=4, tn=8).f1, 3)
        0.667
        """
        return self.fbeta(1)

    def fbeta(self, beta: float) -> Value:
        """The F-score in which recall matters ``beta`` times as much as precision.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).fbeta(2)
        0.625
        """
        if not beta > 0:
            raise ValueError("beta must be above zero")
        weight = float(beta) ** 2
        return ratio((1 + weight) * self.tp, (1 + weight) * self.tp + weight * self.fn + self.fp)

    @property
    def balanced_accuracy(self) -> Value:
        """The mean of recall and specificity.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).balanced_accuracy
        0.7
        """
        # One division, so that equally good thresholds compare as equal.
        positives, negatives = 1.0 * self.positives, 1.0 * self.negatives
        return ratio(self.tp * negatives + self.tn * positives, 2 * positives * negatives)

    @property
    def youden(self) -> Value:
        """Recall minus the false positive rate.

        >>> round(Counts(tp=6, fp=2, fn=4, tn=8).youden, 3)
        0.4
        """
        return 2 * self.balanced_accuracy - 1

    @property
    def mcc(self) -> Value:
        """Matthews' correlation between truth and decision, from -1 to 1.

        >>> round(Counts(tp=6, fp=2, fn=4, tn=8).mcc, 3)
        0.408
        """
        # Floats first: the product of four totals overflows 64-bit integers.
        spread = (1.0 * self.flagged * self.cleared) * (1.0 * self.positives * self.negatives)
        return ratio(1.0 * self.tp * self.tn - 1.0 * self.fp * self.fn, np.sqrt(spread))

    @property
    def lr_positive(self) -> Value:
        """The positive likelihood ratio: recall / false positive rate. A flag multiplies the odds by it.

        It is NaN when there is no false positive, as in scikit-learn.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).lr_positive
        3.0
        """
        return self._likelihood_ratio(self.tp, self.fp)

    @property
    def lr_negative(self) -> Value:
        """The negative likelihood ratio: miss rate / specificity. An all-clear multiplies the odds by it.

        It is NaN when there is no true negative, as in scikit-learn.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).lr_negative
        0.5
        """
        return self._likelihood_ratio(self.fn, self.tn)

    def _likelihood_ratio(self, of_positives: Value, of_negatives: Value) -> Value:
        # Infinity would say that the result is proof, which no sample can show.
        bottom = np.where(of_negatives > 0, 1.0 * of_negatives * self.positives, np.nan)
        return ratio(1.0 * of_positives * self.negatives, bottom)

    def cost(self, *, fp_cost: float, fn_cost: float) -> Value:
        """The total price of the mistakes, at ``fp_cost`` a false alarm and ``fn_cost`` a miss.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).cost(fp_cost=1, fn_cost=10)
        42
        """
        return fp_cost * self.fp + fn_cost * self.fn

    def interval(self, rate: str, *, confidence: float = 0.95) -> tuple[Value, Value]:
        """Wilson's interval for the named ``rate`` at this ``confidence``.

        It takes the cells as counts of cases. For sampling weights use `Sweep.interval`.

        >>> [round(end, 2) for end in Counts(tp=6, fp=2, fn=4, tn=8).interval("recall")]
        [0.31, 0.83]
        """
        return wilson_interval(*fraction(self, rate), confidence=confidence)

    def swapped(self) -> "Counts":
        """The same decisions with the other class called positive.

        >>> Counts(tp=6, fp=2, fn=4, tn=8).swapped()
        Counts(tp=8, fp=4, fn=2, tn=6)
        """
        return Counts(tp=self.tn, fp=self.fn, fn=self.fp, tn=self.tp)

    def at_prevalence(self, prevalence: float, *, n: float | None = None) -> "Counts":
        """The counts to expect among ``n`` cases of which the share ``prevalence`` is positive.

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
        """Expected counts rounded to ``decimals`` places so that each row, and the whole, still adds up.

        >>> float(Counts(tp=1.5, fp=0.4, fn=1.5, tn=6.6).rounded().positives)
        3.0
        """
        positives = np.round(self.positives, decimals)
        negatives = np.round(np.round(self.n, decimals) - positives, decimals)
        tp = np.minimum(np.round(self.tp, decimals), positives)
        fp = np.minimum(np.round(self.fp, decimals), negatives)
        return Counts(
            tp=tp, fp=fp, fn=np.round(positives - tp, decimals), tn=np.round(negatives - fp, decimals)
        )


def fraction(counts: Counts, rate: str) -> tuple[Value, Value]:
    """The top and the bottom of a rate."""
    if rate == "prevalence":
        return counts.positives, counts.n
    rates = [key for key, metric in METRICS.items() if metric.is_proportion]
    if rate not in rates:
        raise ValueError(f"unknown rate {rate!r}: choose from {', '.join(sorted([*rates, 'prevalence']))}")
    return METRICS[rate].fraction(counts)
