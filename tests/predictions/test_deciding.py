"""Prevalence, costs, splits, groups and two models, through `report` and against scikit-learn."""

import csv
import json

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from scipy.stats import binomtest
from sklearn import metrics as sk

from threshold_lab import metrics
from threshold_lab import predictions as reader
from threshold_lab.cli import main

STAKES = ("--prevalence", "0.5%", "--fp-cost", "5", "--fn-cost", "amount")


@pytest.fixture(scope="module")
def cases():
    rng = np.random.default_rng(3)
    label = (rng.random(600) < 0.2).astype(int)
    logit = rng.normal(2.5 * label - 2)
    return pd.DataFrame(
        {
            "label": label,
            "forest": expit(logit),
            "knn": expit(logit + rng.normal(0, 0.6, 600)),
            "amount": rng.lognormal(5, 1, 600).round(2),
            "w": rng.uniform(0.5, 3, 600),
            "shop": rng.choice(["north", "south"], 600),
            "part": rng.choice(["train", "valid", "test"], 600),
        }
    )


@pytest.fixture
def report(tmp_path, capsys, cases):
    def run(*flags, table=cases, text=False):
        table.to_csv(tmp_path / "cases.csv", index=False)
        columns = ("--label", "label", "--score", "forest") if "forest" in table else ()
        main(["report", str(tmp_path / "cases.csv"), *columns, *flags, *([] if text else ["--json"])])
        printed = capsys.readouterr().out
        return " ".join(printed.split()) if text else json.loads(printed)

    return run


def real_weights(cases):
    return np.where(cases.label, 0.005 / cases.label.mean(), 0.995 / (1 - cases.label.mean()))


def cost(cases, threshold):
    flagged = cases.forest >= threshold
    return real_weights(cases) @ np.where(cases.label, cases.amount * ~flagged, 5 * flagged)


def test_the_cheapest_threshold_at_the_real_prevalence(report, cases):
    found, weights = report(*STAKES), real_weights(cases)
    best = found["cheapest"]
    assert best["cost"] == found["cost"] == pytest.approx(min(cost(cases, t) for t in cases.forest))
    assert (best["cost"], best["flag_nothing"]) == pytest.approx(
        (cost(cases, best["threshold"]), cost(cases, 2))
    )
    assert found["threshold"] == best["threshold"] == round(best["threshold"], 3)
    flagged = cases.forest >= found["threshold"]
    assert found["precision"] == pytest.approx(
        sk.precision_score(cases.label, flagged, sample_weight=weights)
    )
    assert found["brier"] == pytest.approx(
        sk.brier_score_loss(cases.label, cases.forest, sample_weight=weights)
    )
    assert found["precision_ci"] is None
    assert found["recall_ci"] == report("--threshold", str(best["threshold"]))["recall_ci"]
    assert "for doing nothing" in report(*STAKES, text=True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("$100", 100),
        ("2,50 €", 2.5),
        ("£1,000.50", 1000.5),
        ("1 000", 1000),
        ("1.125", 1.125),
        ("fee $", "fee $"),
    ],
)
def test_a_cost_may_be_written_as_money(typed, meant):
    assert reader.parse_stakes(fn_cost=typed).fn_cost == meant


@pytest.mark.parametrize("weights", [(), ("--weight", "w")])
def test_a_rare_prevalence_says_when_it_rests_on_few_false_alarms(report, cases, weights):
    negatives = cases.forest[cases.label == 0]
    assert (negatives >= 0.7).sum() == 1
    few = f"rest on 1 false alarm among {len(negatives)} negatives"
    assert few in report(*STAKES, *weights, "--threshold", "0.7", text=True)
    for flags in ((*STAKES, "--threshold", "0.3"), (*STAKES, "--threshold", "1"), ("--threshold", "0.7")):
        assert "too few to trust" not in report(*flags, *weights, text=True)


def test_choosing_and_reporting_on_one_split_is_cautioned_against(report):
    found = report("--split", "part", "--choose-on", "test", "--report-on", "test")
    assert '"test" both chooses and judges' in " ".join(found["notes"])


def test_low_accuracy_at_the_cheapest_threshold_is_no_warning(report):
    found = report("--fp-cost", "1", "--fn-cost", "500")
    assert found["accuracy"] < 1 - found["prevalence"]
    assert found["warnings"] == []


def test_chosen_on_one_split_and_reported_on_another(report, cases):
    found = report(*STAKES, "--split", "part")
    valid, test = (cases[cases.part == name] for name in ("valid", "test"))
    assert (found["chosen_on"], found["reported_on"], found["n"]) == ("valid", "test", len(test))
    assert found["threshold"] == report(*STAKES, table=valid)["threshold"]
    assert found["cheapest"]["cost"] == pytest.approx(cost(test, found["threshold"]))
    assert found["splits"]["valid"]["cost"] == pytest.approx(cost(valid, found["threshold"]))


