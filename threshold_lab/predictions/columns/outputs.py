"""Which columns to suggest for the model's output: scores, predicted classes, or a score for each class.

Only names and kinds of value count, never how well a column agrees with the truth.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

import numpy as np

from threshold_lab.predictions.limits import MAX_MODELS
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.arrow import Array, spread
from threshold_lab.predictions.parsing.names import is_called, mentions, says_only
from threshold_lab.predictions.parsing.table import Column

from . import roles
from .class_scores import ClassScores
from .question import MAY_BE_MISSING, Question, Role


class Rank(IntEnum):
    """How likely a column is to be the model's output, the least likely first."""

    NUMBERS = auto()
    SAME_CLASSES = auto()
    WEAKLY_NAMED = auto()  # credit_score, p_value
    FRACTIONS = auto()
    PREDICTED_CLASSES = auto()
    NAMED = auto()  # svm_margin, score
    NAMED_FRACTIONS = auto()  # prob_late, xgb
    PLAIN = auto()  # probability, p_cat and p_dog


@dataclass(frozen=True, eq=False)
class Output:
    """One of ``score``, ``predicted`` and ``by_class`` is set."""

    rank: Rank
    score: Column | None = None
    predicted: Column | None = None
    by_class: ClassScores | None = None

    @property
    def columns(self) -> list[Column]:
        return list(
            self.by_class.columns.values() if self.by_class else filter(None, [self.score, self.predicted])
        )


def suggest_outputs(
    columns: Sequence[Column],
    keys: Sequence[str],
    positives: Sequence[str],
    models: Sequence[ClassScores],
    *,
    vouched_for: bool,
) -> tuple[list[Output], Question | None]:
    """One output, or several models' scores. There is none where no column could be one.

    In a file that is ``vouched_for``, the only candidate is taken even under a name that says nothing.
    """
    wants_scores = len(keys) == 2 or bool(positives and models)
    standard = [
        each
        for each in columns
        if is_called(each.words, f"{names.STANDARD_SCORE}|{names.STANDARD_PREDICTED}") and each.filled
    ]
    scores = [each for each in standard if not holds_predictions(each, keys)]
    predicted = [each for each in standard if each not in scores]
    if len(keys) == 2 and len(scores) == 1:
        return [Output(Rank.PLAIN, score=scores[0])], None
    if not wants_scores and len(predicted) == 1:
        return [Output(Rank.PLAIN, predicted=predicted[0])], None

    options = output_options(columns, keys, models)
    if not options:
        return [], None
    # Many classes are best judged by their predicted classes, and two by their scores.
    best = max(
        options, key=lambda it: (not wants_scores and _names_classes(it), it.rank, it.predicted in predicted)
    )
    if _is_settled(best, options, predicted) and (vouched_for or _is_named(best)):
        return [best], None
    if Rank.PREDICTED_CLASSES < best.rank < Rank.PLAIN and predicted and not could_give(best, predicted[0]):
        best = next((each for each in options if each.predicted is predicted[0]), best)
    alike = [each for each in options if each.rank == best.rank]
    is_comparison = wants_scores and best.rank >= Rank.FRACTIONS and not any(each.predicted for each in alike)
    if len(alike) > MAX_MODELS or roles.add_up([column for each in alike for column in each.columns]):
        is_comparison = False
    question = output_question(options, columns)
    if best.by_class and not best.by_class.certain:
        order = "Numbered columns are taken for the classes in sorted order, as scikit-learn writes them."
        question = replace(question, text=f"{question.text} {order}")
    role: Role = "predicted" if best.predicted else "score"
    question = replace(question, role=role, tie=len(alike) > 1 and not is_comparison)
    return alike if is_comparison else [best], question


def output_question(options: Sequence[Output], columns: Sequence[Column]) -> Question:
    candidates = {column for each in options for column in each.columns}
    held = "predicted classes" if all(each.predicted for each in options) else "scores or predicted classes"
    text = f"Which column holds the model's {held}? {MAY_BE_MISSING}"
    return Question("score", text, roles.names_of(each for each in columns if each in candidates))


def _is_named(output: Output) -> bool:
    """Under a name like `age`, the only numbers may be a feature in a file without scores."""
    is_named = mentions(output.columns[0].words, names.ANSWER) or output.rank >= Rank.PREDICTED_CLASSES
    return is_named or output.by_class is not None or _names_classes(output)


def _names_classes(output: Output) -> bool:
    """Whether it holds predicted classes under a name that says so, or in words."""
    column = output.predicted
    return column is not None and (output.rank == Rank.PREDICTED_CLASSES or not len(column.sample_numbers))


def holds_predictions(column: Column, keys: Sequence[str]) -> bool:
    """Whether it holds classes, and not scores."""
    if not column.classes or says_only(column.words, names.PLAIN_SCORE):
        return False
    is_named = mentions(column.words, names.PREDICTED)
    if not len(column.sample_numbers):
        return is_named or roles.answers_to(column, keys)
    if len(keys) > 2 and roles.is_whole(column) and column.sample_numbers.max() <= len(keys):
        return True
    is_exact = len(column.classes) == 2 or set(column.classes) <= set(keys)
    return (is_named and len(column.classes) <= 2) or (
        (is_named or is_exact) and roles.answers_to(column, keys)
    )


