"""The lessons that this server offers, as their folders stand now."""

import os
from pathlib import Path

from threshold_lab.errors import Refusal
from threshold_lab.lesson.catalogue import Catalogue, load_folders, offered_folders
from threshold_lab.lesson.lesson import slug_of
from threshold_lab.lesson.shelf import Shelf
from threshold_lab.paths import OWN_LESSONS_VARIABLE
from threshold_lab.site_map import TAKEN_ADDRESSES

_shelf = Shelf()
_latest: Catalogue | None = None


def refreshed(wait_for: str | None = None) -> Catalogue:
    """Look for changes on disk. Only a visitor to the lesson `wait_for` waits for it; with None, for all."""
    global _latest
    own = os.environ.get(OWN_LESSONS_VARIABLE)
    try:
        folders = offered_folders(Path(own) if own else None)
    except Refusal:
        if _latest is None:
            raise
        return _latest  # The folder is being moved or restored. The class can go on meanwhile.
    awaited = [folder for folder in folders if wait_for in (None, slug_of(folder))]
    _latest = load_folders(folders, TAKEN_ADDRESSES, shelf=_shelf, wait_for=awaited, to_the_end=False)
    return _latest


def catalogue() -> Catalogue:
    """As it stood when a page was last opened."""
    return _latest or refreshed()
