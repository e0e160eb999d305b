"""A requests adapter that judges each address at the moment it is dialled, so DNS rebinding has no gap."""

import http.client
import queue
import socket
import ssl
import time
from functools import cache
from typing import Any

import certifi
from requests.adapters import HTTPAdapter
from urllib3 import HTTPSConnectionPool
from urllib3.connection import HTTPSConnection

from bridge.config import settings
from bridge.outbound import addresses, limits, urls

CONNECT_TIMEOUT = 5.0
MOST_INTERIM_ANSWERS = 20


class NotConnected(Exception):
    """Its one argument is an error code. It is no OSError, so urllib3 and requests let it pass unwrapped."""


@cache
def tls_context() -> ssl.SSLContext:
    context = ssl.create_default_context(cafile=certifi.where())
    if bundle := settings().ca_bundle:
        context.load_verify_locations(bundle)
    return context


def dial(host: str, port: int) -> socket.socket:
    try:
        candidates = addresses.permitted(urls.resolve(host, port), port, settings().allowed_networks)
    except OSError:
        raise NotConnected("dns") from None
    error, deadline = "internal_address", time.monotonic() + CONNECT_TIMEOUT
    for position, address in enumerate(candidates):
        # Each address gets a share of the time, so that a dead first one cannot use it all.
        share = max(0.05, (deadline - time.monotonic()) / min(3, len(candidates) - position))
        try:
            return socket.create_connection((address, port), share)
        except TimeoutError:
            error = "connect_timeout"
        except OSError as failure:
            error = "refused" if isinstance(failure, ConnectionRefusedError) else "network"
        if time.monotonic() >= deadline:
            break
    raise NotConnected(error)


class _Response(http.client.HTTPResponse):
    """Interim answers, headers, chunk lines, body and trailers all draw on one allowance of bytes."""

    def __init__(self, sock: socket.socket, *args: Any, **options: Any) -> None:
        super().__init__(sock, *args, **options)
        self.fp.close()
        self.fp, self._status_lines = limits.reader(sock), 0

    def _read_status(self) -> tuple[str, int, str]:
        if self._status_lines > MOST_INTERIM_ANSWERS:
            raise limits.Oversized
        self._status_lines += 1
        # http.client skips only 100, and would take "103 Early Hints" for the answer.
        version, status, reason = super()._read_status()  # type: ignore[misc]
        return version, 100 if 101 < status < 200 else status, reason


class _Connection(HTTPSConnection):
    response_class = _Response

    def _new_conn(self) -> socket.socket:
        connected = dial(self._dns_host, self.port)
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connected.settimeout(None)  # from here on, the attempt's deadline applies
        return connected


class _Idle(list[HTTPSConnection]):
    """A host's idle connections. urllib3's own queue is bounded, and fills itself with placeholders for each host."""

    def __init__(self, _most: int) -> None:
        pass

    def put(self, connection: HTTPSConnection | None, **_: object) -> None:
        if connection:
            self.append(connection)

    def get(self, **_: object) -> HTTPSConnection:
        if not self:
            raise queue.Empty
        return self.pop()


class _Pool(HTTPSConnectionPool):
    QueueCls = _Idle  # type: ignore[assignment]
    ConnectionCls = _Connection


class GuardedAdapter(HTTPAdapter):
    """Used without a Session, which would keep cookies across tenants and read proxy variables and .netrc."""

    def __init__(self) -> None:
        super().__init__(pool_connections=64)

    def init_poolmanager(self, *args: Any, **options: Any) -> None:
        super().init_poolmanager(*args, **options, ssl_context=tls_context())
        self.poolmanager.pool_classes_by_scheme = {"https": _Pool}

    def cert_verify(self, *_: Any, **__: Any) -> None:
        """The shared context verifies. The default would load the CA bundle again for each connection."""
