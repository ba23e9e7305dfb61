"""Stage three: a table and a choice to arrays."""

import numpy as np

from threshold_lab.errors import Refusal

from ._arrow import Array
from ._choice import Choice, categories_of
from ._classes import class_key
from ._predictions import Predictions
from ._table import Column, Table
from ._wording import listed, quoted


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
        weights=table.column(choice.weight).amounts(np.flatnonzero(complete)) if choice.weight else None,
        groups=_parts(table.column(choice.group), complete) if choice.group else {},
        splits=_parts(table.column(choice.split), complete) if choice.split else {},
    )


def _parts(column: Column, keep: Array) -> dict[str, Array]:
    """The positions of each value's cases. A blank is a value too, so that no case is lost."""
    found = categories_of(column)
    codes = found.codes[keep]
    parts = {name or "(blank)": np.flatnonzero(codes == at) for at, name in enumerate(found.names.values())}
    return {name: cases for name, cases in parts.items() if len(cases)}


def _check_classes(actual: Array, choice: Choice) -> None:
    left = [choice.classes[at] for at in np.flatnonzero(np.bincount(actual))]
    if len(left) < 2 or not set(choice.positives or left) & set(left):
        raise Refusal(
            f"Once the rows with a missing value are left out, the column {quoted(choice.label)} has "
            f"{f'only {listed(left)}' if left else 'nothing'} left. It needs the positive class and another."
        )
