"""Rain and Fairness: their derived columns, their keys, and the claims that their words make."""

import itertools
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from threshold_lab.paths import LESSONS


def figures_at(lesson, **position):
    return lesson.stage.figures(lesson.stage.locate({name: str(value) for name, value in position.items()}))


def task_of(lesson, name):
    return next(step["task"] for step in lesson.page["steps"] if step["name"] == name)


@pytest.mark.parametrize("slug", ["rain", "fairness"])
def test_they_are_plain_folders_under_going_further(lessons, slug):
    assert lessons[slug].outline["further"]
    assert list((LESSONS / slug).glob("*.py")) == []


def test_no_engine_code_names_a_lesson():
    slugs = "|".join(folder.parent.name for folder in LESSONS.glob("*/lesson.yaml"))
    # "multiclass" is also the name of the class board's own package.
    named = re.compile(rf"""["'`/](?!multiclass)({slugs})["'`/?]|COMPAS|ProPublica|Tampere""")
    code = [
        file
        for ending in ("py", "js", "css")
        for file in (LESSONS.parent / "threshold_lab").rglob(f"*.{ending}")
        # The exercises are content: they use two lessons' data, and point to the steps that teach them.
        if file.relative_to(LESSONS.parent).parts[1] != "exercises"
    ]
    assert len(code) > 100
    assert [file.name for file in code if named.search(file.read_text(encoding="utf-8"))] == []


def test_the_bent_forecasts_are_made_as_their_source_says():
    rows = pd.read_csv(LESSONS / "rain" / "forecasts.csv")
    base_rates = (rows.days * rows.rained).groupby(rows.ahead).transform("sum") / 346
    assert rows.groupby("ahead").days.sum().tolist() == [346, 346]
    assert np.allclose(rows[["wetter", "drier"]].T, np.round([rows.issued**0.5, rows.issued**2], 2))
    assert np.allclose(rows.flat, base_rates.round(3))


def test_the_recalibration_never_saw_the_days_that_judge_it():
    days = (
        pd.read_csv(LESSONS / "rain" / "forecasts.csv")
        .query("ahead == 1")
        .set_index(["rained", "issued"])
        .days
    )
    rows = pd.read_csv(LESSONS / "rain" / "halves.csv")
    halves = rows.pivot_table("days", ["rained", "issued"], "half", fill_value=0)
    drawn = np.random.default_rng(2003).multivariate_hypergeometric(days.to_numpy(), 173)
    assert halves.fit.tolist() == drawn.tolist()
    assert halves.judge.tolist() == (days - drawn).tolist()

    fit = rows.query("half == 'fit'")
    bend = LogisticRegression(C=1e9, tol=1e-8).fit(fit[["issued"]], fit.rained, sample_weight=fit.days)
    assert np.allclose(rows.recalibrated, bend.predict_proba(rows[["issued"]])[:, 1].round(2))


def test_what_rain_claims(lessons):
    rain = lessons["rain"]
    bins = rain.lab.variant(rain.stage.locate({})["settings"]).calibration
    assert (bins["seen"] < bins["said"]).tolist() == [False] + [True] * 10
    assert (bins["high"] < bins["said"])[[3, 4, 7, 9]].tolist() == [True, False, True, False]
    assert np.ptp((bins["said"] - bins["seen"])[[3, 4, 9]]) < 0.02
    assert task_of(rain, "one-bin")["fields"][0]["answer"] == pytest.approx(16 / 34)

    issued, wetter, drier, flat = (
        figures_at(rain, bend=bend) for bend in ("issued", "wetter", "drier", "flat")
    )
    assert wetter["roc_auc"] == drier["roc_auc"] == issued["roc_auc"]
    assert drier["brier"] < issued["brier"] < flat["brier"] < wetter["brier"]
    assert (flat["roc_auc"], flat["brier"]) == pytest.approx((0.5, issued["brier_baseline"]), abs=1e-6)

    assert figures_at(rain, t=0.2)["cost_rule"] == pytest.approx(0.2)
    verdicts = next(iter(task_of(rain, "rule-fails")["verdicts"].values()))
    cheap = rain.lab.stops.thresholds[np.equal(verdicts, 0)]
    assert (cheap.min(), cheap.max()) == (0.31, 0.5)
    assert figures_at(rain, t=0.3)["cost"] > figures_at(rain, t=0.4)["cost"], (
        "whichever way the tie at 20% goes"
    )

    before, after = (
        rain.lab.variant(rain.stage.locate({"population": "other-half", "mend": mend})["settings"]).table[
            "cost"
        ]
        for mend in ("issued", "recalibrated")
    )
    rule = rain.lab.stops.row_of(0.2)
    assert after.argmin() < before.argmin()
    assert before.min() == after.min()
    assert after[rule] < 1.05 * after.min() < 1.25 * after.min() < before[rule]


