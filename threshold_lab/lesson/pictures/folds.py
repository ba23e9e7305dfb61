"""Cross-validation: the folds take turns as the validation set, beside a sealed test set."""

import numpy as np
from typing_extensions import TypedDict

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.tasks.fields import Name, Text

from .context import BaseSpec, Context

MOST_CASES = 500
MOST_FOLDS = 6


class Spec(BaseSpec):
    """`column` says which fold each case is in, and `sealed` is the fact that holds the test set."""

    column: Text
    sealed: Name


class Fold(TypedDict):
    """`accuracy` has a value for every row of the slider."""

    positive: list[bool]
    scores: list[float]
    accuracy: list[float]


class FoldsPicture(TypedDict):
    folds: list[Fold]
    sealed: int


def build(spec: Spec, context: Context) -> FoldsPicture:
    cases, sealed = context.cases, int(context.counts(spec.sealed).n)
    if max(len(cases.scores), sealed) > MOST_CASES:
        raise Refusal(f"this picture draws every case, so its folds and its test set take {MOST_CASES} each")
    names, fold_of = np.unique(context.column(spec.column), return_inverse=True)
    if not 2 <= len(names) <= MOST_FOLDS:
        raise Refusal(f"the column '{spec.column}' must name from 2 to {MOST_FOLDS} folds")

    def fold(number: int) -> Fold:
        members = np.flatnonzero(fold_of == number)
        members = members[np.lexsort((-cases.scores[members], ~cases.truth[members]))]
        truth, scores = cases.truth[members], cases.scores[members]
        counts = metrics.sweep(truth, scores).at(context.variant.stops.thresholds)
        accuracy = np.asarray(counts.accuracy).round(6)
        return {"positive": truth.tolist(), "scores": scores.tolist(), "accuracy": accuracy.tolist()}

    return {"folds": [fold(number) for number in range(len(names))], "sealed": sealed}
