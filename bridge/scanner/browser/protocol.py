"""The DevTools protocol over Chromium's pipe. A library such as Playwright would add a Node.js process of 120 MB."""

import asyncio
import itertools
import json
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


class ProtocolError(Exception):
    """Chromium refused a command, a script failed, or the tab or the browser is gone."""


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.listeners: dict[str | None, dict[str, Callable[[Message], object]]] = {}  # by session and event
        self._writer = writer
        self._numbers = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Message]] = {}
        self._reading = asyncio.create_task(self._read(reader))

    def post(self, session_id: str | None, method: str, params: Message) -> int:
        number = next(self._numbers)
        message = {"id": number, "method": method, "params": params} | ({"sessionId": session_id} if session_id else {})
        if not self._writer.is_closing():
            self._writer.write(json.dumps(message).encode() + b"\0")
        return number

    async def ask(self, session_id: str | None, method: str, params: Message) -> Message:
        number = self.post(session_id, method, params)
        answer = self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            await asyncio.wait([answer, self._reading], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._waiting[number]
        if not answer.done():
            raise ProtocolError("The browser is gone.")
        if error := answer.result().get("error"):
            raise ProtocolError(error["message"])
        result: Message = answer.result()["result"]
        return result

    def on_close(self, callback: Callable[[object], object]) -> Callable[[], object]:
        """Returns the function that takes the callback back."""
        self._reading.add_done_callback(callback)
        return lambda: self._reading.remove_done_callback(callback)

    async def _read(self, reader: asyncio.StreamReader) -> None:
        while True:
            try:
                message = json.loads((await reader.readuntil(b"\0"))[:-1].decode(errors="replace"))
            except (EOFError, OSError, asyncio.LimitOverrunError):
                return
            if answer := self._waiting.get(message.get("id")):
                answer.set_result(message)
            elif listener := self.listeners.get(message.get("sessionId"), {}).get(message.get("method")):
                listener(message["params"])


class Session:
    """Speaks to one tab or, without an id, to the browser."""

    def __init__(self, connection: Connection, session_id: str | None = None) -> None:
        self.connection, self._id = connection, session_id

    async def send(self, method: str, params: Message | None = None) -> Message:
        return await self.connection.ask(self._id, method, params or {})

    def post(self, method: str, params: Message) -> None:
        """Does not wait for the answer."""
        self.connection.post(self._id, method, params)

    def on(self, event: str, listener: Callable[[Message], object]) -> None:
        self.connection.listeners.setdefault(self._id, {})[event] = listener

    def stop_listening(self) -> None:
        self.connection.listeners.pop(self._id, None)
