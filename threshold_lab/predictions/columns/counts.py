"""Tables with a row for each combination of values, and a column that counts its cases."""

import math
import re
from collections.abc import Collection

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import quoted

from . import roles
from .question import Question

_MOST_ROWS, _MOST_COLUMNS = 20_000, 8


def is_named_as_counts(column: Column) -> bool:
    return says_only(column.words, names.COUNT)


def suggest_counts(table: Table, taken: Collection[Column]) -> tuple[Column | None, Question | None]:
    """The whole numbers in a table whose other columns give each combination of their values once."""
    if len(table.rows) > _MOST_ROWS or len(table.columns) > _MOST_COLUMNS:
        return None, None
    # A table's percentages only repeat its counts.
    columns = [
        each for each in table.columns.values() if not says_only(each.words, "percent(age)?|pct|share")
    ]
    found = [each for each in columns if each not in taken and holds_counts(each) and _counts(each, columns)]
    if not found:
        return None, None
    best = max(found, key=lambda each: (is_named_as_counts(each), mentions(each.words, names.TALLY)))
    if list(filter(is_named_as_counts, found)) == [best]:
        return best, None
    text = f"Each row is a different combination of values. Does {quoted(best.name)} count its cases?"
    return best, Question("count", text, roles.names_of(found))


def _counts(column: Column, columns: Collection[Column]) -> bool:
    others = [
        each for each in columns if each is not column and (each.repeats or not roles.is_bookkeeping(each))
    ]
    if len(others) < 2 or any(4 * len(each.sample) > 3 * each.filled for each in others):
        return False
    if not says_only(column.words, names.TALLY):
        # With no name to go by, the table must also have most of the combinations.
        is_full = 4 * len(column.rows) >= 3 * math.prod(len(each.sample) for each in others)
        has_role = mentions(column.words, f"{names.ANSWER}|{names.HINT}") or roles.is_bookkeeping(column)
        if not is_full or has_role or len(column.sample) <= 2:
            return False
    return len(set(zip(*(each.cells.to_pylist() for each in others), strict=True))) == len(column.rows)


def holds_counts(column: Column) -> bool:
    """Whole numbers, even if a mark between thousands makes them look like fractions."""
    marked = (re.fullmatch(r"[0-9]+|[1-9][0-9]{0,2}([.,][0-9]{3})+", text) for text in column.sample)
    return roles.is_whole(column) or (bool(column.sample) and all(marked))
