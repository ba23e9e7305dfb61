"""The answers to the requests under `/api/rooms`. Secrets travel in headers, which logs do not keep."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from sse_starlette import EventSourceResponse
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from threshold_lab.errors import Refusal

from . import limits, rooms, steering
from .hall import Hall
from .payloads import Lock, Move, RoomKeys, Vote
from .refusals import NotCounted, RoomRefusal, TooLarge
from .voting import Arrival

# A browser that hears nothing for twice this long connects anew: see `web/classroom/connection.js`.
PING_SECONDS = 5

_CODE = re.compile(f"[{rooms.CODE_LETTERS}]{{{rooms.CODE_LENGTH}}}")
_TOKEN = re.compile(r"[\w-]{16,64}")
_LOCK, _MOVE, _VOTE = TypeAdapter(Lock), TypeAdapter(Move), TypeAdapter(Vote)

Shape = TypeVar("Shape")


class Api:
    """`lesson_page` gives the page of the lesson at an address, or None."""

    def __init__(self, database: str | None, lesson_page: Callable[[str], Any]) -> None:
        self._hall = Hall(database)
        self._lesson_page = lesson_page
        self._starts = limits.Rate(limits.NEW_ROOMS, "new classes")
        self._question_bytes = limits.Rate(limits.NEW_QUESTION_BYTES, "bytes of new questions")
        self._moves = limits.Rate(600, "moves")
        self._arrivals = limits.Rate(120, "votes")

    async def answer(self, action: str, request: Request) -> Response:
        try:
            answer = await getattr(self, action)(request)
        except Refusal as refusal:
            counted = {"counted": refusal.counted} if isinstance(refusal, NotCounted) else {}
            return JSONResponse({"message": str(refusal), **counted}, getattr(refusal, "status", 400))
        except ClientDisconnect:
            return Response(status_code=400)
        if isinstance(answer, Response):
            return answer
        return JSONResponse(answer or {}, headers={"Cache-Control": "no-store"})

    async def start(self, request: Request) -> RoomKeys:
        self._starts.count(_address(request))
        return await self._hall.run(rooms.start)

    async def steer(self, request: Request) -> None:
        keys = _keys(request)
        self._moves.count(keys["secret"][:64])
        move = await _body(request, _MOVE, "move", limits.MOVE_BYTES)
        count_bytes = partial(self._question_bytes.count, _address(request))
        await self._hall.run(steering.steer, keys, move, self._lesson_page(move["lesson"]), count_bytes)

    async def lock(self, request: Request) -> None:
        wish = await _body(request, _LOCK, "lock", limits.VOTE_BYTES)
        await self._hall.run(rooms.lock, _keys(request), wish["locked"])

    async def results(self, request: Request) -> object:
        return await self._hall.results(_keys(request))

    async def end(self, request: Request) -> None:
        await self._hall.run(rooms.end, _keys(request))

    async def delete(self, request: Request) -> None:
        await self._hall.run(rooms.delete, _keys(request))

    async def watch(self, request: Request) -> Response:
        await self._hall.run(rooms.check_owner, _keys(request))
        return self._events(_code(request), None)

    async def join(self, request: Request) -> Response:
        standing = await self._hall.record(_code(request), Arrival(self._student(request), _address(request)))
        return self._events(_code(request), standing)

    async def vote(self, request: Request) -> object:
        token = self._student(request)
        vote = await _body(request, _VOTE, "vote", limits.VOTE_BYTES)
        await self._hall.record(_code(request), Arrival(token, _address(request), vote))
        return {"counted": vote["sent"]}

    def _student(self, request: Request) -> str:
        token = request.headers.get("x-student", "")
        if not _TOKEN.fullmatch(token):
            raise RoomRefusal("The header X-Student must hold a random token of 16 to 64 letters and digits.")
        self._arrivals.count(token)
        return token

    def _events(self, code: str, own_votes: list[Vote] | None) -> Response:
        self._hall.check_space()
        return EventSourceResponse(self._hall.follow(code, own_votes=own_votes), ping=PING_SECONDS, sep="\n")


def _code(request: Request) -> str:
    code: str = request.path_params["code"].upper()
    if not _CODE.fullmatch(code):
        raise rooms.no_such_room()
    return code


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _keys(request: Request) -> RoomKeys:
    return {"code": _code(request), "secret": request.headers.get("x-room-secret", "")}


async def _body(request: Request, shape: TypeAdapter[Shape], name: str, limit: int) -> Shape:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(f"A {name} may be at most {limit:,} bytes long.")
    try:
        return shape.validate_json(body, strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"])) or "as a whole"
        raise RoomRefusal(f"The {name} could not be read ({where}): {fault['msg']}.") from None
