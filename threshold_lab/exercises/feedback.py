"""The words that `check` prints."""

import reprlib
import textwrap
import traceback
from functools import cache
from typing import Any

import numpy as np

from threshold_lab.paths import LESSONS

from .exercise import Exercise, Mistake
from .trial import Trial

_WIDTH = 88
_LONGEST_LIST = 24
# Python's words for what beginners often do, and what to do about it.
_ADVICE = {
    "truth value of a": "To combine whole arrays, write (a == 1) & (b == 1), with the brackets. "
    "`and`, `or` and `if` work on one value at a time.",
    "name 'nan' is not defined": 'Python has no word nan. Write float("nan").',
    "is not defined": "Check the spelling. If the name comes from an earlier cell, run that cell again.",
    "ellipsis": "It seems to use an earlier exercise that still has its three dots. Finish that one first.",
    "'numpy.ndarray' object has no attribute": "The arguments are NumPy arrays. list(y_true) makes a list.",
    "'function'": "A function is used as if it were a number. Call it, as in recall(y_true, y_pred).",
    "KeyError": 'The dictionary has no such key. The text "1" and the number 1 are different keys.',
    "IndexError": "Positions start at 0, so the last of two is 1. An empty list has no position at all.",
    "'stratify' parameter": "stratify takes the labels whose shares it should keep: stratify=y.",
    "(expected 4, got 1)": "If that is from confusion_matrix, give it labels=[0, 1]. Otherwise it leaves "
    "out a class that does not occur.",
}


def _paragraphs(*parts: str | list[str]) -> str:
    """A string is wrapped. A list holds lines that are indented and left whole."""
    return "\n\n".join(
        textwrap.fill(part, _WIDTH, break_on_hyphens=False)
        if isinstance(part, str)
        else textwrap.indent("\n".join(part), "    ")
        for part in parts
        if part
    )


def right(name: str, cases: int) -> str:
    return f"✓ {name} is right on all {cases} cases."


def not_written(name: str) -> str:
    return f"○ {name} is not written yet. Replace the three dots with your code."


def not_a_function(name: str, answer: object) -> str:
    return _paragraphs(
        f"✗ check needs your function itself, and it was given {_brief(answer)}. "
        f'Write the name with no brackets after it: check("{name}", {name}).'
    )


def wrong_parameters(name: str, exercise: Exercise) -> str:
    return _paragraphs(
        f"✗ Your function must take these arguments: {name}({', '.join(exercise.parameters)})."
    )


def advice_on(error: BaseException) -> str:
    return next((fix for words, fix in _ADVICE.items() if words in f"{type(error).__name__}: {error}"), "")


def wrong(name: str, exercise: Exercise, trial: Trial, mistake: Mistake | None) -> str:
    if trial.error and trial.was_interrupted:
        verdict, outcome = "was stopped before it finished", ("stopped", _own_line(trial.error).strip())
        advice = "Look for a loop that never ends: something inside a `while` must make its condition false."
    elif trial.error:
        verdict, outcome = "stopped with an error", ("error", _error(trial.error))
        advice = advice_on(trial.error)
    elif trial.returned is None:
        verdict, outcome = "returned nothing", ("you gave", "None")
        advice = (
            f"It must return {exercise.returns}. Is `return` missing, or did you use `print` in its place?"
        )
    elif not trial.is_readable:
        verdict, outcome = "returned the wrong kind of thing", ("you gave", _brief(trial.returned))
        advice = f"It must return {exercise.returns}."
    else:
        verdict, outcome = "is not right yet", ("you gave", _shown(trial.got))
        advice = "This is not a mistake that we know by name. Follow your code line by line on this case."

    expected = "undefined (0 ÷ 0): NaN, None or 0" if trial.is_undefined else _shown(trial.expected)
    given = zip(exercise.parameters, map(_shown, trial.case), strict=True)
    lines = [*given, ("", ""), outcome, ("expected", expected)]
    width = max(len(label) for label, _ in lines) + 2
    return _paragraphs(
        f"✗ {name} {verdict}. {mistake.says if mistake else advice}",
        "The smallest case that shows it:",
        [(label.ljust(width) + text.replace("\n", "\n" + " " * width)).rstrip() for label, text in lines],
        _where_taught((mistake and mistake.step) or exercise.step),
    )


def _error(error: BaseException) -> str:
    text = textwrap.shorten(f"{type(error).__name__}: {error}", 300, placeholder=" …")
    return textwrap.fill(text, _WIDTH - 16) + _own_line(error)


def _own_line(error: BaseException) -> str:
    """The line of the student's own code that led to the error."""
    # The first frame is our own call, and the second is the student's function.
    frames = traceback.extract_tb(error.__traceback__)
    called = [frame.name for frame in frames].index("call") + 1
    own = [frame for frame in frames[called:] if "site-packages" not in frame.filename and frame.line]
    return f"\nin {own[-1].name}, at: {own[-1].line}" if own else ""


def _brief(value: object) -> str:
    return f"{' '.join(reprlib.repr(value).split())} (of type {type(value).__name__})"


def _shown(value: Any) -> str:
    if hasattr(value, "predict"):
        return "a fitted pipeline"
    if hasattr(value, "columns"):
        return f"a table of {len(value)} patients"
    if hasattr(value, "_asdict"):
        return "\n".join(f"{key.replace('_', ' ')}: {_shown(part)}" for key, part in value._asdict().items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    array = np.asarray(value, dtype=float)
    if array.ndim == 0:
        return "NaN" if np.isnan(array) else f"{array.item():.6g}"
    items = [_shown(item) for item in array[:_LONGEST_LIST]]
    if len(array) > _LONGEST_LIST:
        items[6:] = [f"… {len(array)} in all"]
    return "\n".join(items) if array.ndim > 1 else f"[{', '.join(items)}]"


@cache
def _lesson(slug: str) -> Any:
    from ruamel.yaml import YAML

    return YAML(typ="safe").load(LESSONS / slug / "lesson.yaml")


def _where_taught(place: str) -> str:
    slug, name = place.split("/")
    lesson = _lesson(slug)
    title = next(step["title"] for step in lesson["steps"] if step["name"] == name)
    return f"To review it, see the step “{title}” in the lesson “{lesson['short']}”: /{slug}?step={name}"
