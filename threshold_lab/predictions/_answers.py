"""Which columns hold the model's answers: its scores, or else its predicted classes."""

from collections.abc import Sequence
from itertools import combinations

from threshold_lab.errors import Refusal

from . import _names as names
from . import _roles as roles
from ._classes import conventional_positive, translation
from ._limits import MAX_MODELS
from ._names import mentions, says_only
from ._question import only, which
from ._table import Column
from ._wording import quoted

_AGREEING_GAP = 0.45


def predicted_columns(columns: Sequence[Column], keys: Sequence[str]) -> list[Column]:
    """The columns of the truth's classes that are a model's by name, or else those that are in words."""
    alike = [each for each in columns if roles.answers_to(each, keys) and not each.sparse]
    return (
        list(filter(roles.is_predicted, alike))
        or [each for each in alike if says_only(each.words, "labels?|class")]
        or [each for each in alike if roles.shares_classes(each, keys) and not len(each.sample_numbers)]
    )


def find_answers(
    columns: Sequence[Column], truth: Column, keys: Sequence[str], *, of_classes: bool
) -> tuple[list[Column], Column | None]:
    """The score columns or else the predicted column, among ``columns``; neither if there are none.

    ``of_classes`` says that each class has a score column besides, which only predicted classes outrank.
    """
    guesses = predicted_columns(columns, keys)
    if len(keys) > 2 and (guesses or of_classes):
        return [], only("predicted", guesses) if guesses else None
    alike = [each for each in columns if roles.shares_classes(each, keys)]
    codes = [each for each in columns if len(keys) > 2 and _is_class_code(each, keys)]
    skipped = {*guesses, *codes, *(each for each in alike if not says_only(each.words, names.SCORE))}
    numeric = [each for each in columns if len(each.sample_numbers) and each not in skipped]
    numeric = [each for each in numeric if not each.sparse] or numeric
    if len(keys) > 2 and alike and not says_only(alike[0].words, names.SCORE):
        return [], only("predicted", alike)
    if scores := _scores(numeric, truth, keys, guesses):
        return scores, None
    # A column that is named as an answer but holds none earns a refusal that says why.
    unreadable = [each for each in columns if not each.classes and says_only(each.words, names.ANSWER)]
    named = [each for each in columns if mentions(each.words, names.SCORE) and each not in skipped]
    if not guesses and (found := unreadable or named):
        return [only("score", found)], None
    if numeric and not guesses:
        return [only("score", [*numeric, *alike])], None
    if found := guesses or alike or list(filter(roles.is_predicted, columns)) or codes:
        return [], only("predicted", found)
    if len(columns) == 1 and columns[0].classes:
        return [], columns[0] if roles.answers_to(columns[0], keys) else None
    return list(columns) if len(columns) == 1 else [], None


def _is_class_code(column: Column, keys: Sequence[str]) -> bool:
    """Whether the column numbers the classes, from 0 or from 1."""
    values = column.sample_numbers
    if not roles.is_whole(column) or says_only(column.words, names.SCORE):
        return False
    return bool(values.max() - min(values.min(), 1) < len(keys))


def _scores(
    numeric: Sequence[Column], truth: Column, keys: Sequence[str], guesses: Sequence[Column]
) -> list[Column]:
    """The columns that are scores by their name or by lying within 0 to 1."""

    def agrees(column: Column) -> bool:
        return roles.could_be_confidence(column) or any(
            roles.fit(guess, column).gap >= _AGREEING_GAP for guess in guesses[:MAX_MODELS]
        )

    if guesses:
        # A confidence that cannot be turned into a chance does not rank the cases.
        numeric = [each for each in numeric if not mentions(each.words, names.CONFIDENCE) or agrees(each)]
    named = [each for each in numeric if mentions(each.words, names.ANSWER)]
    sure = list(filter(roles.is_probability, named))
    if sure or any(says_only(each.words, names.ANSWER) for each in named):
        plain = [each for each in sure or named if says_only(each.words, names.ANSWER)]
        return _as_models([*plain, *(each for each in sure or named if each not in plain)])

    likely = named or list(filter(roles.is_probability, numeric))
    fits = {each: roles.fit(truth, each, keys) for each in numeric} if likely else {}
    if guesses:
        likely = [*named, *(each for each in numeric if roles.is_probability(each) and each not in named)]
        if not (agreeing := list(filter(agrees, likely))):
            if rivals := [each for each in likely if fits[each].beyond_chance]:
                reason = f"The predicted classes in {quoted(guesses[0].name)} follow from no other column."
                raise which("score", [*rivals, *guesses], reason)
            return []
        rest = (each for each in likely if each not in agreeing and roles.is_probability(each))
        return _as_models([*agreeing, *(each for each in rest if fits[each].good)])
    if not likely:
        return []
    best = max(fits[each].strength for each in likely)
    better = [each for each in numeric if fits[each].strength > best and fits[each].beyond_chance]
    if better or (len(likely) > 1 and len(keys) == 2 and not all(fits[each].good for each in likely)):
        raise which("score", (each for each in numeric if each in likely or each in better))
    return _as_models(likely)


def _as_models(columns: list[Column]) -> list[Column]:
    """Several score columns are compared, unless two of them are the two sides of one model."""
    if len(columns) > MAX_MODELS or any(map(roles.add_up, combinations(columns, 2))):
        raise which("score", columns)
    return columns


def confident_class(
    scores: Sequence[Column], guesses: Sequence[Column], keys: Sequence[str], *, insist: bool
) -> Column | None:
    """The predicted column, where the scores are the confidence in its class and not in the positive one."""
    found = list(scores) if insist else list(filter(roles.could_be_confidence, scores))
    if not found or not guesses or len(keys) != 2:
        if insist:
            raise Refusal("A confidence needs two classes, a column of scores and one of predicted classes.")
        return None
    if not insist and not mentions(found[0].words, names.CONFIDENCE):
        # High scores that were cut at a high threshold are ordinary scores.
        order = sorted(keys, key=lambda key: key == conventional_positive(keys))
        for guess in guesses:
            spelt = translation(keys, guess.classes)
            if roles.fit(guess, found[0], [spelt.get(key, key) for key in order]).auc == 1:
                return None
    only("score", scores)
    return only("predicted", guesses)
