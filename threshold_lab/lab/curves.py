"""The points that Plotly joins to draw each curve."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import metrics

from .payloads import Contour
from .stops import Floats, Stops

POINTS_PER_CURVE = 400


def curves(swept: metrics.Sweep, stops: Stops) -> dict[str, dict[str, NDArray[Any]]]:
    """Both curves, thinned to what a screen can show, but through every point that the slider visits.

    `stops` says which of a curve's points each stop of the slider is.
    """
    visited = np.searchsorted(swept.thresholds, stops.thresholds)
    recall, precision = swept.pr_curve()
    # The last step runs level to the axis: its precision holds for all the recall that it gains.
    steps = np.append(recall, 0), np.append(precision, precision[-1])
    return {"roc": _thinned(*swept.roc_curve(), visited), "pr": _thinned(*steps, visited)}


def _thinned(x: Floats, y: Floats, visited: NDArray[np.intp]) -> dict[str, NDArray[Any]]:
    if len(x) > POINTS_PER_CURVE:
        travelled = np.append(0, np.nancumsum(np.abs(np.diff(x)) + np.abs(np.diff(y))))
        spaced = np.searchsorted(travelled, np.linspace(0, travelled[-1], POINTS_PER_CURVE))
        kept = np.unique(np.concatenate([spaced, visited, [len(x) - 1]]))
        x, y, visited = x[kept], y[kept], np.searchsorted(kept, visited)
    return {"x": x.round(4), "y": y.round(4), "stops": visited}


def f1_contours() -> list[Contour]:
    """Lines on the PR plot along which F1 stays the same."""
    contours: list[Contour] = []
    for level in (0.4, 0.6, 0.8):
        caught = np.linspace(level / (2 - level), 1, 40)
        mistakes = 2 * caught / level - 2 * caught
        counts = metrics.Counts(tp=caught, fn=1 - caught, fp=(mistakes - (1 - caught)).clip(0), tn=0)
        contours.append(
            {"f1": level, "x": counts.recall.round(3).tolist(), "y": counts.precision.round(3).tolist()}
        )
    return contours
