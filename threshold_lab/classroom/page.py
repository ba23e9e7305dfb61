"""`/class`, where an instructor finds the results, and `/join`, where a phone takes part."""

import os
from urllib.parse import quote

from threshold_lab import browser_code
from threshold_lab.homework.requests import GRADEBOOK_LIMITS, read_hand_ins
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import Page
from threshold_lab.paths import CLASS_ADDRESS_VARIABLE, HOST_VARIABLE
from threshold_lab.tasks.ideas import MISCONCEPTIONS

from .addresses import addresses_of, qr_svg
from .payloads import ClassAddresses, ClassPage, QrPicture, QrText, RoomPlace

_JOIN_MODULE = "classroom/join.js"
_JOIN_STYLES = ("core/tokens.css", "core/base.css", "core/widgets.css", "classroom/join.css")
_JOIN_DOCUMENT = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Join a class · Threshold Lab</title>
<style>{styles}</style>
</head>
<body>
<main class="tl join">
<p>This page needs JavaScript, and Safari 16.5, Chrome 112, Firefox 121 or later.</p>
</main>
<script>{module}.mount(document.querySelector("main"))</script>
</body>
</html>
"""


def join_document() -> str:
    """All in one file, since each further request costs a round trip on a crowded network."""
    styles = browser_code.stylesheet(*_JOIN_STYLES)
    return _JOIN_DOCUMENT.format(styles=styles, module=browser_code.inline(_JOIN_MODULE))


def class_addresses() -> ClassAddresses:
    """Read anew each time, since a laptop changes network while the server runs."""
    if given := os.environ.get(CLASS_ADDRESS_VARIABLE):
        return {"addresses": [{"address": given, "network": ""}]}
    return {"addresses": addresses_of(os.environ.get(HOST_VARIABLE, "localhost"))}


def qr_code(params: QrText) -> QrPicture:
    return {"url": "data:image/svg+xml," + quote(qr_svg(params["text"]))}


def _data(catalogue: Catalogue) -> ClassPage:
    taught: dict[str, RoomPlace] = {}
    for lesson in catalogue.outline():
        for step in lesson["steps"]:
            place = RoomPlace(
                lesson=lesson["slug"], lesson_title=lesson["title"], step=step["name"], title=step["title"]
            )
            if step["teaches"]:
                taught.setdefault(step["teaches"], place)
    return {
        "gradebook": GRADEBOOK_LIMITS,
        "misconceptions": {
            name: {"belief": each.belief, "taught_at": taught.get(each.idea)}
            for name, each in MISCONCEPTIONS.items()
        },
    }


PAGE = Page(
    slug="class",
    title="Your classes",
    module="classroom",
    menu="more",
    summary="For instructors: how your classes voted, and the homework that they handed in.",
    data=_data,
    requests=[class_addresses, qr_code, read_hand_ins],
    yields_address=True,
)
JOIN_PAGE = Page(
    slug="join",
    title="Join a class",
    module="classroom",
    menu="more",
    summary="Vote from your phone, with the code on your instructor's screen.",
    html=join_document,
    yields_address=True,
)
