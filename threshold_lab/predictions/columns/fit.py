"""How well a column of classes and a model's answers go together."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from threshold_lab import metrics
from threshold_lab.predictions.parsing.arrow import Array, spread
from threshold_lab.predictions.parsing.classes import negative_first
from threshold_lab.predictions.parsing.table import Column


@dataclass(frozen=True)
class Fit:
    """How well some values tell two classes apart: their ROC AUC, and its standard error by chance alone."""

    auc: float = 0.5
    error: float = 0.5

    @classmethod
    def among(cls, truth: Array, auc: float) -> "Fit":
        positives = int(truth.sum())
        return cls(auc, ((len(truth) + 1) / (12 * positives * (len(truth) - positives))) ** 0.5)

    @property
    def gap(self) -> float:
        return abs(self.auc - 0.5)

    @property
    def strength(self) -> float:
        """For comparing fits. A class of a few cases can fit well by luck, so it counts for less."""
        return self.gap - self.error

    @property
    def beyond_chance(self) -> bool:
        return self.gap > 2 * self.error

    @property
    def good(self) -> bool:
        """A file of a few rows can never show more than chance, so an AUC of 0.7 will do too."""
        return self.beyond_chance or self.gap >= 0.2

    @property
    def rises(self) -> bool:
        return self.good and self.auc > 0.5

    @property
    def nearly_perfect(self) -> bool:
        """As predicted classes fit their own scores."""
        return self.gap >= 0.45

    @property
    def perfect(self) -> bool:
        return self.gap > 0.4995

    def beats(self, other: "Fit") -> bool:
        """Whether it is the better fit: beyond chance, or with an AUC of 0.7 where the other does not fit."""
        is_better = self.strength > other.strength and not other.perfect
        return is_better and (self.beyond_chance or (self.auc >= 0.7 and not other.good))


def fit_of(classes: Column, answer: Column, keys: Collection[str] = (), minus: Column | None = None) -> Fit:
    """Of a column of two classes, or of its two ``keys``, with scores or predicted classes."""
    keys = list(keys) or negative_first(classes.classes)
    if len(keys) != 2 or not classes.categories:
        return Fit()
    codes = classes.categories.recoded(keys)
    chosen = [cases[spread(len(cases))] for cases in (np.flatnonzero(codes == side) for side in (0, 1))]
    found = (_values(answer, cases) - (_values(minus, cases) if minus else 0) for cases in chosen)
    low, high = (values[np.isfinite(values)] for values in found)
    if not (len(low) and len(high)):
        return Fit()
    truth = np.arange(len(low) + len(high)) >= len(low)
    return Fit.among(truth, metrics.sweep(truth, np.concatenate([low, high])).roc_auc)


def follows(classes: Column, score: Column) -> bool:
    """Whether one threshold gives a column's two classes, in the sampled rows."""
    low, high = sides(classes, score)
    return bool(len(low) and len(high) and (low.max() < high.min() or high.max() < low.min()))


def sides(classes: Column, score: Column) -> list[Array]:
    """The sampled scores of each of a column's two classes."""
    codes = classes.as_classes().recoded(classes.classes)[spread(len(classes.rows))]
    return [score.sample_values[(codes == side) & np.isfinite(score.sample_values)] for side in (0, 1)]


def _values(column: Column, indices: Array) -> Array:
    if len(column.sample_numbers) or not column.categories:
        return column.values_at(indices)
    codes = column.categories.recoded(column.classes)[indices]
    return np.where(codes < 0, np.nan, codes)
