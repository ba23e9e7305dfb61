"""Starting, reading, locking and erasing rooms. Each function is part of one transaction.

Results are erased only by `delete`, for the room's owner, and by `clear`, for the host's command.
"""

import json
import secrets
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Table, exists, func, select

from . import limits, space
from .database import hashed
from .payloads import AnswerCount, QuestionResult, RoomKeys, RoomResults
from .refusals import Ended, NoSuchRoom, NotYours
from .rounds import ballot_of, in_brief
from .schema import in_version_1, questions, rooms, students, votes

# No vowels, so that a code spells no word, and no digits, so that a phone needs one keyboard.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5


def now() -> int:
    return int(time.time())


def find(connection: Connection, code: str, *, to_change: bool = False) -> Row[Any]:
    """`to_change` raises the revision, which locks the row: a vote is before its closing, or after it."""
    if to_change:
        connection.execute(rooms.update().filter_by(code=code).values(revision=rooms.c.revision + 1))
    room = connection.execute(select(rooms).filter_by(code=code)).first()
    if room is None:
        raise no_such_room()
    return room


def no_such_room() -> NoSuchRoom:
    return NoSuchRoom("No class has that code. Check it against the screen.")


def check_owner(connection: Connection, keys: RoomKeys) -> None:
    secret_hash = connection.scalar(select(rooms.c.secret_hash).filter_by(code=keys["code"]))
    if secret_hash is None:
        raise no_such_room()
    if not secrets.compare_digest(secret_hash, hashed(keys["secret"])):
        raise NotYours("Only the instructor who started this class can do that.")


def own(connection: Connection, keys: RoomKeys) -> Row[Any]:
    """The room, for its owner to change."""
    check_owner(connection, keys)
    return find(connection, keys["code"], to_change=True)


def has_ended(room: Row[*tuple[Any, ...]]) -> bool:
    return bool(room.ended or room.moved + limits.OPEN_SECONDS < now())


def refuse_if_ended(room: Row[Any]) -> None:
    if has_ended(room):
        raise Ended("This class has ended.")


def start(connection: Connection) -> RoomKeys:
    if space.no_space_for_a_room(connection):
        # Rooms that ended with no vote hold no results, so they can make way.
        never_voted_in = ~exists().where(votes.c.room == rooms.c.code)
        connection.execute(rooms.delete().where(never_voted_in, rooms.c.moved < now() - limits.OPEN_SECONDS))
        if refusal := space.no_space_for_a_room(connection):
            raise refusal
    code, secret = "", secrets.token_urlsafe(24)
    while not code or connection.scalar(select(rooms.c.code).filter_by(code=code)):
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    new = {"secret_hash": hashed(secret), "started": now(), "moved": now(), "bytes": space.ROOM_BYTES}
    connection.execute(rooms.insert().values(code=code, **new))
    return {"code": code, "secret": secret}


def lock(connection: Connection, keys: RoomKeys, locked: bool) -> None:
    connection.execute(rooms.update().filter_by(code=own(connection, keys).code).values(locked=locked))


def end(connection: Connection, keys: RoomKeys) -> None:
    connection.execute(rooms.update().filter_by(code=own(connection, keys).code).values(ended=True))


def delete(connection: Connection, keys: RoomKeys) -> None:
    clear(connection, own(connection, keys).code)


def clear(connection: Connection, code: str) -> None:
    connection.execute(rooms.delete().filter_by(code=code))


def joined(connection: Connection, code: str) -> int:
    return connection.execute(select(func.count()).where(students.c.room == code)).scalar_one()


def asked_so_far(connection: Connection, code: str) -> int:
    return connection.execute(select(func.count()).where(questions.c.room == code)).scalar_one()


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
    """This only reads, and only the columns of version 1, so it also works on a read-only database."""
    check_owner(connection, keys)
    room = connection.execute(select(*in_version_1(rooms)).filter_by(code=keys["code"])).one()
    in_order = select(*in_version_1(questions)).filter_by(room=room.code).order_by(questions.c.number)
    found: list[QuestionResult] = []
    revealed = set()
    for row in connection.execute(in_order).all():
        if any(counts := tallies(connection, room.code, row.number)):
            ballot, again = in_brief(ballot_of(row)), row.identity in revealed
            found.append(
                {"place": row.place, "ballot": ballot, "task": row.task, "tallies": counts, "again": again}
            )
        if row.revealed:
            revealed.add(row.identity)
    return {
        "started": room.started,
        "ended": has_ended(room),
        "joined": joined(connection, room.code),
        "screen": room.screen,
        "questions": found,
    }


def overview(connection: Connection) -> Sequence[Row[Any]]:
    """Every room, the longest unused first, with how many `students`, `questions` and `votes` it holds."""

    def count(table: Table, name: str) -> Any:
        return select(func.count()).where(table.c.room == rooms.c.code).scalar_subquery().label(name)

    counts = [count(students, "students"), count(questions, "questions"), count(votes, "votes")]
    listed = select(rooms.c.code, rooms.c.moved, rooms.c.ended, rooms.c.bytes, *counts)
    return connection.execute(listed.order_by(rooms.c.moved, rooms.c.code)).all()
