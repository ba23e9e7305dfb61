"""A round of voting, through the routes, on each database."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import pytest

from tests.support.classroom import LESSON, SLIDER


def in_phase(phase):
    return lambda news: news["screen"] and news["screen"]["phase"] == phase


def test_a_browser_has_one_vote_a_round_which_it_can_change(room):
    ada, bo = room.student(), room.student()
    room.steer("vote")
    assert ada.vote(letter="A") == (200, {"counted": 1})
    ada.vote(letter="A")
    bo.vote(letter="A")
    bo.vote(sent=3, letter="B")
    assert bo.vote(sent=2, letter="A")[0] == 412
    room.steer("second-vote")
    ada.vote(round=2, letter="B")
    assert room.counts() == [{"KEY-wrong": 1, "KEY-right": 1}, {"KEY-right": 1}]
    assert room.call("GET")[1]["joined"] == 2


def test_a_vote_is_confirmed_only_if_it_is_the_one_that_is_stored(room):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="A")
    status, said = ada.vote(letter="B")
    assert (status, said["counted"]) == (412, 1)
    room.steer("split")
    assert ada.vote(letter="B")[0] == 409
    with ada.following() as until:
        assert until(bool)[0] == [{"question": 1, "round": 1, "sent": 1, "answer": {"letter": "A"}}]
    assert room.counts()[0] == {"KEY-wrong": 1}


def test_no_move_lets_a_class_change_its_votes_after_the_reveal(room):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="A")
    room.steer("reveal")
    for phase in ("second-split", "second-vote", "split", "vote", "vote"):
        assert room.steer(phase)[0] == (400 if phase == "second-vote" else 200)
        for student, round in product((ada, room.student()), (1, 2)):
            assert student.vote(round=round, sent=2, letter="B")[0] == 409
    ada.vote(question=2, letter="B")
    assert (room.counts(1), room.counts(2)) == ([{"KEY-wrong": 1}, {}], [{"KEY-right": 1}, {}])
    assert [question["again"] for question in room.call("GET")[1]["questions"]] == [False, True]


def test_a_vote_that_is_reopened_after_its_split_takes_only_those_who_missed_it(room):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="A")
    room.steer("split")
    room.steer("vote")
    assert "cannot be changed" in ada.vote(sent=2, letter="B")[1]["message"]
    assert room.student().vote(letter="B")[0] == 200
    assert room.counts()[0] == {"KEY-wrong": 1, "KEY-right": 1}


@pytest.mark.parametrize("fingerprint", ["choice", "edited"], ids=["same page", "reloaded"])
def test_a_round_finishes_though_its_question_is_edited(room, monkeypatch, fingerprint):
    room.steer("vote")
    room.student().vote(letter="A")
    monkeypatch.setitem(LESSON["steps"][0]["task"], "fingerprint", "edited")
    with room.following() as until:
        for phase in ("vote", "split", "reveal"):
            assert room.steer(phase, fingerprint=fingerprint)[0] == 200
        news = until(in_phase("reveal"))[-1]
    assert (news["voted"], news["task"]["fingerprint"]) == ([1, 0], "choice")


def test_no_key_reaches_a_phone_before_the_reveal(room):
    with room.student().following() as until:
        for step in ("choice", "number", "goal"):
            for phase in ("reading", "vote", "split", "second-vote", "second-split"):
                room.steer(phase, step)
                heard = json.dumps(until(in_phase(phase)))
                assert not any(word in heard for word in ("KEY", "correct", "verdicts", "fingerprint"))
            room.steer("reveal", step)
            assert until(in_phase("reveal"))[-1]["task"]["solution"] == "KEY solution"


def test_the_projector_gets_only_a_count_while_a_vote_is_open(room):
    with room.following() as until:
        room.steer("vote", "number")
        room.student().vote(value=0.8)
        assert until(lambda news: news["voted"] == [1, 0])[-1]["tallies"] == [[], []]
        room.steer("split", "number")
        assert until(in_phase("split"))[-1]["tallies"] == [[{"answer": {"value": 0.8}, "count": 1}], []]


def test_a_latecomer_lands_on_the_open_question_and_hears_of_the_end(room):
    room.steer("vote", "number")
    with room.student().following() as until:
        ballot, news = until(in_phase("vote"))
        assert (ballot["question"], news["screen"]["place"]["title"]) == ("Which number?", "Number")
        room.call("POST", "/end")
        until(lambda news: news["ended"])
    assert room.student().vote(value=1) == (410, {"message": "This class has ended."})
    assert room.steer("split", "number")[0] == 410


def test_a_late_vote_is_refused_but_a_repeat_of_a_counted_one_is_confirmed(room):
    ada = room.student()
    room.steer("vote")
    ada.vote(letter="A")
    room.steer("split")
    assert ada.vote(letter="A") == (200, {"counted": 1})
    status, said = ada.vote(sent=2, letter="B")
    assert (status, said["counted"]) == (409, 1)
    assert "had closed" in said["message"]
    room.steer("vote", "number")
    assert room.student().vote(question=1, letter="B")[1]["counted"] is None
    assert room.counts() == [{"KEY-wrong": 1}, {}]


def test_a_question_asked_again_keeps_its_votes_and_each_line_has_its_own(room):
    room.steer("vote")
    room.student().vote(letter="B")
    for number, line in enumerate(("one", "another"), 2):
        room.steer("vote", line=line)
        room.student().vote(number, variant="", row=number - 1)
    room.steer("vote")
    room.student().vote(letter="B")
    assert [room.counts(number)[0] for number in (1, 2, 3)] == [{"KEY-right": 2}, {1: 1}, {2: 1}]


def test_a_threshold_for_each_group(room):
    grid = [{"key": "", "label": "", "shown": {"gap": list("012345678")}}]
    room.steer("vote", "goal", slider=SLIDER | {"groups": ["a", "b"], "variants": grid})
    room.student().vote(variant="", row=5)
    assert room.call("GET")[1]["questions"][0]["tallies"][0][0]["answer"]["thresholds"] == [0.5, 1]


def test_across_replicas_exactly_the_confirmed_votes_count_though_the_vote_closes_meanwhile(
    serve, database, room
):
    other = replace(room, port=serve(database).port)
    room.steer("vote")
    with other.following() as until, ThreadPoolExecutor(8) as pool:
        casts = [pool.submit((room, other)[n % 2].student().vote, letter="A") for n in range(60)]
        casts[10].result()
        room.steer("split")
        shown = until(in_phase("split"))[-1]["voted"][0]
        statuses = [cast.result()[0] for cast in casts]
    assert set(statuses) <= {200, 409}
    assert shown == statuses.count(200) == room.counts()[0]["KEY-wrong"]
