"""The one list of pages. Navigation, the start page, exports and the names closed to lessons follow it."""

from collections.abc import Sequence
from dataclasses import replace

from threshold_lab.classroom import page as classroom
from threshold_lab.in_python import page as in_python
from threshold_lab.lesson import page as lesson
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import Mistakes, Page, PageLink
from threshold_lab.practice import page as practice
from threshold_lab.reference import page as reference
from threshold_lab.sandbox import page as sandbox
from threshold_lab.start import page as start
from threshold_lab.your_data import page as your_data

START = start.PAGE
PAGES = (
    practice.PAGE,
    your_data.PAGE,
    sandbox.PAGE,
    in_python.PAGE,
    reference.PAGE,
    classroom.JOIN_PAGE,
    classroom.PAGE,
)

REQUESTS = {request.__name__: request for page in (START, lesson.PAGE, *PAGES) for request in page.requests}

# Beside the pages' own: an export's first file, and the folders that the server and Streamlit answer under.
TAKEN_ADDRESSES = (
    *(page.slug for page in (START, *PAGES) if not page.yields_address),
    *("index", "assets", "static", "media", "component", "auth"),
)

LESSONS_IN_THE_BAR = 5


def _address(page: Page, catalogue: Catalogue) -> str:
    slug = page.slug
    while catalogue.lesson(slug) or slug in catalogue.broken:
        slug += "-page"
    return slug


def page_links(catalogue: Catalogue) -> list[PageLink]:
    return [
        PageLink(
            name=page.slug,
            slug=_address(page, catalogue),
            title=page.title,
            menu=page.menu,
            summary=page.summary,
        )
        for page in PAGES
    ]


def menus(catalogue: Catalogue) -> dict[str, dict[str, str]]:
    """Each menu's labels, by address. The menu without a name is the bar itself."""
    links, outline = page_links(catalogue), catalogue.outline()
    lessons = [(each["slug"], f"{each['number']} {each['short']}") for each in outline if not each["further"]]

    def further(*, intro: bool) -> dict[str, str]:
        return {each["slug"]: each["short"] for each in outline if each["further"] and each["intro"] == intro}

    return {
        "": {
            START.slug: START.title,
            **dict(lessons[:LESSONS_IN_THE_BAR]),
            **{link["slug"]: link["title"] for link in links if link["menu"] == "top"},
        },
        "Your course": dict(lessons[LESSONS_IN_THE_BAR:])
        | {slug: f"{slug} (has mistakes)" for slug in catalogue.broken},
        "Going further": further(intro=False),
        "More": further(intro=True)
        | {link["slug"]: link["title"] for link in links if link["menu"] == "more"},
    }


def mistakes_page(slug: str, mistakes: Sequence[str]) -> Page:
    data = Mistakes(lines=list(mistakes))
    return Page(slug=slug, title="This lesson has mistakes", module="mistakes", data=lambda _: data)


def page_at(slug: str, catalogue: Catalogue) -> Page | None:
    if found := catalogue.lesson(slug):
        return replace(
            lesson.PAGE,
            slug=slug,
            title=found.outline["title"],
            data=lambda catalogue: found.page | {"outline": catalogue.outline()},
        )
    if mistakes := catalogue.broken.get(slug):
        return mistakes_page(slug, mistakes)
    return next((page for page in (START, *PAGES) if _address(page, catalogue) == slug), None)
