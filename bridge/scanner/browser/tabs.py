"""One Chromium and a budget of tabs, for all the scans of a process."""

import asyncio
import contextlib
from dataclasses import dataclass

from playwright.async_api import BrowserContext

from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.tab import Tab
from bridge.scanner.browser.visit import Credentials

_VISITS_PER_TAB = 25  # Chromium and Playwright both keep a little of every page until its tab closes
_LONGEST_TIDYING = 5  # seconds


@dataclass(frozen=True, eq=False)
class Visitor:
    """One scan, as sites see it. A tab serves only the visitor that it was opened for."""

    proxy: str
    user_agent: str
    credentials: Credentials | None


class Tabs:
    """Chromium runs while there are visitors. They take turns, page by page, by acquiring `free`."""

    def __init__(self, most: int) -> None:
        self.free = asyncio.Semaphore(most)
        self._most = most
        self._chromium: Chromium | None = None
        self._changing = asyncio.Lock()
        self._visitors: set[Visitor] = set()
        self._contexts: dict[BrowserContext, Visitor] = {}
        self._idle: list[Tab] = []

    async def join(self, visitor: Visitor) -> None:
        async with self._changing:
            self._chromium = self._chromium or await Chromium.start()
            self._visitors.add(visitor)

    async def leave(self, visitor: Visitor) -> None:
        """Closes its tabs, also those that a cancelled scan left in the middle of a page."""
        self._visitors.remove(visitor)
        async with self._changing:
            if not self._visitors:
                await self._stop()
        await asyncio.gather(*(self._close(context) for context, owner in self._contexts.items() if owner is visitor))

    async def chromium(self) -> Chromium:
        async with self._changing:
            self._chromium = self._chromium or await Chromium.start()
            return self._chromium

    async def give_up(self, broken: Chromium) -> None:
        async with self._changing:
            if self._chromium is broken:
                await self._stop()

    async def take(self, chromium: Chromium, visitor: Visitor) -> Tab:
        """An idle tab of this visitor's, or a new one, for which another's may have to close."""
        while tab := next((one for one in self._idle if self._contexts[one.context] is visitor), None):
            self._idle.remove(tab)
            if not tab.has_crashed:
                return tab
            await self._close(tab.context)
        if self._idle and len(self._contexts) >= self._most:
            await self._close(self._idle[0].context)
        context = await chromium.new_context(visitor.proxy, visitor.user_agent, visitor.credentials)
        self._contexts[context] = visitor
        try:
            return await Tab.open(context)
        except BaseException:
            await self._close(context)
            raise

    async def give_back(self, tab: Tab, *, is_sound: bool) -> None:
        if is_sound and tab.visits < _VISITS_PER_TAB and await _tidy(tab) and tab.context in self._contexts:
            self._idle.append(tab)
        else:
            await self._close(tab.context)

    async def _close(self, context: BrowserContext) -> None:
        self._contexts.pop(context, None)
        self._idle = [tab for tab in self._idle if tab.context is not context]
        with contextlib.suppress(Exception):
            await asyncio.wait_for(context.close(), _LONGEST_TIDYING)

    async def _stop(self) -> None:
        chromium, self._chromium, self._contexts, self._idle = self._chromium, None, {}, []
        if chromium:
            await chromium.stop()


async def _tidy(tab: Tab) -> bool:
    with contextlib.suppress(Exception):
        await asyncio.wait_for(tab.forget(), _LONGEST_TIDYING)
        return True
    return False
