"""The tables, on SQLite and PostgreSQL alike. `tests/classroom/version-1.sql` is a sample of version 1."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, ForeignKey, Integer, MetaData, Table, Text

VERSION = 1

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
)

students = Table("class_students", metadata, _room(), Column("token_hash", Text, primary_key=True))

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
)
