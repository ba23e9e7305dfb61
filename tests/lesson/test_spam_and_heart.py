"""Spam and Heart: each fact about the data that a step depends on."""

import html
import re

import numpy as np
import pytest
from sklearn.neighbors import NearestNeighbors

from tests.support.built_in import CELLS


def at(lesson, **position):
    return lesson.stage.figures(lesson.stage.locate({name: str(value) for name, value in position.items()}))


def variant(lesson, **settings):
    return lesson.lab.variant({name: str(value) for name, value in settings.items()})


def cells(found):
    return [found[cell] for cell in CELLS]


def step(lesson, name):
    return next(step for step in lesson.page["steps"] if step["name"] == name)


def row_seen(lesson, name):
    return step(lesson, name)["task"]["see"]["to"]["row"]


@pytest.fixture(scope="module")
def spam(lessons):
    return lessons["spam"]


@pytest.fixture(scope="module")
def heart(lessons):
    return lessons["heart"]


@pytest.mark.parametrize(
    ("slug", "terms"),
    [
        ("spam", ["probability", "actual", "predicted", "validation set", "test set"]),
        (
            "heart",
            ["probability", "actual", "predicted", "validation set", "confidence interval", "specificity"],
        ),
    ],
)
def test_they_use_the_exams_words_and_at_most_two_goals(lessons, slug, terms):
    steps = lessons[slug].page["steps"]
    said = " ".join(html.unescape(re.sub("<[^>]*>", "", step["text"] + step["takeaway"])) for step in steps)
    assert [term for term in terms if term not in " ".join(said.split())] == []
    assert sum(step["task"]["kind"] == "find" for step in steps) <= 2


def test_the_inbox_loses_a_job_offer_and_its_precision_dips(spam):
    inbox = variant(spam, population="inbox").table
    assert cells(at(spam, population="inbox")) == [5, 7, 3, 25]
    assert row_seen(spam, "which-hurts") == np.flatnonzero(inbox["fp"] == 0)[0]
    before, after = (at(spam, population="inbox", t=t) for t in (0.7, 0.75))
    assert (before["tp"] - after["tp"], before["fp"], after["fp"]) == (1, 1, 1)
    rises, falls = ((sign * np.diff(inbox["precision"][:71]) > 0).sum() for sign in (1, -1))
    assert rises > 2 * falls > 0, "precision has mostly risen"


def test_f1_stays_near_the_smaller_figure(spam):
    timid = at(spam, population="inbox", t=0.95)
    assert (timid["flagged"], timid["precision"]) == (1, 1)
    assert timid["f1"] < 0.2
    three = [spam.spec.facts[name].counts for name in ("uneven", "even", "other-way")]
    rates = [(each.tp / (each.tp + each.fn), each.tp / (each.tp + each.fp)) for each in three]
    assert np.mean(rates, axis=1) == pytest.approx([0.6] * 3)
    assert [2 * r * p / (r + p) for r, p in rates] == pytest.approx([0.45, 0.6, 0.45])


def test_the_peaks_lie_in_the_order_of_beta(spam):
    table = variant(spam).table
    f2, f1, f05 = (table[key].argmax() for key in ("f2", "f1", "f05"))
    assert f2 < f1 < f05
    tilted = step(spam, "f-beta")
    assert [line["peak"] for line in tilted["picture"]["lines"]] == [f1, f05]
    assert (tilted["place"]["row"], row_seen(spam, "f-beta")) == (f1, f05)
    assert (table["f05"][60:81] > table["f05"].max() - 0.01).all(), "its top is wide"


def test_luck_moves_the_batches_by_more_than_the_promises_margin(spam):
    assert at(spam, t=0.95)["precision"] < 0.98 < (promised := at(spam, t=0.96)["precision"])
    cases = variant(spam).cases
    batch = np.array(cases.features(np.arange(len(cases.scores)))["batch"])
    precisions = np.array(
        [cases.truth[(batch == each) & (cases.scores >= 0.96)].mean() for each in range(1, 6)]
    )
    drawn = [row["value"][96] for row in step(spam, "kept-promise")["picture"]["rows"]]
    assert drawn == pytest.approx(precisions, abs=1e-6)
    assert (precisions < 0.98).tolist() == [False, False, True, False, False]
    assert precisions.argmax() == 3
    assert np.ptp(precisions) > 5 * (promised - 0.98)


def test_no_threshold_makes_the_promise_safe(spam):
    assert np.nanmax(variant(spam).table["precision_low"]) < 0.98


def test_the_roc_steps(heart):
    strict, usual = at(heart, t=0.95), at(heart)
    assert usual["recall"] - strict["recall"] > 2 * (usual["fpr"] - strict["fpr"]) > 0
    assert usual["tp"] - strict["tp"] > usual["fp"] - strict["fp"]
    assert at(heart, t=1)["flagged"] == 0
    assert at(heart, t=0.9)["accuracy"] < usual["accuracy"]
    clinic = at(heart, population="other-clinic")
    assert clinic["fp"] > clinic["tp"]


def test_auc_counts_ties_as_half(heart):
    grid = step(heart, "pairs")["picture"]
    gaps = np.subtract.outer(grid["positives"], grid["negatives"])
    assert grid["wins"] == ((np.sign(gaps) + 1) / 2).tolist()
    wrongly = [heart.spec.facts[name].counts for name in ("tie-as-loss", "tie-as-win")]
    assert [(each.tp, each.fn) for each in wrongly] == [
        ((gaps > 0).sum(), (gaps <= 0).sum()),
        ((gaps >= 0).sum(), (gaps < 0).sum()),
    ]
    assert (gaps == 0).sum() == 1
    assert grid["total"] / grid["pairs"] == pytest.approx(at(heart, population="few")["roc_auc"])
    assert len(variant(heart, model="knn", k=1).sweep.thresholds) == 2


