import csv
import io
import itertools
import json

import numpy as np
import pytest
import xlsxwriter

from threshold_lab.wire import plain
from threshold_lab.your_data import sample
from threshold_lab.your_data.downloads import downloads
from threshold_lab.your_data.workspace import Workspace

SCORES = "label,score,secret\n1,0.9,Ada\n1,0.57,Bo\n0,0.6,Cy\n0,0.2,Di\n1,0.3,Ed\n0,,Flo\n"
UNCLEAR = "truth,score\ncat,0.9\ndog,0.2\ncat,0.7\ndog,0.4\n"
THREE = "true,pred,p_a,p_b,p_c\na,a,.7,.2,.1\nb,a,.5,.4,.1\nc,c,.1,.1,.8\nb,b,.2,.6,.2\n"
SERIALS = itertools.count()


def opened(text, threshold=None):
    workspace = Workspace()
    workspace.arrive(threshold)
    workspace.open(text, "first.csv")
    return workspace


def tell(workspace, **message):
    workspace.hear({"revision": workspace.revision, "at": next(SERIALS), **message})
    return workspace.view()


def threshold_shown(view):
    return view["lab"]["stops"]["thresholds"][view["row"]]


def download(workspace, name):
    return next(offer for offer in downloads(workspace) if offer.file_name == name).make()


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


@pytest.mark.parametrize("bad", ["", "label,score\n", "%PDF-1.4", "label,score\n1,0.5\n1,0.6\n"])
def test_a_refused_file_leaves_the_previous_one(bad):
    workspace = opened(SCORES)
    before = tell(workspace, typed="0.57")
    workspace.open(bad, "bad.csv")
    assert "bad.csv" in workspace.refusal
    assert workspace.view() is before
    assert workspace.threshold == 0.57


def test_a_file_refused_for_its_proposed_columns_can_be_given_others():
    workspace = opened(SCORES)
    workspace.open("label,score,other\n1,0.5,7\n0,oops,3\n1,0.7,9\n0,0.1,1\n", "second.csv")
    assert "oops" in workspace.refusal
    workspace.turn_to_spare()
    workspace.change("score", "other")
    assert (workspace.summary()["name"], workspace.spare) == ("second.csv", None)


def test_another_sheet_can_be_chosen_and_a_bad_one_changes_nothing():
    sheets = {
        "train": [(1, 0.9), (0, 0.2)],
        "test": [(1, 0.8), (0, 0.3), (0, 0.1)],
        "odd": [(1, 0.5), (1, 0.6)],
    }
    with xlsxwriter.Workbook(saved := io.BytesIO()) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate([("label", "score"), *rows]):
                sheet.write_row(at, 0, row)
    workspace = opened(saved.getvalue())
    workspace.change("sheet", "test")
    shown = workspace.view()
    workspace.change("sheet", "odd")
    assert "only one class" in workspace.refusal
    assert (workspace.summary()["n"], workspace.revision) == (3, shown["revision"])


def test_an_open_question_is_asked_and_keeps_the_way_back():
    workspace = opened(SCORES)
    workspace.open(UNCLEAR, "second.csv")
    assert workspace.view()["question"]["candidates"] == ("cat", "dog")
    assert workspace.spare.table.name == "first.csv"
    assert tell(workspace, answer="cat")["kind"] == "scores"
    assert workspace.summary()["positive"] == "cat"


def test_one_class_against_the_rest_takes_its_own_column():
    workspace = opened(THREE)
    assert workspace.view()["kind"] == "classes"
    workspace.change("score", "p_b")
    assert workspace.summary()["positive"] == "b"
    workspace.change("positive", "c")
    assert workspace.model_name == "p_c"
    workspace.change("positive", None)
    assert workspace.view()["kind"] == "classes"


@pytest.mark.parametrize(("typed", "exact"), [("0.123456789", 0.123456789), ("0,57", 0.57), ("-3", -3)])
def test_a_typed_threshold_and_the_url_give_that_exact_stop(typed, exact):
    assert threshold_shown(tell(opened(SCORES), typed=typed)) == exact
    assert threshold_shown(opened(SCORES, typed).view()) == exact


