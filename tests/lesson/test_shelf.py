"""Compiled lessons are cached, follow their folders, and survive a model that goes wrong."""

import gzip
import shutil
from pathlib import Path

import pytest

from threshold_lab.cli import main
from threshold_lab.lesson import cache, shelf, worker
from threshold_lab.lesson.shelf import CompiledLesson, Shelf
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
        shelf, "compile_here", lambda folder: seen.append(folder) or worker.compile_here(folder)
    )
    return seen


def outcome(folder, on=None, to_the_end=True):
    return (on or Shelf()).outcomes([folder], wait_for=[folder], to_the_end=to_the_end)[0]


def test_a_later_start_reads_the_same_lesson_from_the_cache(folder, compiled):
    first, later = outcome(folder), outcome(folder)
    assert compiled == [folder]
    assert (later.page, later.details, later.outline) == (first.page, first.details, first.outline)


def test_other_content_or_other_libraries_are_compiled_again(folder, compiled, monkeypatch):
    outcome(folder)
    with (folder / "loans.csv").open("a") as data:
        data.write("\n")
    outcome(folder)
    makers = cache._makers()
    assert any(maker.startswith("scikit_learn-") for maker in makers)
    monkeypatch.setattr(cache, "_makers", lambda: [*makers, "numpy-99.dist-info"])
    outcome(folder)
    assert len(compiled) == 3


@pytest.mark.parametrize(
    "damage", [b"", b"not gzip", gzip.compress(b"[1]"), gzip.compress(b"{}" * 99)[:-9]], ids=range(4)
)
def test_a_damaged_cache_only_costs_time(folder, damage):
    first = outcome(folder)
    [kept] = cache.folder().iterdir()
    kept.write_bytes(damage)
    assert outcome(folder).page == first.page


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    cache.folder().write_text("a file where the folder should be")
    assert isinstance(outcome(folder), CompiledLesson)


def test_check_never_trusts_the_cache(folder):
    good = outcome(folder)
    (folder / "lesson.yaml").write_text("version: 1\n")
    cache.write(cache.key_of(folder), {"page": good.page, "details": good.details, "outline": good.outline})
    assert isinstance(outcome(folder), CompiledLesson)
    with pytest.raises(SystemExit, match="this field is required"):
        main(["check", str(folder)])


def test_a_saved_change_or_its_mistake_shows_without_a_restart(folder):
    running, file = Shelf(), folder / "lesson.yaml"
    text, before = file.read_text(), outcome(folder, running)
    assert outcome(folder, running) is before
    file.write_text(text.replace("\ntitle:", "\ntitel:"))
    assert "Did you mean 'title'?" in "".join(outcome(folder, running))
    file.write_text(text.replace(before.outline["title"], "A new title"))
    assert outcome(folder, running).outline["title"] == "A new title"


def test_a_model_that_never_returns_is_named_and_then_stopped(folder, monkeypatch):
    (folder / "model.py").write_text("while True: pass\n")
    monkeypatch.setattr(shelf, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(worker, "TIME_LIMIT_SECONDS", 3)
    running = Shelf()
    assert outcome(folder, running, to_the_end=False)[0].startswith("loans/model.py: it is still running")
    assert outcome(folder, running)[0].startswith("loans/model.py: did not finish in 0.05 minutes")


def test_a_model_that_takes_python_down_takes_nothing_else(folder):
    (folder / "model.py").write_text("import os\nprint('chatter', flush=True)\nos._exit(3)\n")
    assert outcome(folder)[0].startswith("loans/model.py: Python itself stopped")