@pytest.mark.parametrize(
    ("names", "flags", "roles"),
    [
        (("Train", "Train", "Test"), (), ("Train", "Test")),
        (("train", "val", "val"), (), ("train", "val")),
        (("a", "b", "b"), ("--choose-on", "B"), ("b", "a")),
        (("a", "b", "c"), ("--choose-on", "c", "--report-on", "a"), ("c", "a")),
        (("a", "b", "c"), (), (None, None)),
    ],
)
def test_splits_get_their_roles_or_are_said_to_be_pooled(report, cases, names, flags, roles):
    found = report("--split", "part", *flags, table=cases.assign(part=names * 200))
    assert (found["chosen_on"], found["reported_on"]) == roles
    assert any("pool" in note for note in found["notes"]) == (roles == (None, None))
    assert any("trained on" in note for note in found["notes"]) == (roles[0] in ("Train", "train"))


def test_groups_have_their_own_figures_and_intervals(report, cases):
    for name, found in report("--group", "shop")["groups"].items():
        own = cases[cases.shop == name]
        tn, fp, fn, tp = sk.confusion_matrix(own.label, own.forest >= 0.5).ravel()
        assert [found[key] for key in ("tn", "fp", "fn", "tp")] == [tn, fp, fn, tp]
        assert found["fpr_ci"] == pytest.approx(list(binomtest(fp, fp + tn).proportion_ci(method="wilson")))
    real = report("--group", "shop", *STAKES)
    for key in ("tp", "fp", "cost"):
        assert sum(group[key] for group in real["groups"].values()) == pytest.approx(real[key])
    north = real["groups"]["north"]
    assert north["n"] == (cases.shop == "north").sum()
    assert north["weighted_n"] == pytest.approx(sum(north[cell] for cell in ("tp", "fp", "fn", "tn")))
    assert "By shop north south" in report("--group", "shop", text=True)


def test_a_threshold_for_each_group_or_model(read, cases):
    predictions = read(cases.to_csv(), label="label", scores=["forest", "knn"], group="shop")
    found = reader.group_figures(predictions, {"north": 0, "south": 2})
    assert (found["north"]["recall"], found["south"]["recall"]) == (1, 0)
    written = reader.figures_csv(
        predictions, {"forest": 0.2, "knn": 0.7}, stakes=reader.Stakes(fn_cost="amount")
    )
    rows = {row["figure"]: row for row in csv.DictReader(written.splitlines())}
    assert (rows["threshold"]["forest"], rows["threshold"]["knn: south"]) == ("0.2", "0.7")
    assert rows["fn_cost"]["knn"] == "amount"


@pytest.mark.parametrize("prevalence", [None, 0.005])
def test_a_model_with_a_threshold_for_each_group_is_the_sum_of_its_groups(read, cases, prevalence):
    predictions = read(cases.to_csv(), label="label", scores=["forest", "knn"], group="shop")
    stakes, each = reader.Stakes(prevalence, 5, "amount"), {"forest": {"north": 0.6, "south": 0.1}}
    written = reader.figures_csv(predictions, 0.2, stakes=stakes, group_thresholds=each)
    rows = {row.pop("figure"): row for row in csv.DictReader(written.splitlines())}
    assert list(rows["threshold"].values()) == ["", "0.6", "0.1", "0.2", "0.2", "0.2"]
    for key in ("tp", "fp", "fn", "tn", "cost"):
        total, north, south = list(map(float, rows[key].values()))[:3]
        assert total == pytest.approx(north + south)
    flagged = cases.forest >= cases.shop.map(each["forest"])
    assert float(rows["recall"]["forest"]) == pytest.approx(sk.recall_score(cases.label, flagged))
    assert float(rows["roc_auc"]["forest"]) == pytest.approx(sk.roc_auc_score(cases.label, cases.forest))


def test_weights(report, cases):
    found = report("--weight", "w")
    assert found["roc_auc"] == pytest.approx(
        sk.roc_auc_score(cases.label, cases.forest, sample_weight=cases.w)
    )
    assert found["f1"] == pytest.approx(sk.f1_score(cases.label, cases.forest >= 0.5, sample_weight=cases.w))


