"""The browser's graders and number formats, called directly."""

import json
import math

import numpy as np
import pytest

from tests.practice.solver import solve
from tests.support.pages import with_modules_from_disk
from threshold_lab import formatting, metrics
from threshold_lab.lab import Words
from threshold_lab.lab.figures import figures
from threshold_lab.practice.sets import Syllabus, problems_for
from threshold_lab.tasks.answers import answer_field
from threshold_lab.tasks.ideas import IDEAS


@pytest.fixture(scope="module")
def call(browser):
    """Calls a function of the browser code once for each list of arguments. The modules come from disk."""
    page = with_modules_from_disk(browser.new_page())
    yield lambda module, name, calls: json.loads(
        page.evaluate(
            """async ([module, name, calls]) => {
            const code = await import(`/${module}.js`);
            return JSON.stringify(JSON.parse(calls).map(given => code[name](...given)));
        }""",
            [module, name, json.dumps(list(calls))],
        )
    )
    page.close()


def tasks(catalogue, *kinds):
    found = [step["task"] for lesson in catalogue.lessons for step in lesson.page["steps"] if step["task"]]
    chosen = [task for task in found if task["kind"] in kinds]
    assert chosen
    return chosen


def outcomes(verdicts):
    return [verdict["outcome"] for verdict in verdicts]


def test_every_choice_key(call, catalogue):
    for task in tasks(catalogue, "choose", "predict"):
        verdicts = call(
            "tasks/options", "gradeChoice", [(task, option["name"]) for option in task["options"]]
        )
        assert outcomes(verdicts).count("right") == 1
        assert len({verdict["message"] for verdict in verdicts}) == len(verdicts)
        assert [v["misconception"] for v in verdicts] == [o["misconception"] for o in task["options"]]


def test_every_number_key_and_its_slips(call, catalogue):
    for field in (field for task in tasks(catalogue, "number") for field in task["fields"]):
        [right] = call("tasks/grade", "gradeField", [(field, field["shown"])])
        assert right["outcome"] == "right"
        slips = call("tasks/grade", "gradeValue", [(field, slip["value"]) for slip in field["mistakes"]])
        assert [slip["message"] for slip in slips] == [slip["why"] for slip in field["mistakes"]]


def test_every_goal_has_places_that_meet_it_and_places_that_do_not(call, catalogue):
    for task in tasks(catalogue, "find"):
        found = {
            fault: (view, row) for view, rows in task["verdicts"].items() for row, fault in enumerate(rows)
        }
        verdicts = call("tasks/kinds/find", "gradePlace", [(task, *found[fault]) for fault in sorted(found)])
        assert outcomes(verdicts) == ["right"] + ["wrong"] * (len(found) - 1)
        assert len(found) > 1


def test_every_practice_key_and_slip(call):
    syllabus = Syllabus(list(IDEAS), list(IDEAS))
    choices, numbers = [], []
    for problem in (
        p for seed in "abc" for p in problems_for({"seed": seed, "n": "48"}, syllabus)["problems"]
    ):
        task, solved = problem["task"], solve(problem)
        choices += [((task, each["name"]), each["text"] == solved) for each in task.get("options", [])]
        for field, value in zip(task.get("fields", []), solved, strict=task["kind"] == "number"):
            places = 0 if field["unit"] == "count" else 4
            right = [field["shown"], str(value), f"{float(value):.{places}f}"]
            numbers += [((field, typed), True) for typed in right]
            numbers += [((field, f"{slip['value']:.6f}/1"), False) for slip in field["mistakes"]]
    for module, grader, cases in (("options", "gradeChoice", choices), ("grade", "gradeField", numbers)):
        verdicts = call(f"tasks/{module}", grader, [given for given, _ in cases])
        assert outcomes(verdicts) == ["right" if right else "wrong" for _, right in cases]


