"""What one column could be for, and how two columns go together."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from threshold_lab import metrics

from . import _names as names
from ._arrow import Array, spread
from ._classes import negative_first, translation
from ._names import mentions, says_only
from ._table import Column, Table

# Fewer rows than this can fit, or fail to, by luck.
TELLING_ROWS = 12
_MOST_COUNTED_ROWS, _MOST_COUNTED_COLUMNS = 20_000, 5
# A bare `test` or `valid` is more often a result than a split.
_SPLIT_FLAG = re.compile(
    rf"(is|in) ({'|'.join(names.STAGES)})( set)?|train(ing)?|validation|hold ?out|held ?out|part ind"
)


def is_probability(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and values.max() <= 1 and (values % 1).any())


def is_bookkeeping(column: Column) -> bool:
    """An identifier, a fold, a weight or a running number."""
    values = column.sample_numbers
    # Studies of diagnosis call the test that they judge the index test.
    if mentions(column.words, names.SCORE) or column.words[:2] == ("index", "test"):
        return False
    if is_probability(column):
        return mentions(column.words, "ids?|weights?|k?folds?")
    if mentions(column.words, f"{names.TRUE}|{names.HINT}|{names.PREDICTED}") and column.repeats:
        return False
    if mentions(column.words, names.BOOKKEEPING):
        return True
    if len(values) < 4 or (values % 1).any() or column.repeats:
        return False
    return column.name == "column 1" or bool(np.median(np.diff(values)) == 1)


def is_split(column: Column) -> bool:
    """Whether the column tells training cases from test cases, by its values or by its name."""
    if says_only(column.words, f"{names.SPLIT}|data") or _SPLIT_FLAG.fullmatch(" ".join(column.words)):
        return column.repeats and 1 < len(column.classes) <= 10
    if len(column.sample_numbers) or not 1 < len(column.classes) <= 10:
        return False
    stages = [stage for stage in map(names.stage_of, column.classes) if stage is not None]
    return len(stages) > 1 and set(stages) != {1}


def names_models(column: Column) -> bool:
    """Whether the column says which of a few models each row is from."""
    is_named = re.fullmatch(rf"({names.MODEL})( name| id)?", " ".join(column.words))
    return bool(is_named) and not len(column.sample_numbers) and 1 < len(column.classes) <= 10


def stacks_cases(column: Column, truth: Column) -> bool:
    """Whether each of its values has the same run of true classes, as epochs or a model's settings have."""
    rows, count = len(truth.rows), len(column.classes)
    if count < 2 or rows % count or rows < TELLING_ROWS * count:
        return False
    codes = column.as_classes().codes
    if np.ptp(np.bincount(codes)) or codes.max() + 1 != count:
        return False
    runs = truth.as_classes().codes[np.argsort(codes, kind="stable")].reshape(count, -1)
    # Sorted classes, or classes that take turns, come in the same order without being the same cases.
    lengths = np.diff(np.flatnonzero(np.diff(runs[0])))
    return bool((runs == runs[0]).all()) and len(np.unique(lengths)) > 2


def is_predicted(column: Column) -> bool:
    """Whether the column holds classes, under a name that says that they are a model's."""
    if mentions(column.words, names.PREDICTED):
        return bool(column.classes)
    return (
        mentions(column.words, "model")
        and len(column.classes) == 2
        and not mentions(column.words, names.TRUE)
    )


def is_named_after(answer: Column, column: Column) -> bool:
    """As `churn_probability` is after `churn` or `is_churn`."""
    if answer is column or not mentions(answer.words, names.ANSWER):
        return False
    subject = {word for word in column.words if not mentions((word,), f"{names.HINT}|{names.ANSWER}")}
    return bool(subject) and subject < set(answer.words)


def is_weight(column: Column, table: Table, keys: Collection[str]) -> bool:
    """Numbers that are named as weights or counts, or the third column of a confusion matrix's list."""
    values = column.sample_numbers
    is_named = mentions(column.words[-1:], "weights?") or mentions(column.words, names.SURVEY_WEIGHT)
    if is_named or says_only(column.words, f"{names.WEIGHT}|{names.COUNT}"):
        return bool(len(values)) and (column.repeats or values[0] > 1 or not is_whole(column))
    is_small = len(table.columns) == 3 and len(table.rows) <= len(keys) ** 2
    return is_small and bool(len(values)) and not answers_to(column, keys) and not is_bookkeeping(column)


def shares_classes(column: Column, keys: Collection[str]) -> bool:
    return 2 * len(set(column.classes).intersection(keys)) > len(column.classes)


def answers_to(column: Column, keys: Collection[str]) -> bool:
    """Whether the column holds these classes, if perhaps as 0 and 1 for no and yes."""
    return shares_classes(column, keys) or bool(translation(column.classes, list(keys)))


def could_be_confidence(column: Column, classes: int = 2) -> bool:
    """Whether no value is below an even share, as the chance of the likeliest class never is."""
    values = column.sample_numbers
    whole = 100 if len(values) and values.max() > 1 and mentions(column.words, "conf.*|prob.*") else 1
    if not (is_probability(column) or whole == 100) or values.min() < whole / classes - 0.005:
        return False
    return bool(
        np.nanmin(column.numbers) >= whole / classes - 0.005 * (classes > 2) and values.max() <= whole
    )


