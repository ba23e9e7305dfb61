"""What scale a model's scores are on: where to start the threshold, and whether they are probabilities."""

import re

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.parsing.arrow import Array
from threshold_lab.predictions.wording import quoted

# Each matches whole words of a column's name.
_PROBABILITY = re.compile(
    r"p|phat|yhat|prob(a|s|as|abilit\w+)?|pred(s|ict\w*)?|chance|risk|forecast|conf(idence)?"
)
_MODEL_OUTPUT = re.compile(r"scores?|model|output")
_MEASUREMENT = re.compile(
    r"levels?|antibod\w+|ig[agm]|titres?|titers?|conc(entration)?|marker|signal|intensity|od|ratio|index"
    r"|similarity|distance|logits?|margin|rank|rating|percentile"
)


def default_threshold(predictions: Predictions, model: str | None = None) -> tuple[float, str]:
    """Where to start, and a phrase that says why. It never looks at the true classes."""
    name, whole = predictions.model(model), predictions.whole or predictions
    scores = whole.scores[name]
    low, high = sorted(whole.choice.oriented(end) for end in (scores.min(), scores.max()))
    if low >= 0 and high <= 1:
        return 0.5, "halfway, as the scores lie between 0 and 1"
    if low < 0 < high:
        return 0.0, "zero, as the scores have both signs, like logits"
    hinted = whole.chances or any(hint in name.casefold() for hint in ("%", "percent", "pct", "prob"))
    if low >= 0 and high <= 100 and hinted:
        return 50.0, "halfway, as the scores are percentages"
    middle = np.partition(scores, len(scores) // 2)[len(scores) // 2]
    return whole.choice.oriented(whole.sweeps[name].shortest(middle)), "the middle score"


def probabilities(predictions: Predictions, model: str) -> Array | None:
    """The scores from 0 to 1 if they are probabilities; None for logits, ratings, measurements or classes."""
    whole = predictions.whole or predictions
    if whole.choice.lower_is_positive:
        if whole.chances:
            raise Refusal("Where lower is positive, the scores are not probabilities of the positive class.")
        return None
    distinct = whole.sweeps[model].thresholds
    low, high = distinct[[0, -1]]
    if whole.chances and not 0 <= low <= high <= 100:
        raise Refusal(
            f"The scores in {quoted(model)} cannot be probabilities: they run from {low:g} to {high:g}."
        )
    if whole.chances is None:
        only_classes = len(distinct) <= 2 and np.isin(distinct, (0, 1)).all()
        if (
            low < 0
            or high > 100
            or only_classes
            or not _seem_probabilities(whole, model, percentages=high > 1)
        ):
            return None
    elif not whole.chances:
        return None
    return predictions.scores[model] / 100 if high > 1 else predictions.scores[model]


def _seem_probabilities(predictions: Predictions, model: str, *, percentages: bool) -> bool:
    """Lying between 0 and 1 is not enough: an antibody level can too."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", model).casefold())

    def says(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.fullmatch, words))

    if percentages:
        marked = any(hint in model.casefold() for hint in ("%", "percent", "pct", "prob"))
        return marked and (says(_PROBABILITY) or says(_MODEL_OUTPUT)) and not says(_MEASUREMENT)
    if says(_PROBABILITY) or model in predictions.choice.classes:
        return True
    if says(_MEASUREMENT):
        return False
    if says(_MODEL_OUTPUT) or len(predictions.scores) > 1:
        return True
    # The name says nothing, so they must at least forecast better than the base rate does.
    brier = metrics.brier_score(
        predictions.truth, predictions.scores[model], sample_weight=predictions.weights
    )
    return bool(brier < predictions.sweeps[model].at(0).base_rate_brier)
