"""What is stored, for how long, and what happens when it cannot be."""

import math
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from sqlalchemy import Engine, event, select

from threshold_lab.classroom import limits, rooms, schema, space, voting
from threshold_lab.classroom.database import Database
from threshold_lab.cli import main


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


def test_a_wrong_clock_erases_no_results(server, room, monkeypatch):
    unused, start = server.start(), rooms.now()
    room.steer("vote")
    room.student().vote(letter="A")
    monkeypatch.setattr(limits, "ROOMS", 2)
    monkeypatch.setattr(rooms, "now", lambda: start + 3650 * limits.DAY)
    assert room.student().vote(letter="A")[0] == 410
    assert replace(room, headers={}).call("GET")[0] == 403
    server.start()
    assert unused.call("GET")[0] == 404
    assert server.call("POST")[0] == 409
    assert room.counts()[0] == {"KEY-wrong": 1}


def load_sample(url, version):
    with Database(url).transaction() as connection:
        schema.metadata.drop_all(connection)
        sample = Path(__file__).with_name(f"version-{version}.sql").read_text(encoding="utf-8")
        for statement in sample.split(";\n")[:-1]:
            connection.exec_driver_sql(statement)
    connection.engine.dispose()


def sample_room(server):
    return replace(server, code="BCDFG", headers={"X-Room-Secret": "sample"})


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_opens_whole_and_its_round_goes_on(serve, database, monkeypatch, version):
    load_sample(database, version)
    monkeypatch.setattr(rooms, "now", lambda: 1_800_000_100)
    room = sample_room(serve(database))
    assert room.counts() == [{"accuracy": 1}, {}]
    with room.student().following() as until:
        assert until(bool)[0]["kind"] == "choose"
    assert room.student().vote(letter="B")[0] == 200
    assert room.steer("reveal", "misses", lesson="old")[0] == 200
    assert room.counts() == [{"accuracy": 1, "recall": 1}, {}]
    [stored] = contents(database)["class_rooms"]
    assert (
        stored.bytes > space.ROOM_BYTES + space.QUESTION_BYTES + 3 * space.SEAT_BYTES + 2 * space.VOTE_BYTES
    )


@pytest.mark.parametrize("version", [1, 2])
def test_results_are_read_from_a_read_only_or_locked_database(serve, tmp_path, version):
    path = tmp_path / "classes.sqlite"
    load_sample(f"sqlite:///{path}", version)
    assert sample_room(serve(f"sqlite:///file:{path}?mode=ro&uri=true")).counts()[0] == {"accuracy": 1}
    with closing(sqlite3.connect(path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert sample_room(serve(f"sqlite:///{path}")).counts()[0] == {"accuracy": 1}


def test_the_database_stays_within_its_bound(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "DATABASE_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "DATABASE_BYTES_FOR_NEW_ROOMS", 800_000)
    url = f"sqlite:///{tmp_path}/classes.sqlite"
    server = serve(url)
    room, empty_size = server.start(), sqlite_size(url)
    for number in range(1, 11):
        room.steer("vote", line=str(number))
        vote = {"question": number, "round": 1, "sent": 1, "answer": {"variant": "", "row": 1}}
        arrivals = [voting.Arrival(f"student {seat}", "", vote) for seat in range(300)]
        with Database(url).transaction() as connection:
            outcomes = voting.record(connection, room.code, arrivals, limits.Rate(300, "seats"))
        if outcomes[-1]:
            break
    assert "no more space" in str(outcomes[-1])
    assert "no more space" in server.call("POST")[1]["message"]
    assert 500_000 < sqlite_size(url) - empty_size <= 1_000_000
    room.call("DELETE")
    monkeypatch.setattr(limits, "ROOM_BYTES", 3000)
    assert "End it and start another" in server.start().steer("vote")[1]["message"]


def sqlite_size(url):
    with Database(url).transaction() as connection:
        return math.prod(connection.exec_driver_sql(f"PRAGMA page_{it}").scalar() for it in ("count", "size"))


def test_the_host_lists_rooms_and_clears_them(server, room, database, capsys, monkeypatch):
    def command(*words):
        main(["--database", database, "rooms", *words])
        return capsys.readouterr().out

    room.steer("vote")
    room.student().vote(letter="A")
    start = rooms.now()
    monkeypatch.setattr(rooms, "now", lambda: start + 10 * limits.DAY)
    named, recent = server.start(), server.start()
    assert re.search(rf"{room.code} .* ended +1 +1 +1 .*Rooms: 3 of", command(), re.DOTALL)
    with pytest.raises(SystemExit, match="no room has the code AAAAA, so nothing was erased"):
        command("--clear", named.code, "AAAAA")
    assert "erased: 1" in command("--clear", named.code.lower())
    assert room.code in command("--clear-older-than", "9")
    assert [each.call("GET")[0] for each in (room, named, recent)] == [404, 404, 200]
    assert contents(database)["class_votes"] == []


def test_an_old_sqlite_is_named_and_none_needs_returning(serve, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 23, 1))
    server = serve(f"sqlite:///{tmp_path}/classes.sqlite")
    assert "SQLite is older than 3.24" in server.call("POST")[1]["message"]
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 24, 0))
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    room = server.start()
    assert [room.steer("vote")[0], room.student().vote(letter="A")[0]] == [200, 200]
    event.remove(Engine, "before_cursor_execute", note)
    assert "INSERT INTO class_votes" in str(statements) and "RETURNING" not in str(statements)


def test_a_newer_version_is_left_alone(server, database):
    with Database(database).transaction() as connection:
        connection.execute(schema.versions.update().values(version=schema.VERSION + 1))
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
