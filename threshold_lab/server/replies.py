"""The kinds of HTTP reply that the routes share."""

import gzip

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response


def compressed(request: Request, gzipped: bytes, media_type: str, cache_control: str) -> Response:
    headers = {"Cache-Control": cache_control, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(gzipped, media_type=media_type, headers=headers | {"Content-Encoding": "gzip"})
    return Response(gzip.decompress(gzipped), media_type=media_type, headers=headers)


def refusal(message: str, status: int, kind: str = "Refusal") -> Response:
    return JSONResponse({"refusal": message, "kind": kind}, status)


def redirect(request: Request, address: str) -> Response:
    """`address` is relative, so that the visitor stays under a proxy's prefix. The query goes along."""
    query = request.url.query
    return RedirectResponse(f"{address}?{query}" if query else address)
