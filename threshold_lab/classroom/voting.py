"""What students do: join and vote. All that arrived at a room together is written in one transaction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from threshold_lab.errors import Refusal

from . import limits, rooms
from .database import hashed, upsert
from .payloads import Vote
from .refusals import Full, Late
from .rounds import open_vote, stored_answer
from .schema import students, votes


@dataclass(frozen=True)
class Arrival:
    """A student who joins, with a vote or without."""

    token: str
    vote: Vote | None = None


def record(connection: Connection, code: str, arrivals: Sequence[Arrival]) -> list[Refusal | None]:
    """For each arrival, why it was turned away, or None."""
    room = rooms.find(connection, code, to_change=True)
    rooms.refuse_if_ended(room)
    tokens = [hashed(arrival.token) for arrival in arrivals]
    admitted = _admit(connection, code, tokens)
    is_open = open_vote(room.screen)
    question = rooms.asked(connection, code, is_open[0]) if is_open else None
    rows = []

    def take(token: str, vote: Vote | None) -> None:
        if token not in admitted:
            raise Full(f"This class is full: it takes {limits.STUDENTS_IN_A_ROOM:,} students.")
        if vote is None:
            return
        key = {"room": code, "question": vote["question"], "round": vote["round"], "token_hash": token}
        if question and (vote["question"], vote["round"]) == is_open:
            answer = stored_answer(vote["answer"], question.ballot, question.task)
            rows.append(key | {"answer": json.dumps(answer), "sent": vote["sent"]})
        # A vote that was counted, and is sent again because its confirmation was lost, is not late.
        elif (counted := connection.scalar(select(votes.c.sent).filter_by(**key))) != vote["sent"]:
            raise Late(counted)

    outcomes: list[Refusal | None] = []
    for token, arrival in zip(tokens, arrivals, strict=True):
        try:
            take(token, arrival.vote)
            outcomes.append(None)
        except Refusal as refusal:
            outcomes.append(refusal)
    if rows:
        insert = upsert(connection, votes)
        newer = insert.on_conflict_do_update(
            index_elements=votes.primary_key.columns,
            set_={"answer": insert.excluded.answer, "sent": insert.excluded.sent},
            where=votes.c.sent < insert.excluded.sent,
        )
        connection.execute(newer, rows)
    return outcomes


def _admit(connection: Connection, code: str, tokens: list[str]) -> set[str]:
    among = select(students.c.token_hash).where(students.c.room == code, students.c.token_hash.in_(tokens))
    known = set(connection.scalars(among))
    new = [token for token in dict.fromkeys(tokens) if token not in known]
    if new := new and new[: max(0, limits.STUDENTS_IN_A_ROOM - rooms.joined(connection, code))]:
        connection.execute(students.insert(), [{"room": code, "token_hash": token} for token in new])
    return known.union(new)
