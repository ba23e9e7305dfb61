"""Which column holds the true classes: a name proposes one, and the model's answers may cast doubt on it."""

from collections.abc import Callable, Collection, Sequence

from threshold_lab.errors import Refusal
from threshold_lab.predictions.limits import MAX_CLASSES
from threshold_lab.predictions.parsing import names
from threshold_lab.predictions.parsing.classes import translation
from threshold_lab.predictions.parsing.names import mentions, says_only, words_of
from threshold_lab.predictions.parsing.numbers import is_number
from threshold_lab.predictions.parsing.table import Column, Table
from threshold_lab.predictions.wording import listed

from . import doubts, roles
from .class_scores import class_scores
from .doubts import Doubt, Proposal
from .nests import is_a_verdict
from .question import only, which
from .unsupported import refuse_several_labels


def _only_says_true(column: Column) -> bool:
    """`y_true`, `actual`, `obs`."""
    return says_only(column.words, names.TRUE)


def says_true(column: Column) -> bool:
    """`actual_risk`."""
    return mentions(column.words, names.TRUE)


def _only_says_label(column: Column) -> bool:
    """`label`, `target`, `y`, `outcome`."""
    return says_only(column.words, names.LABEL)


def _ends_in_label(column: Column) -> bool:
    """`churn_label`."""
    return mentions(column.words[-1:], "labels?|targets?|y")


def _is_written_like_the_predictions(column: Column, file: Sequence[Column]) -> bool:
    """It has every predicted class. Predicted 0 and 1 may stand for no and yes, but not the reverse."""
    return any(
        set(each.classes) <= set(column.classes)
        or (len(each.sample_numbers) and translation(each.classes, column.classes))
        for each in filter(roles.is_predicted, file)
    )


def _has_a_column_for_each_class(column: Column, file: Sequence[Column]) -> bool:
    """As `cat` has `prob_cat`. Numbers need more than two columns that add up to 1."""
    classes = {key: column.as_classes().names[key] for key in column.classes}
    words = {word for each in file for word in each.words}
    is_numbered = any(map(is_number, classes.values()))
    if (is_numbered and len(classes) == 2) or not all(
        words.issuperset(words_of(each)) for each in classes.values()
    ):
        return False
    scores = [each for each in file if mentions(each.words, f"{names.ANSWER}|class") or each.name in classes]
    return not is_numbered or any(
        roles.add_up(each.values()) for each in class_scores(scores, column, classes)
    )


def _is_not_named_as_a_score(column: Column, _: Sequence[Column]) -> bool:
    """Unlike `rating` or `decision`."""
    return not mentions(column.words, names.SCORE)


def _has_a_hint(column: Column, _: Sequence[Column]) -> bool:
    """`class`, `status`, `is_fraud`."""
    return mentions(column.words, names.HINT)


def _is_no_measurement(column: Column, _: Sequence[Column]) -> bool:
    """It has two values, or words."""
    return len(column.classes) == 2 or not len(column.sample_numbers)


def _gives_the_answer_its_name(column: Column, file: Sequence[Column]) -> bool:
    """As `churn` does to `churn_probability`."""
    return any(roles.is_named_after(each, column) for each in file)


_OWN_ANSWER = (doubts.precedes_a_confidence, doubts.follows_the_scores, doubts.has_the_highest_score)
_LABELLED = (*_OWN_ANSWER, doubts.only_another_fits)
_WEAK = (*_OWN_ANSWER, doubts.another_fits_better, doubts.another_names_the_answer, doubts.fits_nothing)
# The surest kind of name first, each with the doubts that are heard against it.
_NAMES: dict[Callable[[Column], bool], Sequence[Doubt]] = {
    _only_says_true: (),
    says_true: (doubts.only_another_fits,),
    _only_says_label: _LABELLED,
    _ends_in_label: _LABELLED,
}
# Without such a name, each clue in turn keeps the columns that have it, if any do.
_CLUES = (
    _is_written_like_the_predictions,
    _has_a_column_for_each_class,
    _is_not_named_as_a_score,
    _has_a_hint,
    _is_no_measurement,
    _gives_the_answer_its_name,
)


def find_truth(
    table: Table, answers: Sequence[Column] = (), taken: Collection[Column] = (), known: Collection[str] = ()
) -> Column:
    """``answers`` and ``taken`` have other roles already, and ``known`` are classes that the user named."""
    file = [each for each in table.columns.values() if each not in taken and not roles.is_bookkeeping(each)]
    free = [each for each in file if each not in answers and not roles.is_predicted(each)]
    free = [each for each in free if not is_a_verdict(each, file)]
    possible = list(filter(_could_be_truth, free))
    possible = [each for each in possible if set(known) <= set(each.classes)] or possible
    for kind, heard in _NAMES.items():
        if named := list(filter(kind, possible)):
            return Proposal(only("label", named), possible, file, answers).unless(heard)
    if unfit := [each for each in free if is_plainly_truth(each) and not roles.is_probability(each)]:
        # It cannot serve, and earns a refusal that says why.
        return only("label", unfit)
    if not possible:
        return _without_repeats(table, free, file)
    return Proposal(_by_clues(possible, file), possible, file, answers).unless(_WEAK)


def is_plainly_truth(column: Column) -> bool:
    return says_only(column.words, f"{names.TRUE}|{names.LABEL}")


def is_vouched_for(column: Column, others: Sequence[Column]) -> bool:
    """Whether any name in the file speaks for it, and not just the lack of a rival."""
    return (
        is_named_as_truth(column)
        or mentions(column.words, names.OUTCOME)
        or _gives_the_answer_its_name(column, others)
        or _has_a_column_for_each_class(column, others[:MAX_CLASSES])
        or len(column.classes) > 2
    )


def is_firmly_named(column: Column) -> bool:
    return any(kind(column) for kind in _NAMES)


def is_named_as_truth(column: Column) -> bool:
    words = column.words
    return mentions(words, f"{names.TRUE}|{names.HINT}") and not mentions(words, names.PREDICTED)


def _could_be_truth(column: Column) -> bool:
    is_filled = column.repeats and not column.sparse
    return len(column.classes) > 1 and (
        is_plainly_truth(column) or (is_filled and not roles.is_split(column))
    )


def _by_clues(possible: Sequence[Column], file: Sequence[Column]) -> Column:
    # The model's columns come first, and a limit keeps a wide file quick.
    telling = sorted(file, key=lambda each: not mentions(each.words, names.ANSWER))[:MAX_CLASSES]
    likely = possible
    for clue in _CLUES:
        likely = [each for each in likely if clue(each, telling)] or likely
    if len(likely) > 1:
        raise which("label", (each for each in possible if each in likely or _is_no_measurement(each, file)))
    return likely[0]


def _without_repeats(table: Table, free: Sequence[Column], file: Sequence[Column]) -> Column:
    """A file of very few rows need repeat no class."""
    for column in free:
        refuse_several_labels(column)
    few = [each for each in free if each.classes and _is_not_named_as_a_score(each, file)]
    if predicted := list(filter(roles.is_predicted, file)):
        few = [each for each in few if any(roles.answers_to(guess, each.classes) for guess in predicted)]
    if few := [each for each in few if len(each.classes) > 1] or few:
        return only("label", [each for each in few if not len(each.sample_numbers)] or few)
    raise Refusal(
        f"No column holds the true classes. The columns are {listed(list(table.columns))}. Add one that says "
        f"what each case really was, in 2 to {MAX_CLASSES} distinct values such as 0 and 1."
    )
