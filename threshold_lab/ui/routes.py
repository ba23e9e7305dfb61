"""The HTTP routes beside Streamlit's own: documents, the pages' data, their requests and their files."""

import gzip
import zlib
from functools import lru_cache
from pathlib import PurePosixPath
from urllib.parse import quote

import streamlit as st
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from threshold_lab import site_map
from threshold_lab.classroom.routes import routes as class_routes
from threshold_lab.lesson.catalogue import Catalogue
from threshold_lab.page import Page
from threshold_lab.publish.lesson_copy import lesson_copy
from threshold_lab.wire import Packed

from . import assets, lessons, requests, shell
from .payloads import OpenedPage
from .replies import compressed, refusal

_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}
_NO_SUCH_PAGE = "There is no page at this address."


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if not assets.exists(name):
        return PlainTextResponse("Not found", 404)
    # A tab from before an upgrade asks under the old folder. It gets today's file, but must not keep it.
    current = assets.folder() == f"assets/{request.path_params['digest']}"
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    keeping = "public, max-age=31536000, immutable" if current else "no-store"
    return compressed(request, assets.gzipped(name), media_type, keeping)


@lru_cache(maxsize=16)
def _offline_lesson(slug: str, catalogue: Catalogue) -> bytes | None:
    if not (lesson := catalogue.lesson(slug)):
        return None
    return gzip.compress(lesson_copy(lesson, catalogue).encode(), 6)


def _offline_copy(request: Request) -> Response:
    if copy := _offline_lesson(request.path_params["slug"], lessons.catalogue()):
        return compressed(request, copy, "text/html", "no-cache")
    return PlainTextResponse("Not found", 404)


@lru_cache(maxsize=32)
def _opened(slug: str, catalogue: Catalogue) -> bytes | None:
    if not (page := site_map.page_at(slug, catalogue)):
        return None
    opened = OpenedPage(
        title=page.title, module=shell.entry_module(page), assets=assets.folder(), data=page.data(catalogue)
    )
    return Packed(opened).gzipped


def _page_data(request: Request) -> Response:
    slug = request.path_params["slug"]
    if not (gzipped := _opened(slug, lessons.refreshed(slug))):
        return refusal(_NO_SUCH_PAGE, 404)
    tag = f'W/"{zlib.crc32(gzipped):x}-{len(gzipped):x}"'
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304)
    response = compressed(request, gzipped, "application/json", "no-cache")
    response.headers["ETag"] = tag
    return response


@lru_cache(maxsize=32)
def _gzipped_document(slug: str, catalogue: Catalogue) -> tuple[bytes, int]:
    page = site_map.page_at(slug, catalogue)
    shown = page or Page(slug=slug, title="No such page", module=site_map.START.module)
    html = shown.html() if shown.html else shell.document(shown, catalogue)
    return gzip.compress(html.encode(), 6), 200 if page else 404


def _document(request: Request) -> Response:
    slug = request.path_params["slug"] or site_map.START.slug
    gzipped, status = _gzipped_document(slug, lessons.refreshed(slug))
    response = compressed(request, gzipped, "text/html", "no-cache")
    response.status_code = status
    return response


async def _without_slash(request: Request) -> Response:
    """Relative, so that it stays under a proxy's prefix."""
    query = request.url.query
    return RedirectResponse(f"../{quote(request.path_params['slug'])}{'?' * bool(query)}{query}")


class _PageName(StringConvertor):
    """One bare word, or none: names such as favicon.png are left to Streamlit."""

    regex = "[A-Za-z0-9_-]*"

    def convert(self, value: str) -> str:
        return value.lower()


def routes() -> list[BaseRoute]:
    register_url_convertor("page", _PageName())
    prefix = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        *class_routes(prefix, lambda slug: (found := lessons.catalogue().lesson(slug)) and found.page),
        Route(prefix + "/assets/{digest}/offline/{slug}.html", _offline_copy),
        Route(prefix + "/assets/{digest}/{name:path}", _asset),
        Route(prefix + "/api/pages/{slug:page}", _page_data),
        Route(prefix + "/api/{name}", requests.answer, methods=["POST"]),
        Route(prefix + "/{slug:page}", _document),
        Route(prefix + "/{slug:page}/", _without_slash),
    ]
