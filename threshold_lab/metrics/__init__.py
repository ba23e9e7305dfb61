"""Classifier metrics: NumPy in, numbers out.

A case is flagged when ``score >= threshold``. A ratio of 0/0 is undefined and comes back as NaN, never 0.
"""

from ._calibration import Calibration, calibration
from ._counts import Counts, counts_at, counts_of
from ._intervals import wilson_interval
from ._multiclass import ClassMatrix, class_matrix
from ._sweep import Sweep, cost_at, sweep

__all__ = [
    "Calibration",
    "ClassMatrix",
    "Counts",
    "Sweep",
    "calibration",
    "class_matrix",
    "cost_at",
    "counts_at",
    "counts_of",
    "sweep",
    "wilson_interval",
]
