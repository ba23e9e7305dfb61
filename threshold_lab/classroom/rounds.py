"""A round of peer instruction: what is asked, what a phone may see of it, and what counts as an answer."""

import math
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

import numpy as np

from threshold_lab.tasks.payloads import ChoiceOption, Task

from .payloads import Ballot, Move, Phase, PhoneAnswer, PhoneSlider, RoomPlace, RoomScreen, StoredAnswer
from .refusals import RoomRefusal

LINE_QUESTION = "Where would you draw the line?"
_OPEN_ROUND: dict[Phase, int] = {"vote": 1, "second-vote": 2}


@dataclass(frozen=True)
class Question:
    """One of the same `identity` goes on with its votes, until it is revealed. A line has no `task`."""

    identity: str
    ballot: Ballot
    task: Task | None


def open_vote(screen: RoomScreen | None) -> tuple[int, int] | None:
    """The question and the round that take votes now."""
    if screen and screen["question"] and screen["phase"] in _OPEN_ROUND:
        return screen["question"], _OPEN_ROUND[screen["phase"]]
    return None


def look_up(move: Move, lesson: Any) -> tuple[RoomPlace, Question | None]:
    """Markup comes from the server's own lesson page, never from whoever steers a room."""
    ending = lesson and {"name": lesson["ending"]["name"], "title": "Takeaways", "task": None}
    step = lesson and next(
        (step for step in [*lesson["steps"], ending] if step["name"] == move["step"]), None
    )
    if not step:
        raise RoomRefusal("The server no longer has this step. Reload the page.")
    place = RoomPlace(
        lesson=move["lesson"], lesson_title=lesson["title"], step=step["name"], title=step["title"]
    )
    if move["phase"] == "reading":
        return place, None
    where = f"{move['lesson']}/{move['step']}"
    if move.get("line"):
        ballot = Ballot(question=LINE_QUESTION, live={}, slider=_slider(move))
        return place, Question(f"{where}/line/{move['line']}", ballot, None)
    task = step["task"]
    if not task or task["fingerprint"] != move.get("fingerprint"):
        raise RoomRefusal("This question has changed on the server. Reload the page.")
    return place, Question(f"{where}/task/{task['fingerprint']}", _ballot(task, step["text"], move), task)


def _ballot(task: Task, step_text: str, move: Move) -> Ballot:
    ballot = Ballot(question=task["question"], step_text=step_text, live=move.get("live", {}))
    if options := _options(task):
        ballot["options"] = [option["text"] for option in options]
    elif task["kind"] == "number":
        result = task["fields"][-1]
        label = result["label"] if len(task["fields"]) == 1 else f"Send only the last box: {result['label']}"
        ballot["number"] = {"label": label, "unit": result["unit"]}
    else:
        ballot["slider"] = _slider(move)
    return ballot


def _options(task: Task) -> list[ChoiceOption]:
    if task["kind"] == "choose" or task["kind"] == "predict" or task["kind"] == "open":
        return task["options"]
    return []


def _grid(slider: PhoneSlider) -> tuple[int, ...]:
    return (len(slider["thresholds"]),) * max(1, len(slider["groups"]))


def _slider(move: Move) -> PhoneSlider:
    if slider := move.get("slider"):
        rows = math.prod(_grid(slider))
        lengths = {len(column) for variant in slider["variants"] for column in variant["shown"].values()}
        if 0 <= slider["row"] < rows and lengths <= {rows} and len(slider["labels"]) == _grid(slider)[0]:
            return slider
    raise RoomRefusal("A vote on a threshold needs a slider, with every figure at every stop.")


def stored_answer(answer: PhoneAnswer, ballot: Ballot, task: Task | None) -> StoredAnswer:
    if options := task and _options(task):
        names = dict(zip(ascii_uppercase, (option["name"] for option in options), strict=False))
        if answer.get("letter") not in names:
            raise RoomRefusal(f"This vote takes one of the letters {', '.join(names)}.")
        return {"option": names[answer["letter"]]}
    if slider := ballot.get("slider"):
        row, keys = answer.get("row", -1), [variant["key"] for variant in slider["variants"]]
        if not 0 <= row < math.prod(_grid(slider)) or answer.get("variant") not in keys:
            raise RoomRefusal("This vote takes a position of its slider.")
        thresholds = [slider["thresholds"][stop] for stop in np.unravel_index(row, _grid(slider))]
        return {"variant": answer["variant"], "row": row, "thresholds": thresholds}
    if "value" not in answer:
        raise RoomRefusal("This vote takes a number.")
    return {"value": answer["value"]}
