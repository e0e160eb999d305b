"""Fetches the PDFs and animated pictures that checks ask about, each once in a scan."""

import asyncio
import contextlib
import json
import sys
import time
from asyncio.subprocess import DEVNULL, PIPE
from urllib.parse import urldefrag, urlsplit

from bridge.scanner import links, unchanged
from bridge.scanner.browser import FileFacts, Response
from bridge.scanner.browser.visit import Examine
from bridge.scanner.fetch import Fetcher
from bridge.scanner.scope import Scope

MOST_FILES = 500  # in one scan
MOST_BYTES = 15_000_000  # of one
SECONDS_AHEAD = 60  # for one page's files, before it takes a tab
SECONDS_IN_A_TAB = 15  # for those that only its scripts link to
_SECONDS_TO_READ = 15
_GONE = (404, 410)
_UNREACHABLE, _UNREADABLE = FileFacts(is_unreachable=True), FileFacts(is_unreadable=True)


class Files:
    def __init__(self, fetcher: Fetcher) -> None:
        self._fetcher = fetcher
        self._known: dict[str, FileFacts] = {}
        self._one_at_a_time = asyncio.Lock()  # for the memory's sake

    async def fetch_ahead(self, document: Response, scope: Scope) -> None:
        """So that no tab waits for them."""
        if b".pdf" in document.body.lower():
            examine = self.for_page(scope, SECONDS_AHEAD)
            for url in filter(_is_named_pdf, unchanged.links_in(document)):
                await examine(url)

    def for_page(self, scope: Scope, seconds: float = SECONDS_IN_A_TAB) -> Examine:
        """Another site's files are not this one's to mend."""

        async def examine(url: str) -> FileFacts:
            nonlocal seconds
            url, began = urldefrag(url).url, time.monotonic()
            if not (links.is_same_site(url, scope.url) or scope.is_on_site(url)) or scope.excludes(url):
                return FileFacts()
            if url not in self._known and seconds > 0 and scope.robots_allow(url) and not links.is_action(url):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._learn(url), seconds)
                seconds -= time.monotonic() - began
            return self._known.get(url, _UNREACHABLE)

        return examine

    async def _learn(self, url: str) -> None:
        async with self._one_at_a_time:
            if url not in self._known and len(self._known) < MOST_FILES:
                self._known[url] = await _facts(url, await self._fetcher.get(url, MOST_BYTES))


async def _facts(url: str, response: Response) -> FileFacts:
    if response.status != 200:
        return FileFacts() if response.status in _GONE else _UNREACHABLE
    is_pdf = b"%PDF-" in response.body[:1024]
    if not (is_pdf or response.body.startswith(b"GIF8")):  # a bot check may stand in for it
        return _UNREACHABLE if _is_named_pdf(url) else FileFacts()
    return _UNREADABLE if response.is_cut else await _read(response.body, "pdf" if is_pdf else "gif")


async def _read(content: bytes, kind: str) -> FileFacts:
    command = (sys.executable, "-P", "-m", "bridge.scanner.file_reader", kind)
    process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    try:
        output, _ = await asyncio.wait_for(process.communicate(content), _SECONDS_TO_READ)
    except TimeoutError:
        return _UNREADABLE
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    return _UNREADABLE if process.returncode else FileFacts(**json.loads(output))


def _is_named_pdf(url: str) -> bool:
    return urlsplit(url).path.lower().endswith(".pdf")