def is_confidence_in(score: Column, guesses: Column) -> bool:
    """Whether one threshold gives the two predicted classes, once one class's scores are taken from 1."""
    if not is_probability(score) or len(guesses.classes) != 2 or len(score.rows) < TELLING_ROWS:
        return False
    lowest = [values.min(initial=1) for values in _sides(guesses, score)]
    return bool(sum(lowest) >= 1) and not follows(guesses, score)


def add_up(columns: Collection[Column]) -> bool:
    """Whether the columns add up to 1 or to 100, but for rounding."""
    totals = np.sum([column.sample_values for column in columns], axis=0)
    totals = totals[np.isfinite(totals)]
    slack = min(0.0055 * len(columns), 0.05)
    return len(totals) > 1 and any(np.allclose(totals, whole, rtol=slack) for whole in (1, 100))


def counts_column(table: Table) -> Column | None:
    """In a table with one row for each combination of the other columns, the one that counts its cases.

    Unless it is named as a count, the table must be narrow and have most of the combinations.
    """
    columns = list(table.columns.values())
    named = [each for each in columns if says_only(each.words, names.TALLY)]
    if len(table.rows) > _MOST_COUNTED_ROWS or (not named and len(columns) > _MOST_COUNTED_COLUMNS):
        return None

    def counts_the_rest(counts: Column) -> bool:
        others = [each for each in columns if each is not counts and not is_bookkeeping(each)]
        others = [each for each in others if not (named and _is_share_of(each, counts))]
        if len(others) < 2 or any(4 * len(each.sample) > 3 * each.filled for each in others):
            return False
        if not (named or _could_count(counts, others)):
            return False
        return len(set(zip(*(each.cells.to_pylist() for each in others), strict=True))) == len(table.rows)

    found = [each for each in named or columns if holds_counts(each) and counts_the_rest(each)]
    return found[0] if len(found) == 1 >= len(named) else None


def _is_share_of(column: Column, counts: Column) -> bool:
    """As a table's percentages are of its counts."""
    shares = counts.sample_values / max(counts.sample_numbers.sum(), 1)
    known = ~np.isnan(column.sample_values)
    found = column.sample_values[known]
    return len(found) > 1 and any(np.allclose(found / whole, shares[known], atol=0.005) for whole in (1, 100))


def _could_count(column: Column, others: Collection[Column]) -> bool:
    has_other_role = mentions(column.words, f"{names.ANSWER}|{names.TRUE}|{names.HINT}|age")
    combinations = math.prod(len(each.sample) for each in others)
    is_free = mentions(column.words, names.COUNT) or not has_other_role
    is_running = is_bookkeeping(column) and not mentions(column.words, names.WEIGHT)
    return is_free and not is_running and len(column.sample) > 2 and 4 * len(column.rows) >= 3 * combinations


def holds_counts(column: Column) -> bool:
    """Whole numbers, even if a mark between thousands makes them look like fractions."""
    marked = (re.fullmatch(r"[0-9]+|[1-9][0-9]{0,2}([.,][0-9]{3})+", text) for text in column.sample)
    return is_whole(column) or (bool(column.sample) and all(marked))


def is_whole(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and not (values % 1).any())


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
    def perfect(self) -> bool:
        return self.gap > 0.4995

    def beats(self, other: "Fit") -> bool:
        """Whether it is the better fit: beyond chance, or with an AUC of 0.7 where the other does not fit."""
        is_better = self.strength > other.strength and not other.perfect
        return is_better and (self.beyond_chance or (self.auc >= 0.7 and not other.good))


def fit(classes: Column, answer: Column, keys: Collection[str] = (), minus: Column | None = None) -> Fit:
    """Of a column of two classes, or of its two ``keys``, with scores or predicted classes."""
    keys = list(keys) or negative_first(classes.classes)
    if len(keys) != 2 or not classes.categories:
        return Fit()
    codes = classes.categories.recoded(keys)
    sides = [cases[spread(len(cases))] for cases in (np.flatnonzero(codes == side) for side in (0, 1))]
    found = (_values(answer, cases) - (_values(minus, cases) if minus else 0) for cases in sides)
    low, high = (values[np.isfinite(values)] for values in found)
    if not (len(low) and len(high)):
        return Fit()
    truth = np.arange(len(low) + len(high)) >= len(low)
    return Fit.among(truth, metrics.sweep(truth, np.concatenate([low, high])).roc_auc)


def follows(classes: Column, score: Column) -> bool:
    """Whether one threshold gives a column's two classes, in the sampled rows."""
    low, high = _sides(classes, score)
    return bool(len(low) and len(high) and (low.max() < high.min() or high.max() < low.min()))


def _sides(classes: Column, score: Column) -> list[Array]:
    """The sampled scores of each of a column's two classes."""
    codes = classes.as_classes().recoded(classes.classes)[spread(len(classes.rows))]
    return [score.sample_values[(codes == side) & np.isfinite(score.sample_values)] for side in (0, 1)]


def _values(column: Column, indices: Array) -> Array:
    if len(column.sample_numbers) or not column.categories:
        return column.values_at(indices)
    codes = column.categories.recoded(column.classes)[indices]
    return np.where(codes < 0, np.nan, codes)
