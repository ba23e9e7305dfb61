"""Runs a student's function on an exercise's cases, and works out which mistake it makes."""

import copy
import dis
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
from .keys import EXERCISES, common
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
        trials = _trials(exercise, answer)
    if trials[-1].was_interrupted:
        return _printed(False, feedback.wrong(name, exercise, trials[-1], None) + tries.not_counted())
    failed = [trial for trial in trials if not trial.passed]
    if not failed:
        return _printed(True, feedback.right(name, len(trials)) + tries.record(name, right=True))
    if all(trial.returned is ... or isinstance(trial.error, NotImplementedError) for trial in trials):
        return _printed(False, feedback.not_written(name))

    if not any(trial.is_readable and trial.returned is not None for trial in trials):
        return _printed(False, feedback.wrong(name, exercise, failed[0], None) + tries.not_counted())

    mistake = _diagnosis(exercise, answer, trials, failed)
    text = feedback.wrong(name, exercise, _clearest(failed, mistake), mistake)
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


def _trials(exercise: Exercise, function: Function) -> list[Trial]:
    """A trial of each case, unless the student stops one that does not end."""
    trials = []
    for case in exercise.cases():
        trials.append(_trial(exercise, function, case))
        if trials[-1].was_interrupted:
            break
    return trials


def _trial(exercise: Exercise, function: Function, case: Case) -> Trial:
    trial = Trial(case, exercise.right(*case))

    def call(*arguments: Any) -> Any:
        try:
            trial.returned = function(*copy.deepcopy(arguments))
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            trial.error = error
            raise RuntimeError from error
        return trial.returned

    # `call` has kept the student's own error. Any other means that the result was of the wrong kind.
    with suppress(Exception):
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
            return common.SWAPPED_PARAMETERS
    if all(trial.crashed_on_undefined for trial in failed):
        divided = isinstance(failed[0].error, ZeroDivisionError)
        return common.CRASH_ON_UNDEFINED if divided else common.CRASH_ON_NONE
    if all(
        trial.is_readable and _same(exercise, trial, trial.expected, any_for_undefined=True)
        for trial in failed
    ):
        return common.UNDEFINED_AS_NUMBER

    # A wrong formula is named even if the function also mishandles 0 ÷ 0, or fails on a minority of cases.
    defined = [trial for trial in trials if not (trial.crashed_on_undefined or trial.is_undefined)]
    evidence = [trial for trial in defined if trial.is_readable]
    if len(evidence) <= len(defined) / 2 or all(trial.passed for trial in evidence):
        return None
    known = next((each for each in exercise.mistakes if _explains(exercise, each, evidence)), None)
    unused = _unused_parameters(function)
    return known or (common.argument_unused(unused[0]) if unused else None)


def _unused_parameters(function: Function) -> list[str]:
    """Those that the function never mentions, as when it reads a notebook's variable in their place."""
    if not inspect.isfunction(function):
        return []
    code = function.__code__
    # From Python 3.13, one instruction can name two variables.
    mentioned = {
        name
        for instruction in dis.get_instructions(code)
        if instruction.opcode in dis.haslocal + dis.hasfree
        for name in np.atleast_1d(instruction.argval)
    }
    required = code.co_argcount - len(function.__defaults__ or ())
    return [name for name in code.co_varnames[:required] if name not in mentioned]


def _clearest(failed: Sequence[Trial], mistake: Mistake | None) -> Trial:
    """The smallest case that shows the mistake, or else an error that we can explain."""

    def shows_it(trial: Trial) -> bool:
        if mistake is None:
            return bool(trial.error and feedback.advice_on(trial.error))
        return trial.is_readable and _betrays(mistake, trial)

    # Failing that, a case with no 0 ÷ 0 in it shows a wrong formula best.
    return max(failed, key=lambda trial: (shows_it(trial), trial.is_ordinary))


def _betrays(mistake: Mistake, trial: Trial) -> bool:
    return bool(mistake.betrayed_by and mistake.betrayed_by(trial.got, *trial.case))


def _explains(exercise: Exercise, mistake: Mistake, trials: Sequence[Trial]) -> bool:
    if mistake.betrayed_by:
        return any(_betrays(mistake, trial) for trial in trials)
    if gives := mistake.gives:
        return all(_same(exercise, trial, gives(*trial.case), any_for_undefined=True) for trial in trials)
    return all(mistake.fits and mistake.fits(trial.got, *trial.case) for trial in trials)
