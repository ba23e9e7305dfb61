"""The tables, on SQLite and PostgreSQL alike. `tests/classroom/` holds a sample of each version."""

from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

VERSION = 2

metadata = MetaData()


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("class_rooms.code", ondelete="CASCADE"), primary_key=True)


versions = Table("class_schema", metadata, Column("version", Integer, primary_key=True, autoincrement=False))

rooms = Table(
    "class_rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("secret_hash", Text, nullable=False),
    # Seconds since 1970.
    Column("started", BigInteger, nullable=False),
    Column("moved", BigInteger, nullable=False),
    Column("ended", Boolean, nullable=False, default=False),
    # Rises with every change, so that a process can watch this one number.
    Column("revision", BigInteger, nullable=False, default=0),
    Column("screen", JSON),
    # A locked room seats nobody new.
    Column("locked", Boolean, nullable=False, server_default=false()),
    # See `space.py`.
    Column("bytes", BigInteger, nullable=False, server_default="0"),
)

students = Table(
    "class_students",
    metadata,
    _room(),
    Column("token_hash", Text, primary_key=True),
    # The room's revision when the seat was taken.
    Column("arrived", BigInteger, nullable=False, server_default="0"),
)

# A question is kept as it was asked, so that its results outlive a change to the lesson.
questions = Table(
    "class_questions",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True),
    Column("identity", Text, nullable=False),
    Column("place", JSON, nullable=False),
    Column("ballot", JSON, nullable=False),
    Column("task", JSON),
    Column("revealed", Boolean, nullable=False, default=False),
    # How many of its two rounds have had their result shown. Their votes can no longer be changed.
    Column("rounds_shown", Integer, nullable=False, server_default="0"),
)

votes = Table(
    "class_votes",
    metadata,
    _room(),
    Column("question", Integer, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("token_hash", Text, primary_key=True),
    # JSON, kept as text so that both databases can group by it.
    Column("answer", Text, nullable=False),
    Column("sent", BigInteger, nullable=False),
    # The answer as the phone sent it, so that a phone that has forgotten can be told.
    Column("given", Text),
)
votes_by_student = Index("class_votes_by_student", votes.c.room, votes.c.token_hash)

ADDED_IN_VERSION_2 = (
    rooms.c.locked,
    rooms.c.bytes,
    students.c.arrived,
    questions.c.rounds_shown,
    votes.c.given,
)


def in_version_1(table: Table) -> list[Column[Any]]:
    return [column for column in table.c if not any(column is added for added in ADDED_IN_VERSION_2)]
