"""What an instructor does with a room. Each function is part of one transaction."""

import json
import secrets
import time
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from . import limits
from .database import hashed, upsert
from .payloads import AnswerCount, Move, QuestionResult, RoomKeys, RoomPlace, RoomResults, RoomScreen
from .refusals import Ended, Full, NoSuchRoom, NotYours
from .rounds import Question, ballot_of, in_brief
from .schema import questions, rooms, students, votes

# No vowels, so that a code spells no word, and no digits, so that a phone needs one keyboard.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5


def now() -> int:
    return int(time.time())


def find(connection: Connection, code: str, *, to_change: bool = False) -> Row[Any]:
    """`to_change` raises the revision, which locks the room: a vote is before its closing, or after it."""
    query = (
        rooms.update().values(revision=rooms.c.revision + 1).returning(rooms) if to_change else select(rooms)
    )
    room = connection.execute(query.where(rooms.c.code == code)).first()
    if room is None or room.moved + limits.KEPT_SECONDS < now():
        raise no_such_room()
    return room


def no_such_room() -> NoSuchRoom:
    return NoSuchRoom("No class has that code. Check it against the screen.")


def own(connection: Connection, keys: RoomKeys, *, to_change: bool = False) -> Row[Any]:
    room = find(connection, keys["code"], to_change=to_change)
    if not secrets.compare_digest(room.secret_hash, hashed(keys["secret"])):
        raise NotYours("Only the instructor who started this class can do that.")
    return room


def has_ended(room: Row[*tuple[Any, ...]]) -> bool:
    return bool(room.ended or room.moved + limits.OPEN_SECONDS < now())


def refuse_if_ended(room: Row[Any]) -> None:
    if has_ended(room):
        raise Ended("This class has ended.")


def forget_old(connection: Connection) -> None:
    unused = (rooms.c.moved < now() - limits.OPEN_SECONDS) & ~exists().where(votes.c.room == rooms.c.code)
    connection.execute(rooms.delete().where(unused | (rooms.c.moved < now() - limits.KEPT_SECONDS)))


def start(connection: Connection) -> RoomKeys:
    forget_old(connection)
    if connection.execute(select(func.count()).select_from(rooms)).scalar_one() >= limits.ROOMS:
        raise Full(f"This server holds its limit of {limits.ROOMS:,} classes. Delete some old ones.")
    secret = secrets.token_urlsafe(24)
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        new = upsert(connection, rooms).values(
            code=code, secret_hash=hashed(secret), started=now(), moved=now()
        )
        if connection.scalar(new.on_conflict_do_nothing().returning(rooms.c.code)):
            return {"code": code, "secret": secret}


def steer(
    connection: Connection, keys: RoomKeys, move: Move, place: RoomPlace, question: Question | None
) -> None:
    room = own(connection, keys, to_change=True)
    refuse_if_ended(room)
    number = None
    if question:
        number = _going_on(connection, room, move, question) or _ask(connection, room.code, place, question)
    if number and move["phase"] == "reveal":
        connection.execute(questions.update().filter_by(room=room.code, number=number).values(revealed=True))
    screen = RoomScreen(place=place, phase=move["phase"], line=move.get("line"), question=number)
    connection.execute(rooms.update().where(rooms.c.code == keys["code"]).values(screen=screen, moved=now()))


def _going_on(connection: Connection, room: Row[Any], move: Move, question: Question) -> int | None:
    """The last asking of this question, unless the room comes back to vote after seeing its answer."""
    same = select(questions.c.number, questions.c.revealed).filter_by(
        room=room.code, identity=question.identity
    )
    last = connection.execute(same.order_by(questions.c.number.desc())).first()
    if last is None:
        return None
    comes_back = move["phase"] == "vote" and room.screen["question"] != last.number
    return None if comes_back and last.revealed else int(last.number)


def _ask(connection: Connection, code: str, place: RoomPlace, question: Question) -> int:
    number = 1 + connection.execute(select(func.count()).where(questions.c.room == code)).scalar_one()
    if number > limits.QUESTIONS_IN_A_ROOM:
        raise Full(f"A class takes {limits.QUESTIONS_IN_A_ROOM} questions. End this one and start another.")
    connection.execute(questions.insert().values(room=code, number=number, place=place, **vars(question)))
    return number


def end(connection: Connection, keys: RoomKeys) -> None:
    own(connection, keys, to_change=True)
    connection.execute(rooms.update().where(rooms.c.code == keys["code"]).values(ended=True))


def delete(connection: Connection, keys: RoomKeys) -> None:
    own(connection, keys, to_change=True)
    connection.execute(rooms.delete().where(rooms.c.code == keys["code"]))


def joined(connection: Connection, code: str) -> int:
    return connection.execute(select(func.count()).where(students.c.room == code)).scalar_one()


def asked(connection: Connection, code: str, number: int) -> Row[Any]:
    return connection.execute(select(questions).filter_by(room=code, number=number)).one()


def tallies(connection: Connection, code: str, question: int) -> list[list[AnswerCount]]:
    """The first vote and the second."""
    counted = select(votes.c.round, votes.c.answer, func.count()).filter_by(room=code, question=question)
    rounds: list[list[AnswerCount]] = [[], []]
    for which, answer, count in connection.execute(counted.group_by(votes.c.round, votes.c.answer)):
        rounds[which - 1].append({"answer": json.loads(answer), "count": count})
    return rounds


def results(connection: Connection, keys: RoomKeys) -> RoomResults:
    room = own(connection, keys)
    found = [
        QuestionResult(
            place=row.place,
            ballot=in_brief(ballot_of(row)),
            task=row.task,
            tallies=tallies(connection, room.code, row.number),
        )
        for row in connection.execute(select(questions).filter_by(room=room.code).order_by("number")).all()
    ]
    voted_on = [question for question in found if any(question["tallies"])]
    return {
        "started": room.started,
        "kept_until": room.moved + (limits.KEPT_SECONDS if voted_on else limits.OPEN_SECONDS),
        "ended": has_ended(room),
        "joined": joined(connection, room.code),
        "screen": room.screen,
        "questions": voted_on,
    }
