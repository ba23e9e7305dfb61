"""One rule merges a student's hand-ins, question by question."""

import json

from hypothesis import given
from hypothesis import strategies as st

from tests.homework.hand_ins import BACKWARDS, SWAPPED, book_of, hand_in, lesson_work, remarks, totals
from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import Submission

FIRSTS = st.lists(st.sampled_from(["right", SWAPPED, BACKWARDS, "shown", None]), min_size=1, max_size=4)


@st.composite
def submissions(draw, folders, browsers):
    name = draw(st.sampled_from(["Ann", "ann", "Bob"]))
    content = hand_in(
        name,
        *draw(FIRSTS),
        browser=name.lower() + draw(st.sampled_from(browsers)),
        day=draw(st.integers(1, 3)),
        lesson=draw(st.sampled_from(["loans", "bolts"])),
        at=draw(st.sampled_from([None, 1000, 2000])),
    )
    folder = draw(st.sampled_from(folders)).format(name=name.title())
    return Submission(f"{folder}{draw(st.integers(0, 3))}.json", content)


FOLDER = "all.zip/{name}_1_assignsubmission_file/"
ANYONE = submissions(["", FOLDER, FOLDER.replace("1", "2"), f"next/{FOLDER}"], ["-phone", "-laptop", "-lab"])
# A folder or a browser says who these students are, so conflicting work cannot part them.
KNOWN = st.one_of(
    st.lists(submissions([FOLDER], ["-phone", "-laptop"]), min_size=2, max_size=6),
    st.lists(submissions([""], ["-laptop"]), min_size=2, max_size=6),
)


@given(st.lists(ANYONE, max_size=6), st.data())
def test_the_order_of_the_files_does_not_matter(files, data):
    assert gradebook(data.draw(st.permutations(files))) == gradebook(files)


@given(st.lists(ANYONE, min_size=1, max_size=6), st.data())
def test_reading_a_file_twice_changes_nothing(files, data):
    again = data.draw(st.sampled_from(files))
    twice = gradebook([*files, Submission(f"{again.name}.copy", again.content)])
    assert twice | {"notes": []} == gradebook(files) | {"notes": []}


@given(KNOWN)
def test_adding_a_file_never_lowers_what_a_student_has_answered(files):
    before, after = (
        {row["name"].lower(): row["total"] for row in gradebook(some)["rows"]} for some in (files[1:], files)
    )
    for name, total in before.items():
        assert after[name]["answered"] >= total["answered"]
        assert after[name]["in_the_end"] >= total["in_the_end"]


@given(st.lists(ANYONE, min_size=1, max_size=6))
def test_every_answer_is_counted_in_the_row_of_its_file(files):
    files = [Submission(f"{file.name}{number}", file.content) for number, file in enumerate(files)]
    answered = {
        file.name: {
            (work["address"], question["name"])
            for work in json.loads(file.content)["work"]
            for question in work["questions"]
            if question["answer"]
        }
        for file in files
    }
    book = gradebook(files)
    for row in book["rows"]:
        assert row["total"]["answered"] == len(
            set().union(*(answered[file["path"]] for file in row["files"]))
        )
    assert {file["path"] for row in book["rows"] for file in row["files"]} | set(remarks(book)) == set(
        answered
    )


def test_a_newer_files_blanks_and_missing_questions_take_nothing_away():
    week_2 = lesson_work("loans", [None, None, SWAPPED])
    del week_2["questions"][0]
    book = book_of({"1": hand_in("Ann", "right", "right"), "2": hand_in("Ann", day=8, work=[week_2])})
    assert (totals(book), book["questions"]) == ([("Ann", 3, 2, 3)], 3)


def test_the_earliest_first_try_stands_whenever_it_was_handed_in():
    timed = {"1": hand_in("Ann", "right", at=2000), "2": hand_in("Ann", SWAPPED, day=8, at=1000)}
    untimed = {"1": hand_in("Ann", "right"), "2": hand_in("Ann", SWAPPED, day=8)}
    assert [totals(book_of(files)) for files in (timed, untimed)] == [[("Ann", 1, 0, 1)], [("Ann", 1, 1, 1)]]


def test_a_renamed_step_is_one_question():
    renamed = lesson_work("bolts", [SWAPPED], at=1000)
    renamed["questions"][0] |= {"name": "new", "formerly": ["unheard-of", "loans/q0"]}
    book = book_of({"1": hand_in("Ann", "right"), "2": hand_in("Ann", day=8, work=[renamed])})
    assert (totals(book), book["work"]) == ([("Ann", 1, 1, 1)], [{"title": "Bolts", "questions": 1}])


def test_totals_hold_the_work_that_has_no_column():
    book = book_of({"a": hand_in("Ann", work=[lesson_work(f"set{n}", ["right"]) for n in range(120)])})
    assert (totals(book), book["questions"], len(book["work"])) == ([("Ann", 120, 120, 120)], 120, 100)
    assert "totals only" in remarks(book)["Set119"]
