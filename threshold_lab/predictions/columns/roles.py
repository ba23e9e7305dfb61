"""What a column could be for, by its name and its values."""

import re
from collections.abc import Collection

import numpy as np

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import translation
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column, Table

from .fit import follows, sides

# Fewer rows than this can fit, or fail to, by luck.
TELLING_ROWS = 12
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
    stages = list(map(names.stage_of, column.classes))
    # Beside other values, as among roles or departments, only training says that it is a split.
    return len(set(stages) - {None}) > 1 and (names.TRAINING in stages or None not in stages)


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
    if says_only(column.words, "epoch|seed|run|repeat|repetition"):
        return True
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
    """As `churn_probability` and `churn.1` are after `churn` or `is_churn`."""
    is_of_a_class = bool(set(answer.words[-1:]) & set(column.classes)) and is_probability(answer)
    if answer is column or not (is_of_a_class or mentions(answer.words, names.ANSWER)):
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
    lowest = [values.min(initial=1) for values in sides(guesses, score)]
    return bool(sum(lowest) >= 1) and not follows(guesses, score)


def add_up(columns: Collection[Column]) -> bool:
    """Whether the columns add up to 1 or to 100, but for rounding."""
    totals = np.sum([column.sample_values for column in columns], axis=0)
    totals = totals[np.isfinite(totals)]
    slack = min(0.0055 * len(columns), 0.05)
    return len(totals) > 1 and any(np.allclose(totals, whole, rtol=slack) for whole in (1, 100))


def is_whole(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and not (values % 1).any())
