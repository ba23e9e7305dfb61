"""A small class does two weeks' homework from exports, and the gradebook shows exactly what each did."""

import csv
import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.pages import accessibility_faults, downloaded, sideways_overflow
from tests.support.small_course import answer, go_on, guess, hand_in, write_course
from threshold_lab.cli import main
from threshold_lab.lesson.catalogue import load_catalogue
from threshold_lab.practice.page import practice_problems

WEEKS = {
    1: """
lessons: [{lesson: loans, steps: [errors, lower]}]
sets: [{title: Before, check: true, ideas: [recall, precision], seed: before}]
""",
    2: """
lessons: [{lesson: loans, steps: [lower, recall]}]
sets:
  - {title: Drill, ideas: [recall], number: 2, seed: drill}
  - {title: After, check: true, ideas: [recall, precision], seed: after}
""",
}


def export(home, name, text):
    course = write_course(home, text)
    main(["export", str(home / name), "--course", str(course), "--force"])
    return home / name, load_catalogue(course=course)


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    home = tmp_path_factory.mktemp("weeks")
    return {
        week: export(home, f"week{week}", f"version: 2\ntitle: Risk{text}") for week, text in WEEKS.items()
    }


class Device:
    """One browser, with one week's export open in it."""

    def __init__(self, page, downloads):
        self.page, self.downloads = page, downloads
        downloads.mkdir()

    def open(self, week):
        self.folder, self.course = week
        return self.start()

    def start(self):
        self.page.goto((self.folder / "index.html").as_uri())
        return self

    def lesson(self, step, *tries):
        self.page.goto(f"{(self.folder / 'loans.html').as_uri()}?step={step}")
        answer(self.page, *tries)
        go_on(self.page)
        return self

    def sit(self, title, *rights):
        """Answer the next problems of a set: each rightly, or with a number that is far out."""
        [query] = [each["query"] for each in self.course.sets if each["title"] == title]
        problems = {each["name"]: each for each in practice_problems(query, self.course)["problems"]}
        self.start().page.get_by_role("link", name=title).click()
        if "check" in query:
            self.page.get_by_role("button", name="Begin the check").click()
        for right in rights:
            self.page.locator("form.task:not(.done)").wait_for()
            [field] = problems[self.page.locator(".problem").get_attribute("data-problem")]["task"]["fields"]
            answer(self.page, field["shown"] if right else "0.001")
            self.page.locator(".problem-turn").get_by_role("button").last.click()
        return self

    def hand_in(self, name):
        return hand_in(self.start().page, name, self.downloads).read_bytes()


def table(page, name):
    rows = page.get_by_role("region", name=name).locator("tbody tr")
    return rows.evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.split('\\n')[0]))"
    )


