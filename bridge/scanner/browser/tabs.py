"""One Chromium and a budget of tabs, for all the scans of a process."""

import asyncio
import contextlib

from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.tab import Tab
from bridge.scanner.browser.visit import Visitor

_VISITS_PER_TAB = 25  # Chromium keeps a little of every page until its tab closes
_LONGEST_TIDYING = 5  # seconds


class Tabs:
    """Chromium runs while there are visitors. They take turns, page by page, by acquiring `free`."""

    def __init__(self, most: int) -> None:
        self.free = asyncio.Semaphore(most)
        self._most = most
        self._chromium: Chromium | None = None
        self._changing = asyncio.Lock()
        self._visitors: set[Visitor] = set()
        self._open: set[Tab] = set()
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
        await asyncio.gather(*(self._close(tab) for tab in self._open if tab.visitor is visitor))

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
        while tab := next((one for one in self._idle if one.visitor is visitor), None):
            self._idle.remove(tab)
            if not tab.has_crashed:
                return tab
            await self._close(tab)
        self._open.add(tab := Tab(visitor, chromium.session))  # before any wait, so that others count it
        try:
            if self._idle and len(self._open) > self._most:
                await self._close(self._idle[0])
            await tab.open()
        except BaseException:
            await self._close(tab)
            raise
        return tab

    async def give_back(self, tab: Tab, *, is_sound: bool) -> None:
        if is_sound and tab.visits < _VISITS_PER_TAB and await _tidy(tab) and tab in self._open:
            self._idle.append(tab)
        else:
            await self._close(tab)

    async def _close(self, tab: Tab) -> None:
        self._open.discard(tab)
        self._idle = [one for one in self._idle if one is not tab]
        with contextlib.suppress(ProtocolError, TimeoutError):
            await asyncio.wait_for(tab.close(), _LONGEST_TIDYING)

    async def _stop(self) -> None:
        chromium, self._chromium, self._open, self._idle = self._chromium, None, set(), []
        if chromium:
            await chromium.stop()


async def _tidy(tab: Tab) -> bool:
    with contextlib.suppress(ProtocolError, TimeoutError):
        await asyncio.wait_for(tab.forget(), _LONGEST_TIDYING)
        return True
    return False
