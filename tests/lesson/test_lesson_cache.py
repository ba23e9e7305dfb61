"""Compiled lessons are cached, follow their folders, and survive a model that goes wrong."""

import gzip
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from threshold_lab.cli import main
from threshold_lab.lesson import disk_cache, lesson_cache, worker
from threshold_lab.lesson.lesson_cache import CompiledLesson, LessonCache
from threshold_lab.paths import CACHE_VARIABLE


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return shutil.copytree(Path(__file__).parent / "version-1" / "loans", tmp_path / "loans")


@pytest.fixture
def compiled(monkeypatch):
    """The folders that were really compiled."""
    seen = []
    monkeypatch.setattr(
        lesson_cache, "compile_here", lambda folder: seen.append(folder) or worker.compile_here(folder)
    )
    return seen


def outcome(folder, on=None, to_the_end=True):
    return (on or LessonCache()).outcomes([folder], wait_for=[folder], to_the_end=to_the_end)[0]


def test_a_later_start_reads_the_same_lesson_from_the_cache(folder, compiled):
    first, later = outcome(folder), outcome(folder)
    assert compiled == [folder]
    assert (later.page, later.details, later.outline) == (first.page, first.details, first.outline)


def test_other_content_or_other_libraries_are_compiled_again(folder, compiled, monkeypatch):
    outcome(folder)
    with (folder / "loans.csv").open("a") as data:
        data.write("\n")
    outcome(folder)
    makers = disk_cache._makers()
    assert any(maker.startswith("scikit_learn-") for maker in makers)
    monkeypatch.setattr(disk_cache, "_makers", lambda: [*makers, "numpy-99.dist-info"])
    outcome(folder)
    assert len(compiled) == 3


@pytest.mark.parametrize(
    "damage", [b"", b"not gzip", gzip.compress(b"[1]"), gzip.compress(b"{}" * 99)[:-9]], ids=range(4)
)
def test_a_damaged_cache_only_costs_time(folder, damage):
    first = outcome(folder)
    [kept] = disk_cache.folder().iterdir()
    kept.write_bytes(damage)
    assert outcome(folder).page == first.page


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    disk_cache.folder().write_text("a file where the folder should be")
    assert isinstance(outcome(folder), CompiledLesson)


def test_check_never_trusts_the_cache(folder):
    good = outcome(folder)
    (folder / "lesson.yaml").write_text("version: 1\n")
    disk_cache.write(
        disk_cache.key_of(folder), {"page": good.page, "details": good.details, "outline": good.outline}
    )
    assert isinstance(outcome(folder), CompiledLesson)
    with pytest.raises(SystemExit, match="this field is required"):
        main(["check", str(folder)])


def test_a_saved_change_or_its_mistake_shows_without_a_restart(folder):
    running, file = LessonCache(), folder / "lesson.yaml"
    text, before = file.read_text(), outcome(folder, running)
    assert outcome(folder, running) is before
    file.write_text(text.replace("\ntitle:", "\ntitel:"))
    assert "Did you mean 'title'?" in "".join(outcome(folder, running))
    file.write_text(text.replace(before.outline["title"], "A new title"))
    assert outcome(folder, running).outline["title"] == "A new title"


@pytest.mark.slow
def test_a_model_that_never_returns_is_named_and_then_stopped(folder, monkeypatch):
    (folder / "model.py").write_text("while True: pass\n")
    monkeypatch.setattr(lesson_cache, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(worker, "TIME_LIMIT_SECONDS", 3)
    running = LessonCache()
    assert outcome(folder, running, to_the_end=False)[0].startswith("loans/model.py: it is still running")
    assert outcome(folder, running)[0].startswith("loans/model.py: did not finish in 0.05 minutes")


@pytest.mark.slow
def test_a_model_that_takes_python_down_takes_nothing_else(folder):
    (folder / "model.py").write_text("import os\nprint('chatter', flush=True)\nos._exit(3)\n")
    assert outcome(folder)[0].startswith("loans/model.py: Python itself stopped")


WRITING_MODEL = """
import time
from pathlib import Path

import pandas as pd

HERE = Path(__file__).parent


def score_cases():
    cases = pd.read_csv(HERE / "cases.csv")
    with (HERE / "runs.log").open("a") as log:
        log.write("trained\\n")
    (HERE / f"checkpoint-{time.time_ns()}.txt").write_text("weights")
    while (HERE / ".hold").exists():
        time.sleep(0.02)
    return cases
"""
WRITING_LESSON = """
version: 2
title: A model that keeps a log
summary: It writes into its own folder.
credit: Invented.
steps:
  - {name: look, title: Look, text: "There are {opening.n} loans."}
"""


@pytest.fixture
def writer(folder):
    """A lesson whose model writes into its own folder, and then runs until `.hold` is removed."""
    (writer := folder.parent / "writer").mkdir()
    (writer / "model.py").write_text(WRITING_MODEL)
    (writer / "lesson.yaml").write_text(WRITING_LESSON)
    (writer / "cases.csv").write_text("label,score\n1,0.9\n0,0.2\n1,0.4\n0,0.6\n")
    (writer / ".hold").touch()
    return writer


def runs(writer):
    return (writer / "runs.log").read_text().count("trained") if (writer / "runs.log").exists() else 0


def visit_during_a_run(writer, running, meanwhile):
    """What two visitors get: one who starts the model, and one who comes after it has written."""
    with ThreadPoolExecutor() as visitors:
        first = visitors.submit(outcome, writer, running)
        while not runs(writer) and not first.done():
            time.sleep(0.02)
        meanwhile()
        second = visitors.submit(outcome, writer, running)
        time.sleep(0.2)
        (writer / ".hold").unlink()
        return first.result(), second.result()


@pytest.mark.slow
def test_a_model_that_writes_into_its_folder_is_trained_once(writer):
    running = LessonCache()
    first, second = visit_during_a_run(writer, running, lambda: None)
    assert isinstance(first, CompiledLesson), first
    assert first is second is outcome(writer, running)
    assert outcome(writer).page == first.page
    assert runs(writer) == 1


@pytest.mark.slow
def test_those_who_wait_for_a_model_get_the_lesson_as_it_was_edited_meanwhile(writer):
    def edit():
        (writer / "lesson.yaml").write_text(WRITING_LESSON.replace("keeps a log", "was edited"))

    seen = visit_during_a_run(writer, LessonCache(), edit)
    assert [lesson.outline["title"] for lesson in seen] == ["A model that was edited"] * 2


@pytest.mark.slow
def test_data_saved_while_the_model_runs_is_not_taken_for_the_models_own_writing(writer):
    def add_a_case():
        with (writer / "cases.csv").open("a") as cases:
            cases.write("1,0.7\n")

    running = LessonCache()
    visit_during_a_run(writer, running, add_a_case)
    assert "There are 5 loans." in str(outcome(writer, running).page)
    assert "There are 5 loans." in str(outcome(writer).page)
    assert runs(writer) == 2
