"""Which files are one student's."""

import csv
import io

import pytest

from tests.homework.hand_ins import SWAPPED, book_of, hand_in, remarks, totals, zipped
from threshold_lab.homework.table import gradebook_csv

FOLDERS = {
    "Moodle": "{name}_{id}_assignsubmission_file/{file}.json",
    "Moodle, without folders": "{name}_{id}_assignsubmission_file_{file}.json",
    "Canvas": "{name}_LATE_{id}_5550{file}_hand-in.json",
    "Blackboard": "Week 1_u{id}_attempt_2026-03-01-10-00-0{file}_hand-in.json",
    "Brightspace": "{id}-77 - {name} - Mar {file}, 2026 1015 AM/hand-in.json",
}


def doubts(book):
    return [row["doubts"] for row in csv.DictReader(io.StringIO(gradebook_csv(book)))]


def ids(*rows):
    return [file["id"] for row in rows for file in row["files"]]


def test_two_devices_are_one_student_and_that_is_marked():
    phone = hand_in("Zoë", "right", SWAPPED, None, browser="phone")
    book = book_of({"a": phone, "b": hand_in("zoë ", "right", None, "right", browser="laptop", day=2)})
    assert totals(book) == [("zoë", 3, 2, 3)]
    assert "Joined by name alone" in doubts(book)[0]


def test_a_curled_apostrophe_is_the_same_name():
    phone = hand_in("Zoë O’Neil", "right", None, browser="phone")
    book = book_of({"a": phone, "b": hand_in("Zoë O'Neil", None, "right", browser="laptop", day=2)})
    assert totals(book) == [("Zoë O'Neil", 2, 2, 2)]


@pytest.mark.parametrize("other", ["ana diaz", "Díaz, Ana", "Ana-Diaz"])
def test_names_that_are_almost_the_same_stay_apart_and_are_marked(other):
    book = book_of({name: hand_in(name, "right") for name in ("Ana Díaz", other, "Eva Díaz")})
    assert ["almost this name" in doubt for doubt in doubts(book)] == [True, True, False]


def test_conflicting_first_tries_make_two_marked_rows():
    book = book_of(
        {
            "a": hand_in("Wei Wang", "right", browser="one"),
            "b": hand_in("Wei Wang", SWAPPED, browser="two"),
            "c": hand_in("Wei Wang", "right", browser="two", lesson="bolts", day=8),
        }
    )
    assert totals(book) == [("Wei Wang", 1, 1, 1), ("Wei Wang", 2, 1, 2)]
    assert ["Another row has this name" in doubt for doubt in doubts(book)] == [True, True]


def test_first_tries_at_different_questions_of_one_name_do_not_conflict():
    files = {
        key: hand_in("Ann", first, browser=key, question=key)
        for key, first in (("a", "right"), ("b", SWAPPED))
    }
    assert len(book_of(files)["rows"]) == 1


def test_progress_that_was_moved_is_one_student_even_if_later_tries_conflict():
    files = {
        key: hand_in("Ann", "right", first, browser=key, at=1234)
        for key, first in (("a", "right"), ("b", SWAPPED))
    }
    book = book_of(files)
    assert (totals(book), doubts(book)) == ([("Ann", 2, 1, 2)], [""])


@pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)
def test_a_platforms_account_comes_before_names_and_work(folder):
    files = {
        folder.format(name="weiwang", id=1, file=1): hand_in("Wei Wang", "right", None, browser="phone"),
        folder.format(name="weiwang", id=1, file=2): hand_in("Wei", SWAPPED, "right", browser="pc", day=2),
        folder.format(name="weiwang", id=2, file=3): hand_in("Wei Wang", None, None, browser="other"),
    }
    book = book_of({"all.zip": zipped(files)})
    assert (totals(book), doubts(book)) == ([("Wei", 2, 2, 2), ("Wei Wang", 0, 0, 0)], ["", ""])


def test_namesakes_are_followed_when_moodle_numbers_them_afresh():
    def week(day, *numbers):
        return zipped(
            {
                f"Wei Wang_{number}_assignsubmission_file/x.json": hand_in(
                    "Wei Wang", *firsts, browser=browser, day=day, lesson=f"week{day}"
                )
                for number, browser, firsts in zip(
                    numbers, "ab", (["right"], ["right", "right"]), strict=True
                )
            }
        )

    book = book_of({"1.zip": week(1, 11, 12), "2.zip": week(8, 22, 21)})
    assert (totals(book), doubts(book)) == ([("Wei Wang", 2, 2, 2), ("Wei Wang", 4, 4, 4)], ["", ""])


def test_anonymous_accounts_are_matched_by_the_names_inside():
    def week(day, *names):
        files = {
            name: hand_in(name, "right", browser=f"{name}{day}", day=day, lesson=f"l{day}") for name in names
        }
        return zipped(
            {f"Participant_{day}{ord(name)}_assignsubmission_file/x": files[name] for name in names}
        )

    book = book_of({"1.zip": week(1, "A", "B"), "2.zip": week(2, "C", "B")})
    assert totals(book) == [("A", 1, 1, 1), ("B", 2, 2, 2), ("C", 1, 1, 1)]


def test_a_copied_file_leaves_its_owner_her_row_and_marks_both():
    work = hand_in("Zoe", "right")
    book = book_of({f"{name}_assignsubmission_file/x.json": work for name in ("Bob Ray_1", "Zoe Lee_2")})
    assert (totals(book), remarks(book)) == ([("Bob Ray", 1, 1, 1), ("Zoe Lee", 1, 1, 1)], {})
    assert "the work of Zoe Lee: a shared computer, a copied file" in doubts(book)[0]
    assert "the work of Bob Ray" in doubts(book)[1]


def test_ordinary_folders_are_not_students():
    book = book_of(
        {f"week_{day}_2_x/a.json": hand_in("Ann", "right", day=day, lesson=f"l{day}") for day in (1, 2)}
    )
    assert totals(book) == [("Ann", 2, 2, 2)]


def test_the_instructors_joining_and_parting_stand_and_later_files_follow():
    files = {
        "a": hand_in("Ann", "right", browser="a"),
        "b": hand_in("Ann", SWAPPED, "right", browser="b", day=2),
    }
    joined = book_of(files, groups=[ids(*book_of(files)["rows"])])
    assert (totals(joined), doubts(joined)) == ([("Ann", 2, 2, 2)], [""])

    files["b"] = hand_in("Ann", None, "right", browser="b", day=2)
    [row] = book_of(files)["rows"]
    files["late"] = hand_in("Ann", None, None, "right", browser="b", day=3)
    parted = book_of(files, groups=[[name] for name in ids(row)])
    assert (totals(parted), doubts(parted)) == ([("Ann", 1, 1, 1), ("Ann", 2, 2, 2)], ["", ""])