@pytest.mark.parametrize("bad", ["", "abc", "nan", "inf", "1e999"])
def test_a_bad_threshold_changes_nothing(bad):
    assert threshold_shown(opened(SCORES, bad).view()) == 0.5
    view = tell(opened(SCORES), typed=bad)
    assert (threshold_shown(view), view["reply"]["refused"]) == (0.5, True)


def test_a_drag_is_remembered_but_redoes_no_work():
    workspace = opened(SCORES)
    before = workspace.view()
    assert tell(workspace, threshold="0.25", model=0) is before
    workspace.arrive(None)
    assert threshold_shown(workspace.view()) == 0.25
    assert workspace.view()["lab"] is before["lab"]


def test_a_new_file_starts_at_its_own_threshold_and_ignores_late_news():
    workspace = opened(SCORES, "0.57")
    late = {"revision": workspace.revision, "threshold": "0.3"}
    workspace.open("label,logit\n1,2.5\n0,-1\n", "second.csv")
    workspace.hear(late)
    assert workspace.threshold == 0


@pytest.mark.parametrize(
    ("request_", "best"),
    [
        ({"goal": "f1"}, 0.3),
        ({"goal": "youden"}, 0.3),
        ({"goal": "recall", "floor": "100"}, 0.3),
        ({"goal": "precision", "floor": "90 %"}, 0.9),
        ({"goal": "cost", "miss": "1", "alarm": "2,5"}, 0.9),
    ],
)
def test_the_finder(request_, best):
    view = tell(opened(SCORES), **request_)
    assert (threshold_shown(view), view["reply"]["refused"]) == (best, False)


@pytest.mark.parametrize(
    "request_",
    [
        {"goal": "recall", "floor": "120"},
        {"goal": "recall"},
        {"goal": "cost", "miss": "-1", "alarm": "1"},
        {"goal": "cost", "miss": "0", "alarm": "0"},
        {"goal": ["f1"]},
    ],
)
def test_the_finder_refuses_nonsense(request_):
    view = tell(opened(SCORES), **request_)
    assert (threshold_shown(view), view["reply"]["refused"]) == (0.5, True)


def test_only_probabilities_get_a_calibration_plot():
    (bins,) = opened("label,risk %\n1,95\n0,91\n0,5\n").view()["calibrations"]
    assert (bins["n"], bins["seen"]) == ([1, 2], [0, 0.5])
    assert opened("label,logit\n1,2.5\n0,-1\n").view()["calibrations"] == [None]


def test_the_sample_compares_two_models_and_says_that_it_is_simulated():
    workspace = Workspace()
    workspace.open(sample.sample_csv(), sample.NAME, note=sample.NOTE)
    assert workspace.view()["models"] == ("new_model", "old_model")
    assert "Simulated" in workspace.summary()["notes"][0]
    json.dumps(plain(workspace.view()), allow_nan=False)


def test_a_large_file_downloads_every_score_exactly():
    scores = np.random.default_rng(0).random(13_000).tolist()
    workspace = opened("label,score\n" + "".join(f"{at % 2},{score!r}\n" for at, score in enumerate(scores)))
    assert not workspace.view()["lab"]["views"][""]["complete"]
    heads, *rows = rows_of(download(workspace, "scores.csv"))
    assert heads == ["label", "score"]
    assert [(int(label), float(score)) for label, score in rows] == [
        (at % 2, s) for at, s in enumerate(scores)
    ]


def test_the_figures_follow_the_threshold():
    workspace = opened(SCORES)
    tell(workspace, threshold="0.57")
    figures = dict(rows_of(download(workspace, "figures.csv")))
    assert [figures[key] for key in ("threshold", "tp", "fp", "dropped")] == ["0.57", "2", "1", "1"]


def test_downloads_hold_no_formula():
    workspace = opened("true,pred\n=1+1,=1+1\n@a,-b\n-b,-b\n")
    tables = [download(workspace, "classes.csv")]
    workspace.change("positive", "=1+1")
    tables.append(download(workspace, "figures.csv"))
    for table in tables:
        assert "'=1+1" in table
        assert not any(cell.startswith(("=", "@", "-b")) for row in rows_of(table) for cell in row)


def test_the_offline_copy_leaves_the_other_columns_out():
    workspace = opened(SCORES)
    assert "Ada" in json.dumps(workspace.view()["lab"])
    data = download(workspace, "my-predictions.html").split('id="data">')[1].split("</script>")[0]
    assert "0.57" in data
    assert "Ada" not in data
