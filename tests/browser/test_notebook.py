"""`threshold_lab.show` in a real JupyterLab, and the same model by upload."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.pages import figures, slider, wait_for_lab
from tests.support.server import jupyter_lab

CELLS = [
    """
import pandas as pd, threshold_lab
from IPython.display import HTML, display
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

X, benign = load_breast_cancer(return_X_y=True)
y = pd.Series(benign).map({0: "malignant", 1: "benign"})
chances = LogisticRegression().fit(X[::2, :2], y[::2]).predict_proba(X[1::2, :2])
pd.DataFrame({"actual": y[1::2], "score": chances[:, 1]}).to_csv("mine.csv", index=False)

display(HTML('''<p class="notice" id="theirs">Mine</p>
    <style>h2, .jp-OutputArea-output { letter-spacing: 7px; text-transform: uppercase }</style>'''))
lab = threshold_lab.show(y[1::2], chances, positive="malignant")
other = threshold_lab.show([0, 1, 1, 0], {"a": [0.1, 0.8, 0.4, 0.6], "b": [1, 3, 4, 2]}, threshold=0.3)
display(lab, other)
""",
    'lab.save("lab.html"); print("at", lab.threshold, "and", other.threshold); other.threshold = 0.777',
]


@pytest.fixture
def notebook(new_page, tmp_path):
    cells = [
        {
            "cell_type": "code",
            "source": source.strip(),
            "metadata": {},
            "outputs": [],
            "execution_count": None,
        }
        for source in CELLS
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    book = {"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 4}
    (tmp_path / "mine.ipynb").write_text(json.dumps(book))
    with jupyter_lab(tmp_path) as (jupyter, token):
        page = new_page((1366, 2200))
        page.goto(f"{jupyter.url}/lab/tree/mine.ipynb?token={token}")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=120_000)
        yield page
        page.close()


def run_cell(page, at):
    page.locator(".jp-Cell .cm-content").nth(at).click()
    page.keyboard.press("Control+Enter")


def decide(lab):
    lab.get_by_label("A miss costs").fill("30")
    lab.get_by_label("A false alarm costs").fill("1")
    lab.get_by_label("Real prevalence").fill("5%")
    lab.get_by_label("Real prevalence").press("Enter")
    expect(lab.get_by_text("The cheapest threshold is")).to_be_visible()


def published(lab):
    pairs = lab.locator("[data-metric]").evaluate_all(
        "all => all.map(n => [n.dataset.metric, n.dataset.value])"
    )
    return {key: value if key == "positive" else json.loads(value or "null") for key, value in pairs}


def test_a_model_gets_the_same_threshold_and_figures_by_show_and_by_upload(
    notebook, visit, new_page, tmp_path
):
    run_cell(notebook, 0)
    expect(notebook.locator(".curve .chart[data-drawn]")).to_have_count(4, timeout=120_000)
    lab, other = notebook.locator(".own-lab").all()
    expect(lab.get_by_role("heading", name="ROC curve")).to_have_css("letter-spacing", "normal")
    expect(lab.get_by_role("heading", name="ROC curve")).to_have_css("text-transform", "none")
    expect(notebook.locator("#theirs")).to_have_css("border-left-width", "0px")
    assert notebook.evaluate("[window.Plotly, document.getElementById('plotly.js-style-global')]") == [
        None,
        None,
    ]

    lab.get_by_text("What do mistakes cost?").click()
    decide(lab)
    by_show = published(lab)
    assert by_show["threshold"] != 0.5
    slider(other).press("ArrowUp")
    run_cell(notebook, 1)
    expect(notebook.get_by_text(f"at {by_show['threshold']} and 0.31")).to_be_visible()
    expect(other.locator("[data-metric=threshold]")).to_have_attribute("data-value", "0.777")
    assert published(lab) == by_show

    page = visit("/your-data")
    page.locator("input[type=file]").set_input_files(tmp_path / "mine.csv")
    decide(page)
    assert figures(page) == by_show

    saved = new_page(offline=True)
    saved.goto((tmp_path / "lab.html").as_uri())
    wait_for_lab(saved)
    assert figures(saved) == by_show
