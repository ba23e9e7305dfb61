import pytest

from threshold_lab import metrics
from threshold_lab.errors import Refusal
from threshold_lab.lab import Words
from threshold_lab.lab.figures import figures
from threshold_lab.tasks.answers import answer_field, mistake, tree_fields
from threshold_lab.tasks.ideas import IDEAS, MISCONCEPTIONS
from threshold_lab.tasks.kinds.choose import choice_task
from threshold_lab.tasks.kinds.number import number_task
from threshold_lab.tasks.options import option, option_name
from threshold_lab.tasks.text import Writer

FIGURES = figures(metrics.Counts(tp=172, fn=40, fp=12, tn=345))
YES, NO = option("yes", "yes", "So it is.", correct=True), option("no", "no", "It is.")


@pytest.mark.parametrize("fp", [1, 3, 7, 70, 300, 900])
@pytest.mark.parametrize("key", ["lr_positive", "lr_negative"])
def test_a_likelihood_ratio_is_right_as_its_card_writes_it(key, fp):
    field = answer_field(figures(metrics.Counts(tp=93, fn=7, fp=fp, tn=1000 - fp)), key, Words())
    assert field["unit"] == "decimal"
    assert abs(float(field["shown"]) - field["answer"]) <= field["tolerance"] < field["answer"] / 10


def test_a_fingerprint_follows_the_question_and_its_key_alone():
    fingerprint = choice_task("Is it?", [YES, NO])["fingerprint"]
    reworded = [NO | {"why": "Look again."}, option("maybe", "maybe", ""), YES]
    assert choice_task("Is it?", reworded, hint="Look.")["fingerprint"] == fingerprint
    assert choice_task("Is it not?", [YES, NO])["fingerprint"] != fingerprint
    turned = [YES | {"correct": False}, NO | {"correct": True}]
    assert choice_task("Is it?", turned)["fingerprint"] != fingerprint
    keys = [number_task("How much?", [answer_field(FIGURES, key, Words())]) for key in ("recall", "f1")]
    assert keys[0]["fingerprint"] != keys[1]["fingerprint"]


def test_options_have_names_of_their_own():
    assert (
        len({option_name(text) for text in ("A+", "A-", "陽性", "陰性", "x" * 40 + "1", "x" * 40 + "2")}) == 6
    )
    with pytest.raises(Refusal, match="two options are called 'yes'"):
        choice_task("Is it?", [YES, YES])


def test_an_authors_mistake_goes_before_the_usual_one():
    own = mistake(FIGURES["precision"], "Look at the row.", "one-layout")
    field = answer_field(FIGURES, "recall", Words(), mistakes=[own])
    [kept] = [each for each in field["mistakes"] if each["value"] == FIGURES["precision"]]
    assert (kept["label"], kept["idea"]) == ("assumed the matrix’s layout", "matrix")


def test_a_tree_knows_the_base_rate_fallacy():
    first = tree_fields(FIGURES, Words())[-1]["mistakes"][0]
    assert (first["value"], first["misconception"]) == (172 / 212, "sensitivity-as-ppv")


def test_a_storys_words_stay_text():
    field = answer_field(FIGURES, "recall", Words(positives="<b>ill</b>", tp="<i>"))
    assert "<" not in field["method"] + "".join(each["why"] for each in field["mistakes"])


def test_every_misconception_has_an_idea_and_a_label_of_its_own():
    assert {each.idea for each in MISCONCEPTIONS.values()} <= set(IDEAS)
    assert len({each.label for each in MISCONCEPTIONS.values()}) == len(MISCONCEPTIONS)


def test_an_unclosed_placeholder_is_refused():
    with pytest.raises(Refusal, match="not closed"):
        Writer({"now": FIGURES}, Words()).inline("Recall is {now.recall here.")
