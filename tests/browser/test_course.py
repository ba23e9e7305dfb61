"""Taking the course: tasks, feedback, and a server that goes away."""

import json
import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.learner import SLUGS, take_step
from tests.support.pages import downloaded, figures, press_slider
from tests.support.server import serving


def test_the_whole_course_with_mistakes_and_a_server_restart(new_page, lessons):
    page = new_page()
    with serving() as first:
        page.goto(f"{first.url}/heart?step=auc&t=0.31")
        expect(page.locator("[data-metric=threshold]")).to_have_text("0.31")
        page.goto(first.url)
        page.get_by_role("link", name="Lesson 1").first.click()
        for slug in SLUGS:
            lesson = lessons[slug].page
            for number, step in enumerate(lesson["steps"]):
                take_step(page, step, lesson["lab"], slip=number % 2 == 0)
            expect(page.get_by_role("heading", level=1)).to_have_text("Takeaways")
            if slug != SLUGS[-1]:
                page.get_by_role("link", name="Next:").click()

    connection = page.get_by_test_id("stApp")
    expect(connection).not_to_have_attribute("data-test-connection-state", "CONNECTED")
    # Long enough for Streamlit to give up waiting and want to show its error dialog.
    page.wait_for_timeout(6000)
    page.get_by_role("link", name="Finish").click()
    expect(page.get_by_role("dialog")).to_contain_text("The server cannot be reached")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Back").click()
    press_slider(page)(0.63)
    page.mouse.up()
    place = figures(page)
    assert place["threshold"] == 0.63

    with serving(port=first.port):
        expect(connection).to_have_attribute("data-test-connection-state", "CONNECTED", timeout=90_000)
        expect(connection).to_have_attribute("data-test-script-state", "notRunning")
        for _ in ("reconnected", "reloaded"):
            expect(page.get_by_role("heading", level=1)).to_have_text("How sure is that?")
            assert figures(page) == place
            page.reload()
        reopened = page.context.new_page()
        page.close()
        reopened.goto(first.url)
        expect(reopened.get_by_text("✓ Complete")).to_have_count(len(SLUGS))


@pytest.mark.parametrize(
    "view",
    [
        "cancer?t=0.35",
        "covid?t=0.41&prevalence=0.02",
        "fraud?weights=balanced",
        "spam?t=0.9",
        "heart?model=knn&k=5&t=0.6",
    ],
)
def test_the_code_and_the_notebook_print_the_figures_on_screen(visit, tmp_path, view):
    page = visit(f"/{view}&step=takeaways")
    shown = figures(page)
    page.get_by_role("button", name="Do it in Python").click()
    notebook = nbformat.read(downloaded(page, "Download notebook"), as_version=4)
    nbformat.validate(notebook)
    scripts = {
        "copied": page.locator("dialog pre").inner_text(),
        "notebook": "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code"),
    }
    for name in scripts:
        (tmp_path / name).mkdir()
    if data := re.search(r'"(\w+\.csv)"', scripts["copied"]):
        (tmp_path / "copied" / data[1]).write_bytes(downloaded(page, f"Download {data[1]}").read_bytes())

    for name, script in scripts.items():
        assert "threshold_lab" not in script
        (tmp_path / name / "run.py").write_text(script, encoding="utf-8")
        output = subprocess.check_output([sys.executable, "run.py"], cwd=tmp_path / name, text=True).split()
        printed = dict(zip(output[::2], map(float, output[1::2]), strict=True))
        assert len(printed) == 10
        assert printed == pytest.approx({key: shown[key] for key in printed}, rel=1e-5)
