"""A scan's browser, which replaces whatever crashes or hangs."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from bridge.scanner.browser.album import Album
from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.results import merge
from bridge.scanner.browser.tab import DESKTOP, PHONE, reason
from bridge.scanner.browser.tabs import Tabs
from bridge.scanner.browser.visit import Credentials, Examine, FileFacts, PageFault, Response, View, Visit
from bridge.scanner.browser.visitor import Visitor
from bridge.scanner.proxy import Proxy
from bridge.scans import notes

ANY_LANGUAGE = "*"
_ATTEMPTS = 5  # of a page during which the whole browser went down, maybe through another page
_CRASHED = "The browser crashed on this page."
_NOT_WEB = "Only http and https addresses are opened."
_SPARE_SECONDS = 20  # beyond a fetch's own limit, for a browser that hangs


async def _no_file(_: str) -> FileFacts:
    return FileFacts(is_unreachable=True)


class Browser:
    """`timeout` is the seconds that one page may take. Only `BrowserError` is raised, and never for a page's fault."""

    def __init__(
        self,
        *,
        proxy: Proxy,
        user_agent: str,
        tabs: Tabs,
        credentials: Credentials | None = None,
        album: Album | None = None,
        timeout: float = 60,
    ) -> None:
        self._visitor, self._tabs, self._timeout = Visitor(proxy, user_agent, credentials, album), tabs, timeout
        self._was_greedy = False  # its last page; the next is likely to be so too

    async def __aenter__(self) -> Self:
        await self._tabs.join(self._visitor)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tabs.leave(self._visitor)

    async def fetch(self, url: str, *, most_bytes: int, seconds: float, language: str = ANY_LANGUAGE) -> Response:
        """Needs no tab and no turn, and follows no redirect."""
        if not _is_web(url):
            return Response(url, error=_NOT_WEB)
        for _ in range(_ATTEMPTS):
            chromium = await self._tabs.chromium()
            try:
                async with asyncio.timeout(seconds + _SPARE_SECONDS):
                    courier = await self._tabs.courier(chromium, self._visitor)
                    return await courier.fetch(url, most_bytes=most_bytes, seconds=seconds, language=language)
            except (ProtocolError, TimeoutError):
                await self._has_survived(chromium)
        return Response(url, error=_CRASHED)

    async def visit(
        self,
        url: str,
        *,
        document: Response | None = None,
        language: str = "en",
        phone: bool = False,
        wanted: Callable[[str], bool] = lambda _: True,
        examine: Examine = _no_file,
    ) -> Visit:
        """Waits for its turn. `wanted` says whether to assess a redirect's target; `phone` adds a narrow view."""
        if not _is_web(url):
            return Visit(url, error=_NOT_WEB)
        view = View(url, DESKTOP, language, wanted, examine, document)
        if phone:
            visit = _in_both_sizes(*await asyncio.gather(self._view(view), self._view(replace(view, size=PHONE))))
        else:
            visit = await self._view(view)
        album = self._visitor.album
        return replace(visit, results=album.added_to(visit.results)) if album and visit.results else visit

    async def _view(self, view: View) -> Visit:
        """A page that was ended for want of memory is tried again, with all of it for itself; then without pictures."""
        memory, alone = self._tabs.memory, self._was_greedy
        for _ in range(_ATTEMPTS):
            async with self._tabs.turns.take(self._visitor, alone=alone):
                chromium, began = await self._tabs.chromium(), time.monotonic()
                visit, has_crashed = await self._in_a_tab(chromium, view, alone)
            has_survived = not visit.error or await self._has_survived(chromium)
            if has_crashed and memory.ran_out_at > began:
                if alone and not (self._visitor.album and view.has_room_for_pictures):
                    self._was_greedy = True
                    error = f"The page needs more memory than the scanner's {memory.megabytes} MB."
                    return Visit(view.url, error=error, note=notes.OUT_OF_MEMORY)
                view, alone = replace(view, has_room_for_pictures=not alone), True
            elif has_survived:
                self._was_greedy = False
                return visit
        return Visit(view.url, error=_CRASHED)

    async def _in_a_tab(self, chromium: Chromium, view: View, alone: bool) -> tuple[Visit, bool]:
        """Also says whether the tab has crashed."""
        tab = None
        try:
            async with asyncio.timeout(self._timeout):
                tab = await self._tabs.take(chromium, self._visitor, alone=alone)
                visit = await tab.visit(view)
        except TimeoutError:
            visit = Visit(view.url, error=f"The page did not finish within {self._timeout:g} seconds.")
        except PageFault as fault:
            visit = Visit(view.url, error=str(fault), note=fault.note)
        except Exception as error:  # whatever a page brings about costs that page only
            visit = Visit(view.url, error=reason(str(error)))
        has_crashed = not tab or tab.has_crashed
        if tab:
            await self._tabs.give_back(tab, is_sound=not visit.error)
        return visit, has_crashed

    async def _has_survived(self, chromium: Chromium) -> bool:
        """If it has not, the next page gets a new one."""
        if not (responds := await chromium.responds()):
            await self._tabs.give_up(chromium)
        return responds


def _in_both_sizes(wide: Visit, narrow: Visit) -> Visit:
    sends_phones_elsewhere = narrow.url != wide.url and not narrow.error
    if not wide.results or sends_phones_elsewhere:
        return wide
    if not narrow.results:  # with half the results, the other half would look fixed
        return narrow
    sources = None if wide.sources is None or narrow.sources is None else wide.sources + narrow.sources
    links = list(dict.fromkeys(wide.links + narrow.links))
    return replace(wide, results=merge(wide.results, narrow.results), links=links, sources=sources)


def _is_web(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))
