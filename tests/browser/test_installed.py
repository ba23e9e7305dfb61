"""The app as users install it: outside the checkout, started from any folder."""

import os
import shutil
import subprocess
import sys

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from tests.support.pages import downloaded_scores, figures, press_slider, wait_for_lab
from tests.support.reference import assert_matches_sklearn
from tests.support.server import ROOT, serving

HOSTILE_CLASS = ">50K <img src=x> **b** {now.tp}"


def run(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the project's files as they are now, committed or not."""
    copy = tmp_path_factory.mktemp("source") / "project"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".venv", ".git", "node_modules", "*_cache"))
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
        page.get_by_role("link", name="5 Heart", exact=True).click()
        wait_for_lab(page)
        assert f"ready at http://localhost:{server.port}" in server.output()


def test_streamlit_run_serves_a_deep_link_as_its_first_request(new_page):
    with serving([sys.executable, "-m", "streamlit", "run", "app.py", "--server.port={port}"]) as server:
        page = new_page()
        page.goto(f"{server.url}/spam?t=0.57&model=bayes")
        expect(page.locator("[data-metric=threshold]")).to_have_text("0.57")
        expect(page.get_by_role("radio", name="spots words")).to_be_checked()
        expect(page.get_by_role("link", name="1 Cancer")).to_be_visible()
