"""One combination of the controls: a table with a row for each stop of the slider."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshold_lab import metrics

from .cases import Cases
from .figures import PROPORTIONS, WITHIN_A_CLASS, figures, interval_ends
from .glossary import CELLS
from .stops import Floats, Stops

PEOPLE_UP_TO, SCALED_PEOPLE = 10_000, 1_000
BIN_EACH_UP_TO = 21


@dataclass(frozen=True, eq=False)
class Variant:
    """`price` is what a false alarm costs, where a control overrides the cases' own.

    `sample` is a group's cases as they were observed, where its weights hold the whole's real prevalence.
    """

    cases: Cases
    stops: Stops
    price: float | None = None
    sample: Cases | None = None

    @property
    def sweep(self) -> metrics.Sweep:
        return self.cases.sweep

    @property
    def observed(self) -> metrics.Sweep:
        """What every interval rests on."""
        return (self.sample or self.cases).observed

    @property
    def weighted(self) -> bool:
        """Whether a count can be a fraction."""
        return self.sweep.expected or self.sweep.squares is not None

    @cached_property
    def counts(self) -> metrics.Counts:
        return self.sweep.at(self.stops.thresholds)

    @cached_property
    def groups(self) -> dict[str, "Variant"]:
        samples = replace(self.cases, prevalence=None).by_group if self.cases.prevalence else {}
        return {
            name: Variant(cases, self.stops, self.price, samples.get(name))
            for name, cases in self.cases.by_group.items()
        }

    @cached_property
    def _costs(self) -> Floats | None:
        """At each stop, and then with nothing flagged."""
        cases = self.cases
        alarm_cost = cases.alarm_cost if self.price is None else self.price
        if alarm_cost is None:
            return None
        thresholds = np.append(self.stops.thresholds, np.nextafter(self.sweep.thresholds[-1], np.inf))
        if np.ndim(alarm_cost) == np.ndim(cases.miss_cost) == 0:
            return np.asarray(
                self.sweep.at(thresholds).cost(fp_cost=float(alarm_cost), fn_cost=float(cases.miss_cost))
            )
        weight = 1 if cases.sample_weight is None else cases.sample_weight
        fp_cost, fn_cost = alarm_cost * weight, cases.miss_cost * weight
        return np.asarray(
            metrics.cost_at(cases.truth, cases.scores, thresholds, fp_cost=fp_cost, fn_cost=fn_cost)
        )

    @cached_property
    def table(self) -> dict[str, Any]:
        columns = figures(self.counts, expected=self.weighted)
        if not self.observed.expected:
            rates = PROPORTIONS if self.sweep is self.observed else WITHIN_A_CLASS
            columns |= interval_ends(lambda rate: self.observed.interval(rate, self.stops.thresholds), rates)
        if self._costs is not None:
            columns["cost"] = self._costs[:-1]
        return columns

    @cached_property
    def summary(self) -> dict[str, float]:
        """The figures that no threshold changes."""
        cases, observed = self.cases, self.observed
        low, high = (np.nan, np.nan) if observed.expected else observed.roc_auc_interval()
        found = {
            "roc_auc": observed.roc_auc,
            "roc_auc_low": low,
            "roc_auc_high": high,
            "average_precision": self.sweep.average_precision,
        }
        if self._costs is not None:
            found["cost_nothing"] = float(self._costs[-1])
        if cases.probabilities is not None:
            weight = cases.sample_weight
            found["mean_score"] = float(np.average(cases.probabilities, weights=weight))
            found["brier"] = metrics.brier_score(cases.truth, cases.probabilities, sample_weight=weight)
            found["brier_baseline"] = float(self.counts.base_rate_brier[0])
        return found

    @cached_property
    def calibration(self) -> dict[str, NDArray[Any]] | None:
        """Each bin's mean probability (`said`) and share of positives (`seen`). Few scores get a bin each."""
        cases = self.cases
        if cases.probabilities is None:
            return None
        few = len(self.sweep.thresholds) <= BIN_EACH_UP_TO
        binned = partial(
            metrics.calibration, cases.truth, cases.probabilities, bins="distinct" if few else 10
        )
        observed = binned(sample_weight=cases.weights, weights_are_counts=cases.weights_are_counts)
        bins, (low, high) = observed, observed.interval()
        if cases.prevalence is not None:
            bins = binned(sample_weight=cases.sample_weight)
            low, high = self._at_prevalence(low), self._at_prevalence(high)
        return {
            "said": bins.mean_score,
            "seen": bins.positive_share,
            "low": low,
            "high": high,
            "positives": bins.positives,
            "n": bins.n,
        }

    def _at_prevalence(self, share: Floats) -> Floats:
        """What a bin's observed share of positives becomes once the classes are re-weighted."""
        now, before = self.sweep, self.observed
        tp, fp = share * now.tp[0] / before.tp[0], (1 - share) * now.fp[0] / before.fp[0]
        return np.asarray(metrics.Counts(tp=tp, fp=fp, fn=0 * tp, tn=0 * fp).precision)

    def row(self, index: int, rows: Mapping[str, int] | None = None) -> dict[str, float]:
        """Every figure at a stop, and each group's as "name.figure". `rows` are groups' own stops."""
        found = {name: column[index].item() for name, column in self.table.items()}
        found |= self.summary | {"threshold": self.stops.thresholds[index].item()}
        for name, group in self.groups.items():
            found |= {
                f"{name}.{key}": value for key, value in group.row((rows or {}).get(name, index)).items()
            }
        return found

    def people(self) -> dict[str, Any]:
        """Whole people in each cell: the cases themselves, or else a thousand like them."""
        people = self.counts
        if self.weighted or people.n[0] > PEOPLE_UP_TO:
            people = people.at_prevalence(people.prevalence[0], n=SCALED_PEOPLE).rounded()
        return {f"people_{cell}": getattr(people, cell) for cell in CELLS}
