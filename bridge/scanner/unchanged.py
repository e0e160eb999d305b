"""Tells a page that has not changed, without opening it. In doubt, it has."""

import asyncio
import hashlib
import re
from collections.abc import Iterable, Sequence

from selectolax.lexbor import LexborHTMLParser

from bridge.scanner import links, page_cache
from bridge.scanner.browser import Response, Source
from bridge.scanner.fetch import Fetcher
from bridge.scanner.plan import Fingerprint

MOST_SOURCES = 300
MOST_BYTES = 8_000_000  # of one
_AT_ONCE = 4

# Each skips what only looks like a comment: the text of a script, of a tag or of a string.
_COMMENTS = {
    "html": re.compile(
        rb"(<(script|style|textarea|title)\b.*?(?:</\2|\Z)|<[a-z](?:[^<>\"]|\"[^\"]*+\")*+)|<!--.*?(?:-->|\Z)",
        re.DOTALL | re.IGNORECASE,
    ),
    "css": re.compile(rb"""("[^"\n]*+"|'[^'\n]*+'|url\([^()]*+\))|/\*.*?(?:\*/|\Z)""", re.DOTALL),
    "javascript": re.compile(rb"()\A(?:\s|/\*.*?\*/|//[^\n]*+)++", re.DOTALL),  # only parsing would find later ones
}
# A name, what may stand between it and its value, and a value that is no word.
_NONCE = re.compile(
    rb"""((?:nonce|csrf|xsrf|token)[\w-]{0,30}+(?:\\?["']|&quot;)?\s?(?:[:=(]|(?:value|content)=)\s?(?:\\?["']|&quot;)?)"""
    rb"""(?:[0-9a-f]{10,}+\b|(?=[\w+/.-]{0,200}\d)[\w+/.=-]{8,}+)""",
    re.IGNORECASE,
)


def digest(response: Response) -> bytes:
    """Equal for answers that differ only in nonces, comments and the time of their rendering. Pure."""
    kind, content = response.headers.get("content-type", "").lower(), page_cache.RENDERED.sub(b"", response.body)
    for name, comments in _COMMENTS.items():
        content = comments.sub(rb"\1", content) if name in kind else content
    return hashlib.sha256(f"{response.status} {kind} ".encode() + _NONCE.sub(rb"\1", content)).digest()


def links_in(document: Response) -> list[str]:
    """Those that its scripts would add are known from the scans that opened it. Pure."""
    tree = LexborHTMLParser(document.body)
    base = links.absolute(next((one.attributes["href"] or "" for one in tree.css("base[href]")), ""), document.url)
    return [links.absolute((one.attributes["href"] or "").strip(), base) for one in tree.css("a[href], area[href]")]


class Fingerprints:
    """Of one scan, which fetches each source once."""

    def __init__(self, fetcher: Fetcher, earlier: Iterable[Fingerprint]) -> None:
        self._fetcher, self._earlier = fetcher, {one.url: one for one in earlier}
        self._sources: dict[str, tuple[bool, bytes] | None] = {}
        self._fetching: dict[str, asyncio.Lock] = {}
        self._at_once = asyncio.Semaphore(_AT_ONCE)

    async def is_as_before(self, document: Response, *, phone: bool) -> bool:
        earlier = self._earlier.get(document.url)
        return bool(earlier and earlier == await self._of(document, earlier.sources, phone))

    async def take(self, document: Response, sources: list[Source], *, phone: bool) -> Fingerprint | None:
        """None if a source cannot be asked for again, or answers us otherwise than it answered the page."""
        urls = sorted({one.url for one in sources})
        if len(urls) > MOST_SOURCES or any(one.method != "GET" or links.is_action(one.url) for one in sources):
            return None
        fingerprint = await self._of(document, urls, phone)
        agrees = all((known := self._sources[one.url]) and known[0] == _has_come(one.status) for one in sources)
        return fingerprint if agrees else None

    async def _of(self, document: Response, urls: Sequence[str], phone: bool) -> Fingerprint | None:
        await asyncio.gather(*map(self._learn, [url for url in urls if url not in self._sources]))
        if not all(sources := [self._sources[url] for url in urls]):
            return None
        parts = [bytes([phone]), digest(document), *(one[1] for one in sources if one)]
        return Fingerprint(document.url, hashlib.sha256(b"".join(parts)).hexdigest()[:32], list(urls))

    async def _learn(self, url: str) -> None:
        async with self._fetching.setdefault(url, asyncio.Lock()), self._at_once:
            if url not in self._sources:
                response = await self._fetcher.get(url, MOST_BYTES, is_paced=False)
                has_come = _has_come(response.status)
                known = has_come, digest(response) if has_come else b"missing"
                self._sources[url] = None if response.is_cut or response.location else known
        self._fetching.pop(url, None)


def _has_come(status: int | None) -> bool:
    return status is not None and status < 400
