import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.practice.released import one_line
from tests.practice.solver import solve
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue, load_catalogue
from threshold_lab.practice.dice import Dice
from threshold_lab.practice.page import practice_data, practice_problems
from threshold_lab.practice.problems import NEWEST
from threshold_lab.practice.sets import Syllabus, problems_for
from threshold_lab.practice.wording import EDITIONS, TERMS
from threshold_lab.tasks.ideas import IDEAS

EVERYTHING = Syllabus(list(IDEAS), list(IDEAS))


def at(address, syllabus=EVERYTHING):
    return problems_for(dict(parse_qsl(address, keep_blank_values=True)), syllabus)["problems"]


def ideas_of(problems):
    return [problem["idea"] for problem in problems]


@pytest.fixture(scope="module")
def problems():
    sets = ("", "&n=48", "&n=8&ideas=likelihood-ratios")
    return [problem for seed in range(25) for more in sets for problem in at(f"seed={seed}{more}")]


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
            assert abs(slip["value"] - field["answer"]) > field["tolerance"]
            assert slip["why"] and slip["label"]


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
    assert checked > 200


def test_no_text_has_a_hole(problems):
    for problem in problems:
        task = problem["task"]
        texts = [problem["story"], task["question"], task.get("hint", ""), task.get("solution", "")]
        texts += [option[part] for option in task.get("options", []) for part in ("text", "why")]
        assert not re.search(r"[{}]|\bnan\b|np\.|None", " ".join(texts))


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_released_seed_gives_the_problems_that_it_gave(edition):
    sample = json.loads(Path(__file__).with_name(f"seeds-edition-{edition}.json").read_text("utf-8"))
    assert {address: [one_line(problem) for problem in at(address)] for address in sample} == sample


def test_the_dice_are_the_same_on_every_python():
    dice = Dice("class 7b", 1)
    assert [dice.between(0, 999) for _ in range(4)] == [299, 694, 887, 643]


def test_the_newest_edition_has_problems_on_every_idea():
    assert set(EDITIONS[NEWEST]) == set(IDEAS)


def test_capitals_do_not_change_a_set_but_another_seed_does():
    assert at("seed=é7b") == at("seed=É7B") != at("seed=é7c")


def test_a_fixed_set_follows_its_link_alone():
    address = "ideas=recall,precision&n=10&seed=week3"
    found = at(address)
    assert ideas_of(found) == ["recall", "precision"] * 5
    assert len({problem["title"] for problem in found[:6:2]}) == 3
    assert found == at(address, Syllabus(["precision", "roc", "recall"], ["roc"]))
    assert found == at("seed=Week3&n=12&ideas=Recall, precision,recall,")[:10]


def test_a_new_seed_opens_in_the_order_of_the_course():
    course = Syllabus(["roc", "matrix", "fairness"], ["roc", "matrix"])
    assert ideas_of(at("seed=v2-123456", course)) == course.ideas
    assert sorted(ideas_of(at("seed=v2-123456&problem=5", course))) == sorted(course.ideas)
    assert ideas_of(at("seed=v2-123456&check=1", course)) == course.core


@pytest.mark.parametrize("address", ["seed=demo", "seed=demo&check=1"])
def test_a_short_course_leaves_out_a_released_seeds_other_problems(address):
    kept = ["roc", "matrix"]
    assert at(address, Syllabus(kept, kept)) == [each for each in at(address) if each["idea"] in kept]


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("seed=", "from 1 to 60 characters"),
        ("seed=" + "x" * 61, "from 1 to 60 characters"),
        ("seed=x&ideas=recal&n=3", "Did you mean 'recall'"),
        ("seed=x&ideas=roc&n=3", "no lesson of this course teaches"),
        ("seed=x&edition=9", "an edition of the problems"),
        ("seed=x&review=roc.1.0", "does not teach"),
        *((f"seed=x&n={n}", "from 1 to 50") for n in ("0", "51", "", "2.5", "ten", "²", "9" * 5000)),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(address, reason):
    with pytest.raises(Refusal, match=reason):
        at(address, Syllabus(["recall"], ["recall"]))


@pytest.mark.parametrize("address", ["seed=x", "seed=v2-123456", "seed=x&n=3", "seed=x&check=1"])
def test_a_course_that_names_no_idea_is_told_so(address):
    with pytest.raises(Refusal, match="no problem here"):
        at(address, Syllabus([], []))


def test_the_built_in_lessons_teach_all_that_released_seeds_ask(catalogue):
    for query in ({"seed": "demo"}, {"seed": "demo", "check": "1"}):
        assert practice_problems(query, catalogue)["problems"] == problems_for(query, EVERYTHING)["problems"]


