"""Stage two: which columns to use and which class is positive, from what the user has said and the table."""

from collections.abc import Sequence
from dataclasses import replace

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_MODELS
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import class_key, negative_first, translation
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed, quoted

from . import roles
from .answers import Answers, Search, better_unused, find_answers, predicted_columns
from .choice import Choice, names_of
from .class_scores import ClassScores, class_scores, other_logits, serving
from .fit import fit_of, follows
from .nests import without_features
from .positive import (
    Classes,
    check_classes,
    keys_in,
    named_positive,
    true_classes,
    usual_positive,
    with_predicted,
)
from .question import only, which
from .tallies import counts_column
from .truth import find_truth, is_firmly_named, is_named_as_truth, is_vouched_for, says_true
from .unsupported import refuse_counts, refuse_summary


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
    # What the user has said.
    wanted = [positive] if isinstance(positive, str) else list(positive or ())
    known = [class_key(name) for name in (*wanted, *keep, *leave_out)]
    scored = list(dict.fromkeys(column for name in scores or () for column in table.vector(name)))
    guesses = None if predicted is None else table.column(predicted)
    said = [*scored, *filter(None, [guesses])]
    counts = counts_column(table) if weight is None else None
    if counts and counts not in said:
        weight = counts.name
    weight, group, split = (table.column(name).name if name else None for name in (weight, group, split))
    taken = [table.column(name) for name in (weight, group, split, *reserved) if name]

    # The truth and its classes.
    refuse_summary(table)
    truth = find_truth(table, said, taken, known) if label is None else table.column(label)
    if truth in said:
        raise Refusal(f"The column {quoted(truth.name)} cannot be both the truth and the model's answer.")
    if label is None and not is_named_as_truth(truth):
        refuse_counts(truth)
    classes = true_classes(table, truth, known)
    positives = keys_in(truth, classes, wanted)
    left_out = tuple(classes.pop(key) for key in keys_in(truth, classes, leave_out))
    check_classes(truth, classes, positives)

    # The model's answers, and the positive class.
    others = [each for each in table.columns.values() if each is not truth and each not in taken]
    others = others if scored else without_features(others, truth)
    is_vector = len(scored) > len(set(scores or ()))
    models = class_scores(scored if is_vector else others, truth, classes)
    if is_vector and not models:
        raise which("score", scored)
    given = _as_given([] if is_vector else scored, guesses, classes)
    positives = positives or named_positive(models, given, classes)
    search = Search(truth, list(classes), positives, _free(others, models), models)
    answers = given or find_answers(search)
    if answers is None:
        raise _no_answers(table, search)
    classes = _with_answers(classes, search, answers)
    search = replace(search, positives=positives or usual_positive(truth, classes, answers))

    choice = _choice(search, classes, answers, others, confidence)
    choice = replace(choice, weight=weight, group=group, split=split, left_out=left_out)
    unused = _unused(choice, table, others)
    if not given and not choice.confidence_in and (better := better_unused(search, answers.scores)):
        unused["score"] = better[0].name
    guessed = {
        "label": label is None and not is_vouched_for(truth, others),
        "weight": counts is not None
        and counts.name == weight
        and not names.mentions(counts.words, names.TALLY),
        "predicted": not given and not says_true(truth) and _is_unnamed(answers.predicted),
    }
    return replace(choice, unused=choice.unused | unused, guessed=tuple(filter(guessed.get, guessed)))


def _is_unnamed(guesses: Column | None) -> bool:
    return guesses is not None and not roles.is_predicted(guesses)


def _as_given(scores: Sequence[Column], guesses: Column | None, classes: Classes) -> Answers | None:
    """The answers that the user named. A question about scores may be answered with predicted classes."""
    if len(scores) > MAX_MODELS:
        raise Refusal(f"At most {MAX_MODELS} score columns can be compared at once.")
    if len(scores) == 1 and not len(scores[0].sample_numbers) and roles.answers_to(scores[0], classes):
        return Answers(predicted=scores[0])
    return Answers(scores, guesses) if scores or guesses else None


def _free(columns: Sequence[Column], models: Sequence[ClassScores]) -> list[Column]:
    of_classes = {column for each in models for column in each.values()}
    free = (each for each in columns if each not in of_classes)
    return [each for each in free if not roles.is_bookkeeping(each) and not roles.is_split(each)]


def _no_answers(table: Table, search: Search) -> Refusal:
    if search.models:
        return which("score", max(search.models, key=len).values())
    return Refusal(
        f"No column of scores or predicted classes goes with {quoted(search.truth.name)}. "
        f"The columns are {listed(list(table.columns))}."
    )


