"""What version 2 adds. `version-2/` is a released folder: it must open, unchanged, in every release."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sklearn

from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.lesson_file import BrokenLesson
from threshold_lab.lesson.shorten import with_steps

CLINIC = Path(__file__).parent / "version-2" / "clinic"
TEXT = (CLINIC / "lesson.yaml").read_text(encoding="utf-8")
_ROWS = pd.read_csv(CLINIC / "patients.csv")
PATIENTS = _ROWS.loc[_ROWS.index.repeat(_ROWS["people"])].assign(ill=lambda rows: rows["ill"] == "yes")
FIRST_YEAR = PATIENTS[PATIENTS["year"] == 2023]


@pytest.fixture(scope="module")
def clinic():
    return load_lesson(CLINIC)


@pytest.fixture(scope="module")
def steps(clinic):
    return {step["name"]: step for step in clinic.page["steps"]}


@pytest.fixture
def edited(tmp_path):
    def edit(old, new):
        assert old in TEXT
        folder = shutil.copytree(CLINIC, tmp_path / "clinic")
        (folder / "lesson.yaml").write_text(TEXT.replace(old, new), encoding="utf-8")
        return load_lesson(folder)

    return edit


def figures(lesson, **position):
    return lesson.stage.figures(lesson.stage.locate(position))


def cells(found):
    return [found[cell] for cell in ("tp", "fn", "fp", "tn")]


def test_a_worked_example_gives_its_counts_and_says_that_its_scores_are_invented(clinic):
    assert cells(figures(clinic, population="example")) == [43, 7, 8, 33]
    assert figures(clinic, population="example", t="0.3")["tp"] > 43
    stories = {
        story["glossary"]["words"]["cases"]: story["credit"] for story in clinic.page["lab"]["stories"]
    }
    assert "invented" in stories["volunteers"]


def test_swapped_classes_keep_every_decision_and_each_cell_keeps_its_name(clinic):
    place = clinic.stage.locate({"population": "other-way"})
    assert cells(clinic.stage.figures(place)) == [33, 8, 7, 43]
    words = clinic.stage.words(place)
    assert (words.positive, words.tp, words.cases) == ("Well", "well and sent home", "volunteers")


def test_towns_are_whole_people(clinic):
    assert [figures(clinic, population="village")[key] for key in ("n", "positives")] == [200, 10]
    town = figures(clinic, population="town", prevalence="0.01")
    assert (town["n"], town["positives"]) == (1000, 10)
    assert not any(cell % 1 for cell in cells(town))


def test_messages_get_scores_on_their_own_side_of_the_threshold(steps):
    messages = steps["letters"]["picture"]["messages"]
    assert {each["subject"] for each in messages if each["score"] >= 0.6} == {"Fever", "Itch"}


@pytest.mark.parametrize("year", [("first", 2023), ("second", 2024)])
@pytest.mark.parametrize("scores", [("plain", "risk"), ("bold", "bold")])
def test_controls_pick_rows_and_score_columns_of_a_file_of_counts(clinic, year, scores):
    rows = PATIENTS[PATIENTS["year"] == year[1]]
    found = figures(clinic, year=year[0], scores=scores[0], t="0.3")
    assert found["n"] == len(rows)
    assert found["precision"] == pytest.approx(sklearn.precision_score(rows["ill"], rows[scores[1]] >= 0.3))
    assert found["brier"] == pytest.approx(sklearn.brier_score_loss(rows["ill"], rows[scores[1]]))


def test_a_weight_column_gives_the_same_rates_as_counts(clinic, edited):
    weighted = edited("count: people", "weight: people")
    assert figures(weighted)["f1"] == pytest.approx(figures(clinic)["f1"])


def test_facts_name_a_bin_a_goal_and_the_cost_rule(edited):
    text = "{seventy.positives} of {seventy.n}; {cheapest.cost}; {opening.cost_rule}; {split.flagged}"
    said = FIRST_YEAR[FIRST_YEAR["risk"] == 0.7]["ill"]
    ill, risk = FIRST_YEAR["ill"], FIRST_YEAR["risk"]
    cost = min(
        30 * (ill & (risk < k / 100)).sum() + 10 * (~ill & (risk >= k / 100)).sum() for k in range(101)
    )
    flagged = (risk >= FIRST_YEAR["site"].map({"North": 0.7, "South": 0.4})).sum()
    [written] = edited("[Look at each group.]", f'["{text}"]').page["ending"]["takeaways"]
    assert written == f"{said.sum()} of {len(said)}; €{cost:,}; 0.250; {flagged}"


def test_a_goal_across_groups_is_graded_for_every_pair_of_thresholds(steps):
    task = steps["each"]["task"]
    [verdicts] = task["verdicts"].values()

    def rates(site, ill):
        risks = FIRST_YEAR[(FIRST_YEAR["site"] == site) & (FIRST_YEAR["ill"] == ill)]["risk"]
        return np.array([(risks >= k / 100).mean() for k in range(101)])

    close = abs(rates("North", False)[:, None] - rates("South", False)) <= 0.05
    met = close & (rates("North", True)[:, None] >= 0.5) & (rates("South", True) >= 0.5)
    assert task["groups"] == ["North", "South"]
    assert (np.array(verdicts) == 0).tolist() == met.ravel().tolist()
    assert met[tuple(task["best"]["rows"].values())]


def test_parts_of_the_lab_are_quiet_until_a_step_introduces_them(steps):
    assert {"roc", "pr", "precision", "intervals"} <= set(steps["example"]["quiet"])
    assert not {"matrix", "recall", "cases"} & set(steps["example"]["quiet"])
    assert set(steps["town"]["quiet"]) - set(steps["trace"]["quiet"]) == {"roc"}


def test_a_step_shows_the_controls_that_its_task_needs(steps):
    assert [steps[name]["controls"] for name in ("example", "town", "choose")] == [
        [],
        ["prevalence"],
        ["scores"],
    ]


def test_a_step_says_whether_it_needs_the_lab_and_which_steps_it_builds_on(steps):
    assert [name for name, step in steps.items() if step["needs_lab"]] == ["town", "trace", "choose", "each"]
    needs = {name: list(step["needs"]) for name, step in steps.items() if step["needs"]}
    assert needs == {"next-year": ["choose"], "judge": ["each"]}


def test_paper_gets_its_own_wording_and_fixed_figures(steps):
    step = steps["example"]
    assert step["text"].startswith('<p>Drag the line. It flags <span data-live="flagged">')
    assert step["paper"]["text"] == "<p>Look at the table. It flags 51 of 91.</p>\n"
    assert step["paper"]["places"] == [step["place"] | {"row": row} for row in (30, 50)]


def test_an_author_can_name_a_wrong_answer(steps):
    [field] = steps["example"]["task"]["fields"]
    assert [each["value"] for each in field["mistakes"] if "different rows" in each["why"]] == [43 / 33]


def test_an_open_question_has_no_key(clinic):
    assert [step["name"] for step in clinic.outline["steps"] if step["task"] and not step["keyed"]] == [
        "judge"
    ]


def test_a_shortened_lesson_keeps_what_dropped_steps_introduced(clinic):
    page, outline = with_steps(clinic.page, clinic.outline, ["town", "choose", "next-year"])
    assert [step["name"] for step in outline["steps"]] == ["town", "choose", "next-year"]
    assert [part["steps"] for part in page["parts"]] == [["town"], ["choose", "next-year"]]
    assert outline["minutes"] == 7
    assert "roc" not in page["steps"][1]["quiet"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            "population: letters",
            "population: leters",
            "steps > 3 > population: there is no population 'leters'. Did you",
        ),
        ("like: example", "like: other-way", "populations > other-way: 'other-way' is like itself"),
        ("tp: 43, fn: 7", "tp: 0, fn: 0", "populations > example: a population needs cases of both classes"),
        (
            "size: 200",
            "size: 5",
            "populations > village: at a prevalence of 5%, a simulated population of 5 has only one class",
        ),
        ("where: {year: 2024}", "where: {year: 2025}", "there is no value in the column 'year' like '2025'"),
        ("score: bold}", "score: bolt}", "there is no column called 'bolt'. Did you mean 'bold'?"),
        ("{label: bolder, score: bold}", "bolder", "'scores' would change nothing"),
        ("count: people", "count: risk", "the column 'risk' must hold whole numbers"),
        ("set: {t: 1}", "set: {prevalence: 0.1}", "the control 'prevalence' is not for 'main'"),
        ("t.North: 0.9", "t.north: 0.9", "there is no group 'north'. Did you mean 'North'?"),
        ("introduces: [roc]", "introduces: [rock]", "steps > 5 > introduces"),
        ("formerly: [worked,", "formerly: [town,", "the name 'town' already leads to a step"),
        (
            "catches {now.recall}",
            "catches {start.recall}",
            "steps > 7 > keep: this step keeps what the learner chose",
        ),
        ("start.tp / start.tn", "start.tp / start.positives", "is the right answer"),
        ("from: choose", "from: example", "parts > 2 > from: the first part starts at the first step"),
        ("name: stays", "name: falls", "two options are called 'falls'"),
    ],
)
def test_a_mistake_names_its_field_and_mend(edited, old, new, expected):
    with pytest.raises(BrokenLesson) as broken:
        edited(old, new)
    assert expected in broken.value.mistakes[0]


def _write(folder, lab, model=None):
    steps = "steps: [{name: a, title: A, text: '{start.tp}'}]"
    (folder / "lesson.yaml").write_text(f"version: 2\ntitle: T\nsummary: S\ncredit: C\n{lab}\n{steps}\n")
    if model:
        (folder / "model.py").write_text(f"import numpy as np, pandas as pd\n{model}")
    return folder


def test_scores_from_one_to_ten_get_a_stop_each(tmp_path):
    rows = "".join(
        f"{label},{score},{score if label else 11 - score}\n" for label in (0, 1) for score in range(1, 11)
    )
    (tmp_path / "scores.csv").write_text(f"label,score,n\n{rows}")
    lesson = load_lesson(_write(tmp_path, "data: scores.csv\ncolumns: {count: n}\nlab: {threshold: 5}"))
    assert lesson.page["lab"]["stops"]["thresholds"] == list(range(1, 12))
    assert lesson.page["steps"][0]["text"] == f"<p>{sum(range(5, 11))}</p>\n"


def test_a_population_can_come_from_another_function_of_the_model(tmp_path):
    model = (
        "def score_cases(k=1): return pd.DataFrame({'label': [0, 1], 'score': [0.1, k / 10]})\n"
        "def others(n): return pd.DataFrame({'label': [0, 1] * n, 'score': [0.2, 0.8] * n})"
    )
    sections = (
        "lab: {controls: {k: {label: k, options: [4, 6]}}}\n"
        "populations: {more: {function: others, fixed: {n: 3}}, same: {}, six: {fixed: {k: 6}}}"
    )
    lesson = load_lesson(_write(tmp_path, sections, model))
    calls = [lesson.stage.populations.model_call({"population": name}) for name in ("more", "same", "six")]
    assert calls == ["others(n=3)", "score_cases(k=4)", "score_cases(k=6)"]
    assert figures(lesson, population="more")["n"] == 6


def test_many_settings_of_many_cases_are_refused_before_all_are_made(tmp_path):
    model = (
        "from pathlib import Path\n"
        "def score_cases(k):\n"
        "    Path(__file__).with_name(f'ran-{k}').touch()\n"
        "    return pd.DataFrame({'label': np.arange(10_000) % 2, 'score': np.linspace(0, 1, 10_000)})"
    )
    folder = _write(tmp_path, f"lab: {{controls: {{k: {{label: k, options: {list(range(500))}}}}}}}", model)
    with pytest.raises(BrokenLesson, match="more than 2,000,000 cases"):
        load_lesson(folder)
    assert len(list(tmp_path.glob("ran-*"))) == 1


def test_towns_can_be_drawn_from_a_larger_sample_and_a_goal_can_bound_the_threshold(tmp_path):
    model = (
        "def score_cases(): return pd.DataFrame({'label': [0, 1], 'score': [0.1, 0.9]})\n"
        "def crowd(): return pd.DataFrame({'label': [0, 1] * 500, 'score': np.linspace(0, 1, 1000)})"
    )
    sections = (
        "lab: {towns_from: crowd}\npopulations: {town: {prevalence: 0.1}}\n"
        "facts: {high: {at: {population: town}, goal: {at_least: {threshold: 0.96}, highest: tp}}}\n"
        "takeaways: ['{opening.n}, {town.tp}, {high.threshold}']"
    )
    assert load_lesson(_write(tmp_path, sections, model)).page["ending"]["takeaways"] == ["2, 50, 0.96"]


def test_an_answer_that_is_read_elsewhere_needs_the_lab_and_is_tabled_on_paper(edited):
    step = edited("answer: start.recall", "answer: opening.recall").page["steps"][0]
    assert step["needs_lab"]
    assert step["paper"]["places"][-1]["settings"]["population"] == "main"
