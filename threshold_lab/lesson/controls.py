"""A lesson's `controls`, checked and turned into the lab's."""

import math
from collections.abc import Collection, Mapping, Sequence

from threshold_lab import formatting
from threshold_lab.errors import Refusal, unknown
from threshold_lab.lab import Control, Option
from threshold_lab.lab.controls import AS_OBSERVED, PREVALENCE, PRICE

from .lesson_file import LessonFile
from .populations import POPULATION
from .schema import MAIN, ControlSpec, LessonSpec

COMBINATION_LIMIT = 500
_TAKEN_NAMES = ("t", "step", "show", "present", "data", "embed", POPULATION)


def number(text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise Refusal(f"'{text}' should be a number, written like 0.25")


def lab_controls(file: LessonFile, populations: Sequence[str]) -> list[Control]:
    """Where there are several populations, a hidden first control picks among them."""
    spec, controls = file.spec, []
    if list(populations) != [MAIN]:
        options = [Option(name, name) for name in populations]
        controls.append(Control(POPULATION, POPULATION, options, populations[0], hidden=True))
    for name, control in spec.lab.controls.items():
        with file.field("lab", "controls", name):
            for population in set(control.populations) - set(populations):
                raise unknown("population", population, populations)
            among = {POPULATION: control.populations} if controls and controls[0].hidden else {}
            controls.append(make_control(name, control, spec, controls, among))
    file.raise_mistakes()
    with file.field("lab"):
        _check_together(spec, len(populations))
    file.raise_mistakes()
    return controls


def make_control(
    name: str,
    spec: ControlSpec,
    lesson: LessonSpec,
    earlier: Sequence[Control],
    among: Mapping[str, list[str]],
) -> Control:
    if name in _TAKEN_NAMES:
        raise Refusal(f"the name '{name}' is taken. Call this control something else")
    for value in spec.options:
        if name == PREVALENCE and value != AS_OBSERVED and not 0 < number(value) < 1:
            raise Refusal(f"a prevalence is '{AS_OBSERVED}' or lies between 0 and 1, so write 5% as 0.05")
        if name == PRICE and number(value) < 0:
            raise Refusal("a price cannot be negative")
    default = spec.default or next(iter(spec.options))
    for value in (default, *spec.sealed_until):
        if value not in spec.options:
            raise unknown("option", value, list(spec.options))
    steps = [step.name for step in lesson.steps if step.task]
    for step in spec.sealed_until.values():
        if step not in steps:
            raise unknown("step with a task called", step, steps)
    for other, values in spec.when.items():
        check_setting(other, values, earlier)
    options = [
        Option(value, option.label or _label(name, value, lesson), spec.sealed_until.get(value))
        for value, option in spec.options.items()
    ]
    return Control(name, spec.label, options, default, slider=spec.slider, when={**among, **spec.when})


def _label(control: str, value: str, lesson: LessonSpec) -> str:
    if control == PREVALENCE:
        return "as observed" if value == AS_OBSERVED else formatting.short_percent(number(value))
    return lesson.words.currency + value if control == PRICE else value


def _check_together(spec: LessonSpec, populations: int) -> None:
    controls, tuning = spec.lab.controls, spec.lab.tuning
    for name in (spec.lab.compare, *((tuning.along, tuning.lines) if tuning else ())):
        if name and name not in controls:
            raise unknown("control", name, list(controls))
    if "cost" in spec.lab.extras and PRICE not in controls:
        raise Refusal("the 'cost' extra needs a control called 'price', for the price of a false alarm")
    if PRICE in controls and spec.lab.miss_cost is None:
        raise Refusal("a 'price' control needs 'miss_cost', the price of a miss")
    controlled = {name for control in controls.values() for name in control.populations}
    combinations = populations - len(controlled)
    for name in controlled:
        combinations += math.prod(len(each.options) for each in controls.values() if name in each.populations)
    if combinations > COMBINATION_LIMIT:
        raise Refusal(f"the controls have more than {COMBINATION_LIMIT} combinations. Offer fewer options")


def check_setting(name: str, values: Collection[str], controls: Sequence[Control]) -> None:
    options = {control.name: [option.value for option in control.options] for control in controls}
    if name == "threshold" and name not in options:
        raise Refusal("the threshold is called 't' here. Write it like {t: 0.3}")
    if name == POPULATION:
        options.setdefault(name, [MAIN])
    if name not in options:
        raise unknown("control", name, [other for other in options if other != POPULATION])
    for value in set(values) - set(options[name]):
        kind = POPULATION if name == POPULATION else f"option of '{name}' called"
        raise unknown(kind, value, options[name])
