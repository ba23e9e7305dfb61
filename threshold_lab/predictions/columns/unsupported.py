"""Files that look like predictions but cannot be judged."""

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import holds_several_labels
from threshold_lab.predictions.parsing.names import mentions, says_only, words_of
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import quoted

from . import roles

SUMMARY = (
    "The file looks like a summary, such as a table of metrics or a confusion matrix. It needs "
    "a row for each case, or for each pair of true and predicted classes with a column called count."
)


def refuse_several_labels(column: Column) -> None:
    if example := holds_several_labels(set(column.sample)):
        raise Refusal(
            f"Cells of the column {quoted(column.name)} hold several labels, such as {quoted(example)}, "
            "which is not supported. Give each label a column of 0 and 1, and judge one at a time. "
            "If another column holds the truth, choose it as the label."
        )


def refuse_summary(table: Table) -> None:
    """Refuse a table that has a row for each class or model, and not for each case."""
    first, *others = table.columns.values()
    if len(table.rows) > MAX_CLASSES or first.repeats or any(map(_labels_cases, others)):
        return
    if any(says_only(words_of(text), names.METRIC) for text in (*table.columns, *first.sample)):
        raise Refusal(SUMMARY)
    endings = [words_of(text)[-1:] for text in first.sample]
    if sum(roles.is_whole(each) and each.words[-1:] in endings for each in others) >= max(len(endings), 2):
        raise Refusal(SUMMARY)


def refuse_counts(truth: Column) -> None:
    """Whole numbers that hardly repeat, and skip many values, count the cases of bands of scores."""
    values = np.unique(truth.sample_numbers)
    if (
        roles.is_whole(truth)
        and len(truth.rows) >= 5
        and 2 * len(values) > len(truth.rows)
        and np.ptp(values) > len(values)
    ):
        raise Refusal(SUMMARY)


def _labels_cases(column: Column) -> bool:
    """Whether its values repeat, under a label's name or more than twice each."""
    is_named = mentions(column.words, f"{names.TRUE}|{names.LABEL}")
    return column.repeats and (is_named or 2 <= len(column.classes) < len(column.rows) / 2)