def test_macro_shows_the_missed_species_in_recall_but_not_in_precision(lessons):
    rare = figures_at(lessons["multiclass"], forest="rare")
    assert rare["macro_recall"] < rare["weighted_recall"] - 0.15
    assert rare["weighted_recall"] == pytest.approx(rare["accuracy"])
    assert rare["macro_precision"] > rare["weighted_precision"]
    assert rare["virginica.flagged"] == rare["virginica.tp"] == 1


@pytest.fixture(scope="module")
def rates():
    """Each group's false positive rate, miss rate and precision, at the thresholds 1 to 11."""
    people = pd.read_csv(LESSONS / "fairness" / "scores.csv").set_index(["race", "charged"]).people

    def of(group):
        fp, tp = (np.append(people.loc[group, label].to_numpy()[::-1].cumsum()[::-1], 0) for label in (0, 1))
        with np.errstate(invalid="ignore"):
            return np.transpose([fp / fp[0], 1 - tp / tp[0], tp / (tp + fp)])

    return of("Black"), of("White")


def test_no_pair_of_lines_gives_equal_errors_and_equal_precision(lessons, rates):
    black, white = rates
    pairs = list(itertools.product(range(1, 12), repeat=2))
    gaps = {(b, w): abs(black[b - 1] - white[w - 1]) for b, w in pairs}
    matched = {pair: gap[2] for pair, gap in gaps.items() if gap[:2].max() <= 0.03}
    assert [b for b, w in matched if b == w] == [1, 11]
    closest = np.nanmin(list(matched.values()))
    assert closest == matched[8, 6] > 0.07

    def accepted(name):
        (verdicts,) = task_of(lessons["fairness"], name)["verdicts"].values()
        return {pair for pair, verdict in zip(pairs, verdicts, strict=True) if verdict == 0}

    assert accepted("a-line-each") == {(5, 3), (6, 4), (7, 5)}
    assert accepted("all-at-once") == {pair for pair, gap in matched.items() if gap <= closest + 0.02}


def test_what_fairness_claims(lessons, rates):
    fairness, (black, white) = lessons["fairness"], rates
    assert (black[1:10, 0] > white[1:10, 0]).all()
    assert (black[1:10, 1] < white[1:10, 1]).all()
    five, ten = figures_at(fairness, t=5), figures_at(fairness, t=10)
    assert 1.8 < five["Black.fpr"] / five["White.fpr"] < 2
    assert five["Black.fpr_low"] > five["White.fpr_high"] + 0.1
    assert five["gap.precision"] < 0.04
    assert ten["White.precision_low"] < ten["Black.precision"] < ten["White.precision_high"]

    for t in range(1, 11):
        alike, apart = (
            figures_at(fairness, population="towns", t=t, **{"base-rate": rate})
            for rate in ("equal", "lower")
        )
        assert [alike["gap.precision"], apart["gap.fpr"], apart["gap.fnr"]] == pytest.approx([0, 0, 0])
        assert apart["Lake.precision"] < apart["Hill.precision"]


def test_the_closing_judgement_has_no_key(lessons):
    task = task_of(lessons["fairness"], "your-judgement")
    assert task["kind"] == "open"
    assert not any(option["correct"] for option in task["options"])