def _with_answers(classes: Classes, search: Search, answers: Answers) -> Classes:
    """The classes, with any that only the model knows."""
    if answers.scores:
        return classes
    if answers.predicted:
        return with_predicted(classes, search.truth, answers.predicted)
    if search.positives and serving(search.models, search.positives, search.keys):
        return classes
    return classes | {key: key for key in max(search.models, key=len) if key not in classes}


def _choice(
    search: Search, classes: Classes, answers: Answers, others: Sequence[Column], confidence: bool | None
) -> Choice:
    """The choice, with how each score is worked out from its columns."""
    positives, whole = search.positives, max(search.models, key=len, default={})
    own = serving(search.models, positives, search.keys) if positives else []
    scores = answers.scores or [each[positives[0]] for each in own if not answers.predicted][:MAX_MODELS]
    beside = predicted_columns([each for each in search.columns if each not in scores], search.keys)
    beside = [answers.predicted] if answers.predicted else beside
    if confidence is None:
        confidence = any(_is_confidence(each, beside, search) for each in scores)
    sure_of = _confident_class(scores, beside, search.keys) if confidence else None
    is_unused = beside and scores and not sure_of and _seem_predicted(beside[0], scores[0])
    logits = {each: other_logits(each, search.models, others) for each in scores}
    return Choice(
        label=search.truth.name,
        scores=names_of(scores),
        predicted=answers.predicted.name if answers.predicted and not scores else None,
        positive=" or ".join(classes[key] for key in positives) or None,
        classes=tuple(classes.values()),
        class_scores={classes[key]: column.name for key, column in whole.items() if key in classes},
        several_positive=tuple(classes[key] for key in positives) if len(positives) > 1 else (),
        confidence_in=sure_of.name if sure_of else None,
        minus={
            each.name: names_of(rest) for each, rest in logits.items() if rest and not set(rest) & set(scores)
        },
        plus={
            each[positives[0]].name: names_of(each[key] for key in positives[1:])
            for each in own
            if len(positives) > 1 and each[positives[0]] in scores
        },
        unused={"predicted": beside[0].name} if is_unused else {},
    )


def _seem_predicted(guesses: Column, score: Column) -> bool:
    return roles.is_predicted(guesses) or len(guesses.classes) > 2 or fit_of(guesses, score).good


def _is_confidence(score: Column, guesses: Sequence[Column], search: Search) -> bool:
    """No threshold turns it into the two predicted classes, and it is high for both of them."""
    keys, is_of_a_class = search.keys, any(score in each.values() for each in search.models)
    if len(keys) != 2 or not guesses or is_of_a_class:
        return False
    if not roles.could_be_confidence(score):
        return all(roles.is_confidence_in(score, each) for each in guesses)
    order = negative_first(keys)
    return names.mentions(score.words, names.CONFIDENCE) or all(
        fit_of(each, score, [translation(keys, each.classes).get(key, key) for key in order]).auc < 1
        for each in guesses
    )


def _confident_class(scores: Sequence[Column], guesses: Sequence[Column], keys: Sequence[str]) -> Column:
    if not scores or not guesses or len(keys) != 2:
        raise Refusal("A confidence needs two classes, a column of scores and one of predicted classes.")
    if len(scores) > 1:
        raise which("score", scores, "A confidence is read for one model at a time.")
    return only("predicted", guesses)


def _unused(choice: Choice, table: Table, others: Sequence[Column]) -> dict[str, str]:
    """Columns that the figures ignore: of weights, splits and models, and a rival taken for a prediction."""
    keys = [class_key(name) for name in choice.classes]
    truth, rest = table.column(choice.label), [each for each in others if each.name not in choice.scores]
    free = [each for each in rest if each.name not in (choice.predicted, choice.confidence_in)]
    found = {
        "weight": [each for each in rest if not choice.weight and roles.is_weight(each, table, keys)],
        "model": [each for each in free if roles.names_models(each) or roles.stacks_cases(each, truth)],
        "split": [each for each in rest if not choice.split and roles.is_split(each)],
    }
    if choice.scores and not is_firmly_named(truth):
        rivals = (each for each in rest if not roles.is_predicted(each) and len(each.classes) == 2)
        found["label"] = [each for each in rivals if follows(each, table.column(choice.scores[0]))]
    return {role: columns[0].name for role, columns in found.items() if columns}
