"""Stage two: which columns to use and which class is positive, from what the user has said and the table."""

from collections.abc import Sequence

from threshold_lab.errors import Refusal

from . import _names as names
from . import _roles as roles
from ._answers import confident_class, find_answers, predicted_columns
from ._choice import Choice, names_of
from ._class_scores import ClassScores, class_scores, other_logit
from ._classes import class_key, conventional_positive, missing_keys, translation
from ._limits import MAX_CLASSES, MAX_MODELS
from ._names import mentions, says_only
from ._question import Ambiguous, which
from ._table import Column, Table
from ._truth import SUMMARY, find_truth, refuse_summary, true_classes
from ._wording import listed, quoted


def choose(
    table: Table,
    *,
    label: str | None = None,
    scores: Sequence[str] | None = None,
    predicted: str | None = None,
    positive: str | Sequence[str] | None = None,
    weight: str | None = None,
    group: str | None = None,
    split: str | None = None,
    leave_out: Sequence[str] = (),
    keep: Sequence[str] = (),
    confidence: bool | None = None,
    reserved: Sequence[str] = (),
) -> Choice:
    """Fill in whatever is not given, or raise `Ambiguous`.

    Giving ``predicted`` alone means no scores, and an empty ``weight`` no counts. ``leave_out`` names true
    classes to drop, and ``keep`` labels such as NA that are classes. ``confidence`` says whether the scores
    are the confidence in the predicted class. ``reserved`` columns, such as costs, get no role unasked.
    """
    positives = [positive] if isinstance(positive, str) else list(positive or ())
    models = list(dict.fromkeys(column for name in scores or () for column in table.vector(name)))
    vectors = len(models) > len(set(scores or ()))
    guesses = None if predicted is None else table.column(predicted)
    weights, groups, splits = (table.column(name) if name else None for name in (weight, group, split))
    if weight is None and (counts := roles.counts_column(table)) not in (*models, guesses):
        weights = counts
    given, taken = [*models, *filter(None, [guesses])], [*filter(None, [weights, groups, splits])]
    taken += map(table.column, reserved)
    known = [class_key(name) for name in (*positives, *keep, *leave_out)]
    refuse_summary(table)
    truth = find_truth(table, given, taken, known) if label is None else table.column(label)
    if truth in given:
        raise Refusal(f"The column {quoted(truth.name)} cannot be both the truth and the model's answer.")
    classes = true_classes(table, truth, known)
    targets, left_out = _keys_in(truth, classes, positives), _keys_in(truth, classes, leave_out)
    left_names = tuple(classes.pop(key) for key in left_out)
    _check_classes(truth, classes, targets)
    keys = list(classes)

    others = [each for each in table.columns.values() if each is not truth and each not in taken]
    free = [each for each in others if not roles.is_bookkeeping(each)]
    sets = class_scores(models if vectors else others, truth, classes)
    if vectors and not sets:
        raise which("score", models)
    if len(models) == 1 and not len(models[0].sample_numbers) and roles.answers_to(models[0], keys):
        models, guesses = [], models[0]
    models = [] if vectors else models
    if len(models) > MAX_MODELS:
        raise Refusal(f"At most {MAX_MODELS} score columns can be compared at once.")
    named = {key for each in sets for key, column in each.items() if column in models or not models}
    if not targets and len(named) == 1 and (models or (len(keys) == 2 and not guesses)):
        targets = list(named)

    whole = max(sets, key=len, default={})
    if not models and not guesses and not any(_serves(each, targets, keys) for each in sets):
        of_classes = {column for each in sets for column in each.values()}
        rest = [each for each in free if each not in of_classes]
        models, guesses = find_answers(rest, truth, keys, of_classes=len(whole) >= len(keys))
        if not models and not guesses and len(whole) < len(keys):
            raise which("score", whole.values()) if whole else _no_answers(table, truth)
    if guesses and not models:
        classes = _with_predicted(classes, truth, guesses)
    elif not models and not any(_serves(each, targets, keys) for each in sets if targets):
        classes |= {key: key for key in whole if key not in classes}
    if models and not targets and 2 < len(keys) == len(table.rows):
        raise Refusal(SUMMARY)
    targets = targets or _positive(truth, classes, needed=bool(models))
    own = [each for each in sets if _serves(each, targets, keys)]
    if targets and not models and not guesses:
        models = [each[targets[0]] for each in own][:MAX_MODELS]

    beside = [guesses] if guesses else predicted_columns([each for each in free if each not in models], keys)
    sure_of = None
    if confidence or (confidence is None and not any(each in whole.values() for each in models)):
        sure_of = confident_class(models, beside, keys, insist=bool(confidence))
    pairs = {each: other_logit(each, sets, others) for each in models}
    unused = {
        "weight": [] if weights else [each for each in others if _is_weight(each, table, keys)],
        "split": [] if splits else [each for each in others if roles.is_split(each)],
        "predicted": beside if models and not sure_of else [],
    }
    return Choice(
        label=truth.name,
        scores=names_of(models),
        predicted=guesses.name if guesses and not models else None,
        positive=" or ".join(classes[key] for key in targets) or None,
        classes=tuple(classes.values()),
        class_scores={classes[key]: column.name for key, column in whole.items() if key in classes},
        weight=weights.name if weights else None,
        group=groups.name if groups else None,
        split=splits.name if splits else None,
        several_positive=tuple(classes[key] for key in targets) if len(targets) > 1 else (),
        left_out=left_names,
        confidence_in=sure_of.name if sure_of else None,
        minus={each.name: other.name for each, other in pairs.items() if other and other not in models},
        plus={
            each[targets[0]].name: names_of(each[key] for key in targets[1:])
            for each in own
            if len(targets) > 1 and each[targets[0]] in models
        },
        unused={
            role: column.name
            for role, found in unused.items()
            for column in [each for each in found if each not in models][:1]
        },
    )


