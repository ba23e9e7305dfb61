"""Makes each kind of task from finished HTML, with the fingerprint that saved answers are checked against."""

import hashlib
import json
import re
from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict, Unpack

from threshold_lab.errors import Refusal
from threshold_lab.wire import Html

from .answers import diagnosis
from .payloads import (
    ChoiceOption,
    ChoiceTask,
    Field,
    FindTask,
    NumberTask,
    OpenTask,
    See,
    TaskBase,
    TaskPlace,
    TraceTask,
)

_LONGEST_NAME = 24


class Extras(TypedDict, total=False):
    idea: str | None
    conceal: Sequence[str]
    hint: Html
    solution: Html


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]


def _base(question: Html, key: object, extras: Extras) -> TaskBase:
    return {
        "fingerprint": _digest([question.split(), key]),
        "question": question,
        "idea": extras.get("idea"),
        "conceal": list(extras.get("conceal", ())),
        "hint": extras.get("hint", ""),
        "solution": extras.get("solution", ""),
    }


def option_name(text: str) -> str:
    """A name for an option that was given none. "A+" and "A-" must differ, so a digest ends it."""
    words = "-".join(re.findall(r"\w+", text.lower()))[:_LONGEST_NAME].strip("-")
    return f"{words}-{_digest(text.split())[:4]}"


def option(
    name: str, text: Html, why: Html, correct: bool = False, misconception: str | None = None
) -> ChoiceOption:
    return {"name": name, "text": text, "correct": correct, **diagnosis(why, misconception)}


def _distinct(options: Sequence[ChoiceOption]) -> list[ChoiceOption]:
    names = [each["name"] for each in options]
    for name in names:
        if names.count(name) > 1:
            raise Refusal(f"two options are called '{name}'. Give each its own text and 'name'")
    return list(options)


def choice_task(
    question: Html,
    options: Sequence[ChoiceOption],
    kind: Literal["choose", "predict"] = "choose",
    see: See | None = None,
    **extras: Unpack[Extras],
) -> ChoiceTask:
    key = [each["name"] for each in options if each["correct"]]
    return {"kind": kind, "options": _distinct(options), "see": see, **_base(question, key, extras)}


def open_task(question: Html, options: Sequence[ChoiceOption] = (), **extras: Unpack[Extras]) -> OpenTask:
    return {"kind": "open", "options": _distinct(options), **_base(question, None, extras)}


def number_task(
    question: Html,
    fields: Sequence[Field],
    layout: Literal["single", "tree", "matrix"] = "single",
    root: str | None = None,
    **extras: Unpack[Extras],
) -> NumberTask:
    # As shown, so that another computer's last digit is not taken for a new key.
    base = _base(question, [field["shown"] for field in fields], extras)
    return {"kind": "number", "layout": layout, "root": root, "fields": list(fields), **base}


def find_task(
    question: Html,
    *,
    verdicts: dict[str, list[int]],
    shortfalls: Sequence[Html],
    opening: dict[str, str],
    best: TaskPlace,
    groups: Sequence[str] = (),
    **extras: Unpack[Extras],
) -> FindTask:
    met = {view: [row for row, fault in enumerate(rows) if not fault] for view, rows in verdicts.items()}
    return {
        "kind": "find",
        "verdicts": verdicts,
        "shortfalls": list(shortfalls),
        "opening": opening,
        "best": best,
        "groups": list(groups),
        **_base(question, met, extras),
    }


def trace_task(
    question: Html, curve: Literal["roc", "pr", "calibration"], **extras: Unpack[Extras]
) -> TraceTask:
    return {"kind": "trace", "curve": curve, **_base(question, curve, extras)}
