"""What is stored, for how long, and what happens when it cannot be."""

from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import select

from threshold_lab.classroom import limits, rooms, schema
from threshold_lab.classroom.database import Database

SAMPLE = Path(__file__).with_name("version-1.sql")


def contents(url):
    with Database(url).transaction() as connection:
        return {
            name: connection.execute(select(table)).all() for name, table in schema.metadata.tables.items()
        }


def test_secrets_and_tokens_are_not_stored_and_deleting_leaves_nothing(room, database):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="A")
    stored = str(contents(database))
    assert not any(word in stored for word in (*room.headers.values(), *ada.headers.values(), "127.0.0.1"))
    room.call("DELETE")
    assert [name for name, rows in contents(database).items() if rows] == ["class_schema"]


def test_a_room_ends_after_a_day_and_its_results_go_after_180(server, room, database, monkeypatch):
    unused, start = server.start(), rooms.now()
    room.steer("vote")
    room.student().vote(letter="A")
    monkeypatch.setattr(rooms, "now", lambda: start + 2 * limits.DAY)
    assert room.student().vote(letter="A")[0] == 410
    assert room.counts()[0] == {"KEY-wrong": 1}
    assert unused.call("GET")[0] == 404
    monkeypatch.setattr(rooms, "now", lambda: start + 181 * limits.DAY)
    assert room.call("GET")[0] == 404
    assert contents(database)["class_votes"] == []


def test_version_1_still_opens(serve, database, monkeypatch):
    with Database(database).transaction() as connection:
        schema.metadata.drop_all(connection)
        for statement in SAMPLE.read_text(encoding="utf-8").split(";\n")[:-1]:
            connection.exec_driver_sql(statement)
    monkeypatch.setattr(rooms, "now", lambda: 1_800_000_100)
    room = replace(serve(database), code="BCDFG", headers={"X-Room-Secret": "sample"})
    assert room.student().vote(letter="B")[0] == 200
    assert room.counts() == [{"accuracy": 1, "recall": 1}, {}]


def test_a_newer_version_is_left_alone(server, database):
    with Database(database).transaction() as connection:
        connection.execute(schema.versions.update().values(version=2))
    status, said = server.call("POST")
    assert status == 503
    assert "a newer Threshold Lab wrote it" in said["message"]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}/file/classes.sqlite", "File exists"),
        ("sqlite:///{folder}/file", "file is not a database"),
        ("sqlite:///file:{folder}/good?mode=ro&uri=true", "readonly database"),
        ("classes.sqlite", "--database must be like"),
        ("mysql://lab:hunter2@127.0.0.1/lab", "--database must be like"),
    ],
)
def test_a_database_that_cannot_be_written_says_why(serve, tmp_path, url, cause):
    (tmp_path / "file").write_text("some other program's file " * 9)
    contents(f"sqlite:///{tmp_path}/good")
    status, said = serve(url.format(folder=tmp_path)).call("POST")
    assert status == 503
    assert cause in said["message"]
    assert "hunter2" not in said["message"]


def test_the_class_recovers_once_the_database_can_be_written(serve, tmp_path):
    (tmp_path / "data").touch()
    server = serve(f"sqlite:///{tmp_path}/data/classes.sqlite")
    assert server.call("POST")[0] == 503
    (tmp_path / "data").unlink()
    assert server.call("POST")[0] == 200
