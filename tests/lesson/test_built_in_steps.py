"""What holds for every step of every built-in lesson: whole people, true keys and fair questions."""

import html
import re

import numpy as np
import pytest
from sklearn import metrics

from tests.support.built_in import (
    ALL,
    CELLS,
    ON_A_LAB,
    RELEASED_STEPS,
    across_groups,
    counted,
    meets,
    rates,
    steps_of,
)
from threshold_lab.lab.controls import complete, variant_key
from threshold_lab.tasks.ideas import IDEAS
from threshold_lab.wire import Packed

THE_FIVE = list(RELEASED_STEPS)


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def words_in(markup):
    return len(re.findall(r"\S*\w\S*", plain(markup)))


def sklearn_figures(lesson, place, group):
    variant = lesson.lab.variant(place["settings"])
    cases = variant.cases.by_group[group] if group else variant.cases
    threshold = lesson.lab.stops.thresholds[(place["rows"] or {}).get(group, place["row"])]
    tn, fp, fn, tp = metrics.confusion_matrix(cases.truth, cases.scores >= threshold).ravel()
    found = rates(tp, fn, fp, tn) | {"roc_auc": metrics.roc_auc_score(cases.truth, cases.scores)}
    if variant.price is not None:
        found["cost_rule"] = variant.price / (variant.price + cases.miss_cost)
        found["cost"] = variant.price * fp + cases.miss_cost * fn
    if cases.probabilities is not None:
        found["brier"] = metrics.brier_score_loss(cases.truth, cases.probabilities)
    return found


@pytest.mark.parametrize("slug", ON_A_LAB)
def test_no_count_is_a_fraction_wherever_the_lab_goes(lessons, slug):
    for variant in lessons[slug].lab.variants.values():
        assert variant.cases.weights is None
        assert not np.mod([variant.table[cell] for cell in CELLS], 1).any()


@pytest.mark.parametrize("slug", ON_A_LAB)
def test_each_number_follows_from_cases_that_its_step_shows(lessons, slug):
    lesson = lessons[slug]
    for spec, step in steps_of(lesson, "number") + steps_of(lesson, "tree"):
        fact, _, figure = getattr(spec.task, "answer", "start").partition(".")
        places, fields = [step["place"], *step["paper"]["places"]], step["task"]["fields"]
        assert len({place["settings"].get("population") for place in places}) == 1, step["name"]
        if said := getattr(lesson.spec.facts.get(fact), "bin", None):
            cases = lesson.lab.variant(places[-1]["settings"]).cases
            truth = cases.truth[abs(cases.probabilities - said) < 0.05]
            found = [{"seen": truth.mean(), "n": len(truth), "positives": truth.sum()}]
        elif quoted := getattr(lesson.spec.facts.get(fact), "counts", None):
            found = [rates(**quoted.model_dump())]
            assert all(str(count) in step["text"] for _, count in quoted), step["name"]
        else:
            found = [sklearn_figures(lesson, place, figure.rpartition(".")[0]) for place in places]
        key = pytest.approx([field["answer"] for field in fields])
        assert key in [[float(each[field["name"]]) for field in fields] for each in found], step["name"]


@pytest.mark.parametrize("slug", ON_A_LAB)
def test_each_goal_is_met_just_where_the_cases_meet_it(lessons, slug):
    lab = lessons[slug].lab
    thresholds = lab.stops.thresholds
    for spec, step in steps_of(lessons[slug], "find"):
        task, tables = step["task"], []
        for key in task["verdicts"]:
            variant = lab.variants[key]
            cases, groups = variant.cases, task["groups"]
            grid = np.indices([len(thresholds)] * (len(groups) or 1)).reshape(len(groups) or 1, -1)
            found = counted(cases, thresholds[grid[0]])
            if variant.price is not None:
                found["cost"] = variant.price * found["fp"] + cases.miss_cost * found["fn"]
            if cases.groups:
                rows = dict(zip(groups, grid, strict=False))
                found |= across_groups(
                    {
                        name: counted(cases, thresholds[rows.get(name, grid[0])], name)
                        for name in variant.groups
                    }
                )
            tables.append(found)
        figures = {key: np.concatenate([table[key] for table in tables]) for key in tables[0]}
        verdicts = np.concatenate(list(task["verdicts"].values()))
        assert meets(spec.task.goal, figures).tolist() == (verdicts == 0).tolist(), step["name"]
        assert variant_key(complete(lab.controls, step["place"]["settings"])) in task["verdicts"]


@pytest.mark.parametrize("slug", ALL)
def test_steps_are_short_and_true_on_any_screen(lessons, slug):
    lesson = lessons[slug]
    assert lesson.details["doubts"] == []
    assert len(Packed(lesson.page).gzipped) <= max(120_000, 50_000 * len(lesson.page["parts"]))
    assert max([part["minutes"] for part in lesson.page["parts"]] or [lesson.page["minutes"]]) <= 15
    for step in lesson.page["steps"]:
        assert words_in(step["text"]) <= 66, step["name"]
        assert step["focus"], step["name"]
        said = plain(step["text"] + (step["task"] or {}).get("question", ""))
        assert not re.search(r"panel|(above|below) the (dots|slider|matrix)|\bclick", said, re.I), step[
            "name"
        ]
    # YAML joins a bullet that is indented too far to the one before it, without a word.
    takeaways = [step.takeaway for step in lesson.spec.steps if step.takeaway]
    assert takeaways
    bullets = [*takeaways, *(note for _, notes in lesson.spec.notes for note in notes)]
    assert [bullet for bullet in bullets if " - " in bullet] == []


@pytest.mark.parametrize("slug", THE_FIVE)
def test_three_steps_in_four_need_the_lab(lessons, slug):
    steps = lessons[slug].page["steps"]
    assert all(step["task"] for step in steps)
    assert sum(step["needs_lab"] for step in steps) >= 0.75 * len(steps)


def test_neither_length_nor_place_gives_an_option_away(lessons):
    places, longest = [], 0
    for slug in THE_FIVE:
        for _, step in steps_of(lessons[slug], "predict") + steps_of(lessons[slug], "choose"):
            options = step["task"]["options"]
            lengths = [len(plain(option["text"])) for option in options]
            assert len(options) == 3, step["name"]
            assert max(lengths) <= 1.35 * min(lengths) + 2, step["name"]
            places.append([option["correct"] for option in options].index(True))
            longest += lengths[places[-1]] > sorted(lengths)[1]
    assert np.bincount(places).min() >= len(places) / 4
    assert longest <= len(places) / 3


def test_every_idea_is_taught(catalogue):
    taught = {step["teaches"] for lesson in catalogue.outline() for step in lesson["steps"]}
    assert taught - {None} == set(IDEAS)


def test_every_released_step_has_one_heir(lessons):
    known = [
        name if "/" in name else f"{slug}/{name}"
        for slug in THE_FIVE
        for step in lessons[slug].page["steps"]
        for name in (step["name"], *step["formerly"])
    ]
    released = [f"{slug}/{name}" for slug, names in RELEASED_STEPS.items() for name in names.split()]
    assert [known.count(name) for name in released] == [1] * 40
