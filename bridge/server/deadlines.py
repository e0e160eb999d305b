"""Deadlines for clients. A socket's own timeout would start anew with every byte that trickles in."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MOST_WAITED_FOR = 200  # past this many, clients are cut off early, so that threads are left for the others

_running: dict[socket.socket, tuple[float, int]] = {}


def start(client: socket.socket, seconds: float, how: int = socket.SHUT_RD) -> None:
    """Replaces the client's earlier deadline. When this one passes, a read finds the end of the stream."""
    _running[client] = (time.monotonic() + seconds, how)


def end(client: socket.socket) -> None:
    _running.pop(client, None)


@contextmanager
def within(client: socket.socket, seconds: float) -> Iterator[None]:
    start(client, seconds)
    try:
        yield
    finally:
        end(client)


def enforce() -> None:
    now, latest_first = time.monotonic(), sorted(_running.copy().items(), key=lambda item: item[1], reverse=True)
    for position, (client, (due, how)) in enumerate(latest_first):
        if due < now or position >= MOST_WAITED_FOR:
            with suppress(OSError):
                client.shutdown(how)
