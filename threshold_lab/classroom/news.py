"""A room as its phones and its projector may see it."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, select

from threshold_lab.tasks.payloads import Ballot

from . import rooms, schema
from .payloads import PhoneNews, ProjectorNews
from .refusals import NoSuchRoom
from .rounds import ballot_of, in_brief, open_vote


@dataclass(frozen=True)
class News:
    revision: int
    ballot: Ballot | None
    phone: PhoneNews
    projector: ProjectorNews


_DELETED = News(
    revision=-1,
    ballot=None,
    phone={"screen": None, "ended": True, "final": False, "task": None},
    projector={
        "screen": None,
        "ballot": None,
        "task": None,
        "revealed": False,
        "locked": False,
        "ended": True,
        "joined": 0,
        "voted": [0, 0],
        "tallies": [[], []],
    },
)


def since(connection: Connection, seen: Mapping[str, int | None]) -> dict[str, News]:
    """The news of those rooms that are no longer at the revision last seen."""
    table = schema.rooms
    query = select(table.c.code, table.c.revision, table.c.ended, table.c.moved).where(table.c.code.in_(seen))
    same = {
        row.code
        for row in connection.execute(query)
        if row.revision == seen[row.code] and not rooms.has_ended(row)
    }
    return {code: _read(connection, code) for code in seen if code not in same}


def _read(connection: Connection, code: str) -> News:
    try:
        room = rooms.find(connection, code)
    except NoSuchRoom:
        return _DELETED
    screen, ended = room.screen, rooms.has_ended(room)
    number = screen and screen["question"]
    question = rooms.asked(connection, code, number) if number else None
    tallies = rooms.tallies(connection, code, number) if number else [[], []]
    voted = [sum(entry["count"] for entry in tally) for tally in tallies]
    if is_open := open_vote(screen):
        tallies[is_open[1] - 1] = []
    task, ballot = (question.task, ballot_of(question)) if question else (None, None)
    return News(
        revision=room.revision,
        ballot=ballot,
        phone={
            "screen": screen,
            "ended": ended,
            "final": bool(question and is_open and is_open[1] <= question.rounds_shown),
            "task": task if task and screen["phase"] == "reveal" else None,
        },
        projector={
            "screen": screen,
            "ballot": in_brief(ballot) if ballot else None,
            "task": None if is_open else task,
            "revealed": bool(question and question.revealed),
            "locked": room.locked,
            "ended": ended,
            "joined": rooms.joined(connection, code),
            "voted": voted,
            "tallies": tallies,
        },
    )
