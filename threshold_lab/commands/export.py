"""`threshold-lab export`: the lessons as pages that need no server."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import load_catalogue
from threshold_lab.publish.offline import offline_page


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--lessons", metavar="DIR", type=Path, default=SUPPRESS, help="your own lessons to add"
    )
    parser.add_argument("--force", action="store_true", help="replace pages that are already there")


def run(arguments: Namespace) -> None:
    folder, course = arguments.folder, load_catalogue(arguments.lessons)
    outline = course.outline()
    links = [
        ("index", "Start"),
        *((entry["slug"], f"{entry['number']} {entry['short']}") for entry in outline),
    ]
    in_the_way = [f"{name}.html" for name, _ in links if (folder / f"{name}.html").exists()]
    if in_the_way and not arguments.force:
        raise Refusal(f"{folder} already holds {', '.join(in_the_way)}. Add --force to replace them.")

    pages: dict[str, tuple[str, dict[str, Any], str]] = {"index": ("start", {}, "Start")}
    pages |= {lesson.slug: ("lesson", lesson.page, lesson.spec.title) for lesson in course.lessons}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, (view, data, title) in pages.items():
            page = offline_page(view, data | {"outline": outline}, title, links=links, here=name)
            (folder / f"{name}.html").write_text(page, encoding="utf-8")
    except OSError as error:
        raise Refusal(f"cannot write to {folder}: {error.strerror}.") from None
    print(f"Wrote {len(pages)} pages. Open {folder / 'index.html'}")
    if course.broken:
        raise Refusal("\n".join(["lessons with mistakes were left out:", *course.mistakes()]))
