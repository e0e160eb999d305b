"""One HTTPS POST under one deadline. Needs gevent's monkey patches, without which no deadline can interrupt it."""

import socket
import ssl
import time
from functools import cache, lru_cache

import gevent
from requests import PreparedRequest, RequestException, Response
from requests.structures import CaseInsensitiveDict
from urllib3.exceptions import HTTPError

from bridge import VERSION, text
from bridge.outbound import limits, outcome, urls
from bridge.outbound.connections import GuardedAdapter, NotConnected
from bridge.outbound.outcome import Outcome

DEADLINE = 15.0
EXCERPT_BYTES = 2048
EXCERPT_TIMEOUT = 1.0
_CERTIFICATE_ERRORS = {10: "certificate_expired", 62: "certificate_name", 64: "certificate_name"}  # OpenSSL's codes

_adapter = cache(GuardedAdapter)


def post(url: str, headers: dict[str, str], body: bytes) -> Outcome:
    request = _request(url, headers, body)
    ends = time.monotonic() + DEADLINE
    try:
        with gevent.Timeout(DEADLINE):
            response = _adapter().send(request, stream=True)
    except gevent.Timeout:
        return outcome.of_error("timeout")
    except NotConnected as error:
        return outcome.of_error(error.args[0])
    except (RequestException, HTTPError, ValueError) as error:
        return outcome.of_error(classify(error))
    excerpt = _excerpt(response, min(EXCERPT_TIMEOUT, max(0, ends - time.monotonic())))
    return outcome.of_status(response.status_code, response.headers.get("Retry-After"), excerpt)


def is_guarded() -> bool:
    """Checks that urllib3 still dials through the address guard, which hangs on one of its private methods."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # our own port, on which nothing listens
        try:
            _adapter().send(_request(f"https://127.0.0.1:{closed.getsockname()[1]}/", {}, b""), timeout=1)
        except (NotConnected, RequestException) as error:
            return isinstance(error, NotConnected)
    return False


def close_idle_connections() -> None:
    """A firewall may drop a long-idle connection without a word, which would cost the next attempt its 15 s."""
    _adapter().close()


def _request(url: str, headers: dict[str, str], body: bytes) -> PreparedRequest:
    request = PreparedRequest()
    request.method, request.url, request.body = "POST", _normalised(url), body
    request.headers = CaseInsensitiveDict(
        {"User-Agent": f"a11y-bridge/{VERSION}", "Content-Length": str(len(body)), **headers}
    )
    return request


@lru_cache(maxsize=1024)
def _normalised(url: str) -> str:
    return urls.parse(url).url


def _excerpt(response: Response, timeout: float) -> str:
    """Reads the start of the body. The status has decided the outcome, so a bad body only costs the connection."""
    received = b""
    response.raw.decode_content = False  # nothing is unpacked: we ask for no compression
    try:
        with gevent.Timeout(timeout):
            while len(received) < EXCERPT_BYTES and (more := response.raw.read1(EXCERPT_BYTES - len(received))):
                received += more
    except (gevent.Timeout, HTTPError, OSError):
        pass
    response.close()
    return text.clean(received[:EXCERPT_BYTES].decode(errors="replace"))


def classify(error: BaseException) -> str:
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, limits.Oversized):
            return "oversized"
        if isinstance(cause, ssl.SSLCertVerificationError):
            return _CERTIFICATE_ERRORS.get(cause.verify_code, "certificate")
        if isinstance(cause, ssl.SSLError):
            return "tls"
        cause = cause.__cause__ or cause.__context__
    return "network"