def output_options(
    columns: Sequence[Column], keys: Sequence[str], models: Sequence[ClassScores]
) -> list[Output]:
    # Where a file has both, as Spark's does, probabilities are preferred to logits.
    preferred = [each for each in models if each.are_probabilities and each.is_named] or models
    found = [Output(_rank_by_class(each), by_class=each) for each in preferred]
    used = {column for each in models for column in each.columns.values()}
    free = [each for each in columns if each not in used and not roles.is_bookkeeping(each)]
    for column in free:
        if column.is_remark:
            continue
        if holds_predictions(column, keys):
            is_named = mentions(
                column.words, f"{names.PREDICTED}|{names.VERDICT}|{names.MODEL}|{names.MODEL_NAME}"
            )
            found.append(Output(Rank.PREDICTED_CLASSES if is_named else Rank.SAME_CLASSES, predicted=column))
        elif len(column.sample_numbers) or mentions(column.words, names.ANSWER):
            found.append(Output(_rank_as_score(column), score=column))
    if not found and len(free) == 1 and not free[0].classes:
        # Reading it gives a refusal that names the first cell that is no number.
        return [Output(Rank.NUMBERS, score=free[0])]
    return found


def _rank_by_class(model: ClassScores) -> Rank:
    if not model.is_named:
        return Rank.FRACTIONS
    if model.are_probabilities:
        return Rank.PLAIN if model.is_plainly_named else Rank.NAMED_FRACTIONS
    # Columns called only 0 and 1 are as often features.
    return Rank.NAMED if model.stem or not model.columns.keys() & {"0", "1"} else Rank.FRACTIONS


def _rank_as_score(column: Column) -> Rank:
    words, fractions = column.words, roles.is_probability(column)
    if is_called(words, f"{names.PLAIN_SCORE}|{names.STANDARD_SCORE}|{names.STANDARD_PREDICTED}"):
        return Rank.PLAIN if fractions else Rank.NAMED
    if roles.is_weight(column):
        return Rank.NUMBERS
    is_feature = mentions(words, names.MEASURED) or words == ("p", "value") or not len(column.sample_numbers)
    if column.nest and not mentions(
        words[:-1], f"{names.ANSWER}|{names.MODEL}|{names.MODEL_NAME}|out|results?"
    ):
        is_feature = True
    if not is_feature and mentions(words, f"{names.MODEL_OUTPUT}|{names.MODEL}|{names.MODEL_NAME}"):
        return Rank.NAMED_FRACTIONS if fractions else Rank.NAMED
    if fractions:
        return Rank.WEAKLY_NAMED if is_feature else Rank.FRACTIONS
    return Rank.WEAKLY_NAMED if mentions(words, names.ANSWER) else Rank.NUMBERS


def _is_settled(best: Output, options: Sequence[Output], standard_predicted: Sequence[Column]) -> bool:
    others = [each for each in options if each is not best]
    if best.by_class and not best.by_class.certain:
        return False
    if not others:
        return True
    rivals = [each for each in others if not each.predicted]
    if best.predicted:
        unnamed = (each.score and not mentions(each.score.words, names.ANSWER) for each in rivals)
        return standard_predicted == [best.predicted] and all(unnamed)
    # Any other numbers could be the scores, unless these are plainly a probability for each class.
    is_vouched_for = best.by_class is not None and best.rank == Rank.PLAIN
    rivals = [each for each in rivals if each.rank > Rank.NUMBERS or not is_vouched_for]
    if best.rank < Rank.NAMED or not all(roles.is_weight(each.columns[0]) for each in rivals):
        return False
    # Predicted classes that these scores cannot have given are another model's, or the scores are a feature.
    guesses = [each.columns[0] for each in others if each.rank == Rank.PREDICTED_CLASSES]
    if not guesses:
        return best.rank == Rank.PLAIN or is_called(best.columns[0].words, names.PLAIN_SCORE)
    return all(could_give(best, each) for each in guesses)


def could_give(output: Output, guesses: Column) -> bool:
    """Whether the predicted classes could have come from these scores."""
    score = output.columns[-1]
    if len(guesses.classes) > 2 or (output.by_class and not output.by_class.are_probabilities):
        return True
    return follows(guesses, score) or (not output.by_class and looks_like_confidence(score, guesses))


def _sides(guesses: Column, score: Column) -> list[Array]:
    """The sampled scores of each of the two predicted classes."""
    codes = guesses.as_classes().recoded(guesses.classes)[spread(len(guesses.rows))]
    return [score.sample_values[(codes == side) & np.isfinite(score.sample_values)] for side in (0, 1)]


def follows(guesses: Column, score: Column) -> bool:
    """Whether one threshold on the scores gives the predicted classes."""
    low, high = _sides(guesses, score)
    return not (len(low) and len(high)) or bool(low.max() <= high.min() or high.max() <= low.min())


def looks_like_confidence(score: Column, guesses: Column) -> bool:
    """Whether the score is high for both predicted classes, as the probability of the chosen one is."""
    values, is_named = score.sample_numbers, mentions(score.words, names.CONFIDENCE)
    if not len(values) or len(guesses.classes) > 2 or not 0 <= values.min() <= values.max() <= 100:
        return False
    whole = 100 if values.max() > 1 else 1
    sides = _sides(guesses, score)
    is_high = sum(side.min() if len(side) else whole / 2 for side in sides) >= whole
    return bool(is_high) and (is_named or not all(map(len, sides)) or not follows(guesses, score))
