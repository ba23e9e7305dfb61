"""A student does an exercise in a real JupyterLab, restarts, and hands in."""

import json

from playwright.sync_api import expect

from tests.homework.hand_ins import SWAPPED, hand_in
from tests.support.server import jupyter_lab
from threshold_lab.cli import main
from threshold_lab.homework.gradebook import gradebook
from threshold_lab.homework.submissions import from_paths

WRONG = "return model.predict_proba(X)[:, 0]"


def test_a_mistake_is_named_and_reaches_the_gradebook_after_a_restart(new_page, tmp_path):
    folder = tmp_path / "homework"
    main(["exercises", str(folder)])
    path = folder / "2-with-scikit-learn.ipynb"
    notebook = json.loads(path.read_text(encoding="utf-8"))
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    scores = next(cell for cell in cells if "def scores" in cell["source"])
    scores["source"] = scores["source"].replace("return ...", WRONG)
    cells[-1]["source"] = cells[-1]["source"].replace('""', '"Ada"')
    path.write_text(json.dumps(notebook | {"cells": [cells[0], scores, cells[-1]]}), encoding="utf-8")

    with jupyter_lab(tmp_path) as (jupyter, token):
        page = new_page((1366, 1600))
        page.goto(f"{jupyter.url}/lab/tree/homework/{path.name}?token={token}")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=120_000)

        def restart_and_run_all():
            page.get_by_role("menuitem", name="Run", exact=True).click()
            page.get_by_role("menu").get_by_text("Restart Kernel and Run All Cells").click()
            page.locator(".jp-Dialog .jp-mod-accept").click()

        restart_and_run_all()
        expect(page.get_by_text("1 of 8 tried, 0 right")).to_be_visible(timeout=120_000)
        expect(page.get_by_text("wrong column of predict_proba")).to_be_visible()
        page.locator(".jp-Cell .cm-content").nth(1).fill(scores["source"].replace("0]", "1]"))
        restart_and_run_all()
        expect(page.get_by_text("1 of 8 tried, 1 right")).to_be_visible(timeout=120_000)
        page.close()

    (folder / "lessons.json").write_bytes(hand_in("Ada", SWAPPED, "right"))
    [row] = gradebook(from_paths([folder]))["rows"]
    assert (row["name"], row["total"]) == ("Ada", {"answered": 3, "first_time": 1, "in_the_end": 3})
    assert row["misconceptions"] == ["swapped the two errors", "took the wrong column of predict_proba"]
