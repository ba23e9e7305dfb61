"""Which column holds the true classes, and what those classes are."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence

from threshold_lab.errors import Refusal

from . import _names as names
from . import _roles as roles
from ._classes import class_key, holds_several_labels, missing_keys
from ._limits import MAX_CLASSES
from ._names import mentions, says_only
from ._numbers import is_number
from ._question import only, which
from ._table import Column, Table
from ._wording import listed, quoted

SUMMARY = (
    "The file looks like a summary, such as a table of metrics or a confusion matrix. It needs "
    "a row for each case, or for each pair of true and predicted classes with a column called count."
)


def find_truth(
    table: Table, answers: Sequence[Column] = (), taken: Collection[Column] = (), known: Collection[str] = ()
) -> Column:
    """``answers`` and ``taken`` have other roles already, and ``known`` are classes that the user named."""
    columns = [
        each for each in table.columns.values() if each not in taken and not roles.is_bookkeeping(each)
    ]
    predicted = [each for each in columns if roles.is_predicted(each)]
    free = [each for each in columns if each not in answers and not roles.is_predicted(each)]
    possible = [each for each in free if _could_be_truth(each)]
    possible = [each for each in possible if set(known) <= set(each.classes)] or possible
    plain = [each for each in free if is_plainly_truth(each) and not roles.is_probability(each)]
    if plain and not any(map(_name_rank, possible)):
        # It cannot serve, and earns a refusal that says why.
        return only("label", plain)
    if not possible:
        return _last_resort(table, free, predicted)

    best = max(map(_name_rank, possible))
    likely = [each for each in possible if _name_rank(each) == best]
    for test in [is_plainly_truth] if best else _weak_tests(table, predicted):
        likely = list(filter(test, likely)) or likely
    if len(likely) > 1:
        raise which("label", likely if best else possible)
    if not says_only(likely[0].words, names.TRUE):
        _challenge(table, likely[0], possible, answers or _likely_answer(columns, likely[0]), predicted)
    return likely[0]


def is_plainly_truth(column: Column) -> bool:
    return says_only(column.words, f"{names.TRUE}|{names.LABEL}")


def is_named_as_truth(column: Column) -> bool:
    return mentions(column.words, f"{names.TRUE}|{names.HINT}") and not mentions(
        column.words, names.PREDICTED
    )


def _could_be_truth(column: Column) -> bool:
    if is_plainly_truth(column):
        return len(column.classes) > 1
    return len(column.classes) > 1 and column.repeats and not column.sparse and not roles.is_split(column)


def _name_rank(column: Column) -> int:
    """2 for a name such as `actual_risk`, 1 for one that ends like `churn_label`, and 0 for the rest."""
    if mentions(column.words, names.TRUE):
        return 2
    return int(is_plainly_truth(column) or mentions(column.words[-1:], names.LABEL))


def _weak_tests(table: Table, predicted: Sequence[Column]) -> Iterator[Callable[[Column], bool]]:
    """Each keeps the columns that pass it, if any do."""
    words = {word for column in table.columns.values() for word in column.words}
    yield lambda column: any(roles.answers_to(each, column.classes) for each in predicted[:10])
    yield lambda column: all(
        not is_number(key) and words.issuperset(names.words_of(key)) for key in column.classes
    )
    yield lambda column: not mentions(column.words, names.SCORE)
    yield lambda column: mentions(column.words, names.HINT)
    yield lambda column: len(column.classes) == 2 or not len(column.sample_numbers)


def _likely_answer(columns: Sequence[Column], truth: Column) -> list[Column]:
    """The columns most like the model's answer, whichever column the truth turns out to be."""
    others = [each for each in columns if each is not truth and not each.sparse]
    numeric = [each for each in others if len(each.sample_numbers) and len(each.classes) not in (1, 2)]
    named = [each for each in numeric if mentions(each.words, names.ANSWER)]
    return (
        list(filter(roles.is_probability, named))
        or list(filter(roles.is_predicted, others))
        or named
        or list(filter(roles.is_probability, numeric))
        or (numeric if len(numeric) == 1 else [])
    )