def test_rare_positives_leave_roc_alone_and_sink_precision(heart, lessons):
    quoted, swapped = (at(heart, population="quoted", positive=side) for side in ("healthy", "ill"))
    assert (cells(quoted), cells(swapped)) == ([43, 7, 8, 33], [33, 8, 7, 43])
    joggers = at(heart, population="screened", prevalence=0.01)
    assert joggers["roc_auc"] == pytest.approx(at(heart)["roc_auc"], abs=0.01)
    assert joggers["precision"] < 0.1
    for t in (0.01, 0.5):
        assert cells(at(heart, t=t, population="payments")) == cells(at(lessons["fraud"], t=t))
    corner = at(heart, population="payments", t=0.01)
    assert corner["precision"] < 0.2
    assert corner["fpr"] < 0.1 < 0.9 < corner["recall"]
    assert corner["roc_auc"] > at(heart)["roc_auc"]


@pytest.mark.parametrize("units", ["scaled", "unscaled"])
def test_the_scatters_neighbours_are_as_near_as_scikit_learns(heart, units):
    picture = step(heart, "scaling")["picture"]
    axes = picture["across"], picture["up"]
    patients = np.transpose([axis["values"] for axis in axes])
    spread = patients.std(axis=0) if units == "scaled" else 1
    places = np.stack(np.meshgrid(*(axis["stops"] for axis in axes), indexing="ij"), axis=-1).reshape(-1, 2)
    expected, _ = NearestNeighbors(n_neighbors=15).fit(patients / spread).kneighbors(places / spread)
    found = [picture["neighbourhoods"][index] for index in np.ravel(picture[units])]
    chosen = np.array([each["cases"] for each in found])
    distances = np.linalg.norm((patients[chosen] - places[:, None]) / spread, axis=-1)
    assert np.allclose(np.sort(distances), expected)
    assert np.allclose([each["score"] for each in found], np.array(picture["positive"])[chosen].mean(axis=1))


def test_the_ecg_tells_more_than_cholesterol_until_units_drown_it(heart):
    picture = step(heart, "neighbours")["picture"]
    scores = np.array([each["score"] for each in picture["neighbourhoods"]])[picture["scaled"]]
    assert np.ptp(scores.mean(axis=0)) > 2 * np.ptp(scores.mean(axis=1))
    assert scores[:, 0].mean() < 0.5 < scores[:, -1].mean()
    scaled, raw = (at(heart, population="neighbours", units=units) for units in ("scaled", "raw"))
    assert raw["accuracy"] <= raw["majority_accuracy"] < scaled["accuracy"] - 0.1


def test_the_folds_add_up_to_the_validation_figures(heart):
    picture = step(heart, "folds")["picture"]
    sizes = [len(fold["scores"]) for fold in picture["folds"]]
    assert (sorted(sizes), picture["sealed"]) == ([42, 42, 42, 43, 43], 91)
    accuracy = np.average([fold["accuracy"][50] for fold in picture["folds"]], weights=sizes)
    assert accuracy == pytest.approx(at(heart, model="knn", k=15)["accuracy"], abs=1e-5)


def test_one_neighbour_overfits_and_only_all_of_them_lose_the_ranking(heart):
    def knn(k, **position):
        return at(heart, model="knn", k=k, **position)

    assert [knn(1, split=split)["accuracy"] for split in ("folds", "train")] == [0.75, 1]
    assert knn(15)["roc_auc"] > knn(1)["roc_auc"] + 0.1
    for split in ("folds", "train"):
        everyone = knn("all", split=split)
        assert everyone["roc_auc"] == pytest.approx(0.5, abs=0.01)
        assert everyone["accuracy"] == everyone["majority_accuracy"]
    assert knn(150)["accuracy"] < 0.7 < 0.8 < knn(150, t=0.46)["accuracy"]
    assert knn(150)["roc_auc"] > knn(3)["roc_auc"]
    scores = variant(heart, model="knn", k=150).cases.scores
    assert ((scores > 0.4) & (scores < 0.5)).mean() > 0.8


def test_the_envelope_opens_on_the_shown_answer_and_hindsight_beats_it(heart):
    best, opened = step(heart, "tune")["task"]["best"], step(heart, "open-the-envelope")["place"]
    assert (opened["row"], opened["settings"]) == (best["row"], best["settings"] | {"split": "test"})
    chosen = heart.lab.variant(opened["settings"]).row(opened["row"])
    other = variant(heart, model="knn", k=7, split="test").table
    assert ((other["tp"] >= chosen["tp"]) & (other["fp"] < chosen["fp"])).any()


def test_the_test_set_is_kind_but_within_luck(heart):
    verdicts = step(heart, "tune")["task"]["verdicts"]
    for k in (16, 17, 18, 19, 20, 50, 100):
        assert 0 in verdicts[f"population=main&model=knn&k={k}&split=folds"], "as the hint says"
    assert all('data-live="accuracy"' in said for said in step(heart, "sweet-spot")["task"]["shortfalls"])
    table = np.array(
        [[cell["bar"] for cell in row["cells"]] for row in step(heart, "three-sets")["picture"]["rows"]]
    )
    assert (table.argmax(axis=0).tolist(), table.argmin(axis=0).tolist()[1:]) == ([0, 1, 2], [0, 0])
    folds, test_set = at(heart), at(heart, split="test")
    assert test_set["recall_low"] < folds["recall_low"] < folds["recall"] < test_set["recall"]
    assert test_set["recall"] < folds["recall_high"] < test_set["recall_high"]
    assert test_set["roc_auc"] > folds["roc_auc"]
