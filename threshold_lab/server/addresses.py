"""Answers the addresses that look like Streamlit's pages but are not: `/join`, old spellings and mistakes.

They depend on the lessons on offer, which can change while the server runs, so they cannot be fixed routes.
"""

import re

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from threshold_lab import site_map
from threshold_lab.page_scripts import page_scripts

from . import lessons
from .light_pages import document
from .replies import redirect


class PageAddresses:
    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        # The health checks have routes of their own, and `st.login` returns to the third address.
        routed = "healthz|script-health-check|oauth2callback"
        self._bare_word = re.compile(rf"{re.escape(prefix)}/(?!(?:{routed})$)([\w-]+)")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope.get("method") in ("GET", "HEAD") and (found := self._bare_word.fullmatch(scope["path"])):
            answer = await run_in_threadpool(_answer, Request(scope), found[1])
        await (answer or self._app)(scope, receive, send)


def _answer(request: Request, name: str) -> Response | None:
    """None where Streamlit has a page of exactly this name."""
    slug = name.lower()
    # Streamlit's page does the waiting for a lesson that is being compiled, and says that it is busy.
    catalogue = lessons.refreshed(wait_for="")
    added = page_scripts(catalogue).added
    if name in added:
        return None
    if page := site_map.page_at(slug, catalogue):
        if page.html:
            return document(request, slug, catalogue)
        lesson = catalogue.lesson(slug)
        address = "" if page is site_map.START else lesson.slug if lesson else slug
        return None if address == name else redirect(request, f"./{address}")
    others = {"lite": "lite/"} | {each.lower().replace("_", "-"): each for each in added}
    if address := others.get(slug.replace("_", "-"), ""):
        return redirect(request, f"./{address}")
    return document(request, slug, catalogue)
