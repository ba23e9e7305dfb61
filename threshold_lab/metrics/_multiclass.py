"""A confusion matrix of any number of classes, and the three ways to average over them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ._counts import Counts
from ._inputs import Array, checked_weights, paired, ratio, totals

Averaged = Literal["precision", "recall", "f1"]


@dataclass(frozen=True, eq=False)
class ClassMatrix:
    """A confusion matrix of any number of classes.

    Parameters
    ----------
    classes : sequence
        The classes' names.
    matrix : array of shape (classes, classes)
        ``matrix[i, j]`` counts the cases of ``classes[i]`` that were predicted as ``classes[j]``.

    Examples
    --------
    >>> ClassMatrix(["a", "b"], [[9, 0], [1, 0]]).accuracy
    0.9
    """

    classes: Sequence[Any]
    matrix: Array

    def __post_init__(self) -> None:
        object.__setattr__(self, "matrix", np.asarray(self.matrix))
        if self.matrix.shape != (len(self.classes),) * 2:
            raise ValueError("the matrix needs one row and one column for each class")
        if not (self.matrix >= 0).all():
            raise ValueError("counts must be zero or more")

    @property
    def per_class(self) -> Counts:
        """Each class against the rest: every cell and metric is an array in the order of `classes`.

        >>> ClassMatrix(["a", "b"], [[9, 0], [1, 0]]).per_class.recall.tolist()
        [1.0, 0.0]
        """
        tp = self.matrix.diagonal()
        fp, fn = self.matrix.sum(axis=0) - tp, self.matrix.sum(axis=1) - tp
        # With fractional weights, rounding can leave an empty cell just below zero.
        return Counts(tp=tp, fp=fp, fn=fn, tn=np.maximum(self.matrix.sum() - tp - fp - fn, 0))

    @property
    def accuracy(self) -> float:
        """The share of cases on the diagonal.

        >>> ClassMatrix(["a", "b"], [[9, 0], [1, 0]]).accuracy
        0.9
        """
        return float(ratio(self.matrix.trace(), self.matrix.sum()))

    @property
    def mcc(self) -> float:
        """Matthews' correlation over all classes; NaN if only one class occurs, or only one is predicted.

        >>> ClassMatrix(["a", "b"], [[3, 1], [1, 3]]).mcc
        0.5
        """
        cells = self.matrix.astype(np.float64)
        n, actual, predicted = cells.sum(), cells.sum(axis=1), cells.sum(axis=0)
        if min(np.count_nonzero(actual), np.count_nonzero(predicted)) < 2:
            return np.nan
        spread = (n * n - actual @ actual) * (n * n - predicted @ predicted)
        return float(ratio(cells.trace() * n - actual @ predicted, np.sqrt(spread)))

    def undefined(self, metric: Averaged) -> list[Any]:
        """The classes whose own ``metric`` is 0/0, to name beside an average.

        >>> ClassMatrix(["a", "b"], [[9, 0], [1, 0]]).undefined("precision")
        ['b']
        """
        lacking = np.isnan(getattr(self.per_class, metric)) & self._occurs
        return [self.classes[at] for at in np.flatnonzero(lacking).tolist()]

    @property
    def _occurs(self) -> Array:
        return np.asarray(self.matrix.any(axis=0) | self.matrix.any(axis=1))

    def average(
        self,
        metric: Averaged,
        how: Literal["macro", "weighted", "micro"],
        *,
        undefined: Literal["zero", "skip"] = "zero",
    ) -> float:
        """One figure for all classes. A class that is neither true nor predicted of any case takes no part.

        Parameters
        ----------
        metric : "precision", "recall" or "f1"
        how : "macro", "weighted" or "micro"
            Every class alike, each by its number of true cases, or from the pooled counts.
        undefined : "zero" or "skip", default "zero"
            A class whose own figure is 0/0 counts as 0, as in scikit-learn, or is left out. Leaving it out
            rewards a model for never predicting a class.

        Examples
        --------
        >>> lazy = ClassMatrix(["a", "b"], [[9, 0], [1, 0]])
        >>> lazy.average("precision", "macro"), lazy.average("precision", "macro", undefined="skip")
        (0.45, 0.9)
        """
        if undefined not in ("zero", "skip"):
            raise ValueError(f"unknown undefined={undefined!r}: choose zero or skip")
        each = self.per_class
        if how == "micro":
            pooled = Counts(tp=each.tp.sum(), fp=each.fp.sum(), fn=each.fn.sum(), tn=each.tn.sum())
            return float(getattr(pooled, metric))
        if how not in ("macro", "weighted"):
            raise ValueError(f"unknown average {how!r}: choose macro, weighted or micro")
        values = getattr(each, metric)
        counted = self._occurs if undefined == "zero" else ~np.isnan(values)
        weights = (each.positives if how == "weighted" else np.ones(len(values)))[counted]
        return float(ratio(np.nan_to_num(values[counted]) @ weights, weights.sum()))


def class_matrix(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    classes: Sequence[Any] | None = None,
    sample_weight: ArrayLike | None = None,
) -> ClassMatrix:
    """Count every pair of true and predicted class.

    Parameters
    ----------
    y_true : array of shape (n,)
        The true classes.
    y_pred : array of shape (n,)
        The predicted classes.
    classes : sequence, optional
        The classes, in order. By default those seen, sorted.
    sample_weight : array of shape (n,), optional
        How much each case counts.

    Returns
    -------
    ClassMatrix

    Examples
    --------
    >>> class_matrix(["a", "a", "b"], ["a", "b", "b"]).matrix.tolist()
    [[1, 1], [0, 1]]
    """
    labels = np.concatenate(paired(y_true, y_pred, "y_pred"))
    seen = np.unique(labels)
    names = seen.tolist() if classes is None else list(classes)
    if len(set(names)) < len(names):
        raise ValueError("classes names a class twice")
    if strays := [name for name in seen.tolist() if name not in names]:
        raise ValueError(f"the label {strays[0]!r} is not among the classes")
    codes = np.array([names.index(name) for name in seen.tolist()])[np.searchsorted(seen, labels)]
    actual, predicted = np.split(codes, 2)
    size = len(names)
    cells = totals(actual * size + predicted, checked_weights(sample_weight, len(actual)), size * size)
    return ClassMatrix(names, cells.reshape(size, size))
