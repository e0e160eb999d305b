"""A browser with a few tabs, which replaces whatever crashes or hangs."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from playwright.async_api import ViewportSize

from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.results import merge
from bridge.scanner.browser.tab import DESKTOP, PHONE, Tab, reason
from bridge.scanner.browser.visit import Credentials, Visit

_VISITS_PER_TAB = 25  # Chromium and Playwright both keep a little of every page until its tab closes
_LONGEST_TIDYING = 5  # seconds
_ATTEMPTS = 3  # of a page during which the whole browser went down, maybe through another page


class Browser:
    """`timeout` is the seconds that one page may take. Only `BrowserError` is raised, and never for a page's fault."""

    def __init__(
        self, *, proxy: str, user_agent: str, credentials: Credentials | None = None, tabs: int = 2, timeout: float = 60
    ) -> None:
        self._proxy, self._user_agent, self._credentials, self._timeout = proxy, user_agent, credentials, timeout
        self._free = asyncio.Semaphore(tabs)
        self._restarting = asyncio.Lock()
        self._idle: list[Tab] = []

    async def __aenter__(self) -> Self:
        self._chromium = await Chromium.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._chromium.stop()

    async def visit(self, url: str, *, phone: bool = False, wanted: Callable[[str], bool] = lambda _: True) -> Visit:
        """Waits for a free tab. `wanted` says whether to assess a redirect's target; `phone` adds a narrow view."""
        if not url.lower().startswith(("http://", "https://")):
            return Visit(url, error="Only http and https addresses are opened.")
        async with self._free:
            wide = await self._view(url, DESKTOP, wanted)
            if not (phone and wide.results):
                return wide
            narrow = await self._view(wide.url, PHONE, lambda _: False)
        if narrow.results:
            results = merge(wide.results, narrow.results, by_markup=True)
            return replace(wide, results=results, links=list(dict.fromkeys(wide.links + narrow.links)))
        # With half the results, the other half would look fixed. A phone that is sent elsewhere has none here.
        return narrow if narrow.error or narrow.url == wide.url else wide

    async def _view(self, url: str, size: ViewportSize, wanted: Callable[[str], bool]) -> Visit:
        for _ in range(_ATTEMPTS):
            chromium = self._chromium
            visit = await self._in_a_tab(chromium, url, size, wanted)
            if not visit.error or await chromium.responds():
                return visit
            await self._restart(chromium)
        return Visit(url, error="The browser crashed on this page.")

    async def _in_a_tab(self, chromium: Chromium, url: str, size: ViewportSize, wanted: Callable[[str], bool]) -> Visit:
        tab = self._idle.pop() if self._idle else None
        try:
            async with asyncio.timeout(self._timeout):
                if tab and tab.has_crashed:
                    await _close(tab)
                if not tab or tab.has_crashed:
                    tab = await Tab.open(await chromium.new_context(self._proxy, self._user_agent, self._credentials))
                visit = await tab.visit(url, size, wanted)
        except TimeoutError:
            visit = Visit(url, error=f"The page did not finish within {self._timeout:g} seconds.")
        except Exception as error:  # when Playwright's own process is gone, it raises nothing more specific
            visit = Visit(url, error=reason(str(error)))
        if tab and not visit.error and tab.visits < _VISITS_PER_TAB and await _tidy(tab) and chromium is self._chromium:
            self._idle.append(tab)
        elif tab:
            await _close(tab)
        return visit

    async def _restart(self, broken: Chromium) -> None:
        async with self._restarting:
            if self._chromium is broken:
                await broken.stop()
                self._chromium = await Chromium.start()
                self._idle.clear()


async def _tidy(tab: Tab) -> bool:
    with contextlib.suppress(Exception):
        await asyncio.wait_for(tab.forget(), _LONGEST_TIDYING)
        return True
    return False


async def _close(tab: Tab) -> None:
    with contextlib.suppress(Exception):
        await asyncio.wait_for(tab.close(), _LONGEST_TIDYING)
