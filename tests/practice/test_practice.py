import json
import re

import pytest

from tests.support.solver import solve
from threshold_lab import practice
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.practice.dice import Dice
from threshold_lab.tasks.ideas import IDEAS
from threshold_lab.wire import plain


@pytest.fixture(scope="module")
def problems():
    batches = [practice.batch(f"seed {seed}", 1 + seed % 3) for seed in range(50)]
    return [problem for batch in batches for problem in plain(batch["problems"] + batch["reviews"])]


def test_every_key_is_right_by_a_second_method(problems):
    for problem in problems:
        task = problem["task"]
        if task["kind"] == "choose":
            assert [option["text"] for option in task["options"] if option["correct"]] == [solve(problem)]
            assert len({option["why"] for option in task["options"]}) == len(task["options"]) >= 3
        else:
            assert [field["answer"] for field in task["fields"]] == pytest.approx(solve(problem)), problem


def test_no_slip_passes_for_the_answer(problems):
    fields = [field for problem in problems for field in problem["task"].get("fields", [])]
    for field in fields:
        assert field["mistakes"]
        for slip in field["mistakes"]:
            assert abs(slip["value"] - field["answer"]) > slip["tolerance"] + field["tolerance"]


def test_the_sums_in_worked_solutions_add_up(problems):
    checked = 0
    for problem in problems:
        text = problem["task"].get("solution", "").replace(",", "")
        for first, second, difference in re.findall(r"(\d+) − (\d+) = (\d+)", text):
            assert int(first) - int(second) == int(difference)
            checked += 1
        for field in problem["task"].get("fields", []):
            assert field["shown"].replace(",", "").replace(".0%", "%") in text.replace(".0%", "%") or (
                problem["task"]["layout"] == "matrix" and field["shown"] in problem["story"]
            )
    assert checked > 500


def test_no_text_has_a_hole(problems):
    for problem in problems:
        task = problem["task"]
        texts = [problem["story"], task["question"], task.get("hint", ""), task.get("solution", "")]
        texts += [option[part] for option in task.get("options", []) for part in ("text", "why")]
        assert not re.search(r"[{}]|\bnan\b|np\.|None", " ".join(texts))


def test_every_batch_covers_every_idea():
    batch = practice.batch("any", 2)
    assert sorted(problem["idea"] for problem in batch["problems"]) == sorted(IDEAS)
    assert {problem["idea"] for problem in batch["reviews"]} == set(IDEAS)
    assert [problem["name"] for problem in batch["problems"]] == [str(n) for n in range(14, 27)]


def test_the_final_check_has_twelve_ideas_and_new_papers():
    first, second = (plain(practice.final_check("any", paper)["problems"]) for paper in (1, 2))
    assert len({problem["idea"] for problem in first}) == len(first) == 12
    assert [problem["story"] for problem in first] != [problem["story"] for problem in second]


def test_a_seed_gives_the_same_set_on_every_python():
    dice = Dice("class 7b", 1)
    assert [dice.between(0, 999) for _ in range(4)] == [299, 694, 887, 643]
    problem = practice.batch("demo", 1)["problems"][3]
    assert problem["figure"]["figures"] == {"tp": 42, "fn": 18, "fp": 44, "tn": 356}


def test_capitals_do_not_change_a_set_but_another_seed_does():
    lower, upper, other = (json.dumps(plain(practice.batch(seed, 1))) for seed in ("é7b", "É7B", "é7c"))
    assert lower == upper != other


@pytest.mark.parametrize(
    "change", [{"seed": ""}, {"seed": "x" * 61}, {"seed": 7}, {"part": "all"}, {"number": 0}, {"number": "1"}]
)
def test_a_bad_request_gets_no_problems(change):
    request = {"seed": "x", "part": "batch", "number": 1}
    assert practice.reply_to(request, [])["parcel"]["problems"]
    assert practice.reply_to(request | change, [])["parcel"] is None


def test_every_idea_links_to_where_it_is_taught(lessons):
    taught = practice.teachers(Catalogue(list(lessons.values()), {}).outline())
    assert taught.pop("averages")[0]["slug"] == "multiclass"
    for idea, [first, *_] in taught.items():
        steps = {step.name: step.teaches for step in lessons[first["slug"]].spec.steps}
        assert steps[first["query"]["step"]] == idea
