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