def test_the_gradebook_shows_what_each_student_did(new_page, weeks, course_server, tmp_path):
    ann_phone, ann_laptop, wei, other_wei = (
        Device(new_page(offline=True), tmp_path / name) for name in ("phone", "laptop", "wei", "other")
    )
    ann_phone.open(weeks[1]).sit("Before", False, True).lesson("errors", "a false alarm", "a miss")
    wei.open(weeks[1]).sit("Before", False, False).lesson("errors", "a miss").lesson("lower", "more cases")
    other_wei.open(weeks[1]).sit("Before", True, True).lesson("errors", "a miss")
    first = {"Ann Lee_11": ann_phone.hand_in("Ann Lee")}
    first |= {"Wei Wang_12": wei.hand_in("Wei Wang"), "Wei Wang_13": other_wei.hand_in("Wei Wang")}

    # Ann goes on with a laptop that has none of her progress, and answers one question on both.
    ann_laptop.open(weeks[2]).lesson("lower", "more cases").lesson("recall", "75%")
    ann_laptop.sit("Drill", True).sit("After", True, True)
    ann_phone.open(weeks[2]).lesson("recall", "60%")
    wei.open(weeks[2])
    expect(wei.page.locator(".path li").first).to_contain_text("1 of 3 steps")
    wei.lesson("recall", "60%").sit("Drill", True, False).sit("After", True, False)
    other_wei.open(weeks[2]).sit("After", True, False)
    second = {"Ann Lee_23": ann_laptop.hand_in("Ann Lee")}
    second |= {"Wei Wang_22": wei.hand_in("Wei Wang"), "Wei Wang_21": other_wei.hand_in("wei wang")}

    zips = [tmp_path / "week2.zip", tmp_path / "week1.zip"]
    for path, files in zip(zips, (second, first), strict=True):
        with zipfile.ZipFile(path, "w") as archive:
            for folder, content in files.items():
                archive.writestr(f"{folder}_assignsubmission_file/hand-in.json", content)
            if files is second:
                archive.writestr("Ann Lee_23_assignsubmission_file/phone.json", ann_phone.hand_in("Ann Lee"))

    page = new_page()
    page.goto(f"{course_server.lite}/class")
    page.locator(".gradebook input[type=file]").set_input_files(zips)
    expect(page.get_by_text("3 students handed in.")).to_be_visible()
    # Answered, right first time, right in the end; the gain; answered in Loans, Before, Drill and After.
    expected = [
        ["Ann Lee", "8", "5", "7", "+50", "3", "2", "1", "2"],
        ["Wei Wang", "9", "5", "5", "+50", "3", "2", "2", "2"],
        ["wei wang", "5", "4", "4", "−50", "1", "2", "0", "2"],
    ]
    assert sorted(row[:-1] for row in table(page, "Students")) == expected
    assert table(page, "Gains from Before to After") == [
        ["Recall", "3", "33%", "100%", "+67"],
        ["Precision", "3", "67%", "33%", "−33"],
        ["All ideas", "3", "50%", "67%", "+17"],
    ]
    expect(page.locator(".doubtful")).to_have_count(0)
    assert accessibility_faults(page) == []

    main(["gradebook", *map(str, zips), "--output", str(tmp_path / "marks.csv")])
    marks = downloaded(page, "Download gradebook").read_bytes()
    assert marks == (tmp_path / "marks.csv").read_bytes()
    ann = next(csv.DictReader(io.StringIO(marks.decode("utf-8-sig"))))
    assert (ann["questions"], ann["Before to After: gain in Recall"]) == ("9", "100")

    page.get_by_role("checkbox", name="Ann Lee").check()
    page.get_by_role("button", name="Part row").click()
    expect(page.get_by_text("4 students handed in.")).to_be_visible()
    page.reload()
    page.locator(".gradebook input[type=file]").set_input_files(zips)
    expect(page.get_by_text("4 students handed in.")).to_be_visible()
    expect(page.get_by_text("Joined or parted by you")).to_have_count(2)
    for box in page.get_by_role("checkbox", name="Ann Lee").all():
        box.check()
    page.get_by_role("button", name="Join rows").click()
    expect(page.get_by_text("3 students handed in.")).to_be_visible()
    assert sorted(row[:-1] for row in table(page, "Students")) == expected
    page.get_by_role("button", name="Undo my joining and parting").click()
    expect(page.get_by_text("Joined or parted by you")).to_have_count(0)
    page.set_viewport_size({"width": 390, "height": 664})
    assert not sideways_overflow(page)


def test_a_link_to_a_set_that_the_export_lacks_says_so(new_page, weeks):
    page, practice = new_page(offline=True), (weeks[2][0] / "practice.html").as_uri()
    page.goto(f"{practice}?seed=Drill&n=2&ideas=recall")
    expect(page.get_by_text("Problem 1 of 2")).to_be_visible()
    page.goto(f"{practice}?ideas=recall&n=2&seed=week9")
    expect(page.get_by_role("alert")).to_contain_text("does not have the set that the link asks for")
    expect(page.locator(".problem")).to_have_count(0)
    page.get_by_role("button", name="Drill").click()
    expect(page.get_by_text("Problem 1 of 2")).to_be_visible()


def test_two_courses_on_one_computer_share_no_answer_and_a_new_title_loses_none(new_page, tmp_path):
    def answered(course):
        work = json.loads(device.open(course).hand_in("Ann"))["work"]
        return [sum(bool(question["answer"]) for question in part["questions"]) for part in work]

    device = Device(new_page(offline=True), tmp_path / "downloads")
    one, other = (export(tmp_path, name, f"version: 1\ntitle: {name}\nlessons: [loans]") for name in "AB")
    device.open(one).lesson("errors", "a miss")
    device.page.goto((one[0] / "practice.html").as_uri())
    guess(device.page)
    for folder, _ in (one, other):
        device.page.goto((folder / "final-check.html").as_uri())
        device.page.get_by_role("button", name="Begin the check").click()
        if folder == one[0]:
            guess(device.page)
    assert (answered(other), answered(one)) == ([0], [1, 1, 1])
    assert answered(export(tmp_path, "A", "version: 1\ntitle: A, corrected\nlessons: [loans]")) == [1, 1, 1]
