"""Plain sentences on how a file was read, and on what it holds that the figures ignore."""

from collections.abc import Iterator

import numpy as np

from threshold_lab import formatting
from threshold_lab.predictions.deciding.scales import default_threshold
from threshold_lab.predictions.parsing.arrow import Array, equals
from threshold_lab.predictions.parsing.classes import class_key, translation
from threshold_lab.predictions.parsing.numbers import is_number
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import counted, listed, quoted

from .predictions import Predictions

# With fewer rows than this, a perfect or lopsided result is no surprise.
_TELLING_ROWS = 12


def notes(predictions: Predictions) -> list[str]:
    """What was left out or assumed while reading."""
    choice, found = predictions.choice, list(predictions.table.notes)
    keys = [class_key(name) for name in choice.classes]
    # Predictions that were made from arrays have no columns.
    if truth := predictions.table.columns.get(choice.label):
        found += _about_labels(predictions, truth, keys)
        found += _about_outputs(predictions, keys)
    if choice.several_positive:
        found.append(f"The classes {listed(choice.positives)} together stand against the rest.")
    elif choice.positive is not None and len(keys) > 2:
        found.append(
            f"The class {quoted(choice.positive)} stands against the other {len(keys) - 1} together."
        )
    if not choice.scores and choice.predicted is None:
        found.append("Each case was predicted as the class with its highest score.")
    if not choice.scores and choice.positive is not None:
        found.append("There is no curve: predicted classes fix one threshold, and a curve needs scores.")
    if split := choice.unused.get("split"):
        parts = list(predictions.table.column(split).as_classes().names.values())
        found.append(
            f"The column {quoted(split)} splits the cases into {listed(parts, 4)}, and these figures "
            "pool them. Choose it as the split to see each by itself: training cases flatter a model."
        )
    if score := choice.unused.get("score"):
        found.append(f"The column {quoted(score)} was not used. If it holds a model's scores, choose it too.")
    if models := choice.unused.get("model"):
        found.append(
            f"The column {quoted(models)} seems to name several models or runs, and these figures pool them. "
            "Choose it as the group to see each by itself."
        )
    if weight := choice.unused.get("weight"):
        found.append(
            f"The column {quoted(weight)} was not used: each row counts once. "
            "If it holds sampling weights or counts of cases, choose it as the weight or the count."
        )
    return found


def _about_labels(predictions: Predictions, truth: Column, keys: list[str]) -> Iterator[str]:
    labels, left_out = truth.as_classes(), [class_key(name) for name in predictions.choice.left_out]
    missing = predictions.dropped_rows
    if left_out:
        rows = truth.rows[labels.recoded(left_out) >= 0]
        missing = np.setdiff1d(missing, rows)
        yield f"Left out as asked: {counted(len(rows), 'row')} of {listed(predictions.choice.left_out)}."
    if len(missing):
        first = ", ".join(map(str, missing[:5])) + (", ..." if len(missing) > 5 else "")
        yield f"Left out for a missing value: {counted(len(missing), 'row')} ({first})."
    if absent := [name for key, name in labels.names.items() if key and key not in (*keys, *left_out)]:
        yield f"The label {listed(absent)} was read as a missing value. If it is a class, choose to keep it."
    if "na" in keys:
        yield "NA was read as a class. If it stands for a missing label, leave that class out."
    spellings: dict[str, list[str]] = {}
    for text in labels.spellings:
        if not is_number(text) and class_key(text) in keys:
            spellings.setdefault(class_key(text), []).append(text)
    if merged := [texts for texts in spellings.values() if len(texts) > 1]:
        more = ", and likewise for other classes" if len(merged) > 1 else ""
        yield f"The labels {listed(merged[0], 4)} were read as one class{more}. If they differ, rename one."


def _about_outputs(predictions: Predictions, keys: list[str]) -> Iterator[str]:
    choice, table = predictions.choice, predictions.table
    if name := choice.predicted or choice.confidence_in:
        guesses = table.column(name)
        for key, meant in list(translation(guesses.classes, keys).items())[1:]:
            written, true = guesses.as_classes().names[key], choice.classes[keys.index(meant)]
            yield f"In {quoted(name)}, {quoted(written)} was taken to mean {quoted(true)}."
    if choice.confidence_in:
        yield (
            f"The column {quoted(choice.scores[0])} was read as the confidence in the predicted class. "
            "Where the negative class was predicted, the score is 1 minus that confidence."
        )
    if any(len(rest) > 1 for rest in choice.minus.values()):
        yield "The score is the log of the positive class's odds, after a softmax over all the logits."
    elif choice.minus:
        yield "Of a model's two logits, the score is the positive class's minus the other's."
    flagged = _unused_predictions(predictions)
    if flagged is not None:
        threshold = default_threshold(predictions)[0]
        if differing := np.count_nonzero(
            flagged == (predictions.scores[predictions.model()] < choice.oriented(threshold))
        ):
            name = choice.confidence_in or choice.unused["predicted"]
            yield (
                f"The predicted classes in {quoted(name)} do not set the threshold. They disagree "
                f"with the scores at {formatting.threshold(threshold)} in {counted(int(differing), 'case')}."
            )


def _unused_predictions(predictions: Predictions) -> Array | None:
    """For the predicted classes beside the scores: 1 where they are positive, 0 where not, NaN if blank."""
    choice, table = predictions.choice, predictions.table
    column = table.columns.get(choice.confidence_in or choice.unused.get("predicted", ""))
    if column is None or not column.classes:
        return None
    codes = column.recoded([class_key(name) for name in choice.classes])
    meanings = np.array([*(name in choice.positives for name in choice.classes), np.nan])
    flagged: Array = meanings[codes[np.searchsorted(table.rows, predictions.rows)]]
    return flagged


def checks(predictions: Predictions) -> Iterator[str]:
    """Signs in the result that the wrong columns or rows are being judged, whatever the threshold."""
    choice = predictions.choice
    truth = predictions.table.columns.get(choice.label)
    if truth and 3 * np.count_nonzero(equals(truth.cells, "")) >= len(truth.rows):
        yield (
            f"A third or more of {quoted(choice.label)} is blank. If a blank repeats the class above it, "
            "as in a pivot table, fill it in."
        )
    if not truth or predictions.n < _TELLING_ROWS:
        return
    if _repeats_prediction(predictions):
        yield (
            f"The column {quoted(choice.label)} may merely repeat the prediction: they agree in every case. "
            "Unless the model is perfect, it holds the model's own predictions and not the true classes."
        )
    if (
        choice.scores
        and not choice.confidence_in
        and predictions.sweeps[name := predictions.model()].roc_auc < 0.7
    ):
        low, high = predictions.score_range(name)
        if 0.5 <= low <= high <= 1:
            yield (
                f"No score in {quoted(name)} is below 0.5. If it is the confidence in "
                "whichever class was predicted, the file needs both the predicted and the true classes."
            )
        elif 0 <= low <= high <= 0.5 and name.endswith("[1]"):
            yield (
                f"No score in {quoted(name)} is above 0.5. If each row's scores are sorted, "
                "the file needs a column that lists their classes."
            )


def _repeats_prediction(predictions: Predictions) -> bool:
    if predictions.predicted is not None:
        return bool((predictions.predicted == predictions.actual).all())
    flagged = _unused_predictions(predictions)
    # Scores that separate the classes perfectly have a warning of their own.
    if flagged is None or predictions.sweeps[predictions.model()].roc_auc == 1:
        return False
    return bool((flagged == predictions.truth).all())
