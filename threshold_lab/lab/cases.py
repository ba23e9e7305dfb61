"""The scored cases, and as many of them as the browser needs to draw and list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import metrics

from .stops import Floats, Stops

ALL_CASES_UP_TO = 12_000
SAMPLE_PER_CLASS = 1_500
DOTS_PER_LANE = 3_000
DENSITY_BINS = 100


@dataclass(frozen=True, eq=False)
class Cases:
    """`features` gives the columns to list for some row numbers. `miss_cost` is one price, or one a case.

    `swept` saves sorting the scores again where that has been done.
    """

    truth: NDArray[np.bool_]
    scores: Floats
    features: Callable[[NDArray[np.intp]], Mapping[str, Sequence[Any]]] = lambda rows: {}
    miss_cost: float | Floats = 1.0
    swept: metrics.Sweep | None = None

    @cached_property
    def sweep(self) -> metrics.Sweep:
        return self.swept or metrics.sweep(self.truth, self.scores)

    @cached_property
    def sent_rows(self) -> NDArray[np.intp]:
        """All the cases, or an even slice of each class by score, so that a huge file is no heavier."""
        if len(self.scores) <= ALL_CASES_UP_TO:
            return np.arange(len(self.scores))
        slices = []
        for rows in map(np.flatnonzero, (self.truth, ~self.truth)):
            if len(rows) > DOTS_PER_LANE:
                rows = rows[
                    self.scores[rows].argsort()[np.linspace(0, len(rows) - 1, SAMPLE_PER_CLASS, dtype=int)]
                ]
            slices.append(rows)
        return np.sort(np.concatenate(slices))

    def densities(self, stops: Stops) -> list[NDArray[np.intp] | None]:
        """For the positive lane, then the negative: cases in each slice of the axis, or None for dots."""
        edges = np.arange(DENSITY_BINS + 1) / DENSITY_BINS
        lanes = (self.scores[self.truth], self.scores[~self.truth])
        return [
            np.histogram(stops.shares(lane), edges)[0] if len(lane) > DOTS_PER_LANE else None
            for lane in lanes
        ]
