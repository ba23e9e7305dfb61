"""Classifier metrics: NumPy in, numbers out.

A case is flagged when ``score >= threshold``. A ratio of 0/0 is undefined and comes back as NaN, never 0;
only an average over classes counts it as 0.

Every function that takes cases takes ``sample_weight``. They are sampling weights: intervals rest on the
rows, and do not change with the weights' scale. With ``weights_are_counts=True``, intervals are those of the
rows repeated.
"""

from ._calibration import Calibration, brier_score, calibration
from ._comparison import AucComparison, compare_auc, compare_aucs
from ._costs import CostCurve, cost_at, cost_curve, cost_rule, prevalence_weights
from ._counts import Counts
from ._intervals import wilson_interval
from ._multiclass import ClassMatrix, class_matrix
from ._sweep import Sweep, sweep
from ._tally import counts_at, counts_of

__all__ = [
    "AucComparison",
    "Calibration",
    "ClassMatrix",
    "CostCurve",
    "Counts",
    "Sweep",
    "brier_score",
    "calibration",
    "class_matrix",
    "compare_auc",
    "compare_aucs",
    "cost_at",
    "cost_curve",
    "cost_rule",
    "counts_at",
    "counts_of",
    "prevalence_weights",
    "sweep",
    "wilson_interval",
]
