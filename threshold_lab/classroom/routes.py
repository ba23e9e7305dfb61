"""The class's HTTP routes."""

import os
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from threshold_lab.paths import DATABASE_VARIABLE

if TYPE_CHECKING:
    from .api import Api

_ACTIONS = [
    ("POST", "/{code}/votes", "vote"),
    ("GET", "/{code}/student-events", "join"),
    ("POST", "", "start"),
    ("PUT", "/{code}/screen", "steer"),
    ("GET", "/{code}/events", "watch"),
    ("PUT", "/{code}/lock", "lock"),
    ("POST", "/{code}/end", "end"),
    ("GET", "/{code}", "results"),
    ("DELETE", "/{code}", "delete"),
]


def routes(prefix: str, lesson_page: Callable[[str], Any]) -> list[Route]:
    """`lesson_page` gives the page of the lesson at an address, or None."""

    @cache
    def api() -> "Api":
        # SQLAlchemy is slow to import, and most servers never hold a class.
        from .api import Api

        return Api(os.environ.get(DATABASE_VARIABLE), lesson_page)

    def route(folder: str, method: str, path: str, action: str) -> Route:
        async def endpoint(request: Request) -> Response:
            return await api().answer(action, request)

        return Route(f"{prefix}{folder}/api/rooms{path}", endpoint, methods=[method], name=action)

    # A page finds these beside its own address. Light pages and others share one set of limits.
    return [route(folder, *action) for folder in ("", "/lite") for action in _ACTIONS]
