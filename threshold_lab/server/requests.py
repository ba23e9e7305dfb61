"""The server's end of `host.request`: from a POST to a feature's plain function, and back."""

import inspect
import tempfile
from collections.abc import Callable
from functools import cache
from typing import IO, Any, get_type_hints
from urllib.parse import quote

from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from threshold_lab.errors import Refusal
from threshold_lab.page import Download
from threshold_lab.site_map import REQUESTS
from threshold_lab.wire import Packed

from .lessons import catalogue
from .replies import compressed, refusal

PARAMS_LIMIT = 1_000_000
FILE_LIMIT = 110_000_000


@cache
def _params_reader(function: Callable[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(function, include_extras=True)["params"])


async def _receive(request: Request, body: IO[bytes], limit: int) -> None:
    too_large = Refusal(f"That is larger than the {limit // 1_000_000} MB that the server takes at once.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    async for chunk in request.stream():
        body.write(chunk)
        if body.tell() > limit:
            raise too_large
    body.seek(0)


def _call(function: Callable[..., Any], request: Request, body: IO[bytes], uploaded: bool) -> Response:
    wanted = inspect.signature(function).parameters
    arguments: dict[str, Any] = {"file": body} if uploaded else {}
    if "catalogue" in wanted:
        arguments["catalogue"] = catalogue()
    if "params" in wanted:
        try:
            text = request.query_params["params"] if uploaded else body.read()
            arguments["params"] = _params_reader(function).validate_json(text)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            where = " > ".join(map(str, error["loc"])) or "the request"
            raise Refusal(f"The server could not read {where}: {error['msg']}.") from None
    if "file" in wanted and not uploaded and wanted["file"].default is inspect.Parameter.empty:
        raise Refusal("The request came without its file.")
    result = function(**arguments)
    if isinstance(result, Download):
        return Response(
            result.content, media_type=result.media_type, headers={"X-File-Name": quote(result.name)}
        )
    packed = result if isinstance(result, Packed) else Packed(result)
    return compressed(request, packed.gzipped, "application/json", "no-store")


async def answer(request: Request) -> Response:
    """The body is the parameters as JSON. With a file it is the file, and they are in the query."""
    function = REQUESTS.get(request.path_params["name"])
    if function is None:
        return refusal("This page is older than the server. Reload it.", 404)
    uploaded = "params" in request.query_params and "file" in inspect.signature(function).parameters
    try:
        # An upload waits on disk, so that it costs no memory until its function is ready for it.
        with tempfile.SpooledTemporaryFile(PARAMS_LIMIT) as body:
            await _receive(request, body, FILE_LIMIT if uploaded else PARAMS_LIMIT)
            return await run_in_threadpool(_call, function, request, body, uploaded)
    except Refusal as error:
        return refusal(str(error), 400, type(error).__name__)
    except ClientDisconnect:
        return refusal("The request was cut short.", 400)
