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

from .fit import Fit
from .predictions import Predictions
from .roles import TELLING_ROWS, is_probability
from .truth import is_firmly_named, is_plainly_truth


def notes(predictions: Predictions) -> list[str]:
    """What was left out or assumed while reading."""
    choice, found = predictions.choice, list(predictions.table.notes)
    keys = [class_key(name) for name in choice.classes]
    # Predictions that were made from arrays have no columns.
    if truth := predictions.table.columns.get(choice.label):
        found += _about_labels(predictions, truth, keys)
        found += _about_answers(predictions, keys)
    if sorted(keys) == ["1", "2"]:
        found.append(f"Labels 1 and 2 do not say which is positive. Here it is {choice.positive}.")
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
    if rival := choice.unused.get("label"):
        found.append(
            f"The column {quoted(rival)} follows the scores exactly, like a prediction, and was not used. "
            "If it holds the true classes, choose it as the label."
        )
    if better := choice.unused.get("score"):
        found.append(
            f"The column {quoted(better)} fits the truth better than {listed(choice.scores)}, and was not "
            "used. If it holds a model's answers, choose it instead."
        )
    if models := choice.unused.get("model"):
        found.append(
            f"The column {quoted(models)} seems to name several models or runs, and these figures pool them. "
            "Choose it as the group to see each by itself."
        )
    if "label" in choice.guessed:
        found.append(
            f"No name says that {quoted(choice.label)} is the truth. If it is a feature, these figures mean "
            "nothing: the file needs a column of what each case really was."
        )
    if "predicted" in choice.guessed:
        found.append(
            f"No name says that {quoted(choice.predicted or '')} is the prediction. If it is the truth, "
            "choose it as the label: misses and false alarms then change places."
        )
    if "weight" in choice.guessed:
        found.append(
            f"No name says that {quoted(choice.weight or '')} counts cases, but each row is a different "
            "combination of the other columns. If it is a feature, choose no weight."
        )
    if weight := choice.unused.get("weight"):
        found.append(
            f"The column {quoted(weight)} was not used: each row counts once. "
            "If it holds weights or counts of cases, choose it as the weight."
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


def _about_answers(predictions: Predictions, keys: list[str]) -> Iterator[str]:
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
    elif (
        len(choice.class_scores) > 2 and choice.scores and not is_probability(table.column(choice.scores[0]))
    ):
        yield (
            f"The scores in {quoted(choice.scores[0])} are taken as written. If the classes' columns hold "
            'logits, put "logit" in their names, so that each counts against the others.'
        )
    flagged = _unused_predictions(predictions)
    if flagged is not None:
        threshold = default_threshold(predictions)[0]
        if differing := np.count_nonzero(flagged == (predictions.scores[predictions.model()] < threshold)):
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


def doubts(predictions: Predictions) -> list[str]:
    """Reasons to think that the wrong columns or rows are being judged, whatever the threshold."""
    choice, found = predictions.choice, []
    truth = predictions.table.columns.get(choice.label)
    if truth and _repeats_prediction(predictions, truth):
        found.append(
            f"The column {quoted(choice.label)} may merely repeat the prediction: they agree in every case. "
            "Unless the model is perfect, it holds the model's own answers and not the true classes."
        )
    if truth and 3 * np.count_nonzero(equals(truth.cells, "")) >= len(truth.rows):
        found.append(
            f"A third or more of {quoted(choice.label)} is blank. If a blank repeats the class above it, "
            "as in a pivot table, fill it in."
        )
    if truth and not is_firmly_named(truth) and _fits_by_chance(predictions):
        found.append(
            f"The model's answers fit {quoted(choice.label)} no better than chance would. "
            "Is that the column of true classes?"
        )
    if truth and choice.scores and not choice.confidence_in and len(predictions.rows) >= TELLING_ROWS:
        found += _sorted_away(predictions)
    return found


def _sorted_away(predictions: Predictions) -> Iterator[str]:
    """Scores that fit poorly, and keep to one side of a half, may be each row's higher or lower one."""
    name = predictions.model()
    low, high = predictions.sweeps[name].thresholds[[0, -1]]
    if low < 0 or high > 1 or predictions.sweeps[name].roc_auc >= 0.7:
        return
    if low >= 0.5:
        yield (
            f"No score in {quoted(name)} is below 0.5. If it is the confidence in "
            "whichever class was predicted, the file needs both the predicted and the true classes."
        )
    elif high <= 0.5 and name.endswith("[1]"):
        yield (
            f"No score in {quoted(name)} is above 0.5. If each row's scores are sorted, "
            "the file needs a column that lists their classes."
        )


def _fits_by_chance(predictions: Predictions) -> bool:
    if predictions.choice.positive is None or predictions.n < TELLING_ROWS:
        return False
    if predictions.scores:
        auc = predictions.sweeps[predictions.model()].roc_auc
    else:
        auc = (1 + predictions.counts().youden) / 2
    return not Fit.among(predictions.truth, auc).good


def _repeats_prediction(predictions: Predictions, truth: Column) -> bool:
    if predictions.n < TELLING_ROWS and is_plainly_truth(truth):
        return False
    if predictions.predicted is not None:
        return bool((predictions.predicted == predictions.actual).all())
    flagged = _unused_predictions(predictions)
    # Scores that separate the classes perfectly have a warning of their own.
    if flagged is None or predictions.sweeps[predictions.model()].roc_auc == 1:
        return False
    return bool((flagged == predictions.truth).all())
