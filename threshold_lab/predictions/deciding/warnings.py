"""Plain sentences on what could make a file's figures mislead."""

from collections.abc import Iterator, Sequence

import numpy as np

from threshold_lab import formatting
from threshold_lab.predictions.columns.notes import checks
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.parsing.arrow import Array
from threshold_lab.predictions.parsing.classes import class_key
from threshold_lab.predictions.wording import counted, listed, quoted

from .figures import Undefined
from .scales import default_threshold

_FEW_CASES = 10
_GUESSING = "No better than always guessing the majority class"


def warnings(predictions: Predictions, threshold: float | None = None, model: str | None = None) -> list[str]:
    """Reasons to doubt one model's figures at this threshold."""
    return standing_warnings(predictions, model) + threshold_warnings(predictions, threshold, model)


def standing_warnings(predictions: Predictions, model: str | None = None) -> list[str]:
    """The warnings that hold at every threshold."""
    found = list(checks(predictions))
    if predictions.scores:
        found += _about_scores(predictions, predictions.model(model))
    if predictions.choice.positive is None:
        return [*found, *_about_classes(predictions)]
    truth = predictions.truth
    found += [
        f"Very few {side}s: only {counted(size, 'case')}, so the figures are very uncertain."
        for side, size in (("positive", int(truth.sum())), ("negative", int((~truth).sum())))
        if size < _FEW_CASES
    ]
    if small := [
        name
        for name, cases in predictions.groups.items()
        if not _FEW_CASES <= truth[cases].sum() <= len(cases) - _FEW_CASES
    ]:
        found.append(
            f"Very few positives or negatives in {listed(small)}: read the groups by their intervals."
        )
    if not predictions.scores and predictions.counts().youden <= 0:
        found.append(f"{_GUESSING}: positives are flagged no more often than negatives.")
    return found


def threshold_warnings(
    predictions: Predictions, threshold: float | None = None, model: str | None = None
) -> list[str]:
    """The warnings about this threshold. Low accuracy is none: the cheapest threshold often has it."""
    if not predictions.scores:
        return []
    threshold = default_threshold(predictions, model)[0] if threshold is None else threshold
    low, high = predictions.score_range(predictions.model(model))
    if low <= threshold <= high:
        return []
    flags_all = (threshold < low) != predictions.choice.lower_is_positive
    return [
        f"This threshold flags {'every' if flags_all else 'no'} case: "
        f"the scores run from {low:.6g} to {high:.6g}."
    ]


def average_notes(predictions: Predictions, undefined: Undefined = "zero") -> list[str]:
    """What to say beside the averages over classes, where a class's own figure is 0/0."""
    treatment = "counts as 0 in" if undefined == "zero" else "is left out of"
    return [
        f"{title} is undefined for {listed(classes)} ({reason}), and {treatment} the averages."
        for title, reason, classes in (
            ("Precision", "never predicted", predictions.matrix.undefined("precision")),
            ("Recall", "never the true class", predictions.matrix.undefined("recall")),
        )
        if classes
    ]


def _about_classes(predictions: Predictions) -> Iterator[str]:
    matrix, classes = predictions.matrix, predictions.choice.classes
    if never := matrix.undefined("precision"):
        yield f"Never predicted: {listed(never)}."
    if unseen := matrix.undefined("recall"):
        yield f"Predicted but never the true class: {listed(unseen)}. Is that a misspelling?"
    sizes = np.bincount(predictions.actual)
    if rare := [classes[at] for at in np.flatnonzero((sizes > 0) & (sizes < _FEW_CASES))]:
        yield f"Very few cases of {listed(rare)}, yet macro averages weigh every class the same."
    if np.count_nonzero(sizes) > 1 and not matrix.mcc > 0:
        yield f"{_GUESSING}: the predictions agree with the truth no more often than chance would."


def _are_class_codes(scores: Array, classes: Sequence[str]) -> bool:
    """Whether the distinct scores are the classes themselves, or number them from 0."""
    if len(scores) > len(classes):
        return False
    codes = {f"{score:g}" for score in scores}
    return codes <= set(map(class_key, classes)) or codes <= set(map(str, range(len(classes))))


def _about_scores(predictions: Predictions, model: str) -> Iterator[str]:
    swept = predictions.sweeps[model]
    if swept.roc_auc < 0.5:
        way, advice = "higher", "If a lower one does, say that lower is positive."
        if predictions.choice.lower_is_positive:
            way, advice = "lower", "If a higher one does, turn off lower is positive."
        yield (
            f"ROC AUC is {formatting.decimal(swept.roc_auc)}, below the 0.5 of guessing. Is "
            f"{quoted(predictions.choice.positive or '')} the right positive class, and does a {way} score "
            f"point to it? {advice}"
        )
    written = predictions.choice.oriented(swept.thresholds)
    beyond = written[(written < 0) | (written > 1)]
    if len(beyond) == 1 and not beyond[0] % 1 and len(swept.thresholds) > _FEW_CASES:
        yield (
            f"All scores in {quoted(model)} lie between 0 and 1, except for {beyond[0]:g}. "
            "If that stands for a missing score, leave those cells blank."
        )
    if len(swept.thresholds) == 1:
        yield f"Every score in {quoted(model)} is the same, so no threshold can tell the cases apart."
    elif len(swept.thresholds) == 2 or _are_class_codes(swept.thresholds, predictions.choice.classes):
        yield (
            f"{quoted(model)} has only {len(swept.thresholds)} values, so it looks like predicted classes. "
            "The curves need the model's probabilities or scores."
        )
    # Among a handful of scores, a clean cut is no surprise.
    elif len(swept.thresholds) >= _FEW_CASES and swept.roc_auc in (0, 1):
        yield (
            f"One threshold on {quoted(model)} separates the classes without a mistake, so "
            f"{quoted(predictions.choice.label)} may merely repeat the prediction. Is it the truth?"
        )
