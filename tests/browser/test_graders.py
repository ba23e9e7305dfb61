"""The browser's graders and number formats, called directly."""

import math

import numpy as np
import pytest

from threshold_lab import formatting


@pytest.fixture(scope="module")
def call(browser, server):
    """Calls a function of the browser code once for each list of arguments."""
    page = browser.new_page()
    page.goto(f"{server.url}/_stcore/health")
    yield lambda module, name, calls: page.evaluate(
        """async ([module, name, calls]) => {
            const code = await import(`/assets/any/${module}.js`);
            return calls.map(given => code[name](...given));
        }""",
        [module, name, [list(given) for given in calls]],
    )
    page.close()


def tasks(lessons, *kinds):
    found = [step["task"] for lesson in lessons.values() for step in lesson.page["steps"]]
    chosen = [task for task in found if task["kind"] in kinds]
    assert chosen
    return chosen


def outcomes(verdicts):
    return [verdict["outcome"] for verdict in verdicts]


def test_every_choice_key(call, lessons):
    for task in tasks(lessons, "choose", "predict"):
        verdicts = call(
            "tasks/grade", "gradeChoice", [(task, index) for index in range(len(task["options"]))]
        )
        assert outcomes(verdicts).count("right") == 1
        assert len({verdict["message"] for verdict in verdicts}) == len(verdicts)


def test_every_number_key_and_its_slips(call, lessons):
    for field in (field for task in tasks(lessons, "number") for field in task["fields"]):
        typed = [field["shown"], *(f"{slip['value']:.5f}" for slip in field["mistakes"])]
        if field["unit"] == "count":
            typed[1:] = [str(round(slip["value"])) for slip in field["mistakes"]]
        right, *slips = call("tasks/grade", "gradeField", [(field, text) for text in typed])
        assert right["outcome"] == "right"
        assert set(outcomes(slips)) == {"wrong"}, f"another figure passes for {field['name']}"
        assert all(slip["message"].startswith("That ") for slip in slips)


def test_every_goal_can_be_reached_and_does_not_open_met(call, lessons):
    for lesson in lessons.values():
        for step in (step for step in lesson.page["steps"] if step["task"]["kind"] == "find"):
            places = [step["set"], step["task"]["best"]]
            keys = [
                next(k for k, view in lesson.lab.views.items() if view is lesson.lab.view(p["settings"]))
                for p in places
            ]
            calls = [(step["task"], key, place["row"]) for key, place in zip(keys, places, strict=True)]
            assert outcomes(call("tasks/grade", "gradePlace", calls)) == ["wrong", "right"]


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
        ("share", -0.25, ["-0.25", "−0,25"]),
        ("count", 9880, ["9880", "9,880", "9.880", "9 880", "9880.0"]),
        (
            "share",
            None,
            ["", "80", "eighty", "1/0", "0/0", "0.8.1", "1e3", "%", "0x10", "1/2/3", "7/7+1", "<b>"],
        ),
        ("count", None, ["", "8.5", "-3", "12%", "1,23,4"]),
    ],
)
def test_numbers_as_people_type_them(call, unit, value, texts):
    readings = call("tasks/read-number", "readNumber", [(text, unit) for text in texts])
    assert [reading.get("value") for reading in readings] == [value] * len(texts)
    assert all(("advice" in reading) == (value is None) for reading in readings)


@pytest.mark.parametrize("writer", ["percent", "decimal", "count"])
def test_python_and_the_browser_write_figures_alike(call, writer):
    halves = [0.8125, 0.0005, 0.1235, 1.005, 0.99996, 0.00004, 0, 1, -0.0001, 12345.675]
    values = [*halves, *(np.arange(1, 400) / 400).tolist(), *np.random.default_rng(0).random(200).tolist()]
    expected = [getattr(formatting, writer)(value) for value in (*values, math.nan)]
    assert call("core/format", writer, [[value] for value in (*values, None)]) == expected
