"""Turns the `lab` section of a lesson into a lab, and checks the positions that the lesson names in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from threshold_lab import formatting
from threshold_lab.errors import Refusal
from threshold_lab.lab import HUNDREDTHS, Cases, Control, Lab, Option, Stops, stops_for
from threshold_lab.lab.controls import (
    AS_OBSERVED,
    PREVALENCE,
    PRICE,
    case_settings,
    combinations,
    complete,
    view_key,
)

from .lesson_file import LessonFile, unknown
from .schema import ControlSpec, LessonSpec, Position
from .sources import MODEL_FILE, case_loader

VIEW_LIMIT = 500
CASE_LIMIT = 250_000
_TAKEN_NAMES = ("t", "step", "show", "present", "data", "embed")


@dataclass(frozen=True)
class Place:
    """A row of the slider and a value for every control."""

    row: int
    settings: dict[str, str]


def build_lab(file: LessonFile) -> Lab:
    spec = file.spec
    controls: list[Control] = []
    for name, control in spec.lab.controls.items():
        with file.field("lab", "controls", name):
            if name not in (PREVALENCE, PRICE) and not (file.folder / MODEL_FILE).exists():
                raise Refusal("without a model.py the only controls are 'prevalence' and 'price'")
            controls.append(_control(name, control, controls, spec))
    file.raise_mistakes()
    with file.field("lab"):
        _check_combination(spec, controls)
    with file.field("data"):
        load = case_loader(file.folder, spec)
    file.raise_mistakes()

    sources = {
        view_key(source): source
        for source in map(case_settings, [complete(controls, {}), *combinations(controls)])
    }
    with file.field("lab"):
        loaded = {key: load(source) for key, source in sources.items()}
        if any(len(cases.scores) > CASE_LIMIT for cases in loaded.values()):
            raise Refusal(f"a lesson may have at most {CASE_LIMIT:,} cases. Use a random sample of yours")
    file.raise_mistakes()

    stops, threshold = _slider(list(loaded.values()), spec)
    tuning = spec.lab.tuning
    return Lab(
        load=lambda source: loaded[view_key(source)],
        words=spec.words,
        controls=controls,
        stops=stops,
        threshold=threshold,
        cards=spec.lab.cards,
        extras=spec.lab.extras,
        compare=spec.lab.compare,
        tuning=(tuning.along, tuning.lines) if tuning else None,
    )


def _number(text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise Refusal(f"'{text}' should be a number, written like 0.25")


def _control(name: str, spec: ControlSpec, earlier: list[Control], lesson: LessonSpec) -> Control:
    if name in _TAKEN_NAMES:
        raise Refusal(f"the name '{name}' is taken. Call this control something else")
    labels = (
        spec.options
        if isinstance(spec.options, dict)
        else {value: _label(name, value, lesson) for value in spec.options}
    )
    for value in labels:
        if name == PREVALENCE and value != AS_OBSERVED and not 0 < _number(value) < 1:
            raise Refusal(f"a prevalence is '{AS_OBSERVED}' or lies between 0 and 1, so write 5% as 0.05")
        if name == PRICE and _number(value) < 0:
            raise Refusal("a price cannot be negative")
    default = spec.default or next(iter(labels))
    for value in (default, *spec.sealed_until):
        if value not in labels:
            raise unknown("option", value, list(labels))
    steps = [step.name for step in lesson.steps if step.task]
    for step in spec.sealed_until.values():
        if step not in steps:
            raise unknown("step with a task called", step, steps)
    _check_settings(spec.when, earlier)
    options = [Option(value, label, spec.sealed_until.get(value)) for value, label in labels.items()]
    return Control(name, spec.label, options, default, spec.slider, spec.when)


def _label(control: str, value: str, lesson: LessonSpec) -> str:
    if control == PREVALENCE:
        return "as observed" if value == AS_OBSERVED else formatting.short_percent(_number(value))
    return lesson.words.currency + value if control == PRICE else value


def _check_combination(spec: LessonSpec, controls: list[Control]) -> None:
    names, tuning = [control.name for control in controls], spec.lab.tuning
    for name in (spec.lab.compare, *((tuning.along, tuning.lines) if tuning else ())):
        if name and name not in names:
            raise unknown("control", name, names)
    if "cost" in spec.lab.extras and PRICE not in names:
        raise Refusal("the 'cost' extra needs a control called 'price', for the price of a false alarm")
    if PRICE in names and (PREVALENCE in names or spec.lab.miss_cost is None):
        raise Refusal("a 'price' control needs 'miss_cost', and cannot be used with a 'prevalence' control")
    if math.prod(len(control.options) for control in controls) > VIEW_LIMIT:
        raise Refusal(f"the controls have more than {VIEW_LIMIT} combinations. Offer fewer options")


def _check_settings(settings: Position, controls: list[Control]) -> None:
    options = {control.name: [option.value for option in control.options] for control in controls}
    for name, value in settings.items():
        if name not in options:
            raise unknown("control", name, list(options))
        if value not in options[name]:
            raise unknown(f"option of '{name}' called", value, options[name])


def _named_thresholds(spec: LessonSpec) -> Iterator[float]:
    sees = [getattr(step.task, "see", None) for step in spec.steps]
    positions = [
        *(step.set for step in spec.steps),
        *(fact.at for fact in spec.facts.values()),
        *(see and see.set for see in sees),
    ]
    for position in positions:
        try:
            yield _number((position or {}).get("t", ""))
        except Refusal:
            continue  # Reported with its own field, by `locate`.


def _slider(loaded: list[Cases], spec: LessonSpec) -> tuple[Stops, float]:
    """Hundredths for probabilities that they can tell apart; stops of their own for any other scores."""
    opening = loaded[0].sweep
    low = min(cases.sweep.thresholds[0] for cases in loaded)
    high = max(cases.sweep.thresholds[-1] for cases in loaded)
    probabilities = low >= 0 and high <= 1
    told_apart = len(set(opening.at(HUNDREDTHS.thresholds).tp)) >= min(20, len(set(opening.tp)) / 2)
    threshold = spec.lab.threshold
    if threshold is None:
        threshold = 0.5 if probabilities and told_apart else opening.best_threshold("youden")
    # A threshold far from every score gets no stop, and `locate` then reports it as a slip.
    reach = (0, 1) if probabilities else (2 * low - high, 2 * high - low)
    named = [threshold, *(named for named in _named_thresholds(spec) if reach[0] <= named <= reach[1])]
    if probabilities and told_apart and np.isin(named, HUNDREDTHS.thresholds).all():
        return HUNDREDTHS, threshold
    return stops_for([cases.sweep for cases in loaded], named), threshold


def locate(lab: Lab, position: Position) -> Place:
    """The place that a lesson names. What it leaves out takes the lab's default."""
    settings = {name: value for name, value in position.items() if name != "t"}
    _check_settings(settings, list(lab.controls))
    threshold = _number(position["t"]) if "t" in position else lab.threshold
    if threshold not in lab.stops.thresholds:
        low, high = lab.stops.thresholds[[0, -1]]
        raise Refusal(
            f"the threshold {threshold:g} lies outside the scores. Use one from {low:g} to {high:g}"
        )
    return Place(
        lab.stops.row_of(threshold), {control.name: control.default for control in lab.controls} | settings
    )
