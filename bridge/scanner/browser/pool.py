"""A scan's browser, which replaces whatever crashes or hangs."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.results import merge
from bridge.scanner.browser.tab import DESKTOP, PHONE, Size, reason
from bridge.scanner.browser.tabs import Tabs
from bridge.scanner.browser.visit import Credentials, Visit, Visitor

_ATTEMPTS = 3  # of a page during which the whole browser went down, maybe through another page


class Browser:
    """`timeout` is the seconds that one page may take. Only `BrowserError` is raised, and never for a page's fault."""

    def __init__(
        self, *, proxy: str, user_agent: str, tabs: Tabs, credentials: Credentials | None = None, timeout: float = 60
    ) -> None:
        self._visitor, self._tabs, self._timeout = Visitor(proxy, user_agent, credentials), tabs, timeout

    async def __aenter__(self) -> Self:
        await self._tabs.join(self._visitor)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._tabs.leave(self._visitor)

    async def visit(self, url: str, *, phone: bool = False, wanted: Callable[[str], bool] = lambda _: True) -> Visit:
        """Waits for a free tab. `wanted` says whether to assess a redirect's target; `phone` adds a narrow view."""
        if not url.lower().startswith(("http://", "https://")):
            return Visit(url, error="Only http and https addresses are opened.")
        async with self._tabs.free:
            wide = await self._view(url, DESKTOP, wanted)
            if not (phone and wide.results):
                return wide
            narrow = await self._view(wide.url, PHONE, lambda _: False)
        if narrow.results:
            results = merge(wide.results, narrow.results, by_markup=True)
            return replace(wide, results=results, links=list(dict.fromkeys(wide.links + narrow.links)))
        # With half the results, the other half would look fixed. A phone that is sent elsewhere has none here.
        return narrow if narrow.error or narrow.url == wide.url else wide

    async def _view(self, url: str, size: Size, wanted: Callable[[str], bool]) -> Visit:
        for _ in range(_ATTEMPTS):
            chromium = await self._tabs.chromium()
            visit = await self._in_a_tab(chromium, url, size, wanted)
            if not visit.error or await chromium.responds():
                return visit
            await self._tabs.give_up(chromium)
        return Visit(url, error="The browser crashed on this page.")

    async def _in_a_tab(self, chromium: Chromium, url: str, size: Size, wanted: Callable[[str], bool]) -> Visit:
        tab = None
        try:
            async with asyncio.timeout(self._timeout):
                tab = await self._tabs.take(chromium, self._visitor)
                visit = await tab.visit(url, size, wanted)
        except TimeoutError:
            visit = Visit(url, error=f"The page did not finish within {self._timeout:g} seconds.")
        except Exception as error:  # whatever a page brings about costs that page only
            visit = Visit(url, error=reason(str(error)))
        if tab:
            await self._tabs.give_back(tab, is_sound=not visit.error)
        return visit
