"""Which split of a file chooses the threshold, and which one reports on it."""

import re
from dataclasses import dataclass

from threshold_lab.errors import Refusal

from ._classes import class_key
from ._predictions import Predictions
from ._wording import listed, quoted

# In the order in which a model meets them. Of those in a file, the last reports and the one before chooses.
_STAGES = (
    r"train(ing)?|fit",
    r"val(id(ate|ation)?)?|dev(elopment)?|tun(e|ing)|cal(ib(ration)?)?",
    r"test(ing)?|hold.?out|held.?out",
)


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
        reported = _latest([name for name in names if name != chosen], _STAGES[1:])
    if chosen is None:
        chosen = _latest([name for name in names if name != reported], _STAGES[:-1])
    if (chosen is None) != (reported is None):
        others = [name for name in names if name not in (chosen, reported)]
        if len(others) <= 1:
            last = (others or names)[0]
            chosen, reported = chosen or last, reported or last
        elif choose_on or report_on:
            task = "choose the threshold on" if chosen is None else "report on"
            raise Refusal(f"Name the split to {task} as well: {listed(others)}.")
    if chosen is None or reported is None:
        return SplitRoles(predictions, predictions)
    return SplitRoles(_cases(predictions, chosen), _cases(predictions, reported), chosen, reported)


def is_training(name: str) -> bool:
    return _latest([name], _STAGES[:1]) is not None


def _named(name: str | None, names: list[str]) -> str | None:
    if name is None or name in names:
        return name
    if not names:
        raise Refusal(f"To find the split {quoted(name)}, choose the column that holds the splits.")
    for known in names:
        if class_key(known) == class_key(name):
            return known
    raise Refusal(f"No split is called {quoted(name)}. The splits are {listed(names)}.")


def _latest(names: list[str], stages: tuple[str, ...]) -> str | None:
    """The split of the latest of these stages, if it has no rival."""
    for stage in reversed(stages):
        if found := [
            name for name in names if re.fullmatch(rf"({stage})([ _-]?(set|data))?", name.strip(), re.I)
        ]:
            return found[0] if len(found) == 1 else None
    return None


def _cases(predictions: Predictions, name: str) -> Predictions:
    cases = predictions.subset(predictions.splits[name])
    if cases.choice.positive is not None and (cases.truth.all() or not cases.truth.any()):
        lacking = "negative" if cases.truth.all() else "positive"
        raise Refusal(f"The split {quoted(name)} has no {lacking} case. It needs both classes.")
    return cases
