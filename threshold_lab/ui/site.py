"""What every visitor shares, built once for each process: the lessons and the browser's files."""

import gzip
import hashlib
import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from threshold_lab import browser_code
from threshold_lab.lesson.catalogue import Catalogue, load_catalogue
from threshold_lab.paths import OWN_LESSONS_VARIABLE


@dataclass(frozen=True)
class Assets:
    """Compressed files. `folder` is named after their content, so browsers may keep them for good."""

    folder: str
    gzipped: dict[str, bytes]


@cache
def catalogue() -> Catalogue:
    own = os.environ.get(OWN_LESSONS_VARIABLE)
    return load_catalogue(Path(own) if own else None)


@cache
def assets() -> Assets:
    outline = catalogue().outline()
    code = {
        **browser_code.modules(),
        "style.css": browser_code.stylesheet(),
        "plotly.min.js": browser_code.plotly_script(),
    }
    lessons = {
        f"lessons/{lesson.slug}.json": json.dumps(lesson.page | {"outline": outline}, separators=(",", ":"))
        for lesson in catalogue().lessons
    }
    gzipped = {name: gzip.compress(text.encode(), 6, mtime=0) for name, text in (code | lessons).items()}
    digest = hashlib.sha256(b"".join(gzipped.values())).hexdigest()[:12]
    return Assets(f"assets/{digest}", gzipped)
