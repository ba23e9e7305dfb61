"""Runs a student's function on an exercise's cases, and works out which mistake it makes."""

import copy
import inspect
import io
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from threshold_lab.errors import unknown

from . import feedback, tries
from .exercise import Case, Exercise, Mistake
from .keys import EXERCISES
from .keys.common import CRASH_ON_UNDEFINED, SWAPPED_PARAMETERS, UNDEFINED_AS_NUMBER
from .reading import Function
from .trial import Trial


@dataclass(frozen=True)
class Result:
    """What `check` found. It is true if the function `passed`. `mistake` is a recognised mistake's name."""

    passed: bool
    feedback: str = field(repr=False)
    mistake: str | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.feedback

    def _ipython_display_(self) -> None:
        """`check` has printed the feedback, so a notebook need not show it again."""


def check(name: str, answer: Function) -> Result:
    """Try the function `answer` on the cases of the exercise `name`, and print what is wrong with it."""
    if name not in EXERCISES:
        raise ValueError(f"Cannot check this: {unknown('exercise', str(name), list(EXERCISES))}")
    exercise = EXERCISES[name]
    if not callable(answer):
        return _printed(False, feedback.not_a_function(name, answer))
    if not _takes(answer, exercise.parameters):
        return _printed(False, feedback.wrong_parameters(name, exercise))

    # The student's own prints and warnings would be repeated for every case.
    with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
        trials = [_trial(exercise, answer, case) for case in exercise.cases()]
    failed = [trial for trial in trials if not trial.passed]
    if not failed:
        return _printed(True, feedback.right(name, len(trials)) + tries.record(name, right=True))
    if all(trial.returned is ... or isinstance(trial.error, NotImplementedError) for trial in trials):
        return _printed(False, feedback.not_written(name))

    mistake = _diagnosis(exercise, answer, trials, failed)
    # A case with no 0 ÷ 0 in it shows a wrong formula best.
    smallest = next((trial for trial in failed if trial.is_ordinary), failed[0])
    if not any(trial.is_readable and trial.returned is not None for trial in trials):
        return _printed(False, feedback.wrong(name, exercise, failed[0], None) + tries.not_counted())
    text = feedback.wrong(name, exercise, smallest, mistake)
    return _printed(False, text + tries.record(name, right=False, mistake=mistake), mistake)


def _printed(passed: bool, text: str, mistake: Mistake | None = None) -> Result:
    print(text)
    return Result(passed, text, mistake.name if mistake else None)


def _takes(function: Function, parameters: Sequence[str]) -> bool:
    try:
        with suppress(ValueError):  # Some built-in functions have no signature.
            inspect.signature(function).bind(*parameters)
    except TypeError:
        return False
    return True


def _trial(exercise: Exercise, function: Function, case: Case) -> Trial:
    trial = Trial(case, exercise.right(*case))

    def call(*arguments: Any) -> Any:
        try:
            trial.returned = function(*copy.deepcopy(arguments))
        except (Exception, SystemExit) as error:
            trial.error = error
            raise
        return trial.returned

    # `call` has kept the student's own error. Any other means that the result was of the wrong kind.
    with suppress(Exception, SystemExit):
        trial.got = exercise.read(call, *case)
        trial.passed = _same(exercise, trial, trial.expected)
        trial.is_readable = True
    return trial


def _same(exercise: Exercise, trial: Trial, wanted: Any, *, any_for_undefined: bool = False) -> bool:
    """Where `wanted` is 0 ÷ 0, the student may give NaN or 0."""
    got, wanted = (
        np.asarray(exercise.compared_by(result, *trial.case), dtype=float) for result in (trial.got, wanted)
    )
    if got.shape != wanted.shape:
        return False
    for_undefined = any_for_undefined | np.isnan(got) | (got == 0)
    return bool(np.where(np.isnan(wanted), for_undefined, np.isclose(got, wanted, atol=1e-6)).all())


def _diagnosis(
    exercise: Exercise, function: Function, trials: Sequence[Trial], failed: Sequence[Trial]
) -> Mistake | None:
    with suppress(ValueError):
        names = list(inspect.signature(function).parameters)[:2]
        if len(names) == 2 and tuple(reversed(names)) == exercise.parameters[:2]:
            return SWAPPED_PARAMETERS
    if all(isinstance(trial.error, ZeroDivisionError) for trial in failed):
        return CRASH_ON_UNDEFINED
    if all(
        trial.is_readable and _same(exercise, trial, trial.expected, any_for_undefined=True)
        for trial in failed
    ):
        return UNDEFINED_AS_NUMBER

    # A wrong formula is named even if the function also mishandles 0 ÷ 0.
    evidence = [
        trial for trial in trials if not (isinstance(trial.error, ZeroDivisionError) or trial.is_undefined)
    ]
    if not all(trial.is_readable for trial in evidence) or all(trial.passed for trial in evidence):
        return None
    return next((each for each in exercise.mistakes if _explains(exercise, each, evidence)), None)


def _explains(exercise: Exercise, mistake: Mistake, trials: Sequence[Trial]) -> bool:
    if gives := mistake.gives:
        return all(_same(exercise, trial, gives(*trial.case), any_for_undefined=True) for trial in trials)
    return all(mistake.fits and mistake.fits(trial.got, *trial.case) for trial in trials)