def _serves(model: ClassScores, targets: Sequence[str], keys: Sequence[str]) -> bool:
    """Whether these columns give the positive class's score. Only probabilities can be added up."""
    if len(targets) > 1 and not all(map(roles.is_probability, model.values())):
        return False
    return set(targets) <= model.keys() if targets else len(keys) == 2 <= len(model)


def _keys_in(truth: Column, classes: dict[str, str], named: Sequence[str]) -> list[str]:
    for name in named:
        if class_key(name) not in classes:
            raise Refusal(
                f"The class {quoted(name)} is not in the column {quoted(truth.name)}, "
                f"whose classes are {listed(list(classes.values()))}."
            )
    return list(dict.fromkeys(map(class_key, named)))


def _check_classes(truth: Column, classes: dict[str, str], targets: Sequence[str]) -> None:
    if len(classes) < 2:
        held = f"only one class, {listed(list(classes.values()))}" if classes else "no values"
        raise Refusal(f"The column {quoted(truth.name)} has {held}. Judging a classifier takes at least two.")
    if not set(targets) <= classes.keys():
        raise Refusal("A class cannot be both positive and left out.")
    if len(targets) == len(classes):
        raise Refusal("Every class is counted as positive. At least one must be negative.")


def _positive(truth: Column, classes: dict[str, str], *, needed: bool) -> list[str]:
    if len(classes) == 2 and (usual := conventional_positive(list(classes))):
        return [usual]
    if len(classes) == 2 or needed:
        question = f"Which class in the column {quoted(truth.name)} is the positive one?"
        several = f" It has {len(classes)} classes, so that one will stand against the rest."
        raise Ambiguous("positive", question + (several if len(classes) > 2 else ""), classes.values())
    return []


def _with_predicted(classes: dict[str, str], truth: Column, guesses: Column) -> dict[str, str]:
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


def _no_answers(table: Table, truth: Column) -> Refusal:
    return Refusal(
        f"No column of scores or predicted classes goes with {quoted(truth.name)}. "
        f"The columns are {listed(list(table.columns))}."
    )


def _is_weight(column: Column, table: Table, keys: Sequence[str]) -> bool:
    if says_only(column.words, f"{names.WEIGHT}|{names.COUNT}") or mentions(column.words[-1:], "weights?"):
        return bool(len(column.sample_numbers)) and (
            column.repeats or column.sample_numbers[0] > 1 or not roles.is_whole(column)
        )
    # A confusion matrix written as a list, whatever its counts are called.
    is_small = len(table.columns) == 3 and len(table.rows) <= len(keys) ** 2
    return (
        is_small
        and roles.is_whole(column)
        and not roles.answers_to(column, keys)
        and not roles.is_bookkeeping(column)
    )
