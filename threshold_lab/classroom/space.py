"""Bounds the database. Each room keeps a count of the bytes that it takes up, indexes included."""

from sqlalchemy import Connection, func, select

from . import limits
from .refusals import Full
from .schema import rooms

# What each row takes up besides its JSON. Pages are seldom full, so these are generous.
ROOM_BYTES = 2_000
QUESTION_BYTES = 4_500
SEAT_BYTES = 300
VOTE_BYTES = 450

_ASK_THE_HOST = "Whoever runs the server can clear old classes with: threshold-lab rooms"


def used(connection: Connection) -> int:
    return int(connection.execute(select(func.coalesce(func.sum(rooms.c.bytes), 0))).scalar_one())


def no_space_for_a_room(connection: Connection) -> Full | None:
    if connection.execute(select(func.count()).select_from(rooms)).scalar_one() >= limits.ROOMS:
        return Full(f"This server holds its limit of {limits.ROOMS:,} classes. {_ASK_THE_HOST}")
    return _database_full() if used(connection) >= limits.DATABASE_BYTES_FOR_NEW_ROOMS else None


def _database_full() -> Full:
    return Full(f"This server has no more space for classes. {_ASK_THE_HOST}")


class Allowance:
    """What one transaction may add to a room. Call `save` when it has taken all that it needs."""

    def __init__(self, connection: Connection, code: str, room_bytes: int) -> None:
        self._connection, self._code = connection, code
        self._left_in_room = limits.ROOM_BYTES - room_bytes
        self._left_in_database = limits.DATABASE_BYTES - used(connection)
        self._taken = 0

    def take(self, size: int) -> None:
        if size > 0 and self._taken + size > self._left_in_room:
            most = limits.ROOM_BYTES // limits.MEGABYTE
            raise Full(f"A class can store {most} MB, and this one has. End it and start another.")
        if size > 0 and self._taken + size > self._left_in_database:
            raise _database_full()
        self._taken += size

    def save(self) -> None:
        if self._taken:
            grown = rooms.update().filter_by(code=self._code).values(bytes=rooms.c.bytes + self._taken)
            self._connection.execute(grown)
