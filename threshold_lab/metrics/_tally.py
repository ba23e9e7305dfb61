"""Cases to a confusion matrix."""

import numpy as np
from numpy.typing import ArrayLike

from ._counts import Counts
from ._inputs import Array, checked_thresholds, checked_weights, is_positive, paired, totals, truth_and_scores


def counts_at(
    y_true: ArrayLike,
    y_score: ArrayLike,
    threshold: float,
    *,
    positive: object = None,
    sample_weight: ArrayLike | None = None,
) -> Counts:
    """The confusion matrix at one threshold.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_score : array of shape (n,)
        Higher means more likely positive.
    threshold : float
        Every score at or above it is flagged.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    Counts

    Examples
    --------
    >>> counts_at([1, 1, 0, 0], [0.75, 0.5, 0.5, 0.25], 0.5)
    Counts(tp=2, fp=1, fn=0, tn=1)
    """
    truth, scores = truth_and_scores(y_true, y_score, positive)
    return _tally(truth, scores >= checked_thresholds(threshold), sample_weight)


def counts_of(
    y_true: ArrayLike, y_pred: ArrayLike, *, positive: object = None, sample_weight: ArrayLike | None = None
) -> Counts:
    """The confusion matrix of predicted classes.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_pred : array of shape (n,)
        The predicted classes.
    positive : label, optional
        The positive class. Needed unless the labels are 0/1 or true/false.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    Counts

    Examples
    --------
    >>> counts_of(["ill", "ill", "well"], ["ill", "well", "well"], positive="ill", sample_weight=[8, 2, 90])
    Counts(tp=8, fp=0, fn=2, tn=90)
    """
    truth, flagged = np.split(is_positive(np.concatenate(paired(y_true, y_pred, "y_pred")), positive), 2)
    return _tally(truth, flagged, sample_weight)


def _tally(truth: Array, flagged: Array, sample_weight: ArrayLike | None) -> Counts:
    if sample_weight is not None:
        tn, fp, fn, tp = totals(2 * truth + flagged, checked_weights(sample_weight, len(truth)), 4).tolist()
        return Counts(tp=tp, fp=fp, fn=fn, tn=tn)
    tp, positives, alarms = (int(np.count_nonzero(mask)) for mask in (truth & flagged, truth, flagged))
    return Counts(tp=tp, fp=alarms - tp, fn=positives - tp, tn=len(truth) - positives - alarms + tp)
