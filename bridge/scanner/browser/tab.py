"""One tab with cookies and storage of its own. It shows page after page, each as to a first-time visitor."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Coroutine
from typing import NamedTuple
from urllib.parse import urldefrag

from bridge.scanner.browser.assessment import assess, load, settle
from bridge.scanner.browser.document import Document, frame_ids, install_scripts
from bridge.scanner.browser.login import answer_challenges
from bridge.scanner.browser.protocol import Message, ProtocolError, Session
from bridge.scanner.browser.traffic import Traffic
from bridge.scanner.browser.visit import Visit, Visitor


class Size(NamedTuple):
    width: int
    height: int


DESKTOP = Size(width=1280, height=800)
PHONE = Size(width=375, height=667)
_BLANK = "about:blank"
_PREFERENCES = [  # and not those of the machine
    {"name": "prefers-color-scheme", "value": "light"},
    {"name": "prefers-reduced-motion", "value": "no-preference"},
    {"name": "prefers-contrast", "value": "no-preference"},
    {"name": "forced-colors", "value": "none"},
]
_HTML = ("text/html", "application/xhtml+xml")
_STORAGE = "local_storage,indexeddb,cache_storage,service_workers,file_systems"
_LEFT = re.compile("context was destroyed|Cannot find context|navigated or closed|No frame for")
_VISITS_PER_COLLECTION = 2  # a tab that is never idle keeps the pages that it has left
_MOST_REDIRECTS = 10  # by script or refresh; Chromium limits those by status


class Tab:
    def __init__(self, visitor: Visitor, browser: Session) -> None:
        self.visitor = visitor
        self.visits = 0
        self._browser = browser
        self._crashed = asyncio.Event()
        self._closing = contextlib.AsyncExitStack()

    async def open(self) -> None:
        """`close` undoes it, even if it got only half way."""
        self._closing.callback(self._browser.connection.on_close(lambda _: self._crashed.set()))
        proxy = {"proxyServer": self.visitor.proxy, "proxyBypassList": "<-loopback>"}
        context = await self._browser.send("Target.createBrowserContext", proxy)
        self._closing.push_async_callback(self._browser.send, "Target.disposeBrowserContext", context)
        await self._browser.send("Browser.setDownloadBehavior", {"behavior": "deny", **context})
        target = await self._browser.send("Target.createTarget", {"url": _BLANK, **context})
        attached = await self._browser.send("Target.attachToTarget", {"flatten": True, **target})
        session = self._session = Session(self._browser.connection, attached["sessionId"])
        self._closing.callback(session.stop_listening)
        self._traffic = Traffic(session, main_frame=target["targetId"])
        session.on("Inspector.targetCrashed", lambda _: self._crashed.set())
        session.on("Inspector.detached", lambda _: self._crashed.set())
        session.on("Page.javascriptDialogOpening", self._dismiss)
        await install_scripts(session)
        await answer_challenges(session, self.visitor.credentials)
        await session.send("Network.enable", {"maxTotalBufferSize": 1, "maxResourceBufferSize": 1})  # keeps no bodies
        await session.send("Emulation.setUserAgentOverride", {"userAgent": self.visitor.user_agent})
        await session.send("Emulation.setFocusEmulationEnabled", {"enabled": True})
        await session.send("Emulation.setEmulatedMedia", {"features": _PREFERENCES})

    @property
    def has_crashed(self) -> bool:
        return self._crashed.is_set()

    async def close(self) -> None:
        await self._closing.aclose()

    def _dismiss(self, dialog: Message) -> None:
        self._session.post("Page.handleJavaScriptDialog", {"accept": dialog["type"] == "beforeunload"})

    async def visit(self, url: str, size: Size, wanted: Callable[[str], bool]) -> Visit:
        # A call into a crashed tab is never answered.
        visit = await _unless(self._crashed, self._visit(url, size, wanted))
        return visit or Visit(url, error="The tab crashed on this page.")

    async def _visit(self, url: str, size: Size, wanted: Callable[[str], bool]) -> Visit:
        self.visits += 1
        screen = {"screenWidth": size.width, "screenHeight": size.height, "deviceScaleFactor": 1, "mobile": False}
        await self._session.send("Emulation.setDeviceMetricsOverride", size._asdict() | screen)
        if failure := (await self._session.send("Page.navigate", {"url": url})).get("errorText"):
            await self._traffic.received()
            return self._without_page() or Visit(url, error=reason(failure))
        for _ in range(_MOST_REDIRECTS + 1):
            self._traffic.moved_on.clear()
            try:
                if visit := await _unless(self._traffic.moved_on, self._look(url, wanted)):
                    return visit
            except ProtocolError as error:
                if not _LEFT.search(str(error)):
                    raise
        return Visit(url, error="The page keeps redirecting or reloading.")

    async def forget(self) -> None:
        """Leaves the page and drops all that it stored. Only the cache of files stays."""
        if self._traffic.answer:
            for frame_id in await frame_ids(self._session):
                with contextlib.suppress(ProtocolError):
                    await (await Document.of(self._session, frame_id)).call("forgetOnLeaving")
        await self._session.send("Page.navigate", {"url": _BLANK})
        while (await self._session.send("Page.getFrameTree"))["frameTree"]["frame"]["url"] != _BLANK:
            await asyncio.sleep(0.01)
        for origin in list(self._traffic.origins):
            await self._session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": _STORAGE})
        await self._session.send("Network.clearBrowserCookies")
        self._traffic.reset()
        if self.visits % _VISITS_PER_COLLECTION == 0:
            await self._session.send("HeapProfiler.collectGarbage")

    async def _look(self, url: str, wanted: Callable[[str], bool]) -> Visit:
        traffic = self._traffic
        await traffic.answered()
        if visit := self._without_page():
            return visit
        if not (answer := traffic.answer):
            return Visit(url, error=reason(traffic.failure or "No answer"))
        if answer.url != urldefrag(url).url and not wanted(answer.url):
            return Visit(answer.url, answer.status)
        await traffic.received()
        if traffic.failure:
            return Visit(url, error=reason(traffic.failure))
        page = await Document.of(self._session, (await frame_ids(self._session))[0])
        await load(page)
        await settle(page, traffic)
        results = {"url": answer.url, **await assess(page, traffic)}
        return Visit(answer.url, answer.status, results=results, links=await page.call("links"))

    def _without_page(self) -> Visit | None:
        """The outcome, if the answer is an error or a file."""
        if not (answer := self._traffic.answer):
            return None
        if answer.status >= 400:
            return Visit(answer.url, answer.status, answer.headers.get("retry-after"))
        is_html = answer.headers.get("content-type", "text/html").lower().startswith(_HTML)
        is_download = answer.headers.get("content-disposition", "").lower().startswith("attachment")
        if answer.status < 300 and (is_download or not is_html):
            return Visit(answer.url, answer.status, is_page=False)
        return None


async def _unless(event: asyncio.Event, work: Coroutine[None, None, Visit]) -> Visit | None:
    """Gives the work up as soon as the event is set."""
    working, waiting = asyncio.create_task(work), asyncio.create_task(event.wait())
    try:
        await asyncio.wait([working, waiting], return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        waiting.cancel()
        await asyncio.gather(working, waiting, return_exceptions=True)
    return None if event.is_set() else working.result()


def reason(message: str) -> str:
    """Chromium's name for a network error, or else the first line of the message."""
    if code := re.search(r"net::\w+", message):
        return f"The page did not load: {code[0]}"
    first_line = message.partition("\n")[0]
    return f"The page could not be assessed: {first_line[:200]}"
