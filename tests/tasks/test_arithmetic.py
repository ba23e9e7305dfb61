"""Arithmetic on figures, in placeholders, answers and mistakes."""

import math
import random
import re
from types import SimpleNamespace

import pytest

from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.tasks.kinds.number import Number
from threshold_lab.tasks.text import Writer

START = {"tp": 8, "fp": 12, "fn": 0, "recall": 0.8, "fpr": 0.12, "npv": math.nan, "Aged 65+ (all).n": 7}
WRITER = Writer({"start": START, "now": START, "said-70": {"n": 40}}, Words(currency="€"))


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("start.recall / start.fpr", "6.67"),
        ("start.tp/start.fp", "0.667"),
        ("(1 - start.recall) / (1 - start.fpr)", "0.227"),
        ("start.fpr - start.recall", "-0.68"),
        ("said-70.n - start.tp - start.fp as count", "20"),
        ("start.tp / (start.tp + start.fp) as percent", "40.0%"),
        ("250.5 * start.tp as money", "€2,004"),
        ("start.Aged 65+ (all).n", "7"),
        ("2 * start.Aged 65+ (all).n", "14"),
    ],
)
def test_a_placeholder_can_calculate(written, shown):
    assert WRITER.inline(f"{{{written}}}") == shown


def test_precedence_and_brackets_are_pythons():
    dice = random.Random(1)

    def formula(depth):
        if not depth:
            return dice.choice(["start.tp", "start.fp", "3", "0.7"])
        inner = f"{formula(depth - 1)} {dice.choice('+-*')} {formula(dice.randrange(depth))} / start.fp"
        return dice.choice([inner, f"({inner})"])

    for text in (formula(3) for _ in range(100)):
        expected = eval(text, {"start": SimpleNamespace(tp=8, fp=12)})
        assert WRITER.computed(text).value == pytest.approx(expected)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("start.tp / start.fn", "is undefined here"),
        ("1 - start.npv", "is undefined here"),
        ("1 - start.recal", "Did you mean 'recall'?"),
        ("1 - strat.recall", "Did you mean 'start'?"),
        ("1 - now.recall", "cannot follow the slider"),
        ("(1-start.recall) * 2", "a space on each side of a minus"),
        ("(start.tp-start.fp) * 2", "a space on each side of a minus"),
        ("start.tp ** 2", "cannot be read as arithmetic"),
        ("(start.tp + 1", "cannot be read as arithmetic"),
        ("start.tp + 1)", "cannot be read as arithmetic"),
        ("sqrt(start.tp)", "'sqrt' is neither a figure nor a number"),
        ("1 / 3", "A result is never typed in"),
        ("start.tp / 2 as precent", "Did you mean 'percent'?"),
        ("(" * 400 + "start.tp" + ")" * 400, "limit of 300 characters"),
    ],
)
def test_what_cannot_be_calculated_is_explained(written, expected):
    with pytest.raises(Refusal, match=re.escape(expected)):
        WRITER.inline(f"{{{written}}}")


def field(answer, *mistakes):
    slips = [{"value": value, "why": "No."} for value in mistakes]
    task = Number(kind="number", question="?", answer=answer, mistakes=slips, solution="So.")
    return task.compile(SimpleNamespace(writer=WRITER, idea=None))["fields"][0]


def test_a_computed_answer_has_a_key_and_its_own_mistakes():
    found = field("start.recall / start.fpr", "start.recall / (1 - start.fpr)", "start.recall")
    assert (found["unit"], found["shown"]) == ("decimal", "6.67")
    assert abs(6.67 - found["answer"]) <= found["tolerance"] < 0.01
    assert [each["value"] for each in found["mistakes"]] == pytest.approx([0.8 / 0.88, 0.8])


@pytest.mark.parametrize(
    ("answer", "unit"),
    [
        ("start.tp + start.fp as count", "count"),
        ("start.tp / 3 as count", "decimal"),
        ("start.tp - start.fp as count", "decimal"),
        ("1 - start.fpr as percent", "share"),
    ],
)
def test_the_box_takes_the_answer_as_it_is_shown(answer, unit):
    assert field(answer)["unit"] == unit


def test_an_answer_cannot_follow_the_slider_or_be_its_own_mistake():
    with pytest.raises(Refusal, match="cannot follow the slider"):
        field("1 - now.recall")
    with pytest.raises(Refusal, match="is the right answer"):
        field("start.tp + start.fp", "start.fp + start.tp")
