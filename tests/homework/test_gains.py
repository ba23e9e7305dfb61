"""A check before and a check after."""

import csv
import io

import pytest

from tests.homework.hand_ins import SWAPPED, answer, book_of, hand_in, totals
from threshold_lab.homework.table import gradebook_csv

RIGHT, WRONG = "right", SWAPPED


def check(title, at, recall, roc, *, seed=True):
    questions = [
        {"name": idea, "title": idea, "answer": answer(first, at=at)}
        for idea, first in (("recall", recall), ("roc", roc))
    ]
    address = f"practice?check=1&seed={title}" if seed else "practice?check=1"
    return {"address": address, "title": title, "questions": questions}


def book_with(work):
    return book_of({name: hand_in(name, work=checks) for name, checks in work.items()})


def test_the_gain_is_given_for_each_idea_and_student_over_those_who_answered_both():
    book = book_with(
        {
            "Ann": [check("End", 9, RIGHT, RIGHT), check("Start", 1, WRONG, WRONG)],
            "Bob": [check("Start", 2, WRONG, RIGHT), check("End", 8, RIGHT, WRONG)],
            "Cy": [check("Start", 3, RIGHT, WRONG), check("End", 7, RIGHT, None)],
            "Di": [check("Start", 4, RIGHT, RIGHT)],
        }
    )
    [found] = book["comparisons"]
    assert (found["before"], found["after"], found["students"]) == ("Start", "End", 3)
    assert [(idea["students"], *idea["gain"].values()) for idea in found["ideas"]] == [
        pytest.approx((3, 1 / 3, 1, 2 / 3)),
        pytest.approx((2, 1 / 2, 1 / 2, 0)),
    ]
    assert found["overall"] == pytest.approx({"before": 1 / 2, "after": 5 / 6, "gain": 1 / 3})
    heads, *rows = csv.reader(io.StringIO(gradebook_csv(book)))
    assert heads[-3:-1] == ["Start to End: gain", "Start to End: gain in Recall"]
    assert [row[-5:] for row in rows] == [
        ["0", "100", "100", "100", "100"],
        ["50", "50", "0", "100", "-100"],
        ["100", "100", "0", "0", ""],
        [""] * 5,
    ]


def test_the_order_is_the_one_in_which_most_students_sat_the_checks():
    # The median time of "Start" is the later one here, because of the two who came late.
    book = book_with(
        {
            "Ann": [check("Start", 1, WRONG, WRONG), check("End", 2, RIGHT, RIGHT)],
            "Bob": [check("Start", 3, WRONG, WRONG), check("End", 4, RIGHT, RIGHT)],
            "Cy": [check("End", 5, WRONG, WRONG), check("Start", 6, RIGHT, RIGHT)],
            "Di": [check("Start", 7, RIGHT, RIGHT)],
            "Ed": [check("Start", 8, RIGHT, RIGHT)],
        }
    )
    [found] = book["comparisons"]
    assert (found["before"], found["after"], found["overall"]["gain"]) == ("Start", "End", 1)
    assert (found["students"], found["out_of_order"], found["rows"][2]) == (2, ["Cy"], None)


def test_a_check_that_was_handed_in_before_and_after_the_upgrade_counts_once():
    old = hand_in("Ann", work=[check("Final check", None, RIGHT, None, seed=False)])
    new = [check("Start", None, RIGHT, WRONG), check("End", 9, RIGHT, RIGHT)]
    book = book_of({"old": old, "new": hand_in("Ann", day=8, work=new)})
    assert (totals(book), [each["title"] for each in book["work"]]) == ([("Ann", 4, 3, 4)], ["Start", "End"])
    assert [(each["before"], each["after"]) for each in book["comparisons"]] == [("Start", "End")]


@pytest.mark.parametrize(
    ("at", "recall", "browser"), [(5, RIGHT, "Ann"), (None, WRONG, "Ann"), (None, RIGHT, "pc")]
)
def test_an_old_check_is_not_taken_for_another_sitting(at, recall, browser):
    old = hand_in("Ann", work=[check("Final check", None, RIGHT, None, seed=False)])
    new = hand_in("Ann", day=8, browser=browser, work=[check("Start", at, recall, WRONG)])
    assert book_of({"old": old, "new": new})["rows"][0]["total"]["answered"] == 3


def test_a_final_check_sat_early_is_not_the_starting_point():
    work = [
        check("Own", 1, RIGHT, RIGHT, seed=False),
        check("A", 2, WRONG, WRONG),
        check("B", 3, RIGHT, RIGHT),
    ]
    assert [(each["before"], each["after"]) for each in book_with({"Ann": work})["comparisons"]] == [
        ("A", "B")
    ]


def test_checks_on_other_ideas_are_not_compared():
    other = check("B", 2, RIGHT, RIGHT)
    other["questions"].pop()
    assert book_with({"Ann": [check("A", 1, RIGHT, RIGHT), other]})["comparisons"] == []
