"""A population: scored cases, with what is known about each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from threshold_lab import metrics
from threshold_lab.wire import Html

from .stops import Floats
from .words import Words

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Groups:
    """`index` gives each case's place in `names`."""

    names: Sequence[str]
    index: NDArray[np.integer[Any]]

    @staticmethod
    def of(name_of_each_case: ArrayLike) -> "Groups":
        """Groups in the order in which they first appear."""
        names, first, index = np.unique(
            np.asarray(name_of_each_case).astype(str), return_index=True, return_inverse=True
        )
        order = first.argsort()
        return Groups(names[order].tolist(), order.argsort()[index])


@dataclass(frozen=True, eq=False)
class Cases:
    """Scored cases.

    `features` gives the columns to list for some row numbers. A cost is one price, or one for each case.
    `swept` saves sorting the scores again. `certain_score` is the score that means "certainly positive", or
    None where scores are not probabilities. `words` and `credit` replace the lab's. `prevalence` re-weights
    the classes. A simulated population names the cases and rows that it copies in `drawn_from`, and is
    smoother if it can be drawn from a `larger_sample` of cases like these.
    """

    truth: NDArray[np.bool_]
    scores: Floats
    features: Callable[[Rows], Mapping[str, Sequence[Any]]] = lambda rows: {}
    miss_cost: float | Floats = 1.0
    swept: metrics.Sweep | None = None
    _: KW_ONLY
    alarm_cost: float | Floats | None = None
    weights: Floats | None = None
    weights_are_counts: bool = False
    groups: Groups | None = None
    certain_score: float | None = 1.0
    words: Words | None = None
    credit: Html | None = None
    prevalence: float | None = None
    larger_sample: "Callable[[], Cases] | None" = None
    drawn_from: "tuple[Cases, Rows] | None" = None

    @cached_property
    def observed(self) -> metrics.Sweep:
        """The sweep before any change of prevalence."""
        return self.swept or metrics.sweep(
            self.truth, self.scores, sample_weight=self.weights, weights_are_counts=self.weights_are_counts
        )

    @cached_property
    def sweep(self) -> metrics.Sweep:
        return self.observed if self.prevalence is None else self.observed.at_prevalence(self.prevalence)

    @cached_property
    def ranked(self) -> Rows:
        """The rows, lowest score first."""
        return self.scores.argsort(kind="stable")

    @cached_property
    def sample_weight(self) -> Floats | None:
        """What each case counts for, with the prevalence."""
        if self.prevalence is None:
            return self.weights
        now, before = self.sweep, self.observed
        by_class = np.where(self.truth, now.tp[0] / before.tp[0], now.fp[0] / before.fp[0])
        return np.asarray(by_class if self.weights is None else by_class * self.weights)

    @cached_property
    def probabilities(self) -> Floats | None:
        """The scores from 0 to 1, where they can be read as probabilities."""
        low, high = self.observed.thresholds[[0, -1]]
        if self.certain_score is None or low < 0 or high > self.certain_score:
            return None
        return self.scores / self.certain_score

    def at_prevalence(self, prevalence: float) -> "Cases":
        """The same cases and total, re-weighted, so that a count can be a fraction."""
        return replace(self, swept=self.observed, prevalence=prevalence)

    def take(self, rows: Rows) -> "Cases":
        """These rows, each as often as it is named."""

        def of_rows(values: Any) -> Any:
            return values[rows] if np.ndim(values) else values

        return replace(
            self,
            truth=self.truth[rows],
            scores=self.scores[rows],
            features=lambda some: self.features(rows[some]),
            miss_cost=of_rows(self.miss_cost),
            alarm_cost=of_rows(self.alarm_cost),
            weights=of_rows(self.sample_weight),
            weights_are_counts=self.weights_are_counts and self.prevalence is None,
            groups=self.groups and Groups(self.groups.names, self.groups.index[rows]),
            swept=None,
            prevalence=None,
            larger_sample=None,
            drawn_from=None,
        )

    @cached_property
    def by_group(self) -> dict[str, "Cases"]:
        if not self.groups:
            return {}
        members = {name: np.flatnonzero(self.groups.index == at) for at, name in enumerate(self.groups.names)}
        return {name: replace(self.take(rows), groups=None) for name, rows in members.items() if len(rows)}
