"""The recipe for adding a metric, followed on a copy of the package: one record, and nothing else."""

import html
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from threshold_lab.paths import PACKAGE

RECORD = """
    "threat": Metric(
        names=("Threat score", "Jaccard index"),
        top="tp",
        bottom="tp + fn + fp",
        question="Of the {cases} that were positive or flagged, how many were both?",
        serves="True negatives are too many to count.",
        misleads="The two mistakes cost differently.",
    ),
}

SUMMARIES = {"""

LESSON = """
version: 3
title: Storms
summary: One new metric.
credit: Invented.
data: storms.csv
words: {cases: days}
lab: {cards: [threat], extras: [intervals]}
steps:
  - name: find
    title: Find it
    text: It is {start.threat}, from {start.threat_low} to {start.threat_high}.
    task: {kind: find, question: Raise it., hint: Drag., solution: Done., goal: {highest: threat}}
"""

REPORT = """
import base64, gzip, json, sys
from pathlib import Path
import threshold_lab
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.reference.page import reference_data

lesson = load_lesson(Path("storms"))
notebook = threshold_lab.show([1, 1, 0, 0], [0.9, 0.3, 0.6, 0.1])
json.dump(
    {
        "page": lesson.page,
        "recipe": lesson.details["recipe"],
        "reference": reference_data(Catalogue([], {}))["metrics"],
        "notebook": json.loads(gzip.decompress(base64.b64decode(notebook._findings)))[1]["scores"]["lab"],
    },
    sys.stdout,
)
"""


def card_at_opening(lab):
    [variant] = lab["variants"].values()
    assert "threat" in lab["cards"]
    return lab["columns"][variant["table"]["threat"]][lab["row"]]


@pytest.mark.slow
def test_one_record_puts_a_ratio_in_cards_text_goals_the_reference_and_notebooks(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / PACKAGE.name)
    records = Path(copy, "metrics", "definitions.py")
    records.write_text(records.read_text("utf-8").replace("\n}\n\nSUMMARIES = {", RECORD), "utf-8")
    (tmp_path / "storms").mkdir()
    (tmp_path / "storms" / "lesson.yaml").write_text(LESSON)
    (tmp_path / "storms" / "storms.csv").write_text("y_true,y_score\n1,0.9\n1,0.3\n0,0.6\n0,0.1\n")

    found = json.loads(subprocess.check_output([sys.executable, "-c", REPORT], cwd=tmp_path))

    lab, [step] = found["page"]["lab"], found["page"]["steps"]
    card = lab["stories"][0]["glossary"]["metrics"]["threat"]
    assert (card["name"], card["also"]) == ("Threat score", "Jaccard index")
    assert card["question"].startswith("Of the days")
    assert card_at_opening(lab) == card_at_opening(found["notebook"]) == pytest.approx(1 / 3)
    assert "It is 33.3%, from 6.1% to 79.2%." in step["text"]
    assert "Here the threat score is" in json.dumps(step["task"])
    assert lab["stops"]["thresholds"][step["task"]["best"]["row"]] == 0.3
    assert found["reference"]["threat"]["serves"] == "True negatives are too many to count."
    code = html.unescape(re.sub("<.*?>", "", "".join(found["recipe"]["code"])))
    assert 'print("threat", tp / (tp + fn + fp))' in code
