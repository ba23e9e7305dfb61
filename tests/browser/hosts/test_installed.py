"""The app as users get it: a clone, a wheel or a git URL, and a page of their own added by the README."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from tests.support.pages import (
    downloaded_scores,
    figures,
    press_slider,
    slider,
    wait_for_lab,
    wait_for_streamlit,
)
from tests.support.reference import assert_matches_sklearn
from tests.support.server import ROOT, serving

LESSONS = {"1 Cancer": "cancer", "2 COVID": "covid", "3 Fraud": "fraud", "4 Spam": "spam", "5 Heart": "heart"}
HOSTILE_CLASS = ">50K <img src=x> **b** {now.tp}"


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project's files as they are now, committed or not."""
    copy = tmp_path_factory.mktemp("source") / "project"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".venv*", ".git", "node_modules", "*_cache"))
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "-m",
        "All",
        cwd=copy,
    )
    return copy


def open_the_five_lessons(page):
    for label, slug in LESSONS.items():
        page.get_by_role("link", name=label, exact=True).first.click()
        expect(page).to_have_url(re.compile(rf"/{slug}\?.*step="))
        wait_for_lab(page)


def install(requirement, target):
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        target,
        requirement,
    )
    return {str(path.relative_to(target)) for path in (target / "threshold_lab").rglob("*")}


def test_the_installed_app_runs_a_new_lesson_beside_a_broken_one(source, tmp_path, new_page):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", source)
    site = tmp_path / "site"
    from_wheel = install(next((tmp_path / "dist").glob("*.whl")), site)
    assert install(f"git+{source.as_uri()}", tmp_path / "from-git") == from_wheel
    from_git = [tmp_path / "from-git/bin/threshold-lab", "--no-browser", "--port={port}"]
    with serving(from_git, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path / "from-git")}) as server:
        page = new_page()
        page.goto(server.url)
        open_the_five_lessons(page)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"threshold_lab", "bin"}

    rng = np.random.default_rng(0)
    rows = [
        f"{HOSTILE_CLASS if rich else 'other'};{rng.normal(2 * rich):.3f}".replace(".", ",")
        for rich in rng.random(300) < 0.3
    ]
    positive = HOSTILE_CLASS.replace(".", ",")
    (tmp_path / "mine.csv").write_text("\n".join(["income;logit", *rows]), encoding="utf-8")
    command, env = site / "bin" / "threshold-lab", {**os.environ, "PYTHONPATH": str(site)}
    run(command, "new", "own/My Income", "--from", "mine.csv", "--positive", positive, cwd=tmp_path, env=env)
    shutil.copytree(tmp_path / "own" / "My Income", tmp_path / "own" / "Prêts 2")
    (tmp_path / "own" / "draft").mkdir()
    (tmp_path / "own" / "draft" / "lesson.yaml").write_text("version: 1\ntitel: Draft\n")

    with serving(
        [command, "--no-browser", "--port={port}", "--lessons", "own"], cwd=tmp_path, env=env
    ) as server:
        listening = [
            each.laddr.ip for each in psutil.Process(server.process.pid).net_connections() if not each.raddr
        ]
        assert listening == ["127.0.0.1"]
        page = new_page()
        page.goto(f"{server.url}/my-income")
        wait_for_lab(page)
        expect(page.locator(".lane-name b").first).to_have_text(positive)
        cases = downloaded_scores(page)
        press_slider(page)(0.7)
        assert figures(page)["threshold"] > 1
        assert_matches_sklearn(figures(page), cases)
        page.goto(f"{server.url}/draft")
        expect(page.get_by_text("line 2, titel: no such field here. Did you mean 'title'?")).to_be_visible()
        page.goto(server.url)
        expect(page.get_by_role("link", name="See its mistakes")).to_have_attribute(
            "href", f"{server.url}/draft"
        )
        open_the_five_lessons(page)
        page.goto(f"{server.url}/pr-ts-2?step=recall")
        wait_for_lab(page)
        page.reload()
        wait_for_lab(page)
        assert page.url.startswith(f"{server.url}/prets-2?step=")
        assert f"ready at http://localhost:{server.port}" in server.output()


def test_make_run_serves_the_five_lessons(source, new_page):
    # The clone borrows this environment in place of installing its own.
    borrowed = ["--assume-old=.venv/installed", f"BIN={Path(sys.executable).parent}"]
    make = ["make", "run", *borrowed, "ARGS=--no-browser --port={port}"]
    with serving(make, cwd=source, env={"PYTHONPATH": str(source)}) as server:
        page = new_page()
        page.goto(server.url)
        open_the_five_lessons(page)


def test_streamlit_run_serves_a_deep_link_and_a_page_added_as_the_readme_says(source, new_page):
    readme = (source / "README.md").read_text(encoding="utf-8")
    script = re.search(r"```python\n(# pages/My_model.py.*?)```", readme, re.S)[1]
    command = [sys.executable, "-m", "streamlit", "run", "app.py", "--server.port={port}"]
    with serving(command, cwd=source, env={"PYTHONPATH": str(source)}) as server:
        page = new_page()
        page.goto(f"{server.url}/spam?t=0.57&model=bayes")
        expect(page.locator("[data-metric=threshold]")).to_have_text("0.57")
        expect(page.locator("input[value=bayes]")).to_be_checked()
        open_the_five_lessons(page)

        (source / "pages/My_model.py").write_text(script, encoding="utf-8")
        other_tab = new_page()
        other_tab.goto(server.url)
        other_tab.get_by_role("link", name="My model").click()
        expect(other_tab).to_have_url(f"{server.url}/My_model")
        slider(other_tab).press("End")
        expect(
            other_tab.get_by_text(f"The threshold is {figures(other_tab)['threshold']:.2f}")
        ).to_be_visible()

        # An edit shows on a reload, although the first tab is still open.
        (source / "pages/My_model.py").write_text('import streamlit as st\nst.write("Some *words*")\n1 / 0\n')
        other_tab.goto(f"{server.lite}/My_model")
        expect(other_tab.get_by_text("Some words")).to_be_visible()
        expect(other_tab.get_by_text("pages/My_model.py, line 3: ZeroDivisionError")).to_be_visible()

        heart = source / "pages/5_Heart.py"
        heart.write_text(
            f'import streamlit as st\nst.write("Above")\n{heart.read_text()}st.button("Below")\n'
        )
        page.reload()
        slider(page).fill("0.3")
        page.get_by_role("button", name="Below").click()
        wait_for_streamlit(page)
        expect(page.get_by_text("Above", exact=True)).to_be_visible()
        assert figures(page)["threshold"] == 0.3
