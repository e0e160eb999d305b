"""Which scan's page is opened next."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from weakref import WeakKeyDictionary, WeakSet

TURN = 3.0  # seconds; then a page, or a scan's run of pages, stands in nobody's way any more
SLOW = 20.0  # seconds for a page, after which its scan has only one open beside others
_LOOK_EVERY = 0.25  # seconds


@dataclass(eq=False)
class _Turn:
    visitor: object
    alone: bool
    began: float = 0

    @property
    def is_over(self) -> bool:
        return time.monotonic() - self.began > TURN


class Turns:
    """`most` pages are open at once. One that takes longer than a turn lets in another scan's, if there is room."""

    def __init__(self, most: Callable[[], int], has_room: Callable[[], bool]) -> None:
        self._most, self._has_room = most, has_room
        self._waiting: list[_Turn] = []
        self._taken: list[_Turn] = []
        self._served_at: WeakKeyDictionary[object, float] = WeakKeyDictionary()
        self._slow: WeakSet[object] = WeakSet()  # by their last pages
        self._last: object = None  # the visitor that has just finished a page, and has a tab to spare
        self._changed = asyncio.Event()

    @property
    def are_all_taken(self) -> bool:
        return sum(not one.is_over for one in self._taken) >= self._most()

    @contextlib.asynccontextmanager
    async def take(self, visitor: object, *, alone: bool = False) -> AsyncIterator[None]:
        self._waiting.append(turn := _Turn(visitor, alone))
        try:
            while self._next() is not turn:
                self._changed.clear()
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_EVERY):
                        await self._changed.wait()
        finally:
            self._waiting.remove(turn)
            self._changed.set()
        turn.began = self._served_at[visitor] = time.monotonic()
        self._taken.append(turn)
        try:
            yield
        finally:
            self._taken.remove(turn)
            self._last = visitor
            self._slow.discard(visitor)
            if time.monotonic() - turn.began > SLOW:
                self._slow.add(visitor)
            self._changed.set()

    def _next(self) -> _Turn | None:
        running = [one for one in self._taken if not one.is_over]
        is_full = self.are_all_taken or (len(self._taken) >= self._most() and not self._has_room())
        if is_full or any(one.alone for one in running):
            return None
        first = min(filter(self._may_start, self._waiting), key=self._rank, default=None)
        return None if first and first.alone and running else first

    def _may_start(self, turn: _Turn) -> bool:
        """A scan whose pages are slow has one open while others need the room."""
        own = [one for one in self._taken if one.visitor is turn.visitor]
        wants_to_be_alone = any(one.alone for one in (*own, *self._waiting) if one.visitor is turn.visitor)
        if wants_to_be_alone:
            return turn.alone and not own and not any(one.alone for one in self._taken)
        is_slow = turn.visitor in self._slow or any(one.is_over for one in own)
        has_company = any(one.visitor is not turn.visitor for one in (*self._taken, *self._waiting))
        return len(own) < (1 if is_slow and has_company else self._most())

    def _rank(self, turn: _Turn) -> tuple[bool, bool, float]:
        """A scan keeps its tab, with the files that are cached there, until another has waited for a turn."""
        served_at = self._served_at.get(turn.visitor, -TURN)
        has_waited = time.monotonic() - served_at > TURN and all(one.visitor is not turn.visitor for one in self._taken)
        return not has_waited, not has_waited and turn.visitor is not self._last, served_at
