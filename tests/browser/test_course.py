"""Taking the course: tasks, feedback, and a server that goes away."""

import json
import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.learner import SLUGS, attempt
from tests.support.pages import downloaded, figures, press_slider, slider, wait_for_lab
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
                expect(page.get_by_role("heading", level=1)).to_have_text(step["title"])
                task = step["task"]
                if number % 2 == 0:
                    attempt(page, task, lesson["lab"], right=False)
                if number % 2 or task["kind"] != "predict":
                    attempt(page, task, lesson["lab"], right=True)
                page.get_by_role("button", name="Next").click()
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


def test_a_number_that_is_another_metric_is_recognised(visit, lessons):
    page = visit("/fraud?step=new-model")
    shown = figures(page)

    def answer(text):
        page.get_by_label("Your answer").fill(text)
        page.keyboard.press("Enter")
        return page.locator(".feedback")

    expect(answer("most of them")).to_contain_text("could not read")
    expect(page.get_by_role("button", name="Show the answer")).to_be_hidden()
    expect(answer(f"{shown['recall']:.0%}")).to_contain_text(
        "That is recall: you divided by all the frauds, not by all the flagged payments."
    )
    expect(answer(f"{shown['tp']}/{shown['tp'] + shown['fp']}")).to_contain_text("Right.")
    saved = json.loads(page.evaluate("localStorage['threshold-lab-progress']"))
    assert saved["tasks"]["fraud/new-model"]["attempts"] == 2


def test_a_missed_goal_says_what_is_off_and_offers_a_hint(visit):
    page = visit("/cancer?step=goal")
    check, feedback = page.get_by_role("button", name="Check this threshold"), page.locator(".feedback")
    check.click()
    expect(feedback).to_contain_text(
        f"recall is {figures(page)['recall']:.1%}, and the goal needs at least 98"
    )
    expect(feedback.get_by_text("Hint")).to_be_visible()
    slider(page).fill("0")
    check.click()
    expect(feedback).to_contain_text("false alarms is 357, and it can go lower")
    page.get_by_role("radio", name="all 30").check()
    check.click()
    page.get_by_role("button", name="Put them back").click()
    expect(page.get_by_role("radio", name="2 measurements")).to_be_checked()


def test_a_prediction_is_seen_wherever_the_learner_had_left_the_lab(visit):
    page = visit("/covid?step=two-curves&t=0.9&prevalence=0.001")
    page.get_by_role("radio", name="only the PR curve").check()
    page.get_by_role("button", name="Lock in").click()
    expect(page.locator(".feedback")).to_contain_text("Now see")
    slider(page).fill("0.52")
    page.get_by_role("slider", name="Prevalence").fill("1")
    expect(page.locator(".feedback")).to_contain_text("Right.")
    assert figures(page)["threshold"] == 0.5


def test_a_goal_missed_by_less_than_the_rounding_says_so(visit):
    page = visit("/spam?step=goal&t=0.95")
    page.get_by_role("button", name="Check this threshold").click()
    expect(page.locator(".feedback")).to_contain_text("precision is 98.0% only after rounding")


def test_a_prediction_is_not_given_away(visit):
    page = visit("/cancer?step=do-nothing")
    assert "99.5" not in page.locator(".tl").inner_text()
    page.get_by_role("radio", name="above 99%").check()
    page.get_by_role("button", name="Lock in").click()
    expect(page.locator(".picture")).to_contain_text("99.5%")

    page = visit("/fraud?step=pr-curve")
    wait_for_lab(page)
    expect(page.locator("[data-part=pr] .chart")).to_be_hidden()


def test_the_test_set_is_sealed_until_the_choice_is_made(visit, lessons):
    page, lesson = visit("/heart?step=tune"), lessons["heart"].page
    envelope = page.get_by_role("radio", name="test set")
    expect(envelope).to_be_disabled()
    page.get_by_role("slider", name="k", exact=True).fill("17")
    slider(page).fill("0.22")
    page.get_by_role("button", name="Check this threshold").click()
    expect(envelope).to_be_enabled()
    page.get_by_role("button", name="Next").click()
    expect(page).to_have_url(re.compile("t=0.22.*k=18&split=test"))
    assert lesson["steps"][7]["name"] in page.url


def test_the_pictures_answer_to_the_learner(visit):
    page = visit("/spam?step=inbox")
    page.get_by_role("button", name=re.compile("Job offer.*good mail lost")).click()
    expect(page.locator(".letter")).to_contain_text("accept by Friday")

    page = visit("/heart?step=auc")
    for _ in range(10):
        page.get_by_role("button", name="Draw 100").click()
    tally = page.locator(".pairs b").inner_text()
    assert float(tally.rstrip("%")) / 100 == pytest.approx(figures(page)["roc_auc"], abs=0.03)

    page.get_by_role("button", name="Step 1:").click()
    page.get_by_role("radio", name="recall and precision").check()
    page.get_by_role("button", name="Lock in").click()
    expect(page.locator(".picture .card-value")).to_have_text(["86.0%", "84.3%"])
    page.get_by_role("button", name="Call “Disease” the positive class").click()
    expect(page.locator(".picture .card-value")).to_have_text(["80.5%", "82.5%"])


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
