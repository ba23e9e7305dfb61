"""The thresholds that the slider stops at, and where each lies along it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import formatting, metrics

Floats = NDArray[np.float64]

EVERY_SCORE_UP_TO = 500
STOPS_PER_CLASS = 150


@dataclass(frozen=True, eq=False)
class Stops:
    """`positions` are in the score's own units, and equal `thresholds` unless the axis is stretched."""

    thresholds: Floats
    positions: Floats
    ticks: Sequence[int]
    step: float | None = None

    def row_of(self, threshold: float) -> int:
        """The nearest stop."""
        return int(np.abs(self.thresholds - threshold).argmin())

    def shares(self, scores: Floats) -> Floats:
        """How far along the axis each score lies, from 0 to 1."""
        low, high = self.positions[[0, -1]]
        return np.asarray((np.interp(scores, self.thresholds, self.positions) - low) / (high - low))

    def payload(self) -> dict[str, Any]:
        return {
            "thresholds": self.thresholds,
            "labels": [formatting.threshold(threshold) for threshold in self.thresholds],
            "positions": self.positions,
            "ticks": [{"row": row, "label": f"{self.thresholds[row]:.4g}"} for row in self.ticks],
            "step": self.step,
            "stretched": not np.array_equal(self.thresholds, self.positions),
        }


HUNDREDTHS = Stops(np.arange(101) / 100, np.arange(101) / 100, range(0, 101, 10), 0.01)


def stops_for(sweeps: Sequence[metrics.Sweep], also: Iterable[float] = ()) -> Stops:
    """Stops for scores of any range or skew: round numbers, the scores that matter, and `also`."""
    scores = np.unique(np.concatenate([_telling_scores(swept) for swept in sweeps]))
    wanted = np.array([threshold for threshold in also if np.isfinite(threshold)])
    grid = _round_grid(scores)
    between = _roundest_between(grid, scores, sweeps)
    thresholds = np.unique(np.concatenate([grid, between, wanted]))
    if _is_crowded(scores, grid):
        evenly = np.linspace(thresholds[0], thresholds[-1], len(thresholds))
        return Stops(thresholds, evenly, np.linspace(0, len(thresholds) - 1, 6).round().astype(int).tolist())
    ticks = grid[::10] if len(grid) > 30 else grid[:: 1 + len(grid) // 12]
    return Stops(thresholds, thresholds, np.searchsorted(thresholds, ticks).tolist())


def _telling_scores(swept: metrics.Sweep) -> Floats:
    """Every score of a small set; else even slices of each class, and the best thresholds."""
    if len(swept.thresholds) <= EVERY_SCORE_UP_TO:
        return swept.thresholds
    rows = [
        len(flagged) - 1 - np.searchsorted(flagged[::-1], np.linspace(0, flagged[0], STOPS_PER_CLASS))
        for flagged in (swept.tp, swept.fp)
    ]
    best = [swept.best_threshold(goal, among=swept.thresholds) for goal in ("f1", "youden")]
    found = np.concatenate([swept.thresholds[np.concatenate([[0], *rows])], best])
    return np.asarray(found[np.isfinite(found)])


def _round_grid(scores: Floats) -> Floats:
    """About a hundred round numbers, from the lowest score or below to above the highest."""
    if scores[0] >= 0 and 0.1 < scores[-1] <= 1:
        return np.arange(101 + (scores[-1] == 1)) / 100
    low, high = (Decimal(repr(float(score))) for score in scores[[0, -1]])
    rough = ((high - low) or abs(high) or Decimal(1)) / 100
    step = next(
        size for size in (Decimal(n).scaleb(rough.adjusted()) for n in (1, 2, 5, 10)) if size >= rough
    )
    stride = 10
    if high - low <= 100 and (scores == scores.round()).all():
        step, stride = Decimal(1), 1 if high - low < 20 else 10
    first = int((low / step / stride).to_integral_value(ROUND_FLOOR)) * stride
    last = int((high / step).to_integral_value(ROUND_FLOOR)) + 1
    return np.array([float(step * index) for index in range(first, last + 1)])


def _roundest_between(grid: Floats, scores: Floats, sweeps: Sequence[metrics.Sweep]) -> Floats:
    """For each score that the grid cannot single out, the shortest number that flags the same cases."""
    below = np.full(len(scores), -np.inf)
    for swept in sweeps:
        rows = np.searchsorted(swept.thresholds, scores)
        below = np.maximum(below, np.where(rows > 0, swept.thresholds[rows - 1], -np.inf))
    missed = grid[np.searchsorted(grid, scores, side="right") - 1] <= below
    return np.array([_roundest(low, high) for low, high in zip(below[missed], scores[missed], strict=True)])


def _roundest(above: float, up_to: float) -> float:
    exact = Decimal(repr(float(up_to)))
    shortened = (
        float(exact.quantize(Decimal(1).scaleb(exact.adjusted() - digits), ROUND_FLOOR))
        for digits in range(17)
    )
    return next((number for number in shortened if number > above), up_to)


def _is_crowded(scores: Floats, grid: Floats) -> bool:
    """Whether half of the telling scores share a twentieth of the axis, too little to drag across."""
    half = len(scores) // 2
    return len(scores) > 10 and bool((scores[half:] - scores[:-half]).min() < (grid[-1] - grid[0]) / 20)
