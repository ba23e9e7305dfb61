"""What a column could be for, by its name and the kind of its values."""

import re
from collections.abc import Collection, Iterable

import numpy as np

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import translation
from threshold_lab.predictions.parsing.names import is_called, mentions, says_only
from threshold_lab.predictions.parsing.table import Column

# A bare `test` or `valid` is more often a result than a split.
_SPLIT_FLAG = (
    rf"(is|in) ({'|'.join(names.STAGES)})( set)?|train(ing)?|validation|hold ?out|held ?out|part ind"
)


def names_of(columns: Iterable[Column]) -> tuple[str, ...]:
    return tuple(column.name for column in columns)


def is_probability(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and values.max() <= 1 and (values % 1).any())


def is_whole(column: Column) -> bool:
    values = column.sample_numbers
    return bool(len(values) and values.min() >= 0 and not (values % 1).any())


def add_up(columns: Collection[Column]) -> bool:
    """Whether the columns add up to 1 or to 100, but for rounding."""
    totals = np.sum([column.sample_values for column in columns], axis=0)
    totals = totals[np.isfinite(totals)]
    slack = min(0.0055 * len(columns), 0.05)
    return len(totals) > 1 and any(np.allclose(totals, whole, rtol=slack) for whole in (1, 100))


def is_bookkeeping(column: Column) -> bool:
    """An identifier, a fold, a split or a running number."""
    if is_called(column.words, names.BOOKKEEPING) or is_split(column):
        return True
    if mentions(column.words, names.ANSWER) or not is_whole(column) or column.repeats:
        return False
    if column.name == "column 1" or is_called(column.words, names.ROW_NUMBER):
        return len(column.rows) > 2
    return len(column.sample_numbers) > 3 and bool(np.median(np.diff(column.sample_numbers)) == 1)


def is_split(column: Column) -> bool:
    """Whether the column tells training cases from test cases, by its values or by its name."""
    if says_only(column.words, f"{names.SPLIT}|data") or is_called(column.words, _SPLIT_FLAG):
        return column.repeats and 1 < len(column.classes) <= 10
    if not re.search("[a-zA-Z]", column.cells[0].as_py()) or not 1 < len(column.classes) <= 10:
        return False
    stages = list(map(names.stage_of, column.classes))
    # Beside other values, as among roles or departments, only training says that it is a split.
    return len(set(stages) - {None}) > 1 and (names.TRAINING in stages or None not in stages)


def is_weight(column: Column) -> bool:
    """Numbers that are named as weights or counts."""
    is_named = mentions(column.words[-1:], "weights?") or mentions(column.words, names.SURVEY_WEIGHT)
    is_named = is_named or says_only(column.words, names.WEIGHT)
    # An `n` may also number the rows.
    is_named = is_named or (says_only(column.words, names.COUNT) and not is_bookkeeping(column))
    return is_named and len(column.sample_numbers) > 0


def names_runs(column: Column) -> bool:
    """Whether the column says which of a few models or runs each row is from."""
    if is_called(column.words, names.RUN):
        return column.repeats and len(column.classes) > 1
    is_named = is_called(column.words, rf"({names.MODEL})( name| id)?")
    return is_named and not len(column.sample_numbers) and 1 < len(column.classes) <= 10


def answers_to(column: Column, keys: Collection[str]) -> bool:
    """Whether the column mostly holds these classes, if perhaps as 0 and 1 for no and yes."""
    shared = len(set(column.classes).intersection(keys))
    return 2 * shared > len(column.classes) or bool(translation(column.classes, list(keys)))
