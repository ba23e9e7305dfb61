from threshold_lab.paths import SITE
from threshold_lab.reference.page import reference

CONTENT = reference(SITE / "threshold_lab" / "reference" / "reference.toml")


def test_every_link_leads_to_a_real_step_or_page(lessons):
    links = [entry["link"] for entry in (*CONTENT["advice"].values(), *CONTENT["metrics"]) if entry["link"]]
    assert len(links) > len(CONTENT["advice"])
    for link in links:
        if link["query"]:
            assert link["query"]["step"] in [step.name for step in lessons[link["slug"]].spec.steps]
        else:
            assert (SITE / "pages" / f"{link['slug']}.py").is_file()


def test_every_path_through_the_chooser_ends_in_advice_and_all_advice_is_reached():
    def ends(name):
        question = CONTENT["questions"].get(name)
        return [end for answer in question["answers"] for end in ends(answer)] if question else [name]

    assert set(ends(next(iter(CONTENT["questions"])))) == set(CONTENT["advice"])


def test_every_row_of_the_table_is_complete():
    for row in CONTENT["metrics"]:
        assert all(row[column] for column in ("name", "question", "serves", "misleads", "also"))
        assert row.get("formula") or (row["top"] and row["bottom"])
