"""Moves a room to where its instructor is: which step is on screen, and which question takes votes."""

import json
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Row, select

from . import limits, rooms, rounds, schema, space
from .payloads import Move, RoomKeys, RoomPlace, RoomScreen
from .refusals import Full, RoomRefusal
from .schema import questions

_ROUNDS_SHOWN = {"split": 1, "second-vote": 1, "second-split": 2}


def steer(
    connection: Connection, keys: RoomKeys, move: Move, lesson: Any, count_bytes: Callable[[int], None]
) -> None:
    """A question goes on as it was stored, so its round can finish even if the lesson is edited meanwhile.

    `count_bytes` hears the size of a new question, and may refuse it.
    """
    room = rooms.own(connection, keys)
    rooms.refuse_if_ended(room)
    was, phase, line = room.screen, move["phase"], move.get("line")
    stays = was and (was["place"]["lesson"], was["place"]["step"]) == (move["lesson"], move["step"])
    place = was["place"] if stays else rounds.place_of(move, lesson)
    number = None
    if phase != "reading":
        going_on = was["question"] if stays and was["line"] == line else None
        question = _last_asked(connection, room.code, move, going_on)
        # Phones have seen a revealed question's key. Voting on it again starts a new question beside it.
        if question is None or (question.revealed and phase == "vote"):
            question = _ask(connection, room, place, rounds.question_of(move, lesson), count_bytes)
        if question.revealed and phase == "second-vote":
            raise RoomRefusal("The class has seen this answer. Go back to the step to ask it again.")
        number = question.number
        seen = {
            "revealed": question.revealed or phase == "reveal",
            "rounds_shown": max(question.rounds_shown, _ROUNDS_SHOWN.get(phase, 0)),
        }
        connection.execute(questions.update().filter_by(room=room.code, number=number).values(seen))
    screen = RoomScreen(place=place, phase=phase, line=line, question=number, tab=move.get("tab", ""))
    connection.execute(
        schema.rooms.update().filter_by(code=room.code).values(screen=screen, moved=rooms.now())
    )


def _last_asked(connection: Connection, code: str, move: Move, number: int | None) -> Any:
    which = questions.c.number == number if number else questions.c.identity == rounds.identity_of(move)
    same = select(questions.c.number, questions.c.revealed, questions.c.rounds_shown).filter_by(room=code)
    return connection.execute(same.where(which).order_by(questions.c.number.desc())).first()


def _ask(
    connection: Connection,
    room: Row[Any],
    place: RoomPlace,
    question: rounds.Question,
    count_bytes: Callable[[int], None],
) -> Row[Any]:
    number = 1 + rooms.asked_so_far(connection, room.code)
    if number > limits.QUESTIONS_IN_A_ROOM:
        raise Full(f"A class takes {limits.QUESTIONS_IN_A_ROOM} questions. End this one and start another.")
    size = space.QUESTION_BYTES + len(json.dumps(vars(question)))
    allowance = space.Allowance(connection, room.code, room.bytes)
    allowance.take(size)
    count_bytes(size)
    connection.execute(
        questions.insert().values(room=room.code, number=number, place=place, **vars(question))
    )
    allowance.save()
    return rooms.asked(connection, room.code, number)
