"""The cases of a file as arrays."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from threshold_lab import metrics
from threshold_lab.predictions.parsing.arrow import Array
from threshold_lab.predictions.parsing.table import Table

from .choice import Choice


@dataclass(frozen=True, eq=False)
class Predictions:
    """The rows that have every chosen value, one array entry each.

    ``actual`` and ``predicted`` are positions in ``choice.classes``. ``scores`` maps column names to floats;
    it is empty where ``predicted`` is given. Where lower is positive they are negated, and so are ``sweeps``.
    ``rows`` and ``dropped_rows`` are the file's row numbers.
    ``weights`` is None where every case counts once. ``groups`` and ``splits`` map each value of their column
    to the positions of its cases, for `subset`; they are empty where no such column was chosen.
    ``chances`` is the user's word on whether they are probabilities, or None to judge by the columns.
    ``whole`` is what a subset was taken from, which settles the scores' scale.
    """

    table: Table
    choice: Choice
    actual: Array
    predicted: Array | None
    scores: dict[str, Array]
    rows: Array
    dropped_rows: Array
    weights: Array | None = None
    groups: dict[str, Array] = field(default_factory=dict)
    splits: dict[str, Array] = field(default_factory=dict)
    chances: bool | None = None
    whole: "Predictions | None" = field(default=None, repr=False)

    def subset(self, cases: Array) -> "Predictions":
        """The cases at these positions, such as one group's. They may all be of one class."""

        def within(parts: dict[str, Array]) -> dict[str, Array]:
            found = {name: np.flatnonzero(np.isin(cases, part, kind="table")) for name, part in parts.items()}
            return {name: part for name, part in found.items() if len(part)}

        return replace(
            self,
            actual=self.actual[cases],
            predicted=None if self.predicted is None else self.predicted[cases],
            scores={name: values[cases] for name, values in self.scores.items()},
            rows=self.rows[cases],
            dropped_rows=self.dropped_rows[:0],
            weights=None if self.weights is None else self.weights[cases],
            groups=within(self.groups),
            splits=within(self.splits),
            whole=self.whole or self,
        )

    def amounts(self, name: str, needed: Array | None = None) -> Array:
        """A column of costs, one for each case. Outside the mask ``needed``, a blank counts as 0."""
        return self.table.column(name).amounts(np.searchsorted(self.table.rows, self.rows), needed)

    @property
    def n(self) -> int:
        return len(self.actual)

    @property
    def dropped(self) -> int:
        return len(self.dropped_rows)

    @cached_property
    def truth(self) -> Array:
        """A mask of the cases of the positive class."""
        return self._is_positive(self.actual)

    @cached_property
    def flagged(self) -> Array:
        """A mask of the cases whose predicted class is positive."""
        return self._is_positive(self.predicted)

    def _is_positive(self, codes: Array | None) -> Array:
        if self.choice.positive is None or codes is None:
            raise ValueError("this needs a positive class, and a threshold where there are scores")
        mask: Array = np.array([name in self.choice.positives for name in self.choice.classes])[codes]
        return mask

    @cached_property
    def sweeps(self) -> dict[str, metrics.Sweep]:
        return {name: self.sweep_of(scores) for name, scores in self.scores.items()}

    def sweep_of(self, scores: Array) -> metrics.Sweep:
        return metrics.sweep(
            self.truth, scores, sample_weight=self.weights, weights_are_counts=self.choice.counted
        )

    def score_range(self, model: str) -> tuple[float, float]:
        """The lowest and highest score, as the file writes them."""
        low, high = sorted(self.choice.oriented(self.sweeps[model].thresholds[[0, -1]]).tolist())
        return low, high

    def model(self, name: str | None = None) -> str:
        """The named score column, or else the first."""
        return name or self.choice.scores[0]

    def counts(self, threshold: float | None = None, model: str | None = None) -> metrics.Counts:
        """The two-class matrix: of scores at a threshold, or of the predicted classes."""
        if self.scores and threshold is not None:
            return self.sweeps[self.model(model)].at(self.choice.oriented(threshold))
        return metrics.counts_of(self.truth, self.flagged, sample_weight=self.weights)

    @cached_property
    def matrix(self) -> metrics.ClassMatrix:
        """True against predicted classes, under the classes' names."""
        if self.predicted is None:
            raise ValueError("a matrix of classes needs predicted classes")
        names = self.choice.classes
        by_position = metrics.class_matrix(
            self.actual, self.predicted, classes=range(len(names)), sample_weight=self.weights
        )
        return metrics.ClassMatrix(names, by_position.matrix)

    def features(self, cases: Array | list[int], most: int = 12) -> dict[str, list[str]]:
        """The first ``most`` of the file's other columns, for the cases at these positions."""
        choice = self.choice
        used = {choice.label, choice.predicted, *choice.scores, *choice.class_scores.values()}
        others = [name for name in self.table.columns if name not in used]
        return self.table.cells(self.rows[cases], others[:most])
