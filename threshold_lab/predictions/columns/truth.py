"""Which column to suggest for the true classes. Only names and kinds of value count, never the scores."""

from collections.abc import Collection, Sequence

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.names import is_called, mentions, says_only
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed

from . import roles
from .question import MAY_BE_MISSING, Question
from .unsupported import refuse_counts

# More distinct numbers than this are a measurement, unless a name or the predictions say otherwise.
_MOST_CODES = 20


def suggest_truth(
    table: Table, taken: Collection[Column] = (), known: Collection[str] = (), *, by_name: bool = False
) -> tuple[Column, Question | None]:
    """``taken`` columns have other roles already, and ``known`` are classes that the user named.

    With ``by_name``, a name like `target` outranks every other clue, as the lesson format has it.
    """
    file = list(table.columns.values())
    free = [each for each in file if each not in taken]
    has_pred = any(each.words == ("pred",) for each in file)
    standard = [
        each
        for each in free
        if is_called(each.words, names.STANDARD_TRUTH) or (has_pred and each.words == ("obs",))
    ]
    if len(standard) == 1 and standard[0].classes:
        return standard[0], None

    outputs = [each for each in file if mentions(each.words, names.ANSWER)][:MAX_CLASSES]
    possible = _possible(table, free, outputs)
    possible = [each for each in possible if set(known) <= set(each.classes)] or possible
    ranks = {each: _rank(each, outputs, by_name) for each in possible}
    best, *others = sorted(possible, key=ranks.__getitem__, reverse=True)
    if not names.suggests_truth(best.words):
        refuse_counts(best)
    if not others and standard in ([], [best]) and not _is_unlikely(best):
        return best, None
    text = f"Which column holds the true classes? {MAY_BE_MISSING}"
    return best, Question("label", text, roles.names_of(possible), ranks[best] in map(ranks.get, others))


def _is_plainly_named(column: Column) -> bool:
    return says_only(column.words, f"{names.TRUE}|{names.LABEL}")


def _possible(table: Table, free: Sequence[Column], outputs: Sequence[Column]) -> list[Column]:
    """The columns that could be the truth. One that is named so but unfit earns a refusal that says why."""
    free = [each for each in free if not _has_another_role(each)]
    possible = [each for each in free if _holds_classes(each, outputs)]
    if len(possible) <= _MOST_CODES:
        possible = [each for each in possible if _has_an_output(each, table)] or possible
    possible = possible or [
        each for each in free if _is_plainly_named(each) and not roles.is_probability(each)
    ]
    # A file of very few rows need repeat no class.
    few = [] if possible else [each for each in free if each.classes]
    if found := possible or [each for each in few if not len(each.sample_numbers)] or few:
        return found
    raise Refusal(
        f"No column holds the true classes. The columns are {listed(list(table.columns))}. Add one that says "
        f"what each case really was, in 2 to {MAX_CLASSES} distinct values such as 0 and 1."
    )


def _has_another_role(column: Column) -> bool:
    if mentions(column.words, names.TRUE) and not is_called(column.words, names.BOOKKEEPING):
        return False
    is_output = mentions(column.words, names.SURELY_PREDICTED) or is_called(column.words, names.PLAIN_SCORE)
    return (
        is_output
        or says_only(column.words, names.COUNT)
        or roles.is_bookkeeping(column)
        or roles.names_runs(column)
    )


def _holds_classes(column: Column, outputs: Sequence[Column]) -> bool:
    count = len(column.classes)
    if count and (names.suggests_truth(column.words) or mentions(column.words, names.OUTCOME)):
        return True
    if count < 2:
        return column.classes in (["0"], ["1"], ["no"], ["yes"], ["x"])
    most = _MOST_CODES if len(column.sample_numbers) else MAX_CLASSES
    is_few = count <= min(most, max(2, len(column.rows) / 2)) and column.repeats
    return is_few or _is_predicted(column, outputs)


def _is_predicted(column: Column, outputs: Sequence[Column]) -> bool:
    named = (each for each in outputs if mentions(each.words, names.PREDICTED) and each is not column)
    return any(roles.answers_to(each, column.classes) for each in named)


def _has_an_output(column: Column, table: Table) -> bool:
    """Whether any other column could hold scores or predictions for it."""
    others = (each for each in table.columns.values() if each is not column)
    return names.suggests_truth(column.words) or any(
        len(each.sample_numbers) or roles.answers_to(each, column.classes) for each in others
    )


def _is_unlikely(column: Column) -> bool:
    """Named like a personal attribute, like a model's output, or like a field of a model's record."""
    kinds = f"{names.ATTRIBUTE}|{names.PREDICTED}|{names.MODEL}|{names.MODEL_NAME}|{names.FLAGGED}"
    is_field = bool(column.nest) and not mentions(column.words, names.TRUE)
    return is_field or mentions(column.words, kinds)


def _rank(column: Column, outputs: Sequence[Column], by_name: bool) -> tuple[bool, ...]:
    """The strongest clue first."""
    words = column.words
    subject = {word for word in words if not mentions((word,), f"{names.HINT}|{names.ANSWER}")}
    return (
        len(column.classes) > 1 and not column.sparse,
        not _is_unlikely(column) and not column.is_label_code and column.name != "Label",
        by_name and mentions(words, names.TRUE),
        by_name and _is_plainly_named(column),
        # As `churn_probability` is named after `is_churn`.
        bool(subject) and any(subject < set(each.words) for each in outputs),
        is_called(words, names.STANDARD_TRUTH),
        says_only(words, "gold|groundtruth|reference"),
        says_only(words, "labels?|y"),
        mentions(words, names.OUTCOME),
        _is_plainly_named(column),
        mentions(words, names.TRUE),
        any(each.classes == column.classes for each in outputs if each is not column),
        mentions(words, names.HINT) and not mentions(words, names.CIRCUMSTANCE),
        not mentions(words, f"{names.SCORE}|{names.CIRCUMSTANCE}"),
        len(column.classes) == 2,
        not len(column.sample_numbers) or len(column.classes) == 2,
    )
