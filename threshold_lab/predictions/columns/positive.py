"""Which classes there are, and which of them are positive."""

from collections.abc import Collection, Sequence

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing.classes import (
    class_key,
    conventional_positive,
    missing_keys,
    translation,
)
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed, quoted

from . import roles
from .answers import Answers
from .class_scores import ClassScores
from .question import Ambiguous
from .unsupported import SUMMARY, refuse_several_labels

# Each class's name as the file writes it, by its key.
Classes = dict[str, str]


def true_classes(table: Table, truth: Column, known: Collection[str]) -> Classes:
    """``known`` are classes even if they look like missing values."""
    refuse_several_labels(truth)
    found = truth.as_classes().names
    missing = missing_keys(found, [*map(class_key, table.columns), *known])
    return {key: name for key, name in found.items() if key not in missing}


def keys_in(truth: Column, classes: Classes, named: Sequence[str]) -> list[str]:
    for name in named:
        if class_key(name) not in classes:
            raise Refusal(
                f"The class {quoted(name)} is not in the column {quoted(truth.name)}, "
                f"whose classes are {listed(list(classes.values()))}."
            )
    return list(dict.fromkeys(map(class_key, named)))


def check_classes(truth: Column, classes: Classes, positives: Sequence[str]) -> None:
    if len(classes) < 2:
        held = f"only one class, {listed(list(classes.values()))}" if classes else "no values"
        raise Refusal(f"The column {quoted(truth.name)} has {held}. Judging a classifier takes at least two.")
    if not set(positives) <= classes.keys():
        raise Refusal("A class cannot be both positive and left out.")
    if len(positives) == len(classes):
        raise Refusal("Every class is counted as positive. At least one must be negative.")


def with_predicted(classes: Classes, truth: Column, guesses: Column) -> Classes:
    """The true classes, then any that were only ever predicted."""
    if translation(guesses.classes, list(classes)):
        return classes
    found = guesses.as_classes().names
    missing = missing_keys(found | classes, classes)
    extra = {key: name for key, name in found.items() if key not in missing and key not in classes}
    if found.keys() <= missing:
        raise Refusal(f"The column {quoted(guesses.name)} has no values.")
    if not found.keys() & classes.keys() or (extra and roles.is_probability(guesses)):
        raise Refusal(
            f"The column {quoted(guesses.name)} holds {listed(list(found.values()), 4)}, but the classes in "
            f"{quoted(truth.name)} are {listed(list(classes.values()), 4)}. Predicted classes must be "
            "written like the true ones. If these are scores, choose the column as the score."
        )
    if len(classes) + len(extra) > MAX_CLASSES:
        raise Refusal(f"The true and predicted classes together pass the limit of {MAX_CLASSES} classes.")
    return classes | extra


def named_positive(models: Sequence[ClassScores], given: Answers | None, classes: Classes) -> list[str]:
    """The one class that the score columns are named after, as `prob_spam` is."""
    if given is None:
        keys = {key for each in models for key in each if len(classes) == 2}
    else:
        keys = {key for each in models for key, column in each.items() if column in given.scores}
    return list(keys) if len(keys) == 1 else []


def usual_positive(truth: Column, classes: Classes, answers: Answers) -> list[str]:
    """The conventional one of two classes. More than two need none, unless there is a single score."""
    if len(classes) == 2 and (usual := conventional_positive(list(classes))):
        return [usual]
    if len(classes) > 2 and not answers.scores:
        return []
    if 2 < len(classes) == len(truth.rows):
        raise Refusal(SUMMARY)
    question = f"Which class in the column {quoted(truth.name)} is the positive one?"
    several = f" It has {len(classes)} classes, so that one will stand against the rest."
    raise Ambiguous("positive", question + (several if len(classes) > 2 else ""), classes.values())
