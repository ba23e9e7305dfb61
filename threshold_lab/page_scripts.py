"""The scripts in `pages/`, and the address that each one serves."""

import re
from dataclasses import dataclass
from pathlib import Path

from threshold_lab import site_map
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.paths import LESSONS, SCRIPTS


@dataclass(frozen=True)
class Scripts:
    """Both are by address. `listed` serve the course's own pages, and `added` are an instructor's."""

    listed: dict[str, Path]
    added: dict[str, Path]


def page_scripts(catalogue: Catalogue) -> Scripts:
    """A script that is named after a lesson or a page serves it. Any other is a page of its own."""
    lessons = {slug: slug for slug in [*(lesson.slug for lesson in catalogue.lessons), *catalogue.broken]}
    pages = {link["name"]: link["slug"] for link in site_map.page_links(catalogue)}
    addresses = {site_map.START.slug: site_map.START.slug} | lessons | pages
    scripts = Scripts({}, {})
    for path in sorted(SCRIPTS.glob("[!._]*.py"), key=_in_order):
        # As in any Streamlit app, a leading number or emoji is not part of the name.
        name = re.sub(r"[_ ]+", "_", re.sub(r"^\d*[\W_]*", "", path.stem)) or path.stem
        slug = name.lower().replace("_", "-")
        address = addresses.get(slug) or addresses.get(name.lower())
        if address and address not in scripts.listed:
            scripts.listed[address] = path
        elif address or name in scripts.added:
            scripts.added[f"{name}-{len(scripts.added) + 2}"] = path
        elif not (LESSONS / slug).is_dir():  # The course file has left that lesson out.
            scripts.added[name] = path
    return scripts


def _in_order(path: Path) -> tuple[float, str]:
    number = re.match(r"\d+", path.name)
    return int(number[0]) if number else float("inf"), path.name.lower()
