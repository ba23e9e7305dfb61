"""The two pages for authors: the tutorial's lesson works at every stage, and the reference is complete."""

import argparse
import dataclasses
import re
import tomllib
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from threshold_lab.cli import main
from threshold_lab.commands import new
from threshold_lab.lab import PARTS, SCENES, lab
from threshold_lab.lab.figures import figures
from threshold_lab.lab.glossary import METRICS
from threshold_lab.lab.parts import SWITCHES
from threshold_lab.lab.words import Words
from threshold_lab.lesson import controls, goals, invented, lab_stage, pictures
from threshold_lab.lesson.lesson import load_lesson
from threshold_lab.lesson.schema import cases, lesson
from threshold_lab.metrics import Counts
from threshold_lab.paths import PACKAGE
from threshold_lab.tasks import kinds

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL, REFERENCE = (
    (DOCS / name).read_text(encoding="utf-8") for name in ("writing-a-lesson.md", "lesson-reference.md")
)


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL)


def test_the_tutorial_works_after_each_block_and_prints_what_it_shows(tmp_path, capsys):
    (folder := tmp_path / "bolts").mkdir()
    (folder / "bolts.csv").write_text(*blocks("csv"))
    pieces, printed = blocks("yaml"), []
    for end in range(1, len(pieces) + 1):
        (folder / "lesson.yaml").write_text("".join(pieces[:end]), encoding="utf-8")
        main(["check", str(tmp_path)])
        printed.append(capsys.readouterr().out)
    first, slip, last = blocks("text")
    assert (printed[0], printed[-1]) == (first, last)
    solutions = [step["task"]["solution"] for step in load_lesson(folder).page["steps"][1::2]]
    assert solutions == [
        "It catches 3 of 5, which is 60.0%.",
        "At 0.45 it catches 4 cracked bolts, with 2 false alarms.",
    ]

    (folder / "lesson.yaml").write_text(pieces[0].replace("start.positives", "start.positivs"))
    with pytest.raises(SystemExit, match=re.escape(slip.strip())):
        main(["check", str(tmp_path)])


def test_the_tutorial_lists_the_flags_that_new_has():
    new.add_flags(parser := argparse.ArgumentParser(add_help=False))
    flags = {flag for flag in re.findall(r"--[\w-]+", parser.format_usage()) if not flag.startswith("--no-")}
    assert set(re.findall(r"--[\w-]+", TUTORIAL.partition("## Starting from your own file")[2])) == flags


def section(*headings):
    """The text under the last heading, which is looked for after the others."""
    text = REFERENCE
    for heading in headings:
        found = re.search(rf"^#+ {re.escape(heading)}$", text, re.MULTILINE)
        assert found, f"the reference has no section {heading}"
        text = text[found.end() :]
    return re.split(r"^#+ ", text, maxsplit=1, flags=re.MULTILINE)[0]


def quoted(text):
    """Each name in backticks, alone or as `field: value`."""
    return {name for found in re.findall(r"`([\w-]+)(?:: ([\w-]+))?`", text) for name in found} - {""}


def first_column(text):
    return quoted(" ".join(re.findall(r"^\|(.*?)\|", text, re.MULTILINE)))


SECTIONS = {
    lesson.LessonSpec: ["The lesson"],
    cases.Columns: ["Columns"],
    Words: ["Words"],
    lesson.LabSpec: ["The lab"],
    lesson.BoardSpec: ["Many classes"],
    cases.Population: ["Populations"],
    cases.ControlSpec: ["Controls"],
    lesson.Fact: ["Facts"],
    lesson.OwnMisconception: ["Your own misconceptions"],
    lesson.StepSpec: ["Steps"],
    lesson.PictureSpec: ["Pictures"],
    kinds.TaskKind: ["Tasks"],
    kinds.find.Goal: ["Goals"],
}
KINDS = [
    *(("Tasks", name, kind) for name, kind in kinds.KINDS.items()),
    *(("Pictures", name, import_module(f"{pictures.__name__}.{name}").Spec) for name in pictures.KINDS),
]


def fields_of(model):
    if dataclasses.is_dataclass(model):
        return get_type_hints(model)
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def names_in(model):
    """Its fields, their fixed values, and the fields of the groups inside it that have no section."""

    def inside(annotation):
        if get_origin(annotation) is Literal:
            return {value for value in get_args(annotation) if isinstance(value, str)}
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            has_section = annotation in SECTIONS or issubclass(annotation, kinds.TaskKind)
            return set() if has_section else names_in(annotation)
        return set().union(*map(inside, get_args(annotation)))

    own = fields_of(model)
    return set(own).union(*map(inside, own.values()))


# What a section says by pointing to another.
ELSEWHERE = {
    lesson.LabSpec: {*SCENES},
    lesson.Fact: names_in(cases.CountsSpec) | names_in(cases.Message),
    kinds.KINDS["predict"]: names_in(kinds.KINDS["choose"]),
}


@pytest.mark.parametrize("model", SECTIONS, ids=lambda model: model.__name__)
def test_a_section_names_every_field_and_no_other(model):
    text = section(*SECTIONS[model])
    assert names_in(model) - ELSEWHERE.get(model, set()) - quoted(text) == set()
    assert first_column(text) - set(fields_of(model)) == set()


@pytest.mark.parametrize(("family", "name", "model"), KINDS, ids=[name for _, name, _ in KINDS])
def test_each_kind_of_task_and_picture_names_its_fields(family, name, model):
    named = quoted(section(family)) | quoted(section(family, f"`{name}`")) | {name}
    assert names_in(model) - ELSEWHERE.get(model, set()) - named == set()


def test_the_lists_of_values_are_complete():
    listed = tomllib.loads((PACKAGE / "tasks" / "ideas.toml").read_text(encoding="utf-8"))
    assert first_column(section("Ideas")) == set(listed["ideas"])
    assert first_column(section("Misconceptions")) == set(listed["misconceptions"])
    assert first_column(section("Scenes")) == set(SCENES)
    assert quoted(section("Metrics")) == set(METRICS)
    assert {*PARTS} - {*METRICS} - quoted(section("Parts of the lab")) == set()
    assert {*SWITCHES} - quoted(section("Steps")) == set()
    assert {*figures(Counts(tp=1, fp=1, fn=1, tn=1))} - {*METRICS} - quoted(section("Figures")) == set()
    assert len(re.findall(r"^### `", REFERENCE, re.MULTILINE)) == len(KINDS)


def test_the_limits_are_those_of_the_code():
    assert re.findall(r"\| ([\d,]+) \|$", section("Limits"), re.MULTILINE) == [
        f"{limit:,}"
        for limit in (
            invented.CASE_LIMIT,
            controls.COMBINATION_LIMIT,
            lab_stage.ALL_CASES_LIMIT,
            lab.ROW_LIMIT,
            lab.LISTED_LIMIT,
            lab.SIMULATED_LIMIT,
            goals.POSITION_LIMIT,
        )
    ]


def test_every_link_into_the_reference_finds_its_heading():
    headings = re.findall(r"^#+ (.*)", REFERENCE, re.MULTILINE)
    anchors = {heading.lower().replace(" ", "-").replace("`", "") for heading in headings}
    linked = re.findall(r"\]\(#(.*?)\)", REFERENCE) + re.findall(r"lesson-reference\.md#(.*?)\)", TUTORIAL)
    assert set(linked) - anchors == set()
