"""The HTTP routes beside Streamlit's own. A lesson travels this way: cached, compressed, and once for all."""

import gzip
import io
from functools import cache
from pathlib import PurePosixPath

import segno
import streamlit as st
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from threshold_lab.publish.offline import offline_page

from . import shell
from .site import assets, catalogue

QR_TEXT_LIMIT = 1000

_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}

_FOR_GOOD = "public, max-age=31536000, immutable"


def _compressed(request: Request, name: str, gzipped: bytes, cache_control: str) -> Response:
    headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, media_type=media_type, headers=headers | {"Content-Encoding": "gzip"})
    return Response(gzip.decompress(gzipped), media_type=media_type, headers=headers)


def _not_found() -> Response:
    return PlainTextResponse("Not found", 404)


async def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in assets().gzipped:
        return _not_found()
    # A tab from before an upgrade asks under the old folder. It gets today's file, but must not keep it.
    current = assets().folder.endswith(request.path_params["digest"])
    return _compressed(request, name, assets().gzipped[name], _FOR_GOOD if current else "no-store")


@cache
def _offline_lesson(slug: str) -> bytes:
    lesson = next(lesson for lesson in catalogue().lessons if lesson.slug == slug)
    alone = [entry for entry in catalogue().outline() if entry["slug"] == slug]
    page = offline_page("lesson", lesson.page | {"outline": alone, "alone": True}, lesson.spec.title)
    return gzip.compress(page.encode(), 6)


def _offline_copy(request: Request) -> Response:
    slug = request.path_params["slug"]
    if f"lessons/{slug}.json" not in assets().gzipped:
        return _not_found()
    return _compressed(request, f"{slug}.html", _offline_lesson(slug), "no-cache")


def _qr_code(request: Request) -> Response:
    text = request.query_params.get("text", "")
    if not 0 < len(text.encode()) <= QR_TEXT_LIMIT:
        return PlainTextResponse(f"text must be 1 to {QR_TEXT_LIMIT} bytes long", 400)
    drawing = io.BytesIO()
    segno.make_qr(text).save(drawing, kind="svg", light="white", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


def _streamlit_file(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in shell.streamlit_files():
        return _not_found()
    return _compressed(request, name, shell.gzipped_streamlit_file(name), _FOR_GOOD)


async def _page(request: Request) -> Response:
    slug = request.path_params["slug"]
    is_lesson = f"lessons/{slug}.json" in assets().gzipped
    return HTMLResponse(shell.page(slug if is_lesson else None), headers={"Cache-Control": "no-cache"})


class _PageName(StringConvertor):
    """One bare word, or none: names such as favicon.png are left to Streamlit."""

    regex = "[a-z0-9_-]*"


def routes() -> list[Route]:
    register_url_convertor("page", _PageName())
    prefix = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        Route(prefix + "/assets/{digest}/qr.svg", _qr_code),
        Route(prefix + "/assets/{digest}/offline/{slug}.html", _offline_copy),
        Route(prefix + "/assets/{digest}/streamlit/{name:path}", _streamlit_file),
        Route(prefix + "/assets/{digest}/{name:path}", _asset),
        Route(prefix + "/{slug:page}", _page),
    ]
