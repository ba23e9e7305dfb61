"""Stage three: a table and a choice to arrays."""

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_ROWS
from threshold_lab.predictions.parsing.arrow import Array, matches
from threshold_lab.predictions.parsing.classes import class_key
from threshold_lab.predictions.parsing.names import TALLY, mentions
from threshold_lab.predictions.parsing.numbers import unclear_mark
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed, quoted

from .choice import Choice
from .counts import holds_counts
from .predictions import Predictions


def load(table: Table, choice: Choice) -> Predictions:
    """Parse the chosen columns, leaving out the rows where one of them has no value."""
    keys = [class_key(name) for name in choice.classes]
    left_out = set(map(class_key, choice.left_out))
    # A class that is left out may still be predicted, and then it stays among the classes.
    actual = (
        table.column(choice.label).as_classes().recoded([None if key in left_out else key for key in keys])
    )
    scores = {name: choice.oriented(_scores(table, choice, name)) for name in choice.scores}
    present = {choice.label: actual >= 0} | {name: ~np.isnan(values) for name, values in scores.items()}
    predicted = None
    if choice.predicted is not None:
        predicted = table.column(choice.predicted).recoded(keys)
        present[choice.predicted] = predicted >= 0
    elif not scores:
        columns = [table.column(choice.class_scores[name]) for name in choice.classes]
        present |= {column.name: ~np.isnan(column.numbers) for column in columns}
        predicted = np.argmax([column.numbers for column in columns], axis=0)
    if choice.weight:
        present[choice.weight] = ~np.isnan(table.column(choice.weight).numbers)

    for name, mask in present.items():
        if not mask.any():
            advice = " If it holds formulas, open the workbook and save it again." if table.sheet else ""
            raise Refusal(f"The column {quoted(name)} has no values.{advice}")
    complete = np.logical_and.reduce(list(present.values()))
    keep: Array | slice = slice(None) if complete.all() else complete
    weights = None
    if choice.weight:
        keep, weights = _weighed(table.column(choice.weight), np.flatnonzero(complete), choice.counted)
    _check_classes(actual[keep], choice)
    return Predictions(
        table=table,
        choice=choice,
        actual=actual[keep],
        predicted=None if predicted is None else predicted[keep],
        scores={name: values[keep] for name, values in scores.items()},
        rows=table.rows[keep],
        dropped_rows=table.rows[~complete],
        weights=weights,
        groups=_parts(table.column(choice.group), keep) if choice.group else {},
        splits=_parts(table.column(choice.split), keep) if choice.split else {},
    )


def _scores(table: Table, choice: Choice, name: str) -> Array:
    column = table.column(name)
    if choice.confidence_in:
        return _probabilities(column, table.column(choice.confidence_in), choice)
    terms = [table.column(other).numbers for other in choice.plus.get(name, ())]
    if rest := [table.column(other).numbers for other in choice.minus.get(name, ())]:
        with np.errstate(invalid="ignore", over="ignore"):
            terms.append(-np.logaddexp.reduce(rest))
    if not terms:
        return column.numbers
    with np.errstate(over="ignore"):
        total = _as_written(sum(terms, column.numbers))
    if (infinite := np.isinf(total)).any():
        raise Refusal(f"{column.place(int(infinite.argmax()))}, which is too large to work with.")
    return total


def _as_written(values: Array) -> Array:
    """Without the last binary digits of a sum, so that 1 - 0.66 meets a threshold of 0.34."""
    return np.round(values, 14)


def _probabilities(confidence: Column, guesses: Column, choice: Choice) -> Array:
    """The probability of the positive class, from the confidence in whichever class was predicted."""
    values = confidence.numbers
    whole = 100 if (values > 1).any() else 1
    if (odd := (values < 0) | (values > whole)).any():
        raise Refusal(f"{confidence.place(int(odd.argmax()))}, which is not a confidence from 0 to {whole}.")
    codes = guesses.recoded([class_key(name) for name in choice.classes])
    if (codes < 0).all():
        raise Refusal(
            f"The column {quoted(guesses.name)} holds none of the classes {listed(choice.classes)}."
        )
    values = values if whole == 1 else _as_written(values / whole)
    against = _as_written(1 - values)
    # A confidence that was rounded to a half still stands for the class that was predicted.
    against[against == 0.5] = np.nextafter(0.5, 0)
    positive = np.where(codes == choice.classes.index(choice.positives[0]), values, against)
    return np.where(codes < 0, np.nan, positive)


def _weighed(column: Column, indices: Array, counted: bool) -> tuple[Array, Array | None]:
    """The rows to keep and their weights. Counted rows are repeated instead, unless that makes too many."""
    weights = column.amounts(indices)
    may_count = counted or column.semicolons or mentions(column.words, TALLY)
    if may_count and holds_counts(column) and (marked := matches(column.cells, r"\d+\.\d{3}")).any():
        raise unclear_mark(column.place(int(marked.argmax())))
    if weights.max(initial=0) > 1e100:
        raise Refusal(f"{column.place(int(indices[weights.argmax()]))}, which is too large for a weight.")
    if counted and (odd := weights % 1 > 0).any():
        raise Refusal(
            f"{column.place(int(indices[odd.argmax()]))}, but a count of cases is a whole number. "
            "If these are sampling weights, choose the column as the weight."
        )
    if counted and weights.sum() <= MAX_ROWS:
        return np.repeat(indices, weights.astype(int)), None
    return indices[weights > 0], weights[weights > 0]


def _parts(column: Column, keep: Array | slice) -> dict[str, Array]:
    """The positions of each value's cases. A blank is a value too, so that no case is lost."""
    found = column.as_classes()
    codes = found.codes[keep]
    parts = {name or "(blank)": np.flatnonzero(codes == at) for at, name in enumerate(found.names.values())}
    return {name: cases for name, cases in parts.items() if len(cases)}


def _check_classes(actual: Array, choice: Choice) -> None:
    left = [choice.classes[at] for at in np.flatnonzero(np.bincount(actual))]
    if len(left) < 2 or (choice.positives and len({name in choice.positives for name in left}) < 2):
        raise Refusal(
            f"Once the rows with a missing value are left out, the column {quoted(choice.label)} has "
            f"{f'only {listed(left)}' if left else 'nothing'} left. It needs the positive class and another."
        )
