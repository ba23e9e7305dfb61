"""`threshold-lab export`: the course as pages that need no server."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import load_catalogue
from threshold_lab.publish import destination
from threshold_lab.site_map import TAKEN_ADDRESSES

from .course_flags import add_course_flags
from .export_pages import INDEX, export_files


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    add_course_flags(parser)
    parser.add_argument("--scorm", action="store_true", help="add SCORM 1.2 packages for a course platform")
    parser.add_argument("--force", action="store_true", help="replace an export that is already there")


def run(arguments: Namespace) -> None:
    folder = arguments.folder
    with destination.draft_in(folder) as draft:
        if not arguments.force:
            destination.refuse_to_replace(folder, [f"{INDEX}.html"])
        catalogue = load_catalogue(arguments.lessons, TAKEN_ADDRESSES, arguments.course)
        if catalogue.course_mistakes or not catalogue.lessons:
            raise Refusal("\n".join(["nothing was exported:", *catalogue.mistakes()]))
        names = destination.write_draft(draft, export_files(catalogue, scorm=arguments.scorm))
        if not arguments.force:
            destination.refuse_to_replace(folder, names)
        destination.put_in_place(draft, names)
        removed, left = (
            destination.clear_leftovers(folder, names, catalogue.broken) if arguments.force else ([], [])
        )

    print(f"Wrote {len(names)} files. Open {folder / f'{INDEX}.html'}")
    if packages := [name for name in names if name.endswith(".zip")]:
        print(f"For a course platform, add each as a SCORM activity: {', '.join(packages)}")
    if removed:
        print(f"Removed, as no longer in the course: {', '.join(removed)}")
    if left:
        print(f"Left as they were, and not part of this export: {', '.join(left)}")
    if catalogue.broken:
        raise Refusal("\n".join(["lessons with mistakes were left out:", *catalogue.mistakes()]))
