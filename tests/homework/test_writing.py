"""Written answers and chosen thresholds in the gradebook."""

import csv
import io
from pathlib import Path

import pytest

from tests.homework.hand_ins import book_of, hand_in, totals
from threshold_lab.homework.table import gradebook_csv

HERE = Path(__file__).parent


def wrote(name, text, at=1, step="defend", formerly=(), day=1):
    answer = text and {"text": text, "threshold": "0.30", "at": at}
    written = [{"name": step, "title": step.title(), "formerly": formerly, "answer": answer}]
    return hand_in(
        name, day=day, work=[{"address": "loans", "title": "Loans", "questions": [], "written": written}]
    )


def texts(book):
    return {
        question["place"]["title"]: [answer and answer["text"] for answer in question["answers"]]
        for question in book["written"]
    }


@pytest.mark.parametrize("sample", [HERE / "hand-in-v2.json", HERE.parent / "browser" / "progress-v3.json"])
def test_the_samples_give_their_text_and_every_misconception(sample):
    book = book_of({"sample.json": sample.read_bytes()})
    text = "A default costs more.\nSo I flag more."
    assert book["written"][-1]["answers"] == [
        {"text": text, "threshold": "0.30", "settings": "Model: strong"}
    ]
    assert book["rows"][0]["misconceptions"] == [
        "moved the threshold the wrong way",
        "swapped the two errors",
    ]


def test_answers_follow_the_rows_and_are_not_scored():
    book = book_of({"a": wrote("Ada", "Misses."), "b": wrote("Bo", None), "c": wrote("Cy", "Alarms.")})
    assert texts(book) == {"Loans: Defend": ["Misses.", None, "Alarms."]}
    assert totals(book) == [(name, 0, 0, 0) for name in ("Ada", "Bo", "Cy")]


def test_the_first_answer_stands_and_follows_a_renamed_step():
    first = wrote("Ada", "Mine.", at=1)
    later = wrote("Ada", "The model's.", at=2, step="argue", formerly=["defend"], day=2)
    for files in ({"a": first, "b": later}, {"a": later, "b": first}):
        assert texts(book_of(files)) == {"Loans: Argue": ["Mine."]}


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("\n @SUM(A1)", "'@SUM(A1)"),
        ("So;=1+1\r\n-2", "So,=1+1 -2"),
        ('"Yes", <b>no</b> 🙂', '"Yes", <b>no</b> 🙂'),
        ("half \ud83d\x00an emoji", "half an emoji"),
    ],
)
def test_a_cell_holds_text_and_never_a_formula(typed, cell):
    [row] = csv.DictReader(io.StringIO(gradebook_csv(book_of({"a": wrote("Ada", typed)}))))
    assert list(row.items())[-2:] == [("Loans: Defend: text", cell), ("Loans: Defend: threshold", "0.30")]
