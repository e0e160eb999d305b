"""Loads what needs no browser, such as robots.txt and sitemaps, through the scan's proxy."""

import asyncio
import ssl
from base64 import b64encode
from dataclasses import dataclass
from functools import partial
from urllib.parse import urljoin

import certifi
from urllib3 import ProxyManager
from urllib3.exceptions import HTTPError

from bridge.scanner.browser import Credentials
from bridge.scanner.pace import Pace
from bridge.scanner.plan import USER_AGENT
from bridge.scanner.proxy import Proxy
from bridge.scanner.scope import origin_of

SECONDS = 30.0
MOST_REDIRECTS = 5


@dataclass(frozen=True)
class Fetched:
    url: str  # after redirects
    status: int | None = None  # None if no answer came
    retry_after: str | None = None
    body: bytes = b""
    location: str | None = None


class Fetcher:
    def __init__(self, proxy: Proxy, pace: Pace, credentials: Credentials | None = None) -> None:
        self._proxy, self._pace, self._credentials = proxy, pace, credentials
        self._tls = ssl.create_default_context()
        self._tls.load_verify_locations(certifi.where())

    async def get(self, url: str, most_bytes: int) -> Fetched:
        """Follows redirects, and reads no more than `most_bytes` of the unpacked body."""
        for _ in range(MOST_REDIRECTS + 1):
            answer = await self._pace.ask(partial(self._in_time, url, most_bytes))
            if not answer.location:
                return answer
            url = answer.location
        return Fetched(url)

    async def _in_time(self, url: str, most_bytes: int) -> Fetched:
        try:
            # A thread that outlasts this ends when the proxy closes.
            answer = await asyncio.wait_for(asyncio.to_thread(self._request, url, most_bytes), SECONDS)
        except (HTTPError, OSError, ValueError):
            return Fetched(url)
        return Fetched(url) if self._proxy.failure(url) else answer

    def _request(self, url: str, most_bytes: int) -> Fetched:
        headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}
        if (login := self._credentials) and origin_of(url) == login.origin:
            headers["Authorization"] = "Basic " + b64encode(f"{login.user}:{login.password}".encode()).decode()
        with (
            ProxyManager(self._proxy.url, ssl_context=self._tls, retries=False, timeout=SECONDS) as pool,
            pool.request("GET", url, headers=headers, redirect=False, preload_content=False) as response,
        ):
            if location := response.get_redirect_location():
                return Fetched(url, response.status, location=urljoin(url, location))
            return Fetched(url, response.status, response.headers.get("Retry-After"), response.read(most_bytes))
