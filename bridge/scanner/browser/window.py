"""A window of Chromium's with cookies, storage and a proxy of its own."""

import asyncio
import contextlib
from collections.abc import Coroutine
from typing import TypeVar

from bridge.scanner.browser.protocol import Message, ProtocolError, Session
from bridge.scanner.browser.visitor import Visitor

BLANK = "about:blank"
LONGEST_TIDYING = 5  # seconds

_Result = TypeVar("_Result")


class Window:
    def __init__(self, visitor: Visitor, browser: Session) -> None:
        self.visitor = visitor
        self._browser = browser
        self._crashed = asyncio.Event()
        self._closing = contextlib.AsyncExitStack()

    @property
    def has_crashed(self) -> bool:
        return self._crashed.is_set()

    async def close(self) -> None:
        """Also if it was opened only half way."""
        with contextlib.suppress(ProtocolError, TimeoutError):
            await asyncio.wait_for(self._closing.aclose(), LONGEST_TIDYING)

    async def _open(self, **options: object) -> None:
        self._closing.callback(self._browser.connection.on_close(lambda _: self._crashed.set()))
        proxy: Message = {"proxyServer": self.visitor.proxy.url, "proxyBypassList": "<-loopback>"}
        context = await self._browser.send("Target.createBrowserContext", proxy | options)
        self._closing.push_async_callback(self._browser.send, "Target.disposeBrowserContext", context)
        await self._browser.send("Browser.setDownloadBehavior", {"behavior": "deny", **context})
        target = await self._browser.send("Target.createTarget", {"url": BLANK, **context})
        attached = await self._browser.send("Target.attachToTarget", {"flatten": True, **target})
        session = self._session = Session(self._browser.connection, attached["sessionId"])
        self._main_frame: str = target["targetId"]
        self._closing.callback(session.stop_listening)
        session.on("Inspector.targetCrashed", lambda _: self._crashed.set())
        session.on("Inspector.detached", lambda _: self._crashed.set())
        await session.send("Network.enable", {"maxTotalBufferSize": 1, "maxResourceBufferSize": 1})  # keeps no bodies
        await session.send("Emulation.setUserAgentOverride", {"userAgent": self.visitor.user_agent})


async def resize(session: Session, width: int, height: int) -> None:
    """All is laid out, and one pixel is painted. Painting photos would double a page's time and memory."""
    size = {"width": width, "height": height, "screenWidth": width, "screenHeight": height, "deviceScaleFactor": 1}
    painted = {"x": 0, "y": 0, "width": 1, "height": 1, "scale": 1}
    await session.send("Emulation.setDeviceMetricsOverride", size | {"mobile": False, "viewport": painted})


async def unless(event: asyncio.Event, work: Coroutine[None, None, _Result]) -> _Result | None:
    """Gives the work up as soon as the event is set. A call into a window that has crashed is never answered."""
    working, waiting = asyncio.create_task(work), asyncio.create_task(event.wait())
    try:
        await asyncio.wait([working, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        waiting.cancel()
        await asyncio.gather(working, waiting, return_exceptions=True)
    return None if event.is_set() else working.result()
