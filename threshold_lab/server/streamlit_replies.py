"""Middleware that improves two of Streamlit's own replies. What it does not recognise passes unchanged."""

import gzip
import json
import posixpath

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .replies import compressed


async def _reply_of(app: ASGIApp, scope: Scope, receive: Receive) -> Response:
    """The app's whole reply to a request that sets no conditions and asks for no compression."""
    messages: list[Message] = []

    async def keep(message: Message) -> None:
        messages.append(message)

    unwanted = (b"accept-encoding", b"if-none-match", b"if-modified-since", b"range")
    await app(
        {**scope, "headers": [each for each in scope["headers"] if each[0] not in unwanted]}, receive, keep
    )
    start, *parts = messages
    body = b"".join(part.get("body", b"") for part in parts)
    return Response(body, start["status"], Headers(raw=start["headers"]))


class CompressedStaticFiles:
    """Streamlit sends its scripts uncompressed, which triples what a hall's Wi-Fi has to carry.

    Starlette's `GZipMiddleware` would compress them again for each visitor. Here each is compressed once.
    """

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app, self._folder = app, prefix + "/static/"
        self._kept: dict[str, tuple[bytes, str, str]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        is_static = path.startswith(self._folder) and path.endswith((".js", ".css"))
        if scope.get("method") != "GET" or not is_static or path != posixpath.normpath(path):
            return await self._app(scope, receive, send)
        if path not in self._kept:
            reply = await _reply_of(self._app, scope, receive)
            keeping = reply.headers.get("cache-control", "")
            if reply.status_code != 200 or "immutable" not in keeping:
                return await reply(scope, receive, send)
            gzipped = await run_in_threadpool(gzip.compress, reply.body, 6)
            self._kept[path] = gzipped, reply.headers["content-type"], keeping
        return await compressed(Request(scope), *self._kept[path])(scope, receive, send)


class NoConnectionDialog:
    """A lab works on while the server is away, so Streamlit is asked not to cover it with a dialog."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not scope["path"].endswith("/_stcore/host-config"):
            return await self._app(scope, receive, send)
        reply = await _reply_of(self._app, scope, receive)
        if reply.status_code == 200 and reply.headers["content-type"].startswith("application/json"):
            reply.body = json.dumps(json.loads(bytes(reply.body)) | {"blockErrorDialogs": True}).encode()
            reply.headers["content-length"] = str(len(reply.body))
        return await reply(scope, receive, send)
