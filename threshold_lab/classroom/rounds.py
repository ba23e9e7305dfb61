"""A round of peer instruction: what is asked, what a phone may see of it, and what counts as an answer."""

from dataclasses import dataclass
from typing import Any

from threshold_lab.tasks.kinds import kind_of
from threshold_lab.tasks.kinds.open import open_task
from threshold_lab.tasks.payloads import Answer, Ballot, Task
from threshold_lab.tasks.text import without_images

from .payloads import Move, Phase, RoomPlace, RoomScreen
from .refusals import RoomRefusal

# The instructor can ask this at any step.
LINE = open_task("Where would you draw the line?")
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


def _step(move: Move, lesson: Any) -> Any:
    ending = lesson and {"name": lesson["ending"]["name"], "title": "Takeaways", "task": None}
    for step in [*lesson["steps"], ending] if lesson else []:
        if step["name"] == move["step"]:
            return step
    raise RoomRefusal("The server no longer has this step. Reload the page.")


def place_of(move: Move, lesson: Any) -> RoomPlace:
    step = _step(move, lesson)
    return {
        "lesson": move["lesson"],
        "lesson_title": lesson["title"],
        "step": step["name"],
        "title": step["title"],
    }


def identity_of(move: Move) -> str:
    what = f"line/{move['line']}" if move.get("line") else f"task/{move.get('fingerprint')}"
    return f"{move['lesson']}/{move['step']}/{what}"


def question_of(move: Move, lesson: Any) -> Question:
    """Markup comes from the server's own lesson page, never from whoever steers a room."""
    if move.get("line"):
        return Question(identity_of(move), _ballot(LINE, "", move), None)
    step = _step(move, lesson)
    task = step["task"]
    if not task or task["fingerprint"] != move.get("fingerprint"):
        raise RoomRefusal("This question has changed on the server. Reload the page.")
    return Question(identity_of(move), _ballot(task, step["text"], move), task)


def _ballot(task: Task, step_text: str, move: Move) -> Ballot:
    return {
        **kind_of(task).ballot(task, move.get("slider")),
        "kind": task["kind"],
        "question": task["question"],
        # Pictures are on the projector. Here they would be stored with each vote and sent to every phone.
        "step_text": without_images(step_text),
        "live": move.get("live", {}),
    }


def ballot_of(question: Any) -> Ballot:
    """A stored question's ballot. Those of version 1 did not name their kind."""
    stored: Ballot = question.ballot
    return {**stored, "kind": (question.task or LINE)["kind"]}


def in_brief(ballot: Ballot) -> Ballot:
    """What a tally needs of a ballot. It leaves out the slider's figures, which are most of its size."""
    brief: Ballot = {**ballot, "step_text": ""}
    if slider := ballot.get("slider"):
        brief["slider"] = {
            **slider,
            "thresholds": [],
            "labels": [],
            "variants": [{**each, "shown": {}} for each in slider["variants"]],
        }
    return brief


def stored_answer(sent: Answer, ballot: Ballot, task: Task | None) -> Answer:
    return kind_of(task or LINE).stored_vote(task or LINE, ballot, sent)
