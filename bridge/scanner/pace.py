"""How fast a site is asked: at full speed until it answers that it is busy."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

BUSY = (429, 503)
TRIES = 3
FIRST_GAP = 1.0
LONGEST_GAP = 5.0
LONGEST_WAIT = 30.0
MOST_REFUSALS = 8  # addresses in a row that stayed busy


class _Answer(Protocol):
    @property
    def status(self) -> int | None: ...
    @property
    def retry_after(self) -> str | None: ...


_A = TypeVar("_A", bound=_Answer)


class Pace:
    def __init__(self) -> None:
        self.crawl_delay = 0.0
        self._gap = self._next_start = 0.0
        self._refusals = 0
        self._turn = asyncio.Lock()

    @property
    def given_up(self) -> bool:
        return self._refusals >= MOST_REFUSALS

    async def ask(self, request: Callable[[], Awaitable[_A]]) -> _A:
        """Asks when it is our turn, and again while the site is busy for only a short while."""
        for _ in range(TRIES):
            await self._wait()
            answer = await request()
            if answer.status not in BUSY:
                self._gap, self._refusals = self._gap * 0.8, 0
                return answer
            wait = seconds_of(answer.retry_after)
            self._gap = min(max(2 * self._gap, FIRST_GAP), LONGEST_GAP)
            pause = LONGEST_GAP if wait > LONGEST_WAIT else max(wait, self._gap)
            self._next_start = max(self._next_start, time.monotonic() + pause)
            if wait > LONGEST_WAIT:
                break
        self._refusals += 1
        return answer

    async def _wait(self) -> None:
        async with self._turn:
            while (left := self._next_start - time.monotonic()) > 0:  # a busy answer can move it meanwhile
                await asyncio.sleep(left)
            self._next_start = time.monotonic() + max(self._gap, min(self.crawl_delay, LONGEST_GAP))


def seconds_of(retry_after: str | None) -> float:
    with suppress(InvalidHeader, ValueError, OverflowError):
        return Retry().parse_retry_after(retry_after or "0")
    return 0
