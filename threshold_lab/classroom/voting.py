"""What students do: join and vote. All that arrived at a room together is written in one transaction."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, Row, exists, select

from threshold_lab.errors import Refusal

from . import limits, rooms, space
from .database import hashed, upsert
from .payloads import Vote
from .refusals import Full, Locked, NotCounted, Outdated
from .rounds import open_vote, stored_answer
from .schema import students, votes


@dataclass(frozen=True)
class Arrival:
    """A student who joins, with a vote or without. The address is counted, and never stored."""

    token: str
    address: str
    vote: Vote | None = None


# Why an arrival was turned away. Or else, for one who only joins, the votes of theirs that stand.
Outcome = Refusal | list[Vote]


def record(
    connection: Connection, code: str, arrivals: Sequence[Arrival], new_seats: limits.Rate
) -> list[Outcome]:
    room = rooms.find(connection, code, to_change=True)
    rooms.refuse_if_ended(room)
    tokens = [hashed(arrival.token) for arrival in arrivals]
    allowance = space.Allowance(connection, code, room.bytes)
    seats = _Seats(connection, room, tokens, allowance, new_seats)
    box = _BallotBox(connection, room, tokens, allowance)
    outcomes: list[Outcome] = []
    for token, arrival in zip(tokens, arrivals, strict=True):
        try:
            seats.admit(token, arrival.address)
            if arrival.vote:
                box.take(token, arrival.vote)
            outcomes.append([] if arrival.vote else box.standing(token))
        except Refusal as refusal:
            outcomes.append(refusal)
    seats.save()
    box.save()
    allowance.save()
    return outcomes


class _Seats:
    def __init__(
        self,
        connection: Connection,
        room: Row[Any],
        tokens: list[str],
        allowance: space.Allowance,
        rate: limits.Rate,
    ) -> None:
        self._connection, self._room, self._allowance, self._rate = connection, room, allowance, rate
        among = (
            select(students.c.token_hash).filter_by(room=room.code).where(students.c.token_hash.in_(tokens))
        )
        self._seated = set(connection.scalars(among))
        self._new: list[str] = []
        self._freed: list[str] = []
        wanted = len(set(tokens) - self._seated)
        self._empty = limits.STUDENTS_IN_A_ROOM - rooms.joined(connection, room.code) if wanted else 0
        self._idle = self._longest_idle(tokens, wanted - self._empty) if wanted > self._empty else []

    def _longest_idle(self, arriving: list[str], most: int) -> list[str]:
        """Seats with no vote on the last two questions. Those that never voted go first, oldest first."""
        voted = exists().where(votes.c.room == students.c.room, votes.c.token_hash == students.c.token_hash)
        lately = voted.where(votes.c.question >= rooms.asked_so_far(self._connection, self._room.code) - 1)
        idle = select(students.c.token_hash).filter_by(room=self._room.code)
        idle = idle.where(~lately, students.c.token_hash.not_in(arriving))
        return list(self._connection.scalars(idle.order_by(voted, students.c.arrived).limit(most)))

    def admit(self, token: str, address: str) -> None:
        if token in self._seated:
            return
        if self._room.locked:
            raise Locked("This class is locked. Ask your instructor to unlock it.")
        if self._empty <= 0 and not self._idle:
            raise Full(f"This class is full: it takes {limits.STUDENTS_IN_A_ROOM:,} students.")
        self._rate.count(f"{self._room.code} {address}")
        if self._empty > 0:
            self._allowance.take(space.SEAT_BYTES)
            self._empty -= 1
        else:
            self._freed.append(self._idle.pop(0))
        self._seated.add(token)
        self._new.append(token)

    def save(self) -> None:
        code, arrived = self._room.code, self._room.revision
        if self._freed:
            freed = students.delete().filter_by(room=code).where(students.c.token_hash.in_(self._freed))
            self._connection.execute(freed)
        if self._new:
            seats = [{"room": code, "token_hash": token, "arrived": arrived} for token in self._new]
            self._connection.execute(students.insert(), seats)


class _BallotBox:
    """A vote passes `take` only if, once this is saved, it is the one that the database holds."""

    def __init__(
        self, connection: Connection, room: Row[Any], tokens: list[str], allowance: space.Allowance
    ) -> None:
        self._connection, self._code, self._allowance = connection, room.code, allowance
        self._open = open_vote(room.screen)
        self._question = rooms.asked(connection, room.code, self._open[0]) if self._open else None
        # By student, and then by question and round.
        self._held: dict[str, dict[tuple[int, int], dict[str, Any]]] = defaultdict(dict)
        theirs = select(votes).filter_by(room=room.code).where(votes.c.token_hash.in_(tokens))
        for row in connection.execute(theirs).mappings():
            self._held[row["token_hash"]][row["question"], row["round"]] = dict(row)
        self._changed: dict[str, dict[str, Any]] = {}

    def standing(self, token: str) -> list[Vote]:
        return [
            Vote(
                question=row["question"],
                round=row["round"],
                sent=row["sent"],
                answer=json.loads(row["given"]),
            )
            for row in self._held[token].values()
            if row["given"]
        ]

    def take(self, token: str, vote: Vote) -> None:
        which, question = (vote["question"], vote["round"]), self._question
        held = self._held[token].get(which)
        counted = held["sent"] if held else None
        given = to_json(vote["answer"], inf_nan_mode="null").decode()
        # A vote that is sent again, because its confirmation was lost, is confirmed at any time.
        if held and (held["sent"], held["given"]) == (vote["sent"], given):
            return
        if question is None or which != self._open or question.revealed:
            raise NotCounted("The vote had closed when your answer arrived, so it was not counted.", counted)
        answer = json.dumps(stored_answer(vote["answer"], question.ballot, question.task))
        if held and vote["round"] <= question.rounds_shown:
            raise NotCounted("The class has seen the result of this vote, so it cannot be changed.", counted)
        if held and held["sent"] >= vote["sent"]:
            raise Outdated("A later vote from this browser has already arrived.", counted)
        row = {"room": self._code, "token_hash": token, **vote, "answer": answer, "given": given}
        self._allowance.take(_size(row) - (_size(held) if held else 0))
        self._held[token][which] = self._changed[token] = row

    def save(self) -> None:
        if self._changed:
            insert = upsert(self._connection, votes)
            replacing = insert.on_conflict_do_update(
                index_elements=votes.primary_key.columns,
                set_={name: insert.excluded[name] for name in ("answer", "given", "sent")},
            )
            self._connection.execute(replacing, list(self._changed.values()))


def _size(vote: dict[str, Any]) -> int:
    return space.VOTE_BYTES + len(vote["answer"]) + len((vote["given"] or "").encode())
