"""The files of an exported course. They follow the catalogue and the list of pages."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from threshold_lab import site_map
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.lesson.lesson import slug_of
from threshold_lab.page import PageLink
from threshold_lab.paths import PACKAGE
from threshold_lab.practice.page import PAGE as PRACTICE
from threshold_lab.practice.page import practice_problems, standalone
from threshold_lab.practice.payloads import PracticeQuery
from threshold_lab.publish.lesson_copy import lesson_copy
from threshold_lab.publish.offline import offline_page
from threshold_lab.publish.payloads import OfflineFolder
from threshold_lab.publish.scorm import scorm_package

INDEX = "index"

_SHARED_PROGRESS = PACKAGE / "publish" / "shared.progress.html"
_MOVED = """<!doctype html>
<title>Threshold Lab</title>
<script>location.replace("{slug}.html" + location.search)</script>
"""
# Students' answers are saved under these seeds, so they stay the same from one export to the next.
_PRACTICE_SET: PracticeQuery = {"seed": "homework", "n": "10"}
_FINAL_CHECK: PracticeQuery = {"seed": "v2-100000", "check": "1"}


@dataclass(frozen=True)
class _OtherPage:
    """A page that is not a lesson."""

    link: PageLink
    module: str
    data: object


def export_files(catalogue: Catalogue, *, scorm: bool = False) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content."""
    others = [*_practice_pages(catalogue), *_still_pages(catalogue)]
    bar = [
        (INDEX, site_map.START.title),
        *(
            (each["slug"], each["short"] if each["further"] else f"{each['number']} {each['short']}")
            for each in catalogue.outline()
        ),
        *((page.link["slug"], page.link["title"]) for page in others),
    ]

    def folder(here: str) -> OfflineFolder:
        return {"here": here, "bar": bar, "pages": [page.link for page in others]}

    for lesson in catalogue.lessons:
        slug, title = lesson.slug, lesson.outline["title"]
        yield f"{slug}.html", lesson_copy(lesson, catalogue, folder=folder(slug)).encode()
        if (former := lesson.outline["former_slug"]) and catalogue.lesson(former) is lesson:
            yield f"{former}.html", _MOVED.format(slug=slug).encode()
        if scorm:
            yield f"{slug}.zip", scorm_package(slug, title, lesson_copy(lesson, catalogue, scorm=True))
    for page in others:
        slug, title = page.link["slug"], page.link["title"]
        yield f"{slug}.html", offline_page(page.module, page.data, title, folder=folder(slug)).encode()
    if scorm:
        yield from _practice_packages(catalogue)
    yield _SHARED_PROGRESS.name, _SHARED_PROGRESS.read_bytes()
    start, title = site_map.START, catalogue.title or site_map.START.title
    yield (
        f"{INDEX}.html",
        offline_page(start.module, start.data(catalogue), title, folder=folder(INDEX)).encode(),
    )


def _offered(catalogue: Catalogue, query: PracticeQuery) -> list[PracticeQuery]:
    """The query, unless the course teaches no idea that has problems."""
    try:
        practice_problems(query, catalogue)
    except Refusal:
        return []
    return [query]


def _named_sets(catalogue: Catalogue) -> list[PracticeQuery]:
    return [cast("PracticeQuery", each["query"]) for each in catalogue.sets]


def _unused(name: str, catalogue: Catalogue, taken: Collection[str] = ()) -> str:
    while catalogue.lesson(name) or name in taken:
        name += "-page"
    return name


def _practice_pages(catalogue: Catalogue) -> Iterator[_OtherPage]:
    """The practice page holds every set, so a link to one is the same here as in the app."""

    def page(name: str, title: str, summary: str, queries: list[PracticeQuery]) -> _OtherPage:
        link = PageLink(name=name, slug=_unused(name, catalogue), title=title, menu="top", summary=summary)
        return _OtherPage(link, PRACTICE.module, standalone(catalogue, *queries))

    check = _offered(catalogue, _FINAL_CHECK)
    if sets := [*_offered(catalogue, _PRACTICE_SET), *_named_sets(catalogue), *check]:
        yield page(PRACTICE.slug, PRACTICE.title, "A fixed set of problems, with worked solutions.", sets)
    if check:
        yield page("final-check", "Final check", "One question on each idea, and one try at each.", check)


def _practice_packages(catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
    """A SCORM package for the final check, and one for each set of the course file, named after its seed."""
    packages = {_unused("final-check", catalogue): query for query in _offered(catalogue, _FINAL_CHECK)}
    for query in _named_sets(catalogue):
        name = f"{'check' if 'check' in query else 'set'} {query['seed']}".replace("/", " ").replace(
            "\\", " "
        )
        packages[_unused(slug_of(Path(name)), catalogue, packages)] = query
    for slug, query in packages.items():
        data = standalone(catalogue, query)
        [batch] = data["fixed"] or []
        page = offline_page(PRACTICE.module, {**data, "alone": True}, batch["title"], scorm=[])
        yield f"{slug}.zip", scorm_package(slug, batch["title"], page)


def _still_pages(catalogue: Catalogue) -> Iterator[_OtherPage]:
    """Those that ask nothing of the server are exported as they are."""
    for page, link in zip(site_map.PAGES, site_map.page_links(catalogue), strict=True):
        if not (page.requests or page.html):
            yield _OtherPage(link, page.module, page.data(catalogue))
