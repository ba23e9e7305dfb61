"""Tables with a row for each combination of values, and a column that counts its cases."""

import math
import re
from collections.abc import Collection

import numpy as np

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column, Table

from .roles import is_bookkeeping, is_whole

_MOST_COUNTED_ROWS, _MOST_COUNTED_COLUMNS = 20_000, 5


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
    # Where some combinations have no case at all, others have few.
    is_uneven = column.sample_numbers.max() >= 10 * column.sample_numbers.min()
    is_full = len(column.rows) == combinations or (4 * len(column.rows) >= 3 * combinations and is_uneven)
    return is_free and not is_running and len(column.sample) > 2 and is_full


def holds_counts(column: Column) -> bool:
    """Whole numbers, even if a mark between thousands makes them look like fractions."""
    marked = (re.fullmatch(r"[0-9]+|[1-9][0-9]{0,2}([.,][0-9]{3})+", text) for text in column.sample)
    return is_whole(column) or (bool(column.sample) and all(marked))