def test_every_wrong_number_gets_a_reason(call):
    field = answer_field(figures(metrics.Counts(tp=172, fn=40, fp=12, tn=345)), "recall", Words())
    reasons = {
        "40/212": ("gave the complement", "100% minus"),
        "172/569": ("divided by the wrong total", "all the cases"),
        "172/40": ("divided by the other part", "not by their total"),
        "212/172": ("turned the fraction upside down", "upside down"),
        "1.23": ("turned the fraction upside down", "upside down"),
        "93%": ("worked out precision", "you divided by all the flagged"),
        "0.82": ("rounded too roughly", "Check your rounding"),
        "0.6": (None, "too low. Divide “caught”"),
        "500/7": (None, "more than 100%"),
    }
    verdicts = call("tasks/grade", "gradeField", [(field, typed) for typed in reasons])
    for verdict, (label, words) in zip(verdicts, reasons.values(), strict=True):
        assert (verdict["outcome"], verdict["label"]) == ("wrong", label)
        assert words in verdict["message"]
    assert outcomes(call("tasks/grade", "gradeField", [(field, "81.1"), (field, "0.81%")])) == ["unread"] * 2


@pytest.mark.parametrize(
    ("unit", "value", "texts"),
    [
        (
            "share",
            0.8,
            [
                "0.8",
                "0,8",
                "80%",
                "80/100",
                " .80 ",
                "80 %",
                "80,0%",
                "4 / 5",
                "8,000/10,000",
                "\uff18\uff10%",
            ],
        ),
        ("share", 0.875, ["0,875", "87.5 percent", "7 out of 8", "7/(7 + 1)", "2×7/(2*7+1+1)"]),
        ("share", 0.75, ["0.945/1.26", "0,945/1,26", "1.125/1.500", "750/1.000", "3:4", "3/4 = 75%"]),
        ("share", 0.4, ["0.570/1.425", "0,570/1,425", "2 × 0.3 × 0.6 ÷ (0.3 + 0.6)"]),
        ("share", 0.775, ["(100×80%+50×80%+10×40%)÷160", "(100 x 0.8 + 50 x 0.8 + 10 x 0.4) / 160"]),
        ("share", 0.2075, ["(0.1² + 0.8² + 0.3² + 0.3²) ÷ 4", "(0,1^2+0,8^2+2(0,3)^2)/4", "[0.83**1]/2²"]),
        ("share", 0.8, ["2(28)/(2(28) + 9 + 5)", "(2)(0.4)", "(1 − 0.5)1.6", "⅘", "1⅗/2"]),
        ("count", 56, ["2(28)", "2^3 × 7"]),
        ("share", None, ["56/2(35)", "0.1^", "²", "106"]),
        ("share", -0.25, ["-0.25", "-0.5^2", "−0,25"]),
        ("count", 9880, ["9880", "9,880", "9.880", "9 880", "9880.0", "10,000 − 120", "£9,880"]),
        (
            "share",
            None,
            ["", "80", "eighty", "1/0", "0/0", "0.8.1", "1e3", "%", "(1/2", "1/2/3", "7/7+1", "<b>"],
        ),
        ("count", None, ["", "8.5", "-3", "12%", "1,23,4"]),
    ],
)
def test_numbers_as_people_type_them(call, unit, value, texts):
    readings = call("tasks/read-number", "readNumber", [(text, unit) for text in texts])
    assert [reading.get("value") for reading in readings] == [value] * len(texts)
    assert all(("advice" in reading) == (value is None) for reading in readings)


def test_advice_never_suggests_a_share_above_100_per_cent(call):
    near, far = call("tasks/read-number", "readNumber", [("81", "share"), ("106", "share")])
    assert "type 81%" in near["advice"]
    assert "106%" not in far["advice"] and "divide it by its total" in far["advice"]


@pytest.mark.parametrize("writer", ["percent", "decimal", "ratio", "count"])
def test_python_and_the_browser_write_figures_alike(call, writer):
    halves = [0.8125, 0.0005, 0.1235, 1.005, 0.99996, 0.00004, 0, 1, -0.0001, 12345.675]
    values = [*halves, *(np.arange(1, 400) / 400).tolist(), *np.random.default_rng(0).random(200).tolist()]
    expected = [getattr(formatting, writer)(value) for value in (*values, math.nan)]
    assert call("core/format", writer, [[value] for value in (*values, None)]) == expected
