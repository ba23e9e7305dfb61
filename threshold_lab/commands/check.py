"""`threshold-lab check`: find the mistakes in lesson folders and in a course file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue, lesson_folders, load_catalogue, load_folders
from threshold_lab.lesson.lesson_file import FILE_NAME
from threshold_lab.predictions import printable
from threshold_lab.site_map import TAKEN_ADDRESSES

from .course_flags import add_course_flags


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", type=Path, help="a lesson, or a folder of lessons"
    )
    add_course_flags(parser)


def run(arguments: Namespace) -> None:
    own, course = arguments.folder or arguments.lessons, arguments.course
    if own and own.is_file() and own.suffix in (".yaml", ".yml") and not course:
        own, course = (own.parent, None) if own.name == FILE_NAME else (arguments.lessons, own)
    if not (own or course):
        raise Refusal("name a lesson folder to check, or a course file with --course.")
    mistakes = []
    if own:
        mistakes += _report(load_folders(lesson_folders(own), TAKEN_ADDRESSES), quietly=bool(course))
    if course:
        catalogue = load_catalogue(own, TAKEN_ADDRESSES, course)
        mistakes += _report(catalogue)
        if not mistakes:
            minutes = sum(lesson["minutes"] for lesson in catalogue.outline() if not lesson["further"])
            print(f"{course.name}: no mistakes (lessons: {len(catalogue.lessons)}, about {minutes} minutes)")
            print("That is for a student alone, without any that go further. In class, allow twice as long.")
    if mistakes := list(dict.fromkeys(mistakes)):
        raise Refusal("\n".join([f"{len(mistakes)} to fix:", *mistakes]))


def _report(catalogue: Catalogue, *, quietly: bool = False) -> list[str]:
    mistakes = catalogue.mistakes()
    for lesson in catalogue.lessons:
        steps = lesson.outline["steps"]
        tasks = sum(step["task"] for step in steps)
        mistakes += map(printable, lesson.details["doubts"])
        if not (quietly or lesson.details["doubts"]):
            print(f"{lesson.slug}: no mistakes (steps: {len(steps)}, tasks: {tasks})")
    return mistakes
