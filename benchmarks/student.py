"""A student without a browser: fetches what a browser fetches, and speaks Streamlit's websocket protocol."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

PATIENCE_SECONDS = 60
DETAILS = "/api/lesson_details"


def fetch_all(port: int, paths: Sequence[str], lesson: str) -> None:
    """These paths, and then the lesson's details."""
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
    details = ("POST", DETAILS, json.dumps({"slug": lesson}))
    for method, path, body in [*(("GET", path, None) for path in paths if path != DETAILS), details]:
        connection.request(method, path, body, headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        response.read()
        if response.status != 200:
            raise RuntimeError(f"{path} gave {response.status}")
    connection.close()


@dataclass
class Student:
    socket: ClientConnection
    port: int
    slider: tuple[str, str] | None = None

    async def open_page(self, name: str) -> float:
        message = BackMsg()
        message.rerun_script.page_name = name
        return await self._rerun(message)

    async def open_lesson(self, slug: str) -> float:
        """Seconds for the lesson's script, and then for the details that its page asks for."""
        start = time.perf_counter()
        await self.open_page(slug)
        await asyncio.to_thread(fetch_all, self.port, [], slug)
        return time.perf_counter() - start

    async def release_plain_slider(self, value: float) -> float:
        assert self.slider, "the page has no st.slider"
        message = BackMsg()
        widget = message.rerun_script.widget_states.widgets.add()
        widget.id, message.rerun_script.fragment_id = self.slider
        widget.double_array_value.data.append(value)
        return await self._rerun(message)

    async def _rerun(self, message: BackMsg) -> float:
        """Seconds until the server has finished the page. Raises if it shows an error, or nothing."""
        start, drawn = time.perf_counter(), set()
        await self.socket.send(message.SerializeToString())
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                reply = ForwardMsg.FromString(await self.socket.recv(decode=False))
                element = reply.delta.new_element
                drawn |= {reply.WhichOneof("type"), element.WhichOneof("type")}
                if element.HasField("slider"):
                    self.slider = element.slider.id, reply.delta.fragment_id
                if "script_finished" in drawn:
                    break
        if drawn & {"exception", "page_not_found"} or not drawn & {"bidi_component", "plotly_chart"}:
            raise RuntimeError(f"the page went wrong: {drawn}")
        return time.perf_counter() - start


@asynccontextmanager
async def joined(port: int) -> AsyncIterator[Student]:
    address = f"ws://127.0.0.1:{port}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    async with connect(
        address, subprotocols=protocols, max_size=None, open_timeout=PATIENCE_SECONDS, proxy=None
    ) as socket:
        yield Student(socket, port)
