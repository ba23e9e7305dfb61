"""What the chosen scores mean: a confidence, one of a model's logits, or lower for the positive class."""

from collections.abc import Sequence

import numpy as np

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.arrow import spread
from threshold_lab.predictions.parsing.names import mentions
from threshold_lab.predictions.parsing.table import Column
from threshold_lab.predictions.wording import listed, quoted

from . import roles
from .class_scores import ClassScores, counting_up
from .outputs import looks_like_confidence
from .question import Question

# PyCaret's names for the predicted class and the confidence in it.
_TOOL_PAIRS = {("Label", "Score"), ("prediction_label", "prediction_score")}
# With fewer rows in a class, its interval for ROC AUC says little.
_FEWEST_ROWS = 5


def predicted_beside(columns: Sequence[Column], keys: Sequence[str], *, named_only: bool) -> list[Column]:
    """The columns of the truth's classes that are named as predictions, or failing those the rest."""
    kinds = f"{names.PREDICTED}|{names.VERDICT}"
    named = [each for each in columns if mentions(each.words, kinds) and roles.answers_to(each, keys)]
    if named or named_only:
        return sorted(named, key=lambda each: not mentions(each.words, names.PREDICTED))
    return [each for each in columns if len(each.classes) == 2 and roles.answers_to(each, keys)]


def suggest_confidence(
    score: Column, given: Column | None, others: Sequence[Column], keys: Sequence[str]
) -> tuple[Column | None, Question | None]:
    """The predicted classes in which the score seems to be the confidence, if any."""
    is_named = mentions(score.words, names.CONFIDENCE)
    is_high = roles.is_probability(score) and score.sample_numbers.min() >= 0.5
    beside = [given] if given else predicted_beside(others, keys, named_only=not (is_named or is_high))
    guesses = next((each for each in beside if looks_like_confidence(score, each)), None)
    if guesses is None:
        return None, None
    # A Hugging Face pipeline writes LABEL_1 beside its `score`.
    if (guesses.name, score.name) in _TOOL_PAIRS or (
        guesses.is_label_code and score.words[-1:] == ("score",)
    ):
        return guesses, None
    text = (
        f"Is {quoted(score.name)} the confidence in the class that {quoted(guesses.name)} predicts, "
        "and not the probability of the positive class?"
    )
    return guesses, Question("confidence", text)


def confident_class(scores: Sequence[Column], beside: Sequence[Column], keys: Sequence[str]) -> Column:
    """The predicted classes for scores that are known to be a confidence."""
    if not scores or not beside or len(keys) != 2:
        raise Refusal("A confidence needs two classes, a column of scores and one of predicted classes.")
    if len(scores) > 1:
        raise Refusal(
            "A confidence in the predicted class is read for one model at a time. Choose one of "
            f"{listed(roles.names_of(scores))}, or say that they are not confidences."
        )
    return beside[0]


def other_logits(score: Column, models: Sequence[ClassScores], columns: Sequence[Column]) -> list[Column]:
    """If the score is a logit, the model's others, without which it does not rank cases as the model does."""
    families = [list(each.columns.values()) for each in models]
    families += [run for stem, run in counting_up(columns).items() if mentions(stem, names.LOGIT)]
    for family in families:
        if score in family and not roles.add_up(family) and not all(map(roles.is_probability, family)):
            return [each for each in family if each is not score]
    return []


def suggest_logits(score: Column, rest: Sequence[Column]) -> tuple[bool, Question | None]:
    if mentions(score.words, names.LOGIT):
        return True, None
    text = (
        f"Are {listed(roles.names_of([score, *rest]), 4)} one model's logits, so that each counts against "
        "the others? If not, the score is taken as written."
    )
    # More than two could as well be margins, each of one class against the rest.
    has_negatives = any((each.sample_numbers < 0).any() for each in (score, *rest))
    return len(rest) == 1 and has_negatives, Question("logits", text)


def runs_backwards(
    score: Column, truth: Column, positives: Sequence[str], negatives: Sequence[str], weights: Column | None
) -> bool:
    """Whether the whole 95% interval of ROC AUC is below a half, in a sample of each class."""
    try:
        values, amounts = score.numbers, weights.numbers if weights else np.ones(len(truth.rows))
    except Refusal:
        # Loading names the cell at fault.
        return False
    usable = np.isfinite(values) & (amounts > 0) & (amounts < 1e100)
    sides = [
        np.flatnonzero(usable & (truth.as_classes().recoded(keys) >= 0)) for keys in (negatives, positives)
    ]
    sides = [rows[spread(len(rows), 2000)] for rows in sides]
    if min(map(len, sides)) < _FEWEST_ROWS:
        return False
    rows = np.concatenate(sides)
    is_positive = np.arange(len(rows)) >= len(sides[0])
    return metrics.sweep(is_positive, values[rows], sample_weight=amounts[rows]).roc_auc_interval()[1] < 0.5


def direction_question(scores: Sequence[str], positive: str) -> Question:
    return Question(
        "lower_is_positive",
        f"Cases of {quoted(positive)} tend to have lower values of {listed(scores)}. Does a lower score mean "
        "positive, as with a credit score? If not, check the positive class.",
    )
