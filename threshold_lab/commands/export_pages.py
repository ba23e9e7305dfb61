"""The files of an exported course. They follow the catalogue and the list of pages."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from threshold_lab import site_map
from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import PageLink
from threshold_lab.paths import PACKAGE
from threshold_lab.practice.page import PAGE as PRACTICE
from threshold_lab.practice.page import standalone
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
    """A page that is not a lesson. One with `packaged` data is also offered to a course platform."""

    link: PageLink
    module: str
    data: object
    packaged: object = None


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
        if scorm and page.packaged:
            packaged = offline_page(page.module, page.packaged, title, scorm=[])
            yield f"{slug}.zip", scorm_package(slug, title, packaged)
    yield _SHARED_PROGRESS.name, _SHARED_PROGRESS.read_bytes()
    start, title = site_map.START, catalogue.title or site_map.START.title
    yield (
        f"{INDEX}.html",
        offline_page(start.module, start.data(catalogue), title, folder=folder(INDEX)).encode(),
    )


def _practice_pages(catalogue: Catalogue) -> Iterator[_OtherPage]:
    """None if the course teaches no idea that has problems."""

    def link(name: str, title: str, summary: str) -> PageLink:
        slug = name
        while catalogue.lesson(slug):
            slug += "-page"
        return PageLink(name=name, slug=slug, title=title, menu="top", summary=summary)

    with suppress(Refusal):
        problems, check = standalone(catalogue, _PRACTICE_SET), standalone(catalogue, _FINAL_CHECK)
        about = "A fixed set of problems, with worked solutions."
        yield _OtherPage(link(PRACTICE.slug, PRACTICE.title, about), PRACTICE.module, problems)
        about = "One question on each idea, and one try at each."
        alone = {**check, "alone": True}
        yield _OtherPage(link("final-check", "Final check", about), PRACTICE.module, check, alone)


def _still_pages(catalogue: Catalogue) -> Iterator[_OtherPage]:
    """Those that ask nothing of the server are exported as they are."""
    for page, link in zip(site_map.PAGES, site_map.page_links(catalogue), strict=True):
        if not (page.requests or page.html):
            yield _OtherPage(link, page.module, page.data(catalogue))
