"""Brings a class database of version 1 up to date. Every row stays."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, Text, cast, func, literal, select
from sqlalchemy.schema import CreateColumn

from . import schema, space


def upgrade(connection: Connection) -> None:
    # This locks the row, so that of several replicas only one goes on.
    if not connection.execute(schema.versions.update().filter_by(version=1).values(version=2)).rowcount:
        return
    for column in schema.ADDED_IN_VERSION_2:
        definition = CreateColumn(column).compile(connection)
        connection.exec_driver_sql(f"ALTER TABLE {column.table.name} ADD COLUMN {definition}")
    schema.votes_by_student.create(connection)

    def total(table: Table, row_bytes: int, *texts: ColumnElement[Any]) -> ColumnElement[Any]:
        size = sum((func.length(func.coalesce(cast(text, Text), "")) for text in texts), literal(row_bytes))
        in_room = select(func.coalesce(func.sum(size), 0)).where(table.c.room == schema.rooms.c.code)
        return in_room.scalar_subquery()

    questions = schema.questions
    size = (
        total(schema.students, space.SEAT_BYTES)
        + total(questions, space.QUESTION_BYTES, questions.c.ballot, questions.c.task)
        + total(schema.votes, space.VOTE_BYTES, schema.votes.c.answer)
    )
    connection.execute(schema.rooms.update().values(bytes=size + space.ROOM_BYTES))
