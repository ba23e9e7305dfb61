"""What `export` leaves on disk, whatever goes wrong."""

import errno
import os
import tempfile
import zipfile
from xml.etree import ElementTree

import pytest

from tests.support.small_course import write_course, write_lesson
from threshold_lab.cli import main
from threshold_lab.commands import export as command
from threshold_lab.publish.lesson_copy import lesson_copy

PAGES = {"index", "practice", "final-check", "python", "reference", "shared.progress"}


@pytest.fixture
def export(tmp_path):
    def run(lessons, *flags):
        course = write_course(tmp_path, f"version: 1\nlessons: {lessons}")
        main(["export", str(tmp_path / "out"), "--course", str(course), *flags])

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_each_built_in_lesson_is_one_file_of_at_most_3_mb(catalogue):
    for lesson in catalogue.lessons:
        assert len(lesson_copy(lesson, catalogue).encode()) <= 3_000_000, lesson.slug


def test_force_is_needed_to_replace_and_clears_only_its_own_leftovers(export, tmp_path, capsys):
    out = tmp_path / "out"
    export("[loans, bolts]", "--scorm")
    packages = {"loans.zip", "bolts.zip", "final-check.zip"}
    assert contents(out).keys() == {f"{name}.html" for name in (*PAGES, "loans", "bolts")} | packages
    with pytest.raises(SystemExit, match=r"already holds index\.html.*--force"):
        export("[loans]")
    (out / "notes.html").write_text("mine")
    (out / "bolts-last-year.html").write_bytes((out / "bolts.html").read_bytes())
    export("[loans]", "--force")
    assert (
        contents(out).keys()
        == {f"{name}.html" for name in (*PAGES, "loans", "notes", "bolts-last-year")} | packages
    )
    *_, removed, left = capsys.readouterr().out.splitlines()
    assert removed == "Removed, as no longer in the course: bolts.html"
    assert left.endswith(": bolts-last-year.html, bolts.zip, final-check.zip, loans.zip")


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_an_export_cut_short_leaves_the_last_one_whole(export, tmp_path, monkeypatch, trouble):
    export("[loans]")
    before, synced = contents(tmp_path / "out"), []

    def fail_at_the_third(file):
        synced.append(file)
        if len(synced) == 3:
            raise trouble

    monkeypatch.setattr(os, "fsync", fail_at_the_third)
    with pytest.raises(SystemExit, match=r"No space left|130"):
        export("[bolts, loans]", "--force")
    assert contents(tmp_path / "out") == before


def test_a_folder_that_cannot_be_written_is_refused_before_any_training(export, monkeypatch):
    def read_only(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(tempfile, "mkdtemp", read_only)
    monkeypatch.delattr(command, "load_catalogue")
    with pytest.raises(SystemExit, match=r"cannot write to .*Permission denied"):
        export("[loans]")


def test_a_mistake_in_the_course_writes_nothing_and_one_in_a_lesson_spares_its_old_page(export, tmp_path):
    with pytest.raises(SystemExit, match="nothing was exported"):
        export("[bolts, {lesson: loans, steps: [kept]}]")
    assert not (tmp_path / "out").exists()
    export("[loans, bolts]")
    (tmp_path / "bolts" / "lesson.yaml").write_text("version: 2")
    with pytest.raises(SystemExit, match="lessons with mistakes were left out"):
        export("[loans, bolts]", "--force")
    assert (tmp_path / "out" / "bolts.html").exists()


def test_a_package_has_a_manifest_that_names_its_page(export, tmp_path):
    write_lesson(tmp_path / "Prüf & <ung>")
    export('["./Prüf & <ung>"]', "--scorm")
    with zipfile.ZipFile(tmp_path / "out" / "pruf-ung.zip") as package:
        manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
        assert manifest.find(".//{*}resource").get("href") in package.namelist()
    assert manifest.findtext(".//{*}item/{*}title") == "All about Prüf & <ung>"
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert "pruf-ung.html" in (tmp_path / "out" / "pr-f-ung.html").read_text()


def test_each_set_of_the_course_file_has_a_package_under_its_title(tmp_path):
    sets = "[{title: Before, check: true, ideas: [roc], seed: 前}, {title: A/B, ideas: [f1], seed: A/B}]"
    course = write_course(tmp_path, f"version: 2\nlessons: [loans]\nsets: {sets}")
    main(["export", str(tmp_path / "out"), "--course", str(course), "--scorm"])
    for name, title in (("check.zip", "Before"), ("set-a-b.zip", "A/B")):
        with zipfile.ZipFile(tmp_path / "out" / name) as package:
            assert ElementTree.fromstring(package.read("imsmanifest.xml")).findtext(".//{*}title") == title
