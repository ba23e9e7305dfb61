import shutil
from pathlib import Path

import numpy as np

from threshold_lab.exercises import check, hand_in, keep_tries, tries
from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import from_paths

HERE = Path(__file__).parent


def recall(y_true, y_pred):
    return np.mean(y_pred[y_true == 1])


def precision(y_true, y_pred):
    return recall(y_pred, y_true)


def restart():
    tries._file = None
    keep_tries()


def row(*paths):
    book = gradebook(from_paths(paths))
    assert book["unread"] == 0
    [only] = book["rows"]
    return only


def test_a_first_miss_survives_a_restart_and_so_does_a_success(folder):
    keep_tries()
    check("recall", precision)
    check("flag", lambda score, threshold: score > threshold)
    check("precision", precision)
    hand_in("Ada")
    restart()
    check("recall", recall)
    check("precision", recall)
    hand_in("Ada")
    found = row(folder)
    assert len(found["files"]) == 1
    assert found["total"] == {"answered": 3, "first_time": 1, "in_the_end": 2}
    assert found["misconceptions"] == ["confused precision with recall", "used > for >= at the threshold"]


def test_code_that_gives_no_answer_is_not_a_try(folder):
    keep_tries()
    for answer in (lambda y, p: ..., lambda y, p: None, lambda y, p: y.men(), 0.5, recall):
        check("recall", answer)
    hand_in("Ada")
    assert row(folder)["total"] == {"answered": 1, "first_time": 1, "in_the_end": 1}


def test_saved_tries_join_the_same_students_lessons(folder):
    shutil.copy(HERE / "tries-v1.jsonl", tries.FILE_NAME)
    hand_in(" zoë  student ")
    lessons = HERE.parent / "homework/hand-in-v1.json"
    hand_in_of_lessons = row(lessons)
    found = row(folder, lessons)
    assert len(found["files"]) == 2
    assert found["total"]["answered"] == hand_in_of_lessons["total"]["answered"] + 2
    assert "confused precision with recall" in found["misconceptions"]


def test_a_line_that_was_cut_short_costs_no_other_try(folder, capsys):
    Path(tries.FILE_NAME).write_bytes((HERE / "tries-v1.jsonl").read_bytes()[:-30])
    keep_tries()
    check("precision", precision)
    hand_in("Ada")
    assert "1 of the lines" in capsys.readouterr().out
    assert row(folder)["total"] == {"answered": 2, "first_time": 1, "in_the_end": 2}


def test_a_hand_in_from_lost_tries_is_kept(folder):
    keep_tries()
    check("recall", recall)
    hand_in("../A: da")
    Path(tries.FILE_NAME).unlink()
    check("precision", precision)
    hand_in("../A: da")
    assert row(folder)["total"]["answered"] == 2


def test_nothing_is_written_unasked_or_without_a_name(folder, capsys):
    check("recall", recall)
    hand_in("Ada")
    assert list(folder.iterdir()) == []
    keep_tries()
    check("recall", recall)
    hand_in(" ")
    assert list(folder.glob("*.json")) == []
    assert capsys.readouterr().out.count("Nothing was saved") == 2


def test_a_try_that_cannot_be_saved_says_so():
    Path(tries.FILE_NAME).mkdir()
    keep_tries()
    assert "could not be saved" in str(check("recall", recall))
