"""The list of our routes and middleware, for `st.App`."""

from urllib.parse import quote

import streamlit as st
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

from threshold_lab.classroom.routes import routes as class_routes

from . import assets, lessons, requests
from .addresses import PageAddresses
from .light_pages import light_page
from .replies import redirect
from .streamlit_replies import CompressedStaticFiles, NoConnectionDialog


def _prefix() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


async def _healthy(_: Request) -> Response:
    return PlainTextResponse("ok")


async def _without_slash(request: Request) -> Response:
    return redirect(request, f"../{quote(request.path_params['name'])}")


def routes() -> list[BaseRoute]:
    prefix = _prefix()
    return [
        *class_routes(prefix, lambda slug: (found := lessons.catalogue().lesson(slug)) and found.page),
        # A page finds this beside its own address, whether it is a light page or not.
        Route(prefix + "/api/{name}", requests.answer, methods=["POST"]),
        Route(prefix + "/lite/api/{name}", requests.answer, methods=["POST"]),
        Route(prefix + "/assets/{version}/code.js", assets.script),
        Route(prefix + "/assets/{version}/offline/{slug}.html", assets.offline_copy),
        Route(prefix + "/assets/{version}/{name}", assets.file),
        Route(prefix + "/lite/", light_page),
        Route(prefix + "/lite/{name}", light_page),
        Route(prefix + "/lite/{name}/", _without_slash),
        Route(prefix + "/{name}/", _without_slash),
        # Hosting services poll these.
        Route(prefix + "/healthz", _healthy),
        Route(prefix + "/script-health-check", _healthy),
    ]


def middleware() -> list[Middleware]:
    return [
        Middleware(PageAddresses, prefix=_prefix()),
        Middleware(CompressedStaticFiles, prefix=_prefix()),
        Middleware(NoConnectionDialog),
    ]
