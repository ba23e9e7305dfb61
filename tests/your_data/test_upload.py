import base64
import csv
import gzip
import io
import json
import re
import secrets

import numpy as np
import pytest

from threshold_lab.errors import Refusal
from threshold_lab.your_data import page, reading, sample
from threshold_lab.your_data.memory import Forgotten
from threshold_lab.your_data.wording import told_apart

SCORES = "label,score,secret\n1,0.9,Ada\n1,0.57,Bo\n0,0.6,Cy\n0,0.2,Di\n1,0.3,Ed\n0,,Flo\n"
UNCLEAR = "truth,score\ncat,0.9\ndog,0.2\ncat,0.7\ndog,0.4\n"
THREE = "true,pred,p_a,p_b,p_c\na,a,.7,.2,.1\nb,a,.5,.4,.1\nc,c,.1,.1,.8\nb,b,.2,.6,.2\n"
SAMPLE = sample.sample_csv()


def request(content, picks, settings, how=None, simulated=False):
    about = {"token": secrets.token_hex(), "name": "mine", "simulated": simulated, "reading": how or {}}
    file = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return {"file": about, "picks": picks or {}, "settings": settings}, file


def answer(content, picks=None, how=None, **settings):
    return page.judge_upload(*request(content, picks, settings, how))


def findings(content, picks=None, **settings):
    return answer(content, picks, **settings)["findings"]


def threshold_shown(found):
    threshold = found["settings"]["thresholds"][found["settings"]["model"]]
    assert threshold in found["scores"]["lab"]["stops"]["thresholds"]
    return threshold


def download(content, kind, picks=None, **settings):
    params, file = request(content, picks, settings)
    return page.download_from_upload(params | {"kind": kind}, file).content.decode()


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def content_of(offline_copy):
    return gzip.decompress(base64.b64decode(re.search('"content": "(.*?)"', offline_copy)[1])).decode()


@pytest.mark.parametrize("bad", ["", "label,score\n", "%PDF-1.4", "label,score\n1,0.5\n1,0.6\n"])
def test_a_bad_file_is_answered_with_its_fault(bad):
    found = answer(bad)
    assert found["refusal"]
    assert "findings" not in found


def test_a_file_refused_for_its_proposed_columns_can_be_given_others():
    text = "label,score,other\n1,0.5,7\n0,oops,3\n1,0.7,9\n0,0.1,1\n"
    refused = answer(text)
    assert "oops" in refused["refusal"]
    assert "other" in refused["options"]["score"]
    assert findings(text, {"scores": ["other"]})["n"] == 4


@pytest.mark.parametrize(
    "quick",
    [
        pytest.param(10**6, id="in the server"),
        pytest.param(0, id="in a process of its own", marks=pytest.mark.slow),
    ],
)
def test_another_sheet_can_be_chosen(workbook, monkeypatch, quick):
    monkeypatch.setattr(reading, "_QUICK_WORKBOOK_BYTES", quick)
    heads = ("label", "score")
    book = workbook(train=[heads, [1, 0.9], [0, 0.2]], test=[heads, [1, 0.8], [0, 0.3], [0, 0.1]])
    found = answer(book, how={"sheet": "test"})
    assert (found["findings"]["n"], found["options"]["sheets"]) == (3, ["train", "test"])
    assert "No sheet is called" in answer(book, how={"sheet": "other"})["refusal"]


def test_the_header_row_and_the_encoding_can_be_named():
    text = "a,b\nlabel,score\n陽性,0.9\n陰性,0.2\n陽性,0.7\n".encode("cp932")
    found = answer(text, {"positive": ["陽性"]}, {"header_row": 2, "encoding": "cp932"})["findings"]
    assert (found["positive"], found["n"]) == ("陽性", 3)


