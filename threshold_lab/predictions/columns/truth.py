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
    table: Table, taken: Collection[Column] = (), known: Collection[str] = (), *, vouched_for: bool = False
) -> tuple[Column, Question | None]:
    """``taken`` columns have other roles already, and ``known`` are classes that the user named.

    In a file that is ``vouched_for``, the only candidate is taken even under a name that says nothing.
    """
    file = list(table.columns.values())
    free = [each for each in file if each not in taken]
    predicted = [each for each in file if is_called(each.words, names.STANDARD_PREDICTED)]
    standard = [
        each
        for each in free
        if is_called(each.words, names.STANDARD_TRUTH)
        or (is_called(each.words, "true|obs") and _is_predicted(each, predicted))
    ]
    if len(standard) == 1 and standard[0].classes:
        return standard[0], None

    outputs = named_outputs(table)
    possible = _possible(table, free, outputs)
    possible = [each for each in possible if set(known) <= set(each.classes)] or possible
    best = max(possible, key=lambda each: _rank(each, outputs))
    if not names.suggests_truth(best.words):
        refuse_counts(best)
    is_sole = len(possible) == 1 and standard in ([], [best]) and not _is_unlikely(best, outputs)
    if is_sole and (vouched_for or _is_named(best, outputs)):
        return best, None
    text = f"Which column holds the true classes? {MAY_BE_MISSING}"
    return best, Question("label", text, roles.names_of(possible))


def _is_named(column: Column, outputs: Sequence[Column]) -> bool:
    """Whether any name in the file speaks for it. Otherwise it may be a feature in a file without a truth."""
    return (
        mentions(column.words, f"{names.TRUE}|{names.HINT}|{names.OUTCOME}")
        or names_an_output(column, outputs)
        or (len(column.classes) > 2 and has_own_outputs(column, outputs))
    )


def named_outputs(table: Table) -> list[Column]:
    """The columns that are named like a model's output. The limit keeps a wide file quick."""
    return [each for each in table.columns.values() if mentions(each.words, names.ANSWER)][:MAX_CLASSES]


def names_an_output(column: Column, outputs: Sequence[Column]) -> bool:
    """As `is_churn` gives its name to `churn_probability`."""
    subject = {word for word in column.words if not mentions((word,), f"{names.HINT}|{names.ANSWER}")}
    return bool(subject) and any(subject < set(each.words) for each in outputs)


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
    words = column.words
    if mentions(words, names.TRUE) and not is_called(words, names.BOOKKEEPING):
        return False
    outputs = f"{names.PLAIN_SCORE}|{names.STANDARD_SCORE}|{names.STANDARD_PREDICTED}"
    if mentions(words, names.SURELY_PREDICTED) or is_called(words, outputs):
        return True
    if says_only(words, names.COUNT) or roles.is_bookkeeping(column) or roles.names_runs(column):
        # Under a name like `cases` or `outcome_id`, ones and zeros may still be the truth.
        return column.classes != ["0", "1"] or roles.is_split(column)
    return False


def _holds_classes(column: Column, outputs: Sequence[Column]) -> bool:
    if names.suggests_truth(column.words) or mentions(column.words, names.OUTCOME):
        return bool(column.classes)
    if len(set(column.sample_numbers.tolist())) > _MOST_CODES:
        return _is_predicted(column, outputs)
    count = len(column.classes)
    if count < 2:
        return column.classes in (["0"], ["1"], ["no"], ["yes"], ["x"])
    is_few = count <= max(2, len(column.rows) / 2) and column.repeats
    return is_few or _is_predicted(column, outputs)


def _is_predicted(column: Column, outputs: Sequence[Column]) -> bool:
    named = (each for each in outputs if mentions(each.words, names.PREDICTED) and each is not column)
    return any(roles.answers_to(each, column.classes) for each in named)


def has_own_outputs(column: Column, outputs: Sequence[Column]) -> bool:
    """Whether its classes are predicted, or each have a score that is named after them."""
    return _is_predicted(column, outputs) or {each.words[-1] for each in outputs} >= set(column.classes)


def _has_an_output(column: Column, table: Table) -> bool:
    """Whether any other column could hold scores or predictions for it."""
    others = (each for each in table.columns.values() if each is not column)
    return names.suggests_truth(column.words) or any(
        len(each.sample_numbers) or roles.answers_to(each, column.classes) for each in others
    )


def _is_unlikely(column: Column, outputs: Sequence[Column]) -> bool:
    """Named like a personal attribute, or written like a model's own output."""
    kinds = f"{names.ATTRIBUTE}|{names.PREDICTED}|{names.MODEL}|{names.MODEL_NAME}|{names.FLAGGED}"
    is_field = bool(column.nest) and not mentions(column.words, names.TRUE)
    # Tools write their prediction as `label`, beside a `score` that is never below a half.
    is_paired = (
        column.words == ("label",)
        and len(column.rows) > _MOST_CODES
        and any(
            each.words == ("score",) and roles.is_probability(each) and each.sample_numbers.min() >= 0.5
            for each in outputs
        )
    )
    return is_field or is_paired or mentions(column.words, kinds)


def _rank(column: Column, outputs: Sequence[Column]) -> tuple[bool, ...]:
    """The strongest clue first."""
    words = column.words
    return (
        len(column.classes) > 1 and not column.sparse,
        not _is_unlikely(column, outputs),
        len(column.classes) == 2 or says_only(words, "labels?|class") or has_own_outputs(column, outputs),
        names_an_output(column, outputs),
        says_only(words, "gold|groundtruth|reference"),
        says_only(words, "labels?|y"),
        mentions(words, names.OUTCOME),
        mentions(words, names.TRUE),
        mentions(words, names.HINT) and not mentions(words, names.CIRCUMSTANCE),
        not mentions(words, f"{names.SCORE}|{names.CIRCUMSTANCE}"),
        not len(column.sample_numbers) or len(column.classes) == 2,
    )
