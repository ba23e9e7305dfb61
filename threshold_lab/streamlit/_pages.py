"""A lesson, or another of our pages, as an element of a Streamlit script."""

import hashlib
import os
from functools import lru_cache
from pathlib import Path

from threshold_lab import site_map
from threshold_lab.lesson.catalogue import Catalogue, lesson_folders
from threshold_lab.lesson.lesson import slug_of
from threshold_lab.lesson.lesson_cache import CompiledLesson, Outcome
from threshold_lab.lesson.lesson_file import FILE_NAME
from threshold_lab.lesson.page import PAGE as LESSON_PAGE
from threshold_lab.page import Page
from threshold_lab.paths import LESSONS
from threshold_lab.server import lessons
from threshold_lab.wire import Packed

from ._component import frame, mount, served_site
from .payloads import PageElement, PageElementContent


def lesson(name_or_folder: str | os.PathLike[str], *, key: str | None = None) -> None:
    """Show a whole lesson, with its steps, questions and lab.

    Parameters
    ----------
    name_or_folder
        The name of a lesson, which is its address in the app, or the folder of one that you wrote.
    key
        Needed only to show the same lesson twice on one page.
    """
    if served_site() and isinstance(name_or_folder, str):
        catalogue = lessons.refreshed(name_or_folder)
        if catalogue.lesson(name_or_folder) or name_or_folder in catalogue.broken:
            return _show(_served(name_or_folder, catalogue), key or f"lesson-{name_or_folder}")
    folder = _folder_of(name_or_folder)
    [outcome] = lessons.CACHE.outcomes([folder], wait_for=[folder], to_the_end=True)
    return _show(_alone(outcome), key or f"lesson-{slug_of(folder)}")


def page(name: str) -> None:
    """Show one of the app's other pages, such as ``"practice"``. These work only in our own app."""
    if not served_site():
        raise RuntimeError(f"The page {name!r} needs Threshold Lab's own app: run `streamlit run app.py`.")
    catalogue = lessons.refreshed(wait_for="")
    addresses = {link["name"]: link["slug"] for link in site_map.page_links(catalogue)}
    addresses[site_map.START.slug] = site_map.START.slug
    if name not in addresses:
        raise ValueError(f"There is no page {name!r}. The pages are {', '.join(sorted(addresses))}.")
    _show(_served(addresses[name], catalogue), f"page-{name}")


def _folder_of(name_or_folder: str | os.PathLike[str]) -> Path:
    if not isinstance(name_or_folder, str | os.PathLike):
        raise TypeError(f"lesson() takes a lesson's name or folder, not {name_or_folder!r}.")
    built_in = {folder.name: folder for folder in lesson_folders(LESSONS)}
    if isinstance(name_or_folder, str) and name_or_folder in built_in:
        return built_in[name_or_folder]
    folder = Path(name_or_folder).expanduser().resolve()
    if not (folder / FILE_NAME).is_file():
        raise ValueError(
            f"There is no lesson {os.fspath(name_or_folder)!r}. Pass one of {', '.join(built_in)}, "
            f"or a folder that holds a {FILE_NAME}."
        )
    return folder


def _element(page: Page, content: PageElementContent) -> PageElement:
    packed = Packed(content)
    digest = hashlib.sha256(packed.gzipped).hexdigest()[:16]
    return {"kind": "page", "entry": page.entry, "site": None, "digest": digest, "content": packed.as_text()}


@lru_cache(maxsize=32)
def _served(slug: str, catalogue: Catalogue) -> PageElement:
    found = site_map.page_at(slug, catalogue)
    assert found, f"{slug} is an address of this catalogue"
    return _element(found, {"data": found.data(catalogue), "answers": None})


@lru_cache(maxsize=16)
def _alone(outcome: Outcome) -> PageElement:
    """A lesson that is not part of the course on offer. It needs no server, and links to no other."""
    if not isinstance(outcome, CompiledLesson):
        mistakes = site_map.mistakes_page("", outcome)
        return _element(mistakes, {"data": mistakes.data(Catalogue([], {})), "answers": {}})
    data = outcome.page | {"outline": Catalogue([outcome], {}).outline()}
    return _element(LESSON_PAGE, {"data": data, "answers": {"lesson_details": outcome.details}})


def _show(element: PageElement, key: str) -> None:
    with frame(key, "hosts/streamlit-page.js", element["entry"]):
        mount({**element, "site": served_site()}, key)
