import pytest

from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.practice.wording import WORDING
from threshold_lab.reference.page import CONTENT, reference_data
from threshold_lab.tasks.ideas import IDEAS


def advice_at(path):
    here = next(iter(CONTENT["questions"]))
    for answer in path.split("."):
        assert answer in CONTENT["questions"][here]["answers"]
        here = answer
    return CONTENT["advice"][here]


def links(data):
    return [entry["link"] for entry in (*data["advice"].values(), *data["metrics"].values())]


def test_every_entry_links_to_its_own_step_or_names_an_idea(catalogue):
    data = reference_data(catalogue)
    assert CONTENT["links"].keys() <= data["metrics"].keys()
    entries = [*CONTENT["advice"].values(), *(CONTENT["links"].get(key, {}) for key in data["metrics"])]
    for entry, link in zip(entries, links(data), strict=True):
        if "step" in entry:
            assert f"{link['slug']}/{link['step']}" == entry["step"]
    assert {entry["idea"] for entry in entries if "idea" in entry} <= set(IDEAS)
    assert all("step" in advice or "idea" in advice for advice in CONTENT["advice"].values())


def test_a_short_course_has_no_link_out_of_it(catalogue):
    lesson = catalogue.lessons[0]
    found = [link for link in links(reference_data(Catalogue([lesson], {}))) if link]
    steps = [{"slug": lesson.slug, "step": step["name"]} for step in lesson.outline["steps"]]
    assert found
    assert all(link in steps for link in found)


def test_every_path_through_the_chooser_ends_in_advice_and_all_advice_is_reached():
    def ends(name):
        question = CONTENT["questions"].get(name)
        return [end for answer in question["answers"] for end in ends(answer)] if question else [name]

    assert set(ends(next(iter(CONTENT["questions"])))) == set(CONTENT["advice"])


@pytest.mark.parametrize(
    ("answers", "metric"),
    [
        (["yes-or-no", "a price on each"], "cost"),
        (["yes-or-no", "A miss"], "recall"),
        (["yes-or-no", "A false alarm"], "precision"),
        (["yes-or-no", "equally", "fairly common"], "accuracy"),
        (["yes-or-no", "equally", "finding them"], "f1"),
        (["yes-or-no", "equally", "clearing the rest"], "mcc"),
        (["before choosing a threshold", "fairly common"], "roc_auc"),
        (["as probabilities"], "calibration"),
    ],
)
def test_the_chooser_follows_the_courses_rule(answers, metric):
    here = next(iter(CONTENT["questions"]))
    for words in answers:
        [here] = [name for name, text in CONTENT["questions"][here]["answers"].items() if words in text]
    assert CONTENT["advice"][here]["metric"] == metric


def test_the_chooser_agrees_with_the_practice_keys():
    worded = [*WORDING["judge"].values(), WORDING["expose_rare_class"]]
    keys = {next(iter(kind["options"])): kind["chooser"] for kind in worded if "chooser" in kind}
    keys |= {metric: entry["chooser"] for metric, entry in WORDING["choose_metric"]["metrics"].items()}
    assert len(keys) == 9
    assert [advice_at(path)["metric"] for path in keys.values()] == list(keys)


def test_every_row_of_the_table_is_complete(catalogue):
    for row in reference_data(catalogue)["metrics"].values():
        assert all(row[column] for column in ("name", "question", "serves", "misleads"))
        assert row["in_words"] or (row["top"] and row["bottom"])