def test_a_link_may_name_its_edition():
    old, new = (problems_for({"seed": "week3", **named}, EVERYTHING) for named in ({}, {"edition": "2"}))
    assert old["lacking"] == ["costs", "calibration", "fairness", "likelihood-ratios"]
    assert new["lacking"] == ["likelihood-ratios"]
    plain = {"seed": "week3", "ideas": "recall", "n": "2"}
    named = problems_for(plain | {"edition": "2"}, EVERYTHING)
    assert named | {"query": plain} == problems_for(plain, EVERYTHING)


@pytest.mark.parametrize("more", ["", "&n=3", "&n=3&check=1", "&review=likelihood-ratios.1.0"])
def test_a_link_that_chooses_a_later_idea_gets_the_edition_that_has_it(more):
    assert set(ideas_of(at(f"seed=x&ideas=likelihood-ratios{more}"))) == {"likelihood-ratios"}


def test_an_edition_that_a_set_names_says_which_idea_it_lacks():
    query = {"seed": "x", "ideas": "roc,likelihood-ratios", "n": "2", "edition": "2"}
    batch = problems_for(query, EVERYTHING)
    assert (ideas_of(batch["problems"]), batch["lacking"]) == (["roc", "roc"], ["likelihood-ratios"])


def test_a_course_file_can_set_every_idea(tmp_path):
    file = tmp_path / "course.yaml"
    sets = "".join(f"- {{title: {idea}, ideas: [{idea}], seed: {idea}, number: 1}}\n" for idea in IDEAS)
    file.write_text(f"version: 2\nlessons: [quick]\nsets:\n{sets}", "utf-8")
    course = load_catalogue(course=file)
    asked = [practice_problems(each["query"], course)["problems"][0] for each in course.sets]
    assert ideas_of(asked) == list(IDEAS)


def test_checks_on_other_ideas_have_other_ids():
    query = {"seed": "v2-100000", "check": "1"}
    courses = (["roc", "f1"], ["f1", "roc"], ["f1"])
    one, reordered, other = (problems_for(query, Syllabus(ideas, ideas))["id"] for ideas in courses)
    assert one == reordered != other


def test_two_checks_ask_the_same_kinds_of_problem_with_other_numbers():
    before, after = (at(f"check=1&ideas=recall,roc&n=4&seed={seed}", Syllabus([], [])) for seed in "ab")
    assert [problem["kind"] for problem in before] == [problem["kind"] for problem in after]
    assert len({problem["kind"] for problem in before}) == 4
    assert [one_line(problem) for problem in before] != [one_line(problem) for problem in after]


@pytest.mark.parametrize(
    ("idea", "kind", "word"),
    [
        ("calibration", "brier", "Brier"),
        ("base-rates", "from_matrix:npv", "NPV"),
        ("likelihood-ratios", "likelihood_ratio:lr_positive", "positive likelihood ratio"),
    ],
)
def test_a_problem_links_to_the_step_that_teaches_its_kind(catalogue, idea, kind, word):
    link = practice_data(catalogue)["ideas"][idea]["by_kind"][kind][0]
    [step] = [step for step in catalogue.lesson(link["slug"]).page["steps"] if step["name"] == link["step"]]
    assert word in step["text"] + step["takeaway"]


def test_every_term_belongs_to_a_kind_of_problem():
    assert TERMS.keys() <= {kind for ideas in EDITIONS.values() for kinds in ideas.values() for kind in kinds}


def test_every_idea_links_to_a_step_of_this_course_that_teaches_it(catalogue):
    lesson = catalogue.lessons[1]
    taught = {step["name"]: step["teaches"] for step in lesson.outline["steps"] if step["teaches"]}
    ideas = practice_data(Catalogue([lesson], {}))["ideas"]
    ideas = {idea: entry for idea, entry in ideas.items() if entry["steps"]}
    assert list(ideas) == list(dict.fromkeys(taught.values()))
    for idea, entry in ideas.items():
        assert {(step["slug"], taught[step["step"]]) for step in entry["steps"]} == {(lesson.slug, idea)}


RELEASED_IDEAS = {
    "cancer": "threshold matrix accuracy recall precision",
    "covid": "matrix specificity base-rates",
    "fraud": "threshold precision pr-curve choosing costs",
    "spam": "precision choosing pr-curve f1 threshold honest-testing",
    "heart": "roc matrix base-rates choosing honest-testing",
    "multiclass": "matrix recall averages",
    "rain": "threshold calibration",
    "fairness": "fairness",
}


@pytest.mark.parametrize("slug", RELEASED_IDEAS)
def test_a_released_lesson_brings_in_its_ideas_in_the_released_order(catalogue, slug):
    """A link that names no ideas deals them in the course's order, so another order changes its problems."""
    taught = (step["teaches"] for step in catalogue.lesson(slug).outline["steps"])
    assert list(dict.fromkeys(filter(None, taught))) == RELEASED_IDEAS[slug].split()
