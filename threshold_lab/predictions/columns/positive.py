"""Which classes there are, and which of them are positive."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing.classes import (
    class_key,
    conventional_positive,
    missing_keys,
    translation,
)
from threshold_lab.predictions.parsing.numbers import is_missing, is_number, loose_number
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed, printable, quoted

from . import roles
from .class_scores import ClassScores
from .outputs import Output
from .question import Question
from .unsupported import SUMMARY, refuse_several_labels

# Each class's name as the file writes it, by its key.
Classes = dict[str, str]


def true_classes(table: Table, truth: Column, known: Collection[str]) -> Classes:
    """``known`` are classes even if they look like missing values."""
    refuse_several_labels(truth)
    found = truth.as_classes().names
    missing = missing_keys(found, [*map(class_key, filter(is_missing, table.columns)), *known])
    return {key: name for key, name in found.items() if key not in missing}


def refuse_stray_text(truth: Column, classes: Classes, known: Collection[str]) -> None:
    """An error cell or a typo among classes that are numbers would otherwise make a class of its own."""
    strays = [key for key in classes if not is_number(key) and key not in known]
    if len(classes) - len(strays) < 2:
        return
    for key in strays:
        rows = np.flatnonzero(truth.as_classes().recoded([key]) == 0)
        if len(rows) == 1 or key.startswith("#"):
            raise Refusal(
                f"{truth.place(int(rows[0]))}, but the other classes are numbers. "
                "Correct it, leave that class out, or name the positive class."
            )


def keys_in(truth: Column, classes: Classes, named: Sequence[str]) -> list[str]:
    # A suggested command spells control characters out.
    keys = {class_key(printable(name)): key for key, name in classes.items()} | {key: key for key in classes}
    for name in named:
        if class_key(name) not in keys:
            raise Refusal(
                f"The class {quoted(name)} is not in the column {quoted(truth.name)}, "
                f"whose classes are {listed(list(classes.values()))}."
            )
    return list(dict.fromkeys(keys[class_key(name)] for name in named))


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
    is_other_kind = roles.is_probability(guesses) or _are_renumbered(guesses.classes, list(classes))
    if not found.keys() & classes.keys() or (extra and is_other_kind):
        raise Refusal(
            f"The column {quoted(guesses.name)} holds {listed(list(found.values()), 4)}, but the classes in "
            f"{quoted(truth.name)} are {listed(list(classes.values()), 4)}. Predicted classes must be "
            "written like the true ones. If these are scores, choose the column as the score."
        )
    if len(classes) + len(extra) > MAX_CLASSES:
        raise Refusal(f"The true and predicted classes together pass the limit of {MAX_CLASSES} classes.")
    return classes | extra


def _are_renumbered(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    """As predictions 0, 1, 2 are beside the classes 1, 2, 3, or 0 and 1 beside -1 and 1."""
    if len(ours) != len(theirs) or not all(map(is_number, [*ours, *theirs])):
        return False
    shifts = {loose_number(one) - loose_number(other) for one, other in zip(ours, theirs, strict=True)}
    return len(ours) == 2 or len(shifts) == 1


def suggest_positive(
    truth: Column, classes: Classes, outputs: Sequence[Output], models: Sequence[ClassScores]
) -> tuple[list[str], Question | None]:
    """The class that the score is named after, else the usual one. Many predicted classes need none."""
    keys = list(classes)
    if len(keys) > 2 and outputs[0].predicted:
        return [], None
    text = f"Which class in {quoted(truth.name)} is the positive one?"
    if len(keys) > 2:
        text += f" It has {len(keys)} classes, so that one will stand against the rest."
    question = Question("positive", text, tuple(classes.values()))

    chosen = {column for each in outputs for column in each.columns}
    scored = {
        key: each.certain for each in models for key, column in each.columns.items() if column in chosen
    }
    if len(scored) == 1 and scored.keys() <= classes.keys():
        return list(scored), None if all(scored.values()) else question
    if len(keys) == 2 and (usual := conventional_positive(keys)):
        # Of 1 and 2, some programs write 1 for yes and others 2.
        return [usual], question if usual == "2" else None
    if 2 < len(keys) == len(truth.rows):
        raise Refusal(SUMMARY)
    sizes = dict(
        zip(keys, np.bincount(truth.as_classes().recoded(keys) + 1, minlength=len(keys) + 1)[1:], strict=True)
    )
    rarest = min(reversed([key for key in keys if key in scored] or keys), key=sizes.__getitem__)
    # Beside a stray class such as "unknown", the two commonest may still have a usual positive.
    usual = None if scored else conventional_positive(sorted(keys, key=sizes.__getitem__)[-2:])
    return [usual or rarest], replace(question, tie=True)
