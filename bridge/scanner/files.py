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
from bridge.scanner.fetch import Fetcher
from bridge.scanner.scope import Scope

MOST_FILES = 500  # in one scan
MOST_BYTES = 15_000_000  # of one
SECONDS_AHEAD = 240  # for one page's files, before it takes a tab
SECONDS_IN_A_TAB = 15  # for those that only its scripts link to
_SECONDS_TO_READ = 15
_GONE = (404, 410)
_UNREACHABLE, _UNREADABLE = FileFacts(is_unreachable=True), FileFacts(is_unreadable=True)


class Files:
    """Of one scan."""

    def __init__(self, fetcher: Fetcher) -> None:
        self.known: dict[str, FileFacts] = {}
        self._fetcher = fetcher
        self._one_at_a_time = asyncio.Lock()  # for the memory's sake

    async def learn(self, url: str) -> None:
        async with self._one_at_a_time:
            if url not in self.known and len(self.known) < MOST_FILES:
                self.known[url] = await _facts(url, await self._fetcher.get(url, MOST_BYTES))


class LinkedFiles:
    """Of one page. Another site's files are not this one's to mend."""

    def __init__(self, files: Files, scope: Scope) -> None:
        self.has_missed_one = False  # that the next scan may get
        self._files, self._scope = files, scope
        self._seconds: float = SECONDS_IN_A_TAB

    async def fetch_ahead(self, document: Response) -> None:
        """So that no tab waits for them."""
        self._seconds = SECONDS_AHEAD
        for url in filter(_is_named_pdf, unchanged.links_in(document) if b".pdf" in document.body.lower() else ()):
            await self.examine(url)
        self._seconds = SECONDS_IN_A_TAB

    async def examine(self, url: str) -> FileFacts:
        url, scope, began = urldefrag(url).url, self._scope, time.monotonic()
        if not (links.is_same_site(url, scope.url) or scope.is_on_site(url)) or scope.excludes(url):
            return FileFacts()
        if not scope.robots_allow(url) or links.is_action(url):
            return _UNREACHABLE if _is_named_pdf(url) else FileFacts()
        if url not in self._files.known and self._seconds > 0:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._files.learn(url), self._seconds)
            self._seconds -= time.monotonic() - began
        facts = self._files.known.get(url, _UNREACHABLE)
        self.has_missed_one |= facts.is_unreachable
        return facts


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
