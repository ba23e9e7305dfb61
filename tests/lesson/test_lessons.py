"""The five lessons: their data, their worked examples, and the claims that their words make."""

import runpy

import numpy as np
import pytest
from sklearn.model_selection import cross_val_predict

from tests.support.built_in import CELLS, RELEASED_STEPS
from threshold_lab.paths import LESSONS


def at(lesson, t=0.5, **settings):
    variant = lesson.lab.variant({name: str(value) for name, value in settings.items()})
    return variant.row(lesson.lab.stops.row_of(t))


def cells(found):
    return [found[cell] for cell in CELLS]


def verdicts(lesson, name):
    [step] = [step for step in lesson.page["steps"] if step["name"] == name]
    return step["task"]["verdicts"]


def test_the_data_is_what_its_sources_say(lessons):
    sizes = {slug: (at(lessons[slug])["n"], at(lessons[slug])["positives"]) for slug in RELEASED_STEPS}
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


@pytest.mark.parametrize("slug", ["cancer", "spam", "heart"])
def test_real_data_links_its_source_and_its_licence(lessons, slug):
    for credit in (lessons[slug].page["credit"], (LESSONS / slug / "SOURCE.md").read_text("utf-8")):
        assert "https://doi.org/10.24432/" in credit
        assert "https://creativecommons.org/licenses/by/4.0/" in credit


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
        assert not {"george", "num650", "batch"} & set(X)
        return cross_val_predict(model, X, y, cv=folds, **options)

    monkeypatch.setattr("sklearn.model_selection.cross_val_predict", spy)
    runpy.run_path(LESSONS / "spam" / "model.py")["score_cases"]("bayes", LESSONS / "spam" / "spambase.csv")
    assert straddling == [0] * 5


def test_spam(lessons):
    spam = lessons["spam"]
    assert cells(at(spam, population="inbox")) == [5, 7, 3, 25]
    timid = at(spam, 0.95, population="inbox")
    assert (timid["flagged"], timid["precision"]) == (1, 1)
    assert timid["f1"] < 0.2
    assert at(spam, 0.39)["f1"] == pytest.approx(spam.lab.variant({}).table["f1"].max(), abs=0.002)
    assert spam.lab.variant({}).table["f05"].argmax() > 50
    assert at(spam, 0.95)["precision"] < 0.98 < at(spam, 0.96)["precision"]
    [task] = [step["task"] for step in spam.page["steps"] if step["name"] == "kept-promise"]
    assert all('precision of <span data-live="precision">' in said for said in task["shortfalls"])
    assert sum(0 in row for row in verdicts(spam, "kept-promise").values()) == 1


def test_heart(lessons):
    heart = lessons["heart"]
    quoted, swapped = (at(heart, population="quoted", positive=side) for side in ("healthy", "ill"))
    assert (cells(quoted), cells(swapped)) == ([43, 7, 8, 33], [33, 8, 7, 43])
    assert at(heart, 1)["flagged"] == 0
    assert at(heart, 0.9)["accuracy"] < at(heart)["accuracy"]

    joggers = at(heart, population="screened", prevalence=0.01)
    assert joggers["roc_auc"] == pytest.approx(at(heart)["roc_auc"], abs=0.01)
    assert joggers["precision"] < 0.1
    for t in (0.01, 0.5):
        assert cells(at(heart, t, population="payments")) == cells(at(lessons["fraud"], t))

    assert at(heart, population="neighbours", units="raw")["accuracy"] < 0.65
    assert len(heart.lab.variant({"model": "knn", "k": "1"}).sweep.thresholds) == 2
    assert [at(heart, model="knn", k=1, split=split)["accuracy"] for split in ("folds", "train")] == [0.75, 1]
    assert at(heart, model="knn", k=150)["accuracy"] < 0.7 < at(heart, model="knn", k=3)["accuracy"] < 0.8
    for k in (16, 17, 18, 19, 20, 50, 100):
        assert 0 in verdicts(heart, "tune")[f"population=main&model=knn&k={k}&split=folds"], (
            "as the hint says"
        )
    folds, test_set = at(heart), at(heart, split="test")
    assert test_set["recall_low"] < folds["recall"] < test_set["recall"] < folds["recall_high"]
    assert test_set["roc_auc"] > folds["roc_auc"]
