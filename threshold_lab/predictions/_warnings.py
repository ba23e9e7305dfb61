"""Plain sentences on how the file was read, and on what could make its figures mislead."""

from collections.abc import Iterator

import numpy as np

from threshold_lab import formatting

from ._choice import categories_of
from ._classes import class_key
from ._figures import default_threshold
from ._predictions import Predictions
from ._wording import counted, listed, quoted

_FEW_CASES = 10


def notes(predictions: Predictions) -> list[str]:
    """What was left out or assumed while reading."""
    choice, found = predictions.choice, list(predictions.table.notes)
    keys = [class_key(name) for name in choice.classes]
    if predictions.dropped:
        first = ", ".join(map(str, predictions.dropped_rows[:5])) + (
            ", ..." if predictions.dropped > 5 else ""
        )
        found.append(f"Left out for a missing value: {counted(predictions.dropped, 'row')} ({first}).")
    labels = categories_of(predictions.table.column(choice.label)).names
    if absent := [name for key, name in labels.items() if key and key not in keys]:
        found.append(f"The label {listed(absent)} was read as a missing value. If it is a class, rename it.")
    if "na" in keys:
        found.append("NA was read as a class. If it stands for a missing label, leave those cells blank.")
    if sorted(keys) == ["1", "2"]:
        found.append(f"Labels 1 and 2 do not say which is positive. Here it is {choice.positive}.")
    if choice.positive is not None and len(keys) > 2:
        found.append(
            f"The class {quoted(choice.positive)} stands against the other {len(keys) - 1} together."
        )
    if not choice.scores and choice.predicted is None:
        found.append("Each case was predicted as the class with its highest score.")
    if not choice.scores and choice.positive is not None:
        found.append("There is no curve: predicted classes fix one threshold, and a curve needs scores.")
    return found


def warnings(predictions: Predictions, threshold: float | None = None, model: str | None = None) -> list[str]:
    """Reasons to doubt one model's figures at this threshold."""
    found: list[str] = []
    if predictions.scores:
        model = predictions.model(model)
        threshold = default_threshold(predictions, model)[0] if threshold is None else threshold
        found += _about_scores(predictions, model, threshold)
    if predictions.choice.positive is None:
        each = predictions.matrix.per_class
        correct, sizes = each.tp.sum(), each.positives
        if never := [predictions.choice.classes[at] for at in np.flatnonzero(each.flagged == 0)]:
            found.append(
                f"Never predicted: {listed(never)}. Precision is undefined there, so its averages skip it."
            )
        if unseen := [predictions.choice.classes[at] for at in np.flatnonzero(sizes == 0)]:
            found.append(f"Predicted but never the true class: {listed(unseen)}. Is that a misspelling?")
        if rare := [
            predictions.choice.classes[at] for at in np.flatnonzero((sizes > 0) & (sizes < _FEW_CASES))
        ]:
            found.append(f"Very few cases of {listed(rare)}, yet macro averages weigh every class the same.")
    else:
        counts = predictions.counts(threshold, model)
        correct, sizes = counts.tp + counts.tn, np.array([counts.positives, counts.negatives])
        found += [
            f"Very few {side}s: only {counted(size, 'case')}, so the figures are very uncertain."
            for side, size in zip(("positive", "negative"), sizes, strict=True)
            if size < _FEW_CASES
        ]
    if correct <= sizes.max():
        found.append(
            f"No better than always guessing the majority class: the model gets {correct:,} of "
            f"{predictions.n:,} cases right, and that guess gets {sizes.max():,}."
        )
    return found


def _about_scores(predictions: Predictions, model: str, threshold: float) -> Iterator[str]:
    swept = predictions.sweeps[model]
    low, high = swept.thresholds[[0, -1]]
    if swept.roc_auc < 0.5:
        yield (
            f"ROC AUC is {formatting.decimal(swept.roc_auc)}, below the 0.5 of guessing. Is "
            f"{quoted(predictions.choice.positive or '')} the right positive class, and does a higher score "
            "point to it?"
        )
    if len(swept.thresholds) == 1:
        yield f"Every score in {quoted(model)} is the same, so no threshold can tell the cases apart."
    elif len(swept.thresholds) == 2:
        yield (
            f"The column {quoted(model)} has only two values, so it looks like predicted classes. "
            "The curves need the model's probabilities or scores."
        )
    if not low <= threshold <= high:
        yield (
            f"This threshold flags {'every' if threshold < low else 'no'} case: "
            f"the scores run from {formatting.threshold(low)} to {formatting.threshold(high)}."
        )
