"""One Chromium, its windows and its memory, for all the scans of a process."""

import asyncio
import contextlib
import os

from bridge.scanner.browser.chromium import Chromium
from bridge.scanner.browser.courier import Courier
from bridge.scanner.browser.memory import Memory
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.tab import Tab
from bridge.scanner.browser.turns import Turns
from bridge.scanner.browser.visitor import Visitor
from bridge.scanner.browser.window import LONGEST_TIDYING

_VISITS_PER_TAB = 25  # Chromium keeps a little of every page until its tab closes
_MEGABYTES_FOR_A_TAB = 170


class Tabs:
    """Chromium runs while there are visitors. They take `turns`, page by page."""

    def __init__(self, megabytes: int) -> None:
        self.most = max(1, min(megabytes // _MEGABYTES_FOR_A_TAB, (os.cpu_count() or 1) + 1))
        self.memory = Memory(megabytes)
        self.turns = Turns(self._most_for_now, lambda: not self.memory.is_tight)
        self._chromium: Chromium | None = None
        self._changing = asyncio.Lock()
        self._visitors: set[Visitor] = set()
        self._couriers: dict[Visitor, Courier] = {}
        self._open: set[Tab] = set()
        self._idle: list[Tab] = []

    async def join(self, visitor: Visitor) -> None:
        async with self._changing:
            await self._started()
            self._visitors.add(visitor)

    async def leave(self, visitor: Visitor) -> None:
        """Closes its windows, also those that a cancelled scan left in the middle of a page."""
        self._visitors.remove(visitor)
        async with self._changing:
            if not self._visitors:
                await self._stop()
        if courier := self._couriers.pop(visitor, None):
            await courier.close()
        await asyncio.gather(*(self._close(tab) for tab in self._open if tab.visitor is visitor))

    async def chromium(self) -> Chromium:
        async with self._changing:
            return await self._started()

    async def give_up(self, broken: Chromium) -> None:
        async with self._changing:
            if self._chromium is broken:
                await self._stop()

    async def courier(self, chromium: Chromium, visitor: Visitor) -> Courier:
        async with self._changing:
            if courier := self._couriers.get(visitor):
                if not courier.has_crashed:
                    return courier
                await self._couriers.pop(visitor).close()
            courier = Courier(visitor, chromium.session)
            try:
                await courier.open()
            except BaseException:
                await courier.close()
                raise
            self._couriers[visitor] = courier
            return courier

    async def take(self, chromium: Chromium, visitor: Visitor, *, alone: bool = False) -> Tab:
        """An idle tab of this visitor's, or a new one, for which another's may have to close."""
        while alone and self._idle:
            await self._close(self._idle[0])
        while tab := next((one for one in self._idle if one.visitor is visitor), None):
            self._idle.remove(tab)
            if not tab.has_crashed:
                return tab
            await self._close(tab)
        self._open.add(tab := Tab(visitor, chromium.session))  # before any wait, so that others count it
        try:
            while self._idle and len(self._open) > self._most_for_now():
                await self._close(self._idle[0])
            await tab.open()
        except BaseException:
            await self._close(tab)
            raise
        return tab

    async def give_back(self, tab: Tab, *, is_sound: bool) -> None:
        has_room = len(self._open) <= self._most_for_now() and not self.memory.is_tight
        if is_sound and has_room and tab.visits < _VISITS_PER_TAB and await _tidy(tab) and tab in self._open:
            self._idle.append(tab)
        else:
            await self._close(tab)

    async def can_serve_another_scan(self) -> bool:
        """Scans that wait for their servers leave room."""
        if self.memory.is_tight and self._idle:
            await self._close(self._idle[0])
        return not (self.memory.is_tight or self.turns.are_all_taken)

    def _most_for_now(self) -> int:
        """Heavy pages leave room for fewer."""
        return max(1, self.most * 2 // 3) if self.memory.was_tight else self.most

    async def _close(self, tab: Tab) -> None:
        self._open.discard(tab)
        self._idle = [one for one in self._idle if one is not tab]
        await tab.close()

    async def _started(self) -> Chromium:
        if not self._chromium:
            self._chromium = await Chromium.start()
            self._watching = asyncio.create_task(self.memory.watch(self._chromium.pid))
        return self._chromium

    async def _stop(self) -> None:
        chromium, self._chromium, self._couriers, self._open, self._idle = self._chromium, None, {}, set(), []
        if chromium:
            self._watching.cancel()
            await chromium.stop()


async def _tidy(tab: Tab) -> bool:
    with contextlib.suppress(ProtocolError, TimeoutError):
        await asyncio.wait_for(tab.forget(), LONGEST_TIDYING)
        return True
    return False
