"""Which split of a file chooses the threshold, and which one reports on it."""

from dataclasses import dataclass

from threshold_lab.errors import Refusal
from threshold_lab.predictions.columns.predictions import Predictions
from threshold_lab.predictions.parsing.classes import class_key, default_positive
from threshold_lab.predictions.parsing.names import TEST, TRAINING, VALIDATION, stage_of
from threshold_lab.predictions.wording import listed, quoted


class HalfNamed(Refusal):
    """One of the two splits is named, and several could be the other."""


@dataclass(frozen=True)
class SplitRoles:
    """The cases to choose on and to report on. A name is None where they are the whole file."""

    choosing: Predictions
    reporting: Predictions
    chosen_on: str | None = None
    reported_on: str | None = None


def split_roles(
    predictions: Predictions, choose_on: str | None = None, report_on: str | None = None
) -> SplitRoles:
    """The splits that the user names, completed by names such as "validation" and "test"."""
    names = list(predictions.splits)
    chosen, reported = _named(choose_on, names), _named(report_on, names)
    if reported is None:
        reported = _latest(predictions, (TEST, VALIDATION), taken=chosen)
    if chosen is None:
        chosen = _latest(predictions, (VALIDATION, TRAINING), taken=reported)
    if not predictions.scores and reported is not None:
        # Predicted classes leave no threshold to choose.
        chosen = chosen or reported
    if (chosen is None) != (reported is None):
        others = [name for name in names if name not in (chosen, reported)]
        if len(others) <= 1:
            last = (others or names)[0]
            chosen, reported = chosen or last, reported or last
        elif choose_on or report_on:
            task = "choose the threshold on" if chosen is None else "report on"
            raise HalfNamed(f"Name the split to {task} as well: {listed(others)}.")
    if chosen is None or reported is None:
        return SplitRoles(predictions, predictions)
    return SplitRoles(_cases(predictions, chosen), _cases(predictions, reported), chosen, reported)


def is_training(predictions: Predictions, name: str) -> bool:
    return _stage(predictions, name) == TRAINING


def _named(name: str | None, names: list[str]) -> str | None:
    if name is None or name in names:
        return name
    if not names:
        raise Refusal(f"To find the split {quoted(name)}, choose the column that holds the splits.")
    for known in names:
        if class_key(known) == class_key(name):
            return known
    raise Refusal(f"No split is called {quoted(name)}. The splits are {listed(names)}.")


def _stage(predictions: Predictions, name: str) -> int | None:
    """Under a name like `is_train` or `holdout`, the values only say yes or no."""
    answer = default_positive(list(predictions.splits))
    flagged = stage_of(predictions.choice.split or "")
    if flagged is None or answer is None or "2" in map(class_key, predictions.splits):
        return stage_of(name)
    return flagged if name == answer else TEST if flagged == TRAINING else TRAINING


def _latest(predictions: Predictions, stages: tuple[int, ...], taken: str | None) -> str | None:
    """The split of the first of these stages that the file has, if it has no rival."""
    for stage in stages:
        if found := [
            name for name in predictions.splits if name != taken and _stage(predictions, name) == stage
        ]:
            return found[0] if len(found) == 1 else None
    return None


def _cases(predictions: Predictions, name: str) -> Predictions:
    cases = predictions.subset(predictions.splits[name])
    if cases.choice.positive is not None and (cases.truth.all() or not cases.truth.any()):
        lacking = "negative" if cases.truth.all() else "positive"
        raise Refusal(f"The split {quoted(name)} has no {lacking} case. It needs both classes.")
    return cases
