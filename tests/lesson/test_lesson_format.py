"""The lesson format. `version-1/` is a released folder: it must open, unchanged, in every release."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from tests.support.released import released
from threshold_lab.lesson.catalogue import load_folders
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_file import BrokenLesson

LOANS = Path(__file__).parent / "version-1" / "loans"
TEXT = (LOANS / "lesson.yaml").read_text(encoding="utf-8")


@pytest.fixture
def edited(tmp_path):
    def edit(old="", new="", encoding="utf-8", name="loans"):
        assert old in TEXT
        folder = shutil.copytree(LOANS, tmp_path / name)
        (folder / "lesson.yaml").write_bytes(TEXT.replace(old, new).encode(encoding))
        return folder

    return edit


def mistakes_in(folder):
    with pytest.raises(BrokenLesson) as broken:
        load_lesson(folder)
    return broken.value.mistakes


def test_a_version_1_folder_opens_whole():
    page = load_lesson(LOANS).page
    predict, number, tree, goal = (step["task"] for step in page["steps"])
    assert page["credit"] == "60 simulated applicants."
    assert [option["text"] for option in predict["options"]] == ["No", "Yes"]
    assert number["fields"][0]["answer"] == 8 / 17
    assert [field["answer"] for field in tree["fields"]] == [10, 90, 8, 9, 8 / 17]
    loans = pd.read_csv(LOANS / "loans.csv")
    bad, good = (loans[loans["defaulted"] == word] for word in ("yes", "no"))
    cost, lowered = min(
        (bad["amount"][bad["risk"] < k / 100].sum() + 500 * (good["risk"] >= k / 100).sum(), -k)
        for k in range(101)
        if (bad["risk"] >= k / 100).mean() >= 0.8
    )
    assert goal["solution"] == f"Threshold {-lowered / 100:.2f} costs £{cost:,}."


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [("\n", "\r\n", "utf-8"), ("", "", "utf-8-sig"), ("\n", "  \r\n\r\n", "utf-16")],
)
def test_a_file_saved_on_windows_is_the_same_lesson(edited, old, new, encoding):
    assert load_lesson(edited(old, new, encoding)).page == load_lesson(LOANS).page


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("version: 1", "version: 4", "the file says 4, but this Threshold Lab reads versions 1 to 3"),
        ("version: 1", "", "Start the file with 'version: 3'"),
        ("    title: Stricter\n", "", "line 20, steps > 1 > title: this field is required"),
        (
            "highlight:",
            "hilight:",
            "line 24, steps > 1 > hilight: no such field here. Did you mean 'focus'?",
        ),
        (
            "cases: applicants",
            "casse: applicants",
            "words > casse: no such field here. Did you mean 'cases'?",
        ),
        ("text: Split them twice.", "text: Split: twice.", "line 39: mapping values are not allowed here"),
        ("text: Split them twice.", "text: {start.n}", "put it in double quotes"),
        ("short: Loans", "short: Loans\nshort: Debt", "duplicate key"),
        ("  - name: count", "\t- name: count", "Indent with spaces"),
        (
            "{start.n}",
            "{start.nn}",
            "steps > 1 > text: there is no figure of 'start' called 'nn'. Did you mean 'n'?",
        ),
        ("{strict.threshold}", "{strikt.threshold}", "Did you mean 'strict'?"),
        (", correct: true", "", "mark exactly one option"),
        ("threshold-backwards", "backwards", "no misconception called 'backwards'"),
        ("name: tree", "name: count", "steps > 3 > name: the name 'count' is taken"),
        ("kind: tree", "kind: essay", "there is no kind called 'essay'. Use one of: choose, several"),
        ("{start.n}", "{start.sensitivity}", "called 'sensitivity'. Did you mean 'recall'?"),
        ("highlight: [recall]", "highlight: [PPV]", "'PPV'. Did you mean 'precision'?"),
        ("  miss_cost", "  cards: [PPV]\n  miss_cost", "'PPV' is not known here. Did you mean 'precision'?"),
        ("  miss_cost", "  cards: [fdr]\n  miss_cost", "'fdr' is not known here. Use one of: recall"),
        ("{recall: 0.8}", "{TPR: 0.8}", "'TPR'. Did you mean 'recall'?"),
        ("answer: branch.precision", "answer: {branch.precision}", "answer: write this without braces"),
        ("answer: branch.precision", "answer: branch.tp-branch.fp", "a space on each side of a minus"),
        ("answer: branch.precision", "answer: branch.tp ÷ branch.fp", "with + - * / and brackets"),
        (
            "text: Split them twice.",
            r'text: "Split \sum"',
            "line 39: found unknown escape character 's'. Inside",
        ),
        ("cost}", "cost, of course}", "of course: no such field here. If it is the rest of a text"),
        ("highlight: [recall]", "figure: a.png", "figure: write it like {kind: tree}, or {kind: image"),
        ("recall: 0.8}", "recall: 80}", "steps > 4 > task > goal: no position of the slider gives recall"),
        ("recall: 0.8}", "recall: 1, precision: 1}", "gives precision at least 100.0%: the nearest is"),
        ("{at_least: {recall: 0.8}, lowest: cost}", "{at_most: {fp: 9}}", "already meets the goal"),
        ("set: {t: 0.3}", 'set: {t: "0,3"}', "steps > 1 > set: '0,3' should be a number, written like 0.25"),
        ("set: {t: 0.3}", "set: {t: 30}", "steps > 1 > set: the threshold 30 lies outside the scores"),
        ("set: {t: 0.3}", "set: {price: 7}", "there is no option of 'price' called '7'"),
        ("show: cost", "show: people", "the lab has no 'people' to show"),
        ("highlight: [recall]", "highlight: [mcc]", "the lab has no 'mcc' card"),
        ("tp: 8, fn: 2, fp: 9", "tp: 0, fn: 2, fp: 0", "precision is undefined here"),
        ("data: loans.csv", "data: ../loans/loans.csv", "data: there is no file"),
        ("title: Who", "title:\xa0Who", "line 2: a no-break space"),
        ("  miss_cost", "\xa0\xa0miss_cost", "line 11: a no-break space"),
        (
            "score: risk",
            "score: rsk",
            "line 7, columns > score: there is no column called 'rsk'. Did you mean 'risk'?",
        ),
        (
            "label: defaulted",
            "label: default",
            "line 7, columns > label: there is no column called 'default'",
        ),
        (
            "set: {t: 0.3}",
            "set: {threshold: 0.3}",
            "line 23, steps > 1 > set: the threshold is called 't' here",
        ),
        ("set: {t: 0.3}", "set: 0.3", "line 23, steps > 1 > set: write a position as {t: 0.3}"),
        (
            "answer: branch.precision",
            "answer: 0.82",
            "steps > 2 > task > answer: name a figure, like start.recall",
        ),
        ("miss_cost: amount", "miss_cost: amuont", "Did you mean 'amount'?"),
    ],
)
def test_a_mistake_names_its_file_field_and_fix(edited, old, new, expected):
    first = mistakes_in(edited(old, new))[0]
    assert first.startswith("loans/lesson.yaml")
    assert expected in first


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "text: Split them twice.",
            "text: Loan #7 has a tree.",
            "line 39, steps > 3 > text: ' #' starts a comment, so only “Loan”",
        ),
        ("text: Split them twice.", "text: Find the # of loans.", "only “Find the” would be shown"),
        (
            "of {start.n}.",
            "of {start.n.",
            "line 22, steps > 1 > text: the placeholder '{start.n.' is not closed",
        ),
        (
            "title: Stricter",
            "title: At {strict.threshold}",
            "line 21, steps > 1 > title: a title is plain text",
        ),
        (
            "lab:\n",
            "lab:\n  threshold: 50\n",
            "line 10, lab > threshold: the threshold 50 lies far outside the scores",
        ),
    ],
)
def test_a_slip_that_version_1_let_through_is_listed_there_and_refused_in_version_2(
    edited, old, new, expected
):
    folder = edited(old, new)
    [doubt] = load_lesson(folder).details["doubts"]
    assert expected in doubt
    file = folder / "lesson.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("version: 1", "version: 2"), encoding="utf-8")
    assert mistakes_in(folder) == [doubt]


def test_a_real_comment_is_no_slip(edited):
    assert load_lesson(edited("Split them twice.", "Split them twice. # as in class")).details["doubts"] == []


def test_an_anchor_can_be_merged(edited):
    folder = edited("    at: {t: 0.7}", "    <<: &strict {at: {t: 0.7}}\n  again:\n    <<: *strict")
    assert load_lesson(folder).page == load_lesson(LOANS).page


def test_anchors_cannot_multiply_a_small_file(edited):
    doubling = "".join(f"x{n + 1}: &x{n + 1} [*x{n}, *x{n}]\n" for n in range(40))
    assert "its anchors come to more than" in mistakes_in(edited("lab:\n", f"x0: &x0 a\n{doubling}lab:\n"))[0]


def test_a_step_without_set_stays_put_unless_it_is_graded_for_a_position(edited):
    assert [step["stays"] for step in load_lesson(LOANS).page["steps"]] == [False, True, True, False]
    lesson = load_lesson(edited("answer: branch.precision", "answer: start.precision"))
    step = lesson.page["steps"][1]
    assert not step["stays"]
    assert step["task"]["fields"][0]["answer"] == lesson.stage.figures(step["place"])["precision"]


def test_a_name_with_accents_gets_a_readable_address_and_keeps_its_released_one(edited):
    outline = load_lesson(edited(name="Crédit Prüfung")).outline
    assert (outline["slug"], outline["former_slug"]) == ("credit-prufung", "cr-dit-pr-fung")
    assert outline["steps"][0]["formerly"] == ["cr-dit-pr-fung/predict"]


def test_a_windows_code_page_is_named_as_the_cause(edited):
    assert "Save it again as UTF-8" in mistakes_in(edited(encoding="cp1252"))[0]


def test_all_the_mistakes_are_listed_at_once(edited):
    assert len(mistakes_in(edited("{b", "{x"))) == 2


@pytest.mark.parametrize(
    "placeholder", ["{start.n.__class__}", "{__import__('os').getcwd()}", "{start.n!r}", "{0}"]
)
def test_a_placeholder_is_never_code(edited, placeholder):
    assert "steps > 1 > text" in mistakes_in(edited("{start.n}", placeholder))[0]


def test_lesson_text_cannot_run_scripts_or_fetch_images(edited):
    hostile = "See <script>x()</script> ![a](http://example.invalid/a.png) [b](javascript:x()) `{kept}`"
    text = load_lesson(edited("Split them twice.", hostile)).page["steps"][2]["text"]
    assert "&lt;script&gt;" in text
    assert "<code>{kept}</code>" in text
    assert "<img" not in text
    assert 'href="javascript' not in text


def test_a_failing_model_is_reported_at_its_own_line(edited):
    folder = edited()
    (folder / "model.py").write_text("def score_cases(data):\n    return 1 / 0\n")
    assert mistakes_in(folder)[0].startswith("loans/model.py, line 2: ZeroDivisionError")


def test_a_broken_or_misnamed_lesson_takes_no_other_down(edited):
    folders = [edited("version: 1", "", name="bad"), edited(name="My Loans"), edited(name="my-loans")]
    course = load_folders(folders)
    assert [lesson.slug for lesson in course.lessons] == ["my-loans"]
    assert len(course.broken) == 2
    assert "the address /my-loans is already in use" in course.mistakes()[1]


@pytest.mark.parametrize(
    ("slug", "pictures", "quoted"),
    [
        ("covid", set(), "8 true alarms and 11 false ones"),
        pytest.param("spam", {"inbox", "means"}, "5 of the 8 junked", marks=pytest.mark.slow),
        pytest.param("heart", {"matrix", "pairs"}, "Recall becomes 80.5%", marks=pytest.mark.slow),
    ],
)
def test_the_lessons_of_the_first_release_open_whole(slug, pictures, quoted):
    lesson = released(slug)
    steps = lesson.page["steps"]
    assert lesson.details["doubts"] == []
    assert all(step["task"] and not step["quiet"] and step["controls"] is None for step in steps)
    assert {step["picture"]["kind"] for step in steps if step["picture"]} == pictures
    assert quoted in str(steps)
