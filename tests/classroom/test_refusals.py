"""Who may do what, bad input, and the limits."""

import re
from dataclasses import replace

import pytest

from tests.support.classroom import SLIDER
from threshold_lab.classroom import limits

LOCK = {"locked": True}


def test_only_the_rooms_own_secret_steers_reads_ends_or_deletes_it(server, room):
    other = server.start()
    room.steer("vote")
    other.steer("vote")
    room.student().vote(letter="A")
    for headers in ({}, room.student().headers, {"X-Room-Secret": room.code}, other.headers):
        stranger = replace(room, headers=headers)
        calls = [("GET", ""), ("GET", "/events"), ("POST", "/end"), ("DELETE", ""), ("PUT", "/lock", LOCK)]
        answers = [stranger.steer("reveal"), *(stranger.call(*each) for each in calls)]
        assert [status for status, _ in answers] == [403] * 6
    assert other.call("GET")[1]["questions"] == []
    other.call("DELETE")
    assert other.call("GET")[0] == 404
    assert room.counts() == [{"KEY-wrong": 1}, {}]


def test_a_wrong_code_says_so_and_case_does_not_matter(room):
    room.steer("vote")
    for code in ("ZZZZZ" if room.code != "ZZZZZ" else "XXXXX", "12", "%00", "B" * 500):
        status, said = replace(room.student(), code=code).call("GET", "/student-events")
        assert (status, said["message"]) == (404, "No class has that code. Check it against the screen.")
    assert replace(room.student(), code=room.code.lower()).vote(letter="A")[0] == 200


def test_a_malformed_vote_is_told_why_and_replaces_nothing(room):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="B")
    refused = [
        (ada.vote(sent=2, letter="C"), "one of the letters A, B"),
        (ada.vote(sent=2, value=1), "one of the letters"),
        (ada.vote(round=3, letter="A"), "(round)"),
        (ada.vote(question=2**40, letter="A"), "(question)"),
        (ada.call("POST", "/votes", b"{"), "could not be read"),
        (ada.call("POST", "/votes", b" " * 2000), "at most 1,000 bytes"),
        (room.vote(letter="A"), "X-Student"),
    ]
    room.steer("vote", "number")
    refused += [(ada.vote(2, value=float("nan")), "finite"), (ada.vote(2, letter="A"), "takes a number")]
    room.steer("vote", "goal")
    refused += [
        (ada.vote(3, variant=variant, row=row), "slider") for variant, row in (("", 3), ("", -1), ("k", 0))
    ]
    for (status, said), words in refused:
        assert status in (400, 413)
        assert words in said["message"]
    assert [question["tallies"] for question in room.call("GET")[1]["questions"]] == [
        [[{"answer": {"option": "KEY-right"}, "count": 1}], []]
    ]


def test_a_move_that_the_servers_lesson_does_not_have_is_refused(room):
    for move in ({"lesson": "gone"}, {"step": "gone"}, {"fingerprint": "old"}, {"step": "takeaways"}):
        status, said = room.steer("vote", **move)
        assert (status, said["message"][-16:]) == (400, "Reload the page.")
    assert room.steer("vote", "goal", slider=SLIDER | {"labels": []})[0] == 400
    huge = {"thresholds": [0] * 300, "labels": [""] * 300, "groups": list("abcdefgh")}
    huge["variants"] = [{"key": "", "label": "", "shown": {}}]
    assert "300,000 positions" in room.steer("vote", "goal", slider=SLIDER | huge)[1]["message"]
    assert room.steer("reading", "takeaways")[0] == 200


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_each_limit_is_named_when_it_is_reached(server, room, monkeypatch):
    for name in ("ROOMS", "STUDENTS_IN_A_ROOM", "QUESTIONS_IN_A_ROOM", "FOLLOWERS"):
        monkeypatch.setattr(limits, name, 1)
    ada = room.student()
    room.steer("vote")
    with ada.following() as until:
        until(bool)
        assert "1 phones" in ada.call("GET", "/student-events")[1]["message"]
    assert re.search("1 classes.*threshold-lab rooms", server.call("POST")[1]["message"])
    ada.vote(letter="A")
    assert "is full" in room.student().vote(letter="A")[1]["message"]
    assert "1 questions" in room.steer("vote", "number")[1]["message"]
    assert ada.vote(letter="A")[0] == 200


def test_a_locked_room_keeps_its_students_and_seats_nobody_else(room):
    ada, bo = room.student(), room.student()
    room.steer("vote")
    ada.vote(letter="A")
    room.call("PUT", "/lock", LOCK)
    assert [bo.call("GET", "/student-events")[0], bo.vote(letter="A")[0]] == [423, 423]
    assert ada.vote(sent=2, letter="B")[0] == 200
    room.call("PUT", "/lock", {"locked": False})
    assert bo.vote(letter="B")[0] == 200
    assert room.counts()[0] == {"KEY-right": 2}


def test_a_full_room_frees_idle_seats_and_keeps_their_votes(room, monkeypatch):
    monkeypatch.setattr(limits, "STUDENTS_IN_A_ROOM", 2)
    room.steer("vote")
    room.student().vote(letter="A")
    with room.student().following() as until:
        until(bool)
    assert [room.student().vote(letter="B")[0] for _ in range(2)] == [200, 409]
    for step in ("number", "goal"):
        room.steer("vote", step)
    assert [room.student().vote(3, variant="", row=1)[0] for _ in range(3)] == [200, 200, 409]
    assert (room.call("GET")[1]["joined"], room.counts()[0]) == (2, {"KEY-wrong": 1, "KEY-right": 1})


def test_one_address_takes_seats_and_stores_questions_only_so_fast(serve, database, monkeypatch):
    assert 1000 <= limits.NEW_SEATS_IN_A_ROOM < limits.STUDENTS_IN_A_ROOM
    monkeypatch.setattr(limits, "NEW_SEATS_IN_A_ROOM", 1)
    monkeypatch.setattr(limits, "NEW_QUESTION_BYTES", 1000)
    room = serve(database).start()
    ada = room.student()
    assert [room.steer("vote")[0], room.steer("vote", "number")[0]] == [200, 429]
    assert [student.vote(letter="A")[0] for student in (ada, room.student(), ada)] == [200, 429, 200]
    assert room.steer("split")[0] == 200


def test_a_rate_is_counted_for_each_caller_and_starts_again(monkeypatch):
    rate = limits.Rate(2, "votes")
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    for caller in "aabb":
        rate.count(caller)
    with pytest.raises(limits.TooMuch, match="more than 2 votes in a minute"):
        rate.count("a")
    monkeypatch.setattr(limits, "monotonic", lambda: 60)
    rate.count("a")
