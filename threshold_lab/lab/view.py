"""One setting of the controls: a table with a row for each stop of the slider."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from threshold_lab import metrics

from .cases import Cases
from .figures import figures, intervals
from .glossary import CELLS
from .stops import Stops

POPULATION = 1000


@dataclass(frozen=True, eq=False)
class View:
    cases: Cases
    stops: Stops
    prevalence: float | None = None
    price: float | None = None

    @cached_property
    def sweep(self) -> metrics.Sweep:
        observed = self.cases.sweep
        return observed if self.prevalence is None else observed.at_prevalence(self.prevalence, n=POPULATION)

    @cached_property
    def counts(self) -> metrics.Counts:
        return self.sweep.at(self.stops.thresholds)

    @cached_property
    def table(self) -> dict[str, Any]:
        columns = figures(self.counts, expected=self.sweep.expected)
        if not self.sweep.expected:
            columns |= intervals(self.counts)
        if self.price is not None:
            cases = self.cases
            columns["cost"] = metrics.cost_at(
                cases.truth, cases.scores, self.stops.thresholds, fp_cost=self.price, fn_cost=cases.miss_cost
            )
        return columns

    @cached_property
    def summary(self) -> dict[str, float]:
        """The figures that no threshold changes."""
        low, high = self.cases.sweep.roc_auc_interval()
        return {
            "roc_auc": self.cases.sweep.roc_auc,
            "roc_auc_low": low,
            "roc_auc_high": high,
            "average_precision": self.sweep.average_precision,
        }

    def row(self, index: int) -> dict[str, float]:
        values = {name: column[index].item() for name, column in self.table.items()}
        return values | self.summary | {"threshold": self.stops.thresholds[index].item()}

    def people(self) -> dict[str, Any]:
        """Whole people in each cell, out of a thousand."""
        crowd = self.counts.at_prevalence(self.counts.prevalence[0], n=POPULATION).rounded()
        return {f"people_{cell}": getattr(crowd, cell) for cell in CELLS}

    def weights(self) -> list[float] | None:
        """How many expected cases a negative, then a positive, stands for; None for observed counts."""
        if not self.sweep.expected:
            return None
        observed = self.cases.sweep
        return list(np.divide([self.sweep.fp[0], self.sweep.tp[0]], [observed.fp[0], observed.tp[0]]))
