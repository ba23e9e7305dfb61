"""Compiles a lesson's steps: text with its figures filled in, and an answer key for every task."""

from dataclasses import asdict
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.lab import Lab
from threshold_lab.lab.glossary import METRICS
from threshold_lab.tasks.answers import answer_field, tree_fields, tree_root
from threshold_lab.tasks.build import choice_task, option, option_name

from .facts import counts_of_fact, figures_at
from .goals import solve
from .lesson_file import LessonFile, unknown
from .lesson_lab import Place, locate
from .pictures import picture
from .schema import Choose, Find, Number, Step, Tree
from .text import LIVE, Writer

LAST_STEP = "takeaways"


def compile_steps(file: LessonFile, lab: Lab, writer: Writer) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = []
    for index, step in enumerate(file.spec.steps):
        with file.field("steps", index, "name"):
            if step.name in (LAST_STEP, *(earlier.name for earlier in file.spec.steps[:index])):
                raise Refusal(f"the name '{step.name}' is taken. Give each step a name of its own")
        with file.field("steps", index, "set"):
            steps.append(_compile_step(step, file, index, lab, writer))
    return steps


def _compile_step(step: Step, file: LessonFile, index: int, lab: Lab, writer: Writer) -> dict[str, Any]:
    place = locate(lab, step.set or {})
    writer = writer.knowing(LIVE, _live_figures(lab, place)).knowing("start", figures_at(lab, place))
    # A goal is graded from a known opening, so its step always sets the lab.
    sets_lab = step.set is not None or isinstance(step.task, Find)
    compiled: dict[str, Any] = {
        **step.model_dump(include={"name", "title", "teaches", "keep", "show", "highlight"}),
        "set": asdict(place) if sets_lab else None,
        "figure": None,
        "task": None,
    }
    with file.field("steps", index, "show"):
        if step.show not in ("cases", *lab.extras, *(["tuning"] if lab.tuning else [])):
            raise Refusal(f"the lab has no '{step.show}' to show. Add it to the 'lab' section")
    with file.field("steps", index, "highlight"):
        for part in step.highlight:
            if part in METRICS and part not in lab.cards:
                raise Refusal(f"the lab has no '{part}' card. Add it to 'cards' in the 'lab' section")
    with file.field("steps", index, "keep"):
        for name in set(step.keep) - {"t", *place.settings}:
            raise unknown("control", name, ["t", *place.settings])
    with file.field("steps", index, "text"):
        compiled["text"] = writer.block(step.text)
    with file.field("steps", index, "figure"):
        compiled["figure"] = step.figure and picture(step.figure, file.spec, lab, place, writer)
    if task := step.task:
        with file.field("steps", index, "task", "goal" if isinstance(task, Find) else ""):
            key = (
                find_key(task, lab, place, writer)
                if isinstance(task, Find)
                else answer_key(task, lab, place, writer)
            )
            compiled["task"] = {
                "question": writer.inline(task.question),
                "idea": step.teaches,
                "fingerprint": step.name,
                "conceal": task.conceal,
                **key,
            }
    return compiled


def _live_figures(lab: Lab, place: Place) -> dict[str, float]:
    """Intervals reach the browser only in a lab that shows them."""
    found = figures_at(lab, place).items()
    return {
        key: value for key, value in found if "intervals" in lab.extras or not key.endswith(("_low", "_high"))
    }


def choice_key(task: Choose, writer: Writer) -> dict[str, Any]:
    options = [
        option(option_name(o.text), writer.inline(o.text), writer.inline(o.why), o.correct, o.misconception)
        for o in task.options
    ]
    return {
        "kind": task.kind,
        "options": options,
        "fingerprint": choice_task(task.question, options)["fingerprint"],
    }


def answer_key(task: Choose | Number | Tree, lab: Lab, place: Place, writer: Writer) -> dict[str, Any]:
    if isinstance(task, Choose):
        see = task.see and {
            "text": writer.inline(task.see.text),
            "from": asdict(place),
            "to": asdict(locate(lab, task.see.set)),
        }
        return choice_key(task, writer) | {"see": see}
    if isinstance(task, Tree):
        counts = counts_of_fact(writer.facts, task.of)
        if any(cell % 1 for cell in asdict(counts).values()):
            raise Refusal(f"a tree needs whole people. Give the fact '{task.of}' a 'prevalence' of its own")
        of = writer.facts[task.of]
        boxes = {"layout": "tree", "root": tree_root(of, lab.words), "fields": tree_fields(of, lab.words)}
    else:
        writer.figure(task.answer)
        fact, key = task.answer.split(".")
        if fact == LIVE:
            raise Refusal("an answer cannot follow the slider. Use 'start' for the step's opening position")
        boxes = {"layout": "single", "fields": [answer_field(writer.facts[fact], key, lab.words)]}
    return {
        "kind": "number",
        "hint": writer.inline(task.hint or ""),
        "solution": writer.inline(task.solution),
        **boxes,
    }


def find_key(task: Find, lab: Lab, place: Place, writer: Writer) -> dict[str, Any]:
    key = solve(task.goal, lab, place)
    writer = writer.knowing("best", figures_at(lab, key.best))
    return {
        "kind": "find",
        "hint": writer.inline(task.hint),
        "solution": writer.inline(task.solution),
        **asdict(key),
    }