def _challenge(
    table: Table,
    truth: Column,
    possible: Sequence[Column],
    answers: Sequence[Column],
    predicted: Sequence[Column],
) -> None:
    """Ask, where the model's answers speak against the column that the names suggest."""
    if not answers:
        return
    answer, others = answers[0], [each for each in possible if each is not truth]
    firm, order = _name_rank(truth), list(table.columns.values())

    def ask(rivals: Sequence[Column], reason: str) -> None:
        if rivals:
            raise which("label", (each for each in order if each is truth or each in rivals), reason)

    if roles.could_be_confidence(answer, len(truth.classes)):
        # A tool writes its class, which it may call the label, and then its confidence in that class.
        if firm < 2 and not predicted and order.index(answer) == order.index(truth) + 1:
            twins = [each for each in others if roles.answers_to(each, truth.classes)]
            ask(
                [each for each in twins if len(each.classes) > 2 or roles.fit(each, truth).good],
                f"The column {quoted(truth.name)} may be the prediction, with its confidence beside it.",
            )
        answer = predicted[0] if predicted else answer
    if len(truth.classes) > 2 and (predicted or len(answers) >= len(truth.classes)):
        twins = [each for each in others if not firm and roles.shares_classes(each, truth.classes)]
        ask([each for each in twins if not len(each.sample_numbers)], "")
        if (
            firm
            or not predicted
            or any(len(each.classes) > 2 or roles.answers_to(each, truth.classes) for each in predicted)
        ):
            return

    own = roles.fit(truth, answer)
    is_telling = len(table.rows) >= roles.TELLING_ROWS
    if own.perfect and firm < 2 and not predicted:
        alike = [each for each in others if is_telling or roles.answers_to(each, truth.classes)]
        ask(
            [each for each in alike if roles.fit(each, answer).beyond_chance],
            f"The column {quoted(truth.name)} follows {quoted(answer.name)} exactly, as a prediction would.",
        )
    if is_plainly_truth(truth) or _is_named_after(answer, truth) or (firm and own.good):
        return
    fits = {each: roles.fit(each, answer) for each in others if each is not answer}
    # Beside a column that fits, one that follows the scores exactly is the prediction.
    better = [
        each
        for each, found in fits.items()
        if found.strength > own.strength and len(each.classes) == 2 and (found.beyond_chance or not own.good)
        if not (found.perfect and own.beyond_chance and mentions(each.words, names.SCORE))
    ]
    ask(better, f"Another column fits {quoted(answer.name)} better than {quoted(truth.name)} does.")
    ask([each for each in fits if _is_named_after(answer, each)], "")
    # Being written like the predictions is enough in a few rows, or under a name like `diagnosis`.
    matches = any(roles.answers_to(each, truth.classes) for each in predicted)
    if (
        predicted
        and not firm
        and not own.good
        and not (matches and (not is_telling or says_only(truth.words, names.HINT)))
    ):
        raise which(
            "label",
            possible,
            f"No column seems to hold the true classes: {quoted(truth.name)} hardly fits the predictions.",
        )


def _is_named_after(answer: Column, column: Column) -> bool:
    """As `churn_probability` is after `churn` or `is_churn`."""
    subject = {word for word in column.words if not re.fullmatch(f"{names.HINT}|{names.ANSWER}", word)}
    return bool(subject) and subject < set(answer.words) and mentions(answer.words, names.ANSWER)


def _last_resort(table: Table, free: Sequence[Column], predicted: Sequence[Column]) -> Column:
    """A file of very few rows need repeat no class."""
    for column in free:
        _refuse_several_labels(column)
    few = [each for each in free if each.classes and not mentions(each.words, names.SCORE)]
    few = [each for each in few if len(each.classes) > 1] or few
    if predicted:
        few = [each for each in few if any(roles.answers_to(guess, each.classes) for guess in predicted)]
    if few:
        return only("label", [each for each in few if not len(each.sample_numbers)] or few)
    raise Refusal(
        f"No column holds the true classes. The columns are {listed(list(table.columns))}. Add one that says "
        f"what each case really was, in 2 to {MAX_CLASSES} distinct values such as 0 and 1."
    )


def true_classes(table: Table, truth: Column, known: Collection[str]) -> dict[str, str]:
    """Each class's key and name. ``known`` are classes even if they look like missing values."""
    _refuse_several_labels(truth)
    found = truth.as_classes().names
    missing = missing_keys(found, [*map(class_key, table.columns), *known])
    return {key: name for key, name in found.items() if key not in missing}


def _refuse_several_labels(column: Column) -> None:
    if example := holds_several_labels(set(column.sample)):
        raise Refusal(
            f"Cells of the column {quoted(column.name)} hold several labels, such as {quoted(example)}, "
            "which is not supported. Give each label a column of 0 and 1, and judge one at a time."
        )


def refuse_summary(table: Table) -> None:
    """Refuse a table of results, or a confusion matrix, which has a row for each class or model."""
    first, *others = table.columns.values()
    if len(table.rows) > MAX_CLASSES or first.repeats:
        return
    if any(
        each.repeats and (_name_rank(each) or 2 * len(each.classes) in range(4, len(table.rows)))
        for each in others
    ):
        return
    measures = [
        text for text in (*table.columns, *first.sample) if says_only(names.words_of(text), names.METRIC)
    ]
    labels = [names.words_of(text) for text in first.sample]
    crossed = [
        each
        for each in others
        if roles.is_whole(each) and any(each.words[-1:] == label[-1:] for label in labels)
    ]
    if measures or len(crossed) >= max(len(labels), 2):
        raise Refusal(SUMMARY)
