"""Vectors and records in cells are features as often as answers, so they give way to plain columns."""

from collections import defaultdict
from collections.abc import Sequence

from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.names import mentions, says_only
from threshold_lab.predictions.parsing.table import Column

from . import roles
from .fit import Fit, fit_of


def without_features(columns: Sequence[Column], truth: Column) -> list[Column]:
    """Without the nests that have nothing to do with the answers in the file's plain columns."""
    nests: dict[str | None, list[Column]] = defaultdict(list)
    for column in columns:
        nests[column.nest].append(column)
    plain = nests.pop(None, [])
    if not nests:
        return plain
    predicted = [each for each in plain if roles.is_predicted(each) and roles.answers_to(each, truth.classes)]
    predicted = [each for each in predicted if len(each.classes) > 1]
    scores = list(filter(_is_named_score, plain))

    def holds_answers(nest: Sequence[Column]) -> bool:
        if predicted:
            return any(_best_fit(each, nest).nearly_perfect for each in predicted)
        return not scores or (_best_fit(truth, nest).good and not _best_fit(truth, scores).good)

    kept = {name for name, nest in nests.items() if holds_answers(nest)}
    return [each for each in columns if each.nest is None or each.nest in kept]


def is_a_verdict(column: Column, file: Sequence[Column]) -> bool:
    """The class in a record that also has a score is some model's answer, and not the truth."""
    siblings = (each for each in file if column.nest and each.nest == column.nest and each is not column)
    return mentions(column.words[-1:], names.VERDICT) and any(
        mentions(each.words[-1:], names.SCORE) for each in siblings
    )


def _is_named_score(column: Column) -> bool:
    is_plain = says_only(column.words, names.SCORE) and len(column.sample_numbers) > 0
    is_chance = mentions(column.words, names.ANSWER) and roles.is_probability(column)
    return (is_plain or is_chance) and not roles.could_be_confidence(column)


def _best_fit(classes: Column, answers: Sequence[Column]) -> Fit:
    """Of two of the classes with any one answer, or with the difference that two logits would have."""
    keys = classes.classes[:2]
    fits = [fit_of(classes, each, keys) for each in answers]
    fits += [fit_of(classes, answers[1], keys, minus=answers[0])] if len(answers) > 1 else []
    return max(fits, key=lambda fit: fit.gap)