def test_an_open_question_comes_with_a_suggestion_marked_in_the_first_rows():
    asked = answer("age,target,converted,score\n31,0,1,0.9\n47,1,0,0.2\n52,1,1,0.7\n29,0,0,0.4\n")
    assert asked["review"]["suggestion"] == {"label": "converted", "positive": ["1"], "scores": ["score"]}
    assert asked["first_rows"]["heads"] == ["converted", "score", "age", "target"]
    assert asked["first_rows"]["positive"] == [True, False, True, False]
    assert "findings" not in asked
    assert answer(UNCLEAR)["options"]["classes"] == ["cat", "dog"]
    assert findings(UNCLEAR, {"positive": ["cat"]})["positive"] == "cat"


def test_a_suggestion_that_cannot_be_used_says_why_beforehand():
    asked = answer("target,late,score\n0,1,0.9\n1,0,oops\n1,1,0.7\n0,0,0.4\n")
    assert asked["review"]["roles"] == ["label"]
    assert 'Row 3 of column "score"' in asked["refusal"]


def test_only_named_columns_make_a_header_to_remember():
    assert answer(UNCLEAR)["header"] == answer(UNCLEAR + "dog,0.1\n")["header"] != answer(SCORES)["header"]
    assert answer("1,0.9\n0,0.2\n1,0.7\n")["header"] == ""


YEARS = "label,score,year\n" + "".join(f"{at % 2},{at / 20},{2021 + at % 3}\n" for at in range(12))


def test_three_splits_with_other_names_are_named_one_at_a_time():
    half = findings(YEARS, {"split": "year"}, choose_on="2021")
    assert (half["n"], half["settings"]["choose_on"]) == (12, "2021")
    assert "still pool" in half["cautions"][0]
    assert findings(YEARS, {"split": "year"}, **half["settings"] | {"report_on": "2023"})["n"] == 4


def test_many_classes_need_only_the_split_to_report_on_and_show_their_groups():
    text = "true,pred,site\n" + "".join(f"{'abc'[at % 3]},{'abc'[at % 2]},s{at // 6}\n" for at in range(18))
    assert findings(text, {"split": "site"}, report_on="s1")["n"] == 6
    groups = findings(text, {"group": "site"})["board_groups"]
    assert {name: each["accuracy"] for name, each in groups.items()} == dict.fromkeys(
        ["s0", "s1", "s2"], 2 / 6
    )


@pytest.mark.parametrize("kind", ["figures", "thresholds"])
def test_a_download_names_its_split(kind):
    params, file = request(YEARS, {"split": "year"}, {"choose_on": "2021", "report_on": "2023"})
    saved = page.download_from_upload(params | {"kind": kind}, file)
    assert saved.name == f"{kind}-2023.csv"
    assert rows_of(saved.content.decode())[-1][-1] == "2023"


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), None, "high"])
def test_a_group_threshold_that_is_no_number_is_passed_over(bad):
    each = {"score": {"2021": bad, "2022": 0.2, "2023": 0.3}}
    found = findings(YEARS, {"group": "year"}, group_thresholds=each, thresholds={"score": bad})
    assert (found["settings"]["group_thresholds"], threshold_shown(found)) == ({}, 0.5)


def test_own_words_follow_their_classes():
    words = {"cases": "pets", "positive": "Feline", "negative": "Canine"}
    cats = findings(UNCLEAR, {"positive": ["cat"]}, words=words)["settings"]
    dogs = findings(UNCLEAR, {"positive": ["dog"]}, **cats)["settings"]
    assert dogs["words"] == {"cases": "pets", "positive": "Canine", "negative": "Feline"}
    first = findings(THREE, {"positive": ["a"]}, words=words)["settings"]
    second = findings(THREE, {"positive": ["b"]}, **first)["settings"]
    assert second["words"] == {"cases": "pets"}
    assert findings(THREE, {"positive": ["a"]}, **second)["settings"]["words"] == words


def test_one_class_against_the_rest_takes_its_own_column():
    assert findings(THREE)["board"]
    assert findings(THREE, {"scores": ["p_b"]})["positive"] == "b"
    assert findings(THREE, {"positive": ["c"]})["settings"]["model"] == "p_c"


def test_the_server_asks_for_a_file_that_it_has_let_go():
    params, file = request(SCORES, {}, {})
    assert page.judge_upload(params, file) == page.judge_upload(params)
    page.forget_upload(params["file"])
    with pytest.raises(Forgotten):
        page.judge_upload(params)


