"""A confusion matrix of any number of classes, and the three ways to average over them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from ._counts import Counts
from ._inputs import Array, paired, ratio


@dataclass(frozen=True, eq=False)
class ClassMatrix:
    """``matrix[i, j]`` counts the cases of ``classes[i]`` that were predicted as ``classes[j]``."""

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
        """Each class against the rest: every cell and metric is an array in the order of `classes`."""
        tp = self.matrix.diagonal()
        fp, fn = self.matrix.sum(axis=0) - tp, self.matrix.sum(axis=1) - tp
        return Counts(tp=tp, fp=fp, fn=fn, tn=self.matrix.sum() - tp - fp - fn)

    @property
    def accuracy(self) -> float:
        return float(ratio(self.matrix.trace(), self.matrix.sum()))

    @property
    def mcc(self) -> float:
        cells = self.matrix.astype(np.float64)
        n, actual, predicted = cells.sum(), cells.sum(axis=1), cells.sum(axis=0)
        spread = (n * n - actual @ actual) * (n * n - predicted @ predicted)
        return float(ratio(cells.trace() * n - actual @ predicted, np.sqrt(spread)))

    def average(
        self, metric: Literal["precision", "recall", "f1"], how: Literal["macro", "weighted", "micro"]
    ) -> float:
        """One figure for all classes. A class whose own figure is undefined is left out, not counted as 0."""
        each = self.per_class
        if how == "micro":
            pooled = Counts(tp=each.tp.sum(), fp=each.fp.sum(), fn=each.fn.sum(), tn=each.tn.sum())
            return float(getattr(pooled, metric))
        if how not in ("macro", "weighted"):
            raise ValueError(f"unknown average {how!r}: choose macro, weighted or micro")
        values = getattr(each, metric)
        defined = ~np.isnan(values)
        weights = (each.positives if how == "weighted" else np.ones(len(values)))[defined]
        return float(ratio(values[defined] @ weights, weights.sum()))


def class_matrix(
    y_true: ArrayLike, y_pred: ArrayLike, *, classes: Sequence[Any] | None = None
) -> ClassMatrix:
    """Count every pair of true and predicted class. Without ``classes``, those seen are used, sorted.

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
    return ClassMatrix(
        names, np.bincount(actual * size + predicted, minlength=size * size).reshape(size, size)
    )