def test_the_paired_test_sees_what_overlapping_intervals_hide(report, cases):
    found = report("--score", "knn", "--model-threshold", "KNN=30%")
    forest, knn = found["models"].values()
    (compared,) = found["comparisons"]
    assert (forest["threshold"], knn["threshold"]) == (0.5, 0.3)
    assert forest["roc_auc_ci"][0] < knn["roc_auc_ci"][1]
    assert compared["roc_auc_difference"] == pytest.approx(forest["roc_auc"] - knn["roc_auc"])
    assert compared["p"] == pytest.approx(metrics.compare_auc(cases.label, cases.forest, cases.knn).p)
    assert compared["sentence"].startswith('"forest" ranks these cases better than "knn"')
    assert "do not show whether" in report("--score", "knn", table=cases[:60], text=True)


@pytest.mark.parametrize(
    ("name", "scale", "chances"),
    [
        ("score", 1, True),
        ("xgb", 1, True),
        ("risk %", 100, True),
        ("antibody_level", 1, False),
        ("IgG", 1, False),
        ("inhibition %", 100, False),
        ("probe", 100, False),
        ("cd4", 0.01, False),
    ],
)
def test_only_chances_get_a_brier_score(report, cases, name, scale, chances):
    table = pd.DataFrame({"label": cases.label, name: cases.forest * scale})
    brier = pytest.approx(sk.brier_score_loss(cases.label, cases.forest))
    assert report("--score", name, table=table)["brier"] == (brier if chances else None)
    overruled = report("--score", name, "--no-chances" if chances else "--chances", table=table)
    assert (overruled["brier"] is None) == chances


def test_an_ignored_class_counts_as_zero_with_a_note(report):
    table = pd.DataFrame({"actual": list("a" * 90 + "b" * 5 + "c" * 5), "predicted": "a"})
    for flags, average, words in (((), 0.3, "counts as 0"), (("--undefined", "skip"), 0.9, "left out")):
        found = report("--label", "actual", "--predicted", "predicted", *flags, table=table)
        assert found["macro_precision"] == pytest.approx(average)
        assert words in found["notes"][-1]


def test_predicted_classes_take_costs_and_groups(report, cases):
    table = cases[["label", "shop"]].assign(predicted=(cases.forest >= 0.5).astype(int))
    found = report("--fn-cost", "9", "--group", "shop", table=table)
    assert found["cost"] == found["fp"] + 9 * found["fn"] == sum(g["cost"] for g in found["groups"].values())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--prevalence", "17"), "below 1"),
        (("--fp-cost=-1",), "cannot be negative"),
        (("--fp-cost", "1e20"), "too large"),
        (("--fn-cost", "€1.500"), "Write 1500, or 1.5 if"),
        (("--fn-cost", "1,000"), "Write 1000, or 1 if"),
        (("--fp-cost", "0", "--fn-cost", "0"), "neither mistake"),
        (("--fn-cost", "price"), 'No column is called "price"'),
        (("--split", "part", "--report-on", "exam"), 'No split is called "exam"'),
        (("--report-on", "test"), "column that holds the splits"),
        (("--model-threshold", "0.3"), "forest=0.3"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(report, flags, message):
    with pytest.raises(SystemExit, match=message):
        report(*flags)


@pytest.mark.parametrize("flags", [(), STAKES, ("--group", "shop"), ("--split", "part", "--fn-cost", "9")])
def test_where_lower_is_positive_the_figures_mirror_those_of_the_negated_scores(report, cases, flags):
    credit = (850 - 500 * cases.forest).round()
    lower = report("--lower-is-positive", *flags, table=cases.assign(forest=credit))
    mirrored = report(*flags, table=cases.assign(forest=-credit))
    assert lower["threshold"] == -mirrored["threshold"] > 0
    for key in ("tp", "fp", "roc_auc", "average_precision", "recall_ci", "cost", "warnings"):
        assert lower.get(key) == mirrored.get(key)
    assert [it["tp"] for it in lower.get("groups", {}).values()] == [
        it["tp"] for it in mirrored.get("groups", {}).values()
    ]


def test_where_lower_is_positive_a_score_at_the_threshold_is_flagged(report):
    table = pd.DataFrame({"default": [1, 1, 0, 0], "fico": [550, 600, 601, 700]})
    found = report("--lower-is-positive", "--threshold", "600", table=table)
    assert (found["threshold"], found["tp"], found["fp"], found["roc_auc"]) == (600, 2, 0, 1)
    assert "score <=" in report("--lower-is-positive", table=table, text=True)
    assert "flags no case" in report("--lower-is-positive", "--threshold", "1", table=table, text=True)
    assert "lower is positive" in report("--score", "fico", table=table, text=True)


def test_a_gap_with_no_variance_claims_nothing(report):
    table = pd.DataFrame({"label": [0, 0, 0, 1, 1, 1], "forest": range(6), "knn": range(6, 0, -1)})
    (compared,) = report("--score", "knn", table=table)["comparisons"]
    assert (compared["p"], compared["ci"], "cannot compare" in compared["sentence"]) == (None, None, True)
