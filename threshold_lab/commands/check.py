"""`threshold-lab check`: find the mistakes in lesson folders."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import lesson_folders, load_folders


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)


def run(arguments: Namespace) -> None:
    course = load_folders(lesson_folders(arguments.folder))
    for lesson in course.lessons:
        tasks = sum(step.task is not None for step in lesson.spec.steps)
        print(f"{lesson.slug}: no mistakes (steps: {len(lesson.spec.steps)}, tasks: {tasks})")
    if mistakes := course.mistakes():
        raise Refusal("\n".join([f"{len(mistakes)} to mend:", *mistakes]))
