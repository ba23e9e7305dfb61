"""The thresholds that the slider stops at, and where each lies along it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_FLOOR, Decimal

import numpy as np
from numpy.typing import NDArray

from threshold_lab import formatting, metrics

from .payloads import SliderStops, Tick

Floats = NDArray[np.float64]

EVERY_SCORE_UP_TO = 500
STOPS_PER_CLASS = 150
_STRETCHED_TICKS = 7
_TICK_LETTERS = 66


@dataclass(frozen=True, eq=False)
class Stops:
    """`positions` equal `thresholds` unless the axis is stretched. `ticks` are the rows to label.

    On a `rating` scale, such as 1 to 10, each score is a stop, and owns the stretch up to the next.
    `sign` is -1 where lower scores are positive: scores and thresholds are then negated until they are shown.
    """

    thresholds: Floats
    positions: Floats
    ticks: Sequence[int]
    step: float | None = None
    rating: bool = False
    sign: int = 1

    def row_of(self, threshold: float) -> int:
        """The nearest stop."""
        with np.errstate(over="ignore"):
            return int(np.abs(self.thresholds - threshold).argmin())

    def shares(self, scores: Floats) -> Floats:
        """How far along the axis each score is drawn, from 0 to 1.

        A score exactly on a stop is flagged there, so it is drawn halfway to the next, on the flagged side.
        """
        low, high = self.positions[[0, -1]]
        return np.asarray((self._place(scores, on_a_stop=0.5) - low) / (high - low))

    def _place(self, scores: Floats, on_a_stop: float = 0) -> Floats:
        rows = (np.searchsorted(self.thresholds, scores, side="right") - 1).clip(0, len(self.thresholds) - 2)
        along = ((scores - self.thresholds[rows]) / np.diff(self.thresholds)[rows]).clip(0, 1)
        along[scores == self.thresholds[rows]] = on_a_stop
        return np.asarray(self.positions[rows] + along * np.diff(self.positions)[rows])

    def including(self, also: Iterable[float]) -> "Stops":
        """With these thresholds too. One far beyond an end gets a stub, so the scores keep their room."""
        wanted = np.setdiff1d(
            [threshold + 0.0 for threshold in also if np.isfinite(threshold)], self.thresholds
        )
        if not len(wanted):
            return self
        thresholds = np.union1d(self.thresholds, wanted)
        (first, last), (low, high) = self.thresholds[[0, -1]], self.positions[[0, -1]]
        below, above = (wanted < first).sum(), (wanted > last).sum()
        inside = thresholds[below : len(thresholds) - above]
        stub = (high - low) / 25
        positions = np.concatenate(
            [
                low - stub * np.arange(below, 0, -1) / max(below, 1),
                self._place(inside) if self.stretched else inside,
                high + stub * np.arange(1, above + 1) / max(above, 1),
            ]
        )
        if not self.stretched and first - 5 * stub <= wanted[0] and wanted[-1] <= last + 5 * stub:
            positions = thresholds
        return Stops(thresholds, positions, np.searchsorted(thresholds, self.thresholds[self.ticks]).tolist())

    @property
    def stretched(self) -> bool:
        return not np.array_equal(self.thresholds, self.positions)

    def payload(self) -> SliderStops:
        shown = self.sign * self.thresholds + 0.0
        labels = [_tick_label(shown[row]) for row in self.ticks]
        ticks: list[Tick] = [
            {"row": row, "label": label} for row, label in zip(self.ticks, labels, strict=True)
        ]
        room = max(2, _TICK_LETTERS // (1 + max(map(len, labels))))
        write = _tick_label if self.rating else formatting.threshold
        return {
            "thresholds": self.thresholds.tolist(),
            "labels": [write(threshold) for threshold in shown],
            "positions": self.positions.tolist(),
            "ticks": ticks[:: -(-len(ticks) // room)],
            "step": self.step,
            "stretched": self.stretched,
            "rating": self.rating,
            "sign": self.sign,
        }


HUNDREDTHS = Stops(np.arange(101) / 100, np.arange(101) / 100, range(0, 101, 10), 0.01)


def stops_for(sweeps: Sequence[metrics.Sweep], also: Iterable[float] = ()) -> Stops:
    """Stops for scores of any range or skew: round numbers, the scores that matter, and `also`."""
    # Every model has a row at every stop, so many models share what two would get.
    sharing = max(1, len(sweeps) / 2)
    scores = np.unique(np.concatenate([_scores_to_stop_at(swept, sharing) for swept in sweeps]))
    if _is_rating(scores):
        steps = np.arange(scores[0], scores[-1] + 2) + 0.0
        return Stops(steps, steps, range(len(steps) - 1), 1, rating=True).including(also)
    grid = _round_grid(scores)
    floors = grid[np.searchsorted(grid, scores, side="right") - 1]
    between = _roundest_between(floors, scores, sweeps)
    ticks = grid[::10] if len(grid) > 30 else grid[:: 1 + len(grid) // 12]
    if _is_measurable(grid) and not _is_crowded(scores, grid):
        thresholds = np.union1d(grid, between)
        return Stops(thresholds, thresholds, np.searchsorted(thresholds, ticks).tolist()).including(also)

    thresholds = np.unique(np.concatenate([floors, between, ticks, grid[-1:]]))
    ends = thresholds[[0, -1]] if _is_measurable(grid) else (0, 1)
    evenly = np.linspace(ends[0], ends[1], len(thresholds))
    return Stops(thresholds, evenly, _shortest_ticks(thresholds)).including(also)


def _is_rating(scores: Floats) -> bool:
    """Whether the scores are a few small whole numbers."""
    return bool(
        len(scores) > 2 and np.abs(scores).max() < 1000 and np.ptp(scores) <= 20 and (scores % 1 == 0).all()
    )


def _scores_to_stop_at(swept: metrics.Sweep, sharing: float) -> Floats:
    """Every score of a small set; else even slices of each class, and the best thresholds."""
    if len(swept.thresholds) <= EVERY_SCORE_UP_TO / sharing:
        return swept.thresholds
    slices = int(STOPS_PER_CLASS / sharing)
    rows = [
        len(flagged) - 1 - np.searchsorted(flagged[::-1], np.linspace(0, flagged[0], slices))
        for flagged in (swept.tp, swept.fp)
    ]
    best = [swept.best_threshold(goal, among=swept.thresholds) for goal in ("f1", "youden")]
    found = np.concatenate([swept.thresholds[np.concatenate([[0], *rows])], best])
    return np.asarray(found[np.isfinite(found)])


def _round_grid(scores: Floats) -> Floats:
    """About a hundred round numbers, from the lowest score or below to above the highest."""
    low, high = (Decimal(repr(float(score))) for score in scores[[0, -1]])
    if low >= 0 and high <= 1 and (high - low > 0.1 or high == low):
        return np.arange(101 + (high == 1)) / 100
    if low == high:
        low, high = low - abs(low) / 2, high + abs(high) / 2
    rough = (high - low) / 100
    step = next(
        size for size in (Decimal(n).scaleb(rough.adjusted()) for n in (1, 2, 5, 10)) if size >= rough
    )
    stride = 10
    if high - low <= 100 and (scores % 1 == 0).all():
        step, stride = Decimal(1), 1 if high - low < 20 else 10
    first = int((low / step / stride).to_integral_value(ROUND_FLOOR)) * stride
    last = int((high / step).to_integral_value(ROUND_FLOOR)) + 1
    grid = np.array([float(step * index) for index in range(first, last + 1)])
    if grid[-1] <= scores[-1]:
        # The step is finer than floats of this size can tell apart.
        grid[-1] = np.nextafter(scores[-1], np.inf)
    return np.unique(np.nan_to_num(grid) + 0.0)


def _roundest_between(floors: Floats, scores: Floats, sweeps: Sequence[metrics.Sweep]) -> Floats:
    """For each score that its floor on the grid cannot single out, the shortest number that does."""
    below = np.full(len(scores), -np.inf)
    for swept in sweeps:
        rows = np.searchsorted(swept.thresholds, scores)
        below = np.maximum(below, np.where(rows > 0, swept.thresholds[rows - 1], -np.inf))
    missed = floors <= below
    return np.array([_roundest(low, high) for low, high in zip(below[missed], scores[missed], strict=True)])


def _roundest(above: float, up_to: float) -> float:
    exact = Decimal(repr(float(up_to)))
    shortened = (
        float(exact.quantize(Decimal(1).scaleb(exact.adjusted() - digits), ROUND_FLOOR))
        for digits in range(17)
    )
    return next((number for number in shortened if number > above), up_to) + 0.0


def _is_measurable(grid: Floats) -> bool:
    """Whether a browser's slider, with about 15 digits, can work in the scores' own units."""
    size = np.abs(grid).max()
    return bool(1e-100 < size < 1e100 and grid[-1] - grid[0] > size * 1e-9)


def _is_crowded(scores: Floats, grid: Floats) -> bool:
    """Whether half of the telling scores share a twentieth of the axis, too little to drag across."""
    half = len(scores) // 2
    return len(scores) > 10 and bool((scores[half:] - scores[:-half]).min() < (grid[-1] - grid[0]) / 20)


def _shortest_ticks(thresholds: Floats) -> list[int]:
    """Near each of a few evenly spaced rows, the one whose threshold is shortest to write."""
    last = len(thresholds) - 1
    reach = last // (5 * _STRETCHED_TICKS)
    ticks = {
        min(
            range(max(0, aim - reach), min(last, aim + reach) + 1),
            key=lambda row: (len(_tick_label(thresholds.item(row))), abs(row - aim)),
        )
        for aim in np.linspace(0, last, _STRETCHED_TICKS).round().astype(int).tolist()
    }
    return sorted(ticks)


def _tick_label(threshold: float) -> str:
    """Exact, and short."""
    if threshold == 0 or 1e-4 <= abs(threshold) < 1e7:
        return np.format_float_positional(threshold, trim="-")
    return np.format_float_scientific(threshold, trim="-", exp_digits=1).replace("+", "")
