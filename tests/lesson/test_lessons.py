"""The built-in lessons: their data, their worked examples, and the claims that their text makes."""

import re
import runpy

import numpy as np
import pytest
from sklearn.model_selection import cross_val_predict

from threshold_lab.multiclass.story import QUESTIONS
from threshold_lab.paths import LESSONS
from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS


def at(lesson, t=0.5, **settings):
    return lesson.lab.view({name: str(value) for name, value in settings.items()}).row(
        lesson.lab.stops.row_of(t)
    )


def cells(found):
    return [found[cell] for cell in ("tp", "fn", "fp", "tn")]


def test_the_data_is_what_its_sources_say(lessons):
    sizes = {slug: (at(lesson)["n"], at(lesson)["positives"]) for slug, lesson in lessons.items()}
    assert sizes == {
        "cancer": (569, 212),
        "covid": (227, 40),
        "fraud": (10_000, 100),
        "spam": (4601, 1813),
        "heart": (212, 97),
    }
    test_set = at(lessons["heart"], split="test")
    assert (test_set["n"], test_set["positives"]) == (91, 139 - 97)
    assert cells(at(lessons["covid"])) == [32, 8, 2, 185]
    assert cells(at(lessons["covid"], group="no-symptoms")) == [7, 10, 14, 840]


@pytest.mark.parametrize(
    ("slug", "settings", "auc"),
    [
        ("cancer", {}, 0.95),
        ("cancer", {"measurements": "all"}, 0.995),
        ("spam", {}, 0.98),
        ("spam", {"model": "bayes"}, 0.95),
    ],
)
def test_the_models_are_as_good_as_expected(lessons, slug, settings, auc):
    assert at(lessons[slug], **settings)["roc_auc"] == pytest.approx(auc, abs=0.005)


def test_copies_of_an_email_never_straddle_a_split(monkeypatch):
    straddling = []

    def spy(model, X, y, cv, **options):
        folds = list(cv)
        rows = np.array([hash(row.tobytes()) for row in X.to_numpy()])
        straddling.extend(len(np.intersect1d(rows[train], rows[test])) for train, test in folds)
        assert not {"george", "num650"} & set(X)
        return cross_val_predict(model, X, y, cv=folds, **options)

    monkeypatch.setattr("sklearn.model_selection.cross_val_predict", spy)
    runpy.run_path(LESSONS / "spam" / "model.py")["score_cases"]("bayes", LESSONS / "spam" / "spambase.csv")
    assert straddling == [0] * 5


@pytest.mark.parametrize(
    ("slug", "phrases"),
    [
        ("cancer", ["995 of 1,000, which is 99.5%"]),
        ("fraud", ["Its accuracy, 99.6%", "Its precision is 80.0%"]),
        ("spam", ["5 of the 8 junked is 62.5%", "5 of 12, or 41.7%"]),
        ("heart", ["Recall becomes 80.5% and precision 82.5%", "stays at 83.5%", "from 72.0% to 91.8%"]),
    ],
)
def test_worked_examples(lessons, slug, phrases):
    text = str(lessons[slug].page["steps"])
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_what_the_words_claim_still_holds(lessons):
    """Figures are filled in, but "falls" and "more than half" are not: they must stay true."""
    cancer, covid, fraud, spam, heart = lessons.values()
    assert at(cancer)["accuracy"] > at(cancer)["majority_accuracy"]
    town = at(cancer, prevalence=0.005)
    assert town["accuracy"] < town["majority_accuracy"]
    assert town["fp"] > town["positives"]
    assert at(cancer, 1)["flagged"] == at(heart, 1)["flagged"] == 0

    assert at(covid, group="no-symptoms")["false_alarm_share"] > 0.5
    assert 0.4 < at(covid, prevalence=0.01)["precision"] < 0.5

    assert at(fraud, weights="balanced")["average_precision"] == pytest.approx(
        at(fraud)["average_precision"], abs=0.03
    )
    assert at(fraud, weights="balanced")["recall"] > at(fraud)["recall"] + 0.3
    assert at(fraud, 0.97)["mcc"] < at(fraud)["mcc"] - 0.25
    cheap, dear = (fraud.lab.view({"price": price}).table["cost"].argmin() for price in ("5", "20"))
    assert cheap == 4
    assert (
        at(fraud, 0.33, price=20)["cost"]
        == at(fraud, dear / 100, price=20)["cost"]
        < at(fraud, price=20)["cost"]
    )

    timid = at(spam, 1, model="bayes")
    assert timid["precision"] == 1
    assert timid["f1"] < 0.1
    assert at(spam, 0.88)["fp"] == at(spam, 0.87)["fp"]
    assert round(at(spam, 0.88)["precision"], 3) < round(at(spam, 0.87)["precision"], 3)
    assert at(spam, 0.39)["f1"] == pytest.approx(spam.lab.view({}).table["f1"].max(), abs=0.002)

    assert len(heart.lab.view({"model": "knn", "k": "3"}).sweep.thresholds) == 4
    assert at(heart, model="knn", k=1, split="train")["accuracy"] == 1
    assert at(heart, split="test")["roc_auc"] > at(heart)["roc_auc"]


def test_every_misconception_is_caught_and_every_idea_taught(lessons):
    steps = [step for lesson in lessons.values() for step in lesson.spec.steps]
    questions = [*(step.task for step in steps), *QUESTIONS.values()]
    wrong = [option for task in questions for option in getattr(task, "options", []) if not option.correct]
    assert {option.misconception for option in wrong} - {None} == set(MISCONCEPTIONS)
    assert len(MISCONCEPTIONS) == 18
    assert {step.teaches for step in steps} | {"averages"} == set(IDEAS)


def test_no_bullet_is_swallowed_by_the_one_above(lessons):
    """YAML joins a bullet that is indented too far to the one before it, without a word."""
    for lesson in lessons.values():
        bullets = [*lesson.spec.takeaways, *(note for _, notes in lesson.spec.notes for note in notes)]
        assert [bullet for bullet in bullets if " - " in bullet] == []


def test_lessons_are_short_and_every_step_asks_for_something(lessons):
    for lesson in lessons.values():
        assert 6 <= len(lesson.spec.steps) <= 9
        for step in lesson.page["steps"]:
            assert step["task"]
            assert len(re.sub("<[^>]*>", "", step["text"]).split()) <= 70, step["name"]