@pytest.mark.parametrize(("typed", "exact"), [("0.123456789", 0.123456789), ("0,57", 0.57), ("-3", -3)])
def test_a_typed_threshold_and_the_url_give_that_exact_stop(typed, exact):
    assert threshold_shown(findings(SCORES, typed=typed)) == exact
    assert threshold_shown(findings(SCORES, opening=typed)) == exact


@pytest.mark.parametrize("bad", ["", "abc", "nan", "inf", "1e999"])
def test_a_bad_threshold_is_refused_when_typed_and_passed_over_in_the_url(bad):
    assert threshold_shown(findings(SCORES, opening=bad)) == 0.5
    with pytest.raises(Refusal):
        findings(SCORES, typed=bad)


@pytest.mark.parametrize(
    ("settings", "best"),
    [
        ({"goal": "f1"}, 0.3),
        ({"goal": "youden"}, 0.3),
        ({"goal": "recall", "floor": "100"}, 0.3),
        ({"goal": "precision", "floor": "90 %"}, 0.9),
        ({"goal": "precision", "floor": "0.9"}, 0.9),
        ({"goal": "cost", "miss": "1", "alarm": "2,5"}, 0.9),
        ({"goal": "cost", "miss": "5", "alarm": "1"}, 0.3),
        ({"goal": "cost", "miss": "5", "alarm": "1", "prevalence": "0.17%"}, 0.9),
    ],
)
def test_the_finder(settings, best):
    assert threshold_shown(findings(SCORES, thresholds={"score": 0.1}, **settings)) == best


def test_the_finder_gives_the_shortest_threshold_that_flags_the_same_cases():
    text = "label,score\n1,0.021161287745198872\n1,0.6\n0,0.0123456\n0,0.001\n"
    assert findings(text, goal="f1")["scores"]["models"][0]["reason"].startswith("0.02 gives")


@pytest.mark.parametrize(
    "settings",
    [
        {"goal": "recall", "floor": "120"},
        {"goal": "recall"},
        {"goal": "cost", "miss": "-1", "alarm": "1"},
        {"goal": "cost", "miss": "0", "alarm": "0"},
        {"miss": "secret"},
        {"miss": "no such column"},
        {"prevalence": "17"},
    ],
)
def test_nonsense_is_refused(settings):
    with pytest.raises(Refusal):
        findings(SCORES, **settings)


def test_a_goal_is_met_on_one_split_and_reported_on_the_other():
    rows = ["1,0.9,val", "1,0.8,val", "0,0.7,val", "1,0.6,test", "1,0.4,test", "0,0.2,test", "0,0.1,test"]
    text = "\n".join(["label,score,split", *rows])
    pooled = answer(text, {"split": ""}, goal="f1")
    assert pooled["options"]["unused"] == {"split": "split"}
    apart = findings(text, {"split": "split"}, **pooled["findings"]["settings"])
    assert (threshold_shown(pooled["findings"]), threshold_shown(apart), apart["n"]) == (0.4, 0.8, 4)


def test_the_sentences_use_the_users_words_and_the_cautions_come_apart():
    found = findings(
        SAMPLE, sample.PICKS, miss="$300", alarm="40", words={"cases": "customers", "currency": "€"}
    )
    pooled, same = found["cautions"]
    assert ("pool them" in pooled, "The same customers choose" in same) == (True, True)
    assert found["terms"] == ["A false alarm costs €40, and a miss costs €300."]
    assert re.search(
        rf"Over the {found['n']:,} customers it costs €[\d,]+ in all",
        found["scores"]["models"][0]["cheapest"],
    )


def test_a_scene_says_which_split_and_prevalence_it_shows():
    found = findings(SAMPLE, sample.PICKS | {"split": "split"}, miss="9", alarm="1", prevalence="1%")[
        "scores"
    ]
    assert "curve of “test”" in found["captions"]["cost"]
    assert "overstate" in found["captions"]["calibration"]
    assert found["setting"].endswith("of the split “test”, weighted to a prevalence of 1%")
    assert len(found["models"][0]["few_false_alarms"]) == len(found["lab"]["stops"]["thresholds"])


