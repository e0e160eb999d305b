"""A bound on the bytes of an answer.

A deadline alone is not enough: gevent can interrupt only a read that waits, and a peer that floods never makes it wait.
"""

import io
import socket
from typing import Any

ANSWER_BYTES = 128 * 1024


class Oversized(OSError):
    """The peer has said more than any honest answer needs."""


class _Metered(io.RawIOBase):
    def __init__(self, connection: socket.socket) -> None:
        self._source, self._left = connection.makefile("rb", buffering=0), ANSWER_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._left:
            raise Oversized
        count = self._source.readinto(memoryview(buffer)[: self._left]) or 0
        self._left -= count
        return count

    def close(self) -> None:
        self._source.close()
        super().close()


def reader(connection: socket.socket) -> io.BufferedReader:
    """Reads the connection, and raises Oversized past ANSWER_BYTES."""
    return io.BufferedReader(_Metered(connection))
