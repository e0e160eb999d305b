"""An HTTP proxy on loopback. All that a scan loads goes through it, and so through the guard."""

import asyncio
import re
from contextlib import closing, suppress
from typing import Self
from urllib.parse import urlsplit

from bridge.scanner.guard import Connection, Guard, NotConnected, OutOfReach

MOST_CONNECTIONS = 256
_END_OF_HEAD = re.compile(rb"\r?\n\r?\n")
_LONGEST_HEAD = 256 * 1024
_CHUNK = 64 * 1024
_HOP_BY_HOP = (b"connection:", b"keep-alive:", b"proxy-")
_INTERIM = re.compile(rb"HTTP/\S+ 1\d\d")
_BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._failures: dict[tuple[str, int], NotConnected] = {}
        self._reached: set[tuple[str, int]] = set()
        self._clients: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for client in self._clients:
            client.cancel()
        await asyncio.gather(*self._clients, return_exceptions=True)

    def failure(self, url: str) -> str | None:
        """Why the last connection to this address's host failed. A client only learns that it did."""
        with suppress(ValueError, KeyError):
            return str(self._failures[_destination(url)])
        return None

    def is_out_of_reach(self, url: str) -> bool:
        """Its host has had no address, or only an internal one, all through this scan."""
        with suppress(ValueError):
            destination = _destination(url)
            return isinstance(self._failures.get(destination), OutOfReach) and destination not in self._reached
        return False

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._clients) >= MOST_CONNECTIONS or not self._server.is_serving():
            writer.close()
            return
        client = asyncio.create_task(self._serve(reader, writer))
        self._clients.add(client)
        client.add_done_callback(self._clients.discard)
        client.add_done_callback(lambda _: writer.close())

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, ValueError):  # a peer hung up, or does not speak HTTP
            (request, *headers), early = await _head(reader)
            method, target, version = request.decode("ascii").split(" ")
            is_tunnel = method == "CONNECT"
            try:
                answers, upstream = await self._dial(f"https://{target}" if is_tunnel else target)
            except NotConnected:
                writer.write(_BAD_GATEWAY)
                return
            with closing(upstream):
                if is_tunnel:
                    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    path = "/" + "".join(target.split("/", 3)[3:])
                    upstream.write(_closing_head(f"{method} {path} {version}".encode(), headers))
                upstream.write(early)
                sending = asyncio.create_task(_send(reader, upstream))
                try:
                    if not is_tunnel:
                        await _pass_head(answers, writer)
                    await _copy(answers, writer)
                finally:
                    sending.cancel()

    async def _dial(self, url: str) -> Connection:
        destination = _destination(url)
        try:
            connection = await self._guard.dial(*destination)
        except NotConnected as error:
            self._failures[destination] = error.with_traceback(None)
            raise
        self._failures.pop(destination, None)
        self._reached.add(destination)
        return connection


def _destination(url: str) -> tuple[str, int]:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("No web address")
    return parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)


async def _head(reader: asyncio.StreamReader, received: bytes = b"") -> tuple[list[bytes], bytes]:
    """The lines of a message's head, and what has been read beyond it."""
    while not (end := _END_OF_HEAD.search(received)):
        if len(received) > _LONGEST_HEAD or not (more := await reader.read(_CHUNK)):
            raise ValueError("No complete head")
        received += more
    return received[: end.start()].splitlines(), received[end.end() :]


def _closing_head(first_line: bytes, headers: list[bytes]) -> bytes:
    """One request per connection: a client would send its next one down the same line, whichever host it is for."""
    kept = [header for header in headers if not header.lower().startswith(_HOP_BY_HOP)]
    return b"\r\n".join([first_line, *kept, b"Connection: close", b"", b""])


async def _pass_head(answers: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    (status, *headers), rest = await _head(answers)
    while _INTERIM.match(status):
        (status, *headers), rest = await _head(answers, rest)
    writer.write(_closing_head(status, headers) + rest)


async def _send(reader: asyncio.StreamReader, upstream: asyncio.StreamWriter) -> None:
    """Once the client has hung up, nobody waits for the answer."""
    with suppress(OSError):
        await _copy(reader, upstream)
    upstream.transport.abort()


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while chunk := await reader.read(_CHUNK):
        writer.write(chunk)
        await writer.drain()