def test_an_index_is_not_offered_as_a_model():
    text = ",label,score,points\n7,1,0.9,12\n2,0,0.2,3\n9,1,0.7,8\n4,0,0.4,5\n"
    assert answer(text)["options"]["score"] == ["score", "points"]


def test_only_probabilities_get_a_calibration_plot():
    assert "calibration" in findings("label,risk %\n1,95\n0,91\n0,5\n")["scores"]["lab"]["scenes"]
    assert "calibration" not in findings("label,logit\n1,2.5\n0,-1\n")["scores"]["lab"]["scenes"]
    assert "calibration" not in findings(SCORES, probabilities=False)["scores"]["lab"]["scenes"]


def test_the_sample_compares_two_models_and_says_that_it_is_simulated():
    found = page.judge_upload(*request(SAMPLE, sample.PICKS, {}, simulated=True))["findings"]
    assert [model["name"] for model in found["scores"]["models"]] == ["new_model", "old_model"]
    assert "Simulated" in found["notes"][0]
    assert "ranks these cases better" in found["scores"]["comparisons"][0]
    json.dumps(found, allow_nan=False)


def test_models_on_different_scales_each_get_their_own_axis():
    rows = "".join(f"{at % 2},{at / 50},{300 + 13 * at},{at / 100}\n" for at in range(40))
    found = findings("label,p,points,q\n" + rows, {"scores": ["p", "points", "q"]})["scores"]
    assert [model["axis"] for model in found["models"]] == [0, 1, 0]
    assert (
        found["lab"]["stops"]["thresholds"][-1] <= 1 < 299 < found["other_labs"][0]["stops"]["thresholds"][0]
    )


def test_long_names_of_models_still_differ():
    names = [f"probability_from_gradient_boosting_depth_{depth}_with_all_of_the_features" for depth in (3, 8)]
    assert [re.search(r"\d", label)[0] for label in told_apart(names)] == ["3", "8"]
    assert max(map(len, told_apart(names))) <= 28


def test_a_large_file_downloads_every_score_exactly():
    scores = np.random.default_rng(0).random(13_000).tolist()
    text = "label,score\n" + "".join(f"{at % 2},{score!r}\n" for at, score in enumerate(scores))
    assert "scores" in [offer["kind"] for offer in answer(text)["downloads"]]
    heads, *rows = rows_of(download(text, "scores"))
    assert heads == ["label", "score"]
    assert [(int(label), float(score)) for label, score in rows] == [
        (at % 2, s) for at, s in enumerate(scores)
    ]


def test_the_figures_are_those_of_the_threshold_that_comes_with_the_request():
    figures = dict(rows_of(download(SCORES, "figures", thresholds={"score": 0.57})))
    assert [figures[key] for key in ("threshold", "tp", "fp", "dropped")] == ["0.57", "2", "1", "1"]


def test_downloads_hold_no_formula():
    text = "true,pred\n=1+1,=1+1\n@a,-b\n-b,-b\n"
    for table in (download(text, "classes"), download(text, "figures", {"positive": ["=1+1"]})):
        assert "'=1+1" in table
        assert not any(cell.startswith(("=", "@", "-b")) for row in rows_of(table) for cell in row)


def test_the_offline_copy_names_nothing_that_the_figures_do_not_use(workbook):
    book = workbook(scored=[row.split(",") for row in SCORES.splitlines()], salaries=[["x"], [1]])
    settings = {"miss": "37", "alarm": "2", "typed": "0.57", "words": {"cases": "invoices"}}
    on_the_page, copy = json.dumps(answer(book, **settings)), content_of(download(book, "copy", **settings))
    for private in ("Ada", "secret", "salaries"):
        assert private in on_the_page
        assert private not in copy
    kept = json.loads(copy)["data"]["copy"]["findings"]
    assert threshold_shown(kept) == 0.57
    assert "a miss costs 37" in " ".join(kept["terms"])
    assert "invoices" in json.dumps(kept["scores"]["lab"])
