"""Waits as a visitor does. The page's time stands still while content is on its way, and otherwise flies."""

import asyncio
import contextlib
import time

from bridge.scanner.browser.document import MOST_FRAMES, Document, frame_ids
from bridge.scanner.browser.protocol import ProtocolError
from bridge.scanner.browser.traffic import Traffic

# In milliseconds of the page's time.
FIRST_LOOK = 2900  # many carousels move on after 3 seconds
REACTION = 700
LONGEST = 10_000  # for a loading screen, and for what comes late

_LONGEST_LOAD = 10  # seconds after the markup is read; an image that never comes does not fail the page
_POLL = 0.02  # seconds
_MOST_ROUNDS = 4  # of animations and requests that set off further ones


class Waiting:
    def __init__(self, page: Document, traffic: Traffic) -> None:
        self._page, self._traffic = page, traffic

    async def load(self) -> None:
        """Asks for the state, since no load event comes when a download has cut the loading short."""
        deadline = time.monotonic() + _LONGEST_LOAD
        while (state := await self._page.call("readyState")) != "complete":
            if state == "loading":
                deadline = time.monotonic() + _LONGEST_LOAD
            self._traffic.check_essentials(only_overdue=True)
            if time.monotonic() > deadline:
                return
            await asyncio.sleep(_POLL)

    async def wake(self) -> None:
        """Speed plugins hold back all scripts until the first input. Some do not believe the first move."""
        page = self._page
        for y in (1, 0):
            page.session.post("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": 0, "y": y})
        for kind in ("rawKeyDown", "keyUp"):
            await page.session.send("Input.dispatchKeyEvent", {"type": kind, "key": "Shift", "code": "ShiftLeft"})
        await page.call("touchAndTurnTheWheel")
        await self._traffic.quiet()
        await page.call("renderAll")
        await page.call("painted")
        await self.let_pass(FIRST_LOOK, in_frames=True)
        for _ in range(FIRST_LOOK, LONGEST, REACTION):
            if not await page.call("isLoading"):
                break
            await self._traffic.quiet(with_pictures=True)
            if await page.call("endAnimations"):
                await page.call("painted")
            await self.let_pass(REACTION)
        await page.call("parkSlowTimers")
        await self.rest()
        await page.call("renderAll")

    async def rest(self, milliseconds: int = REACTION) -> None:
        """Lets the page react to what has just happened."""
        for _ in range(_MOST_ROUNDS):
            requests = self._traffic.count
            await self._page.call("painted")
            await self.let_pass(milliseconds, in_frames=True)
            await self.let_fades_end()
            if not await self._page.call("endAnimations") and self._traffic.count == requests:
                return
            milliseconds = REACTION

    async def let_fades_end(self) -> None:
        """Those that a script drives. Colours must not be judged half way."""
        for _ in range(0, LONGEST, REACTION):
            if not await self._page.call("isFading"):
                return
            await self.let_pass(REACTION)

    async def missing_pictures(self) -> list[str]:
        """Waits for them first."""
        await self._traffic.quiet(with_pictures=True)
        return self._traffic.missing_pictures

    async def linger(self) -> bool:
        """Each slow timer fires once. False if there is none."""
        if not await self._page.call("fireParkedTimers", LONGEST):
            return False
        await self._page.call("noteWhatIsShown")
        await self.rest()
        return True

    async def let_pass(self, milliseconds: int, *, in_frames: bool = False) -> None:
        """Each frame has a clock of its own, and one that appears on the way gets the whole stretch."""
        left = {self._page: milliseconds}
        while True:
            await self._traffic.quiet()
            if in_frames:
                left = dict.fromkeys(await self._frames(), milliseconds) | left
            if not any(left.values()):
                return
            for document in [one for one in left if left[one]]:
                left[document] = await self._pass_in(document, left[document])

    async def _pass_in(self, document: Document, milliseconds: int) -> int:
        try:
            return int(await document.call("letTimePass", milliseconds))
        except ProtocolError:
            if document is self._page:
                raise
            return 0  # frames come and go

    async def _frames(self) -> list[Document]:
        frames, session = [], self._page.session
        for frame_id in (await frame_ids(session))[1 : MOST_FRAMES + 1]:
            with contextlib.suppress(ProtocolError):
                frames.append(await Document.of(session, frame_id))
        return frames
