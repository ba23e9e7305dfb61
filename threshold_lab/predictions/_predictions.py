"""Stage three: a table and a choice to arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal

from ._arrow import Array
from ._choice import Choice, categories_of
from ._classes import class_key
from ._table import Table
from ._wording import listed, quoted


@dataclass(frozen=True, eq=False)
class Predictions:
    """The rows that have every chosen value, one array entry each.

    ``actual`` and ``predicted`` are positions in ``choice.classes``. ``scores`` maps column names to floats;
    it is empty where ``predicted`` is given. ``rows`` and ``dropped_rows`` are the file's row numbers.
    """

    table: Table
    choice: Choice
    actual: Array
    predicted: Array | None
    scores: dict[str, Array]
    rows: Array
    dropped_rows: Array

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

    def _is_positive(self, codes: Array | None) -> Array:
        if self.choice.positive is None or codes is None:
            raise ValueError("this needs a positive class, and a threshold where there are scores")
        mask: Array = codes == self.choice.classes.index(self.choice.positive)
        return mask

    @cached_property
    def sweeps(self) -> dict[str, metrics.Sweep]:
        return {name: metrics.sweep(self.truth, scores) for name, scores in self.scores.items()}

    def model(self, name: str | None = None) -> str:
        """The named score column, or else the first."""
        return name or self.choice.scores[0]

    def counts(self, threshold: float | None = None, model: str | None = None) -> metrics.Counts:
        """The two-class matrix: of scores at a threshold, or of the predicted classes."""
        if self.scores and threshold is not None:
            return self.sweeps[self.model(model)].at(threshold)
        return metrics.counts_of(self.truth, self._is_positive(self.predicted))

    @cached_property
    def matrix(self) -> metrics.ClassMatrix:
        """True against predicted classes, under the classes' names."""
        if self.predicted is None:
            raise ValueError("a matrix of classes needs predicted classes")
        names = self.choice.classes
        by_position = metrics.class_matrix(self.actual, self.predicted, classes=range(len(names)))
        return metrics.ClassMatrix(names, by_position.matrix)

    def features(self, cases: Array | list[int], most: int = 12) -> dict[str, list[str]]:
        """The first ``most`` of the file's other columns, for the cases at these positions."""
        choice = self.choice
        used = {choice.label, choice.predicted, *choice.scores, *choice.class_scores.values()}
        others = [name for name in self.table.columns if name not in used]
        return self.table.cells(self.rows[cases], others[:most])


def load(table: Table, choice: Choice) -> Predictions:
    """Parse the chosen columns, leaving out the rows where one of them has no value."""
    keys = [class_key(name) for name in choice.classes]
    actual = categories_of(table.column(choice.label)).recoded(keys)
    scores = {name: table.column(name).numbers for name in choice.scores}
    present = {choice.label: actual >= 0} | {name: ~np.isnan(values) for name, values in scores.items()}
    predicted = None
    if choice.predicted is not None:
        predicted = categories_of(table.column(choice.predicted)).recoded(keys)
        present[choice.predicted] = predicted >= 0
    elif not scores:
        columns = [table.column(choice.class_scores[name]) for name in choice.classes]
        present |= {column.name: ~np.isnan(column.numbers) for column in columns}
        predicted = np.argmax([column.numbers for column in columns], axis=0)

    for name, mask in present.items():
        if not mask.any():
            advice = " If it holds formulas, open the workbook and save it again." if table.sheet else ""
            raise Refusal(f"The column {quoted(name)} has no values.{advice}")
    complete = np.logical_and.reduce(list(present.values()))
    keep = slice(None) if complete.all() else complete
    _check_classes(actual[keep], choice)
    return Predictions(
        table=table,
        choice=choice,
        actual=actual[keep],
        predicted=None if predicted is None else predicted[keep],
        scores={name: values[keep] for name, values in scores.items()},
        rows=table.rows[keep],
        dropped_rows=table.rows[~complete],
    )


def _check_classes(actual: Array, choice: Choice) -> None:
    left = [choice.classes[at] for at in np.flatnonzero(np.bincount(actual))]
    if len(left) < 2 or choice.positive not in (None, *left):
        raise Refusal(
            f"Once the rows with a missing value are left out, the column {quoted(choice.label)} has "
            f"{f'only {listed(left)}' if left else 'nothing'} left. It needs the positive class and another."
        )
