"""gunicorn's threaded worker, with a deadline wherever it waits for a client."""

import socket
from contextlib import suppress
from typing import Any

from gunicorn.workers.gthread import ThreadWorker

from bridge.server import deadlines

HEAD_SECONDS = 10  # for the request line and the headers
LINGER_SECONDS = 2


class Worker(ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> Any:
        with deadlines.within(conn.sock, HEAD_SECONDS):
            stays_open = super().handle(conn)
        if not stays_open:
            _linger(conn.sock)
        return stays_open

    def murder_pending(self) -> None:
        """The main loop calls this at least once a second."""
        super().murder_pending()
        deadlines.enforce()


def _linger(client: socket.socket) -> None:
    """Lets the client read its answer before the close. gunicorn would wait for that in the loop that serves all."""
    with suppress(OSError), deadlines.within(client, LINGER_SECONDS):
        client.shutdown(socket.SHUT_WR)
        while client.recv(65536):
            pass
