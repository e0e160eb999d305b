"""One tab. It shows page after page, each as to a first-time visitor."""

import asyncio
import contextlib
import re
from urllib.parse import urldefrag

from bridge.scanner.browser import steps, traffic
from bridge.scanner.browser.document import Document, frame_ids, install_scripts
from bridge.scanner.browser.gate import Gate
from bridge.scanner.browser.protocol import Message, ProtocolError
from bridge.scanner.browser.steps.checking import Checking
from bridge.scanner.browser.steps.waiting import Waiting
from bridge.scanner.browser.traffic import Traffic
from bridge.scanner.browser.visit import Outline, PageFault, Size, View, Visit
from bridge.scanner.browser.window import BLANK, Window, resize, unless
from bridge.scans import page_errors

DESKTOP = Size(width=1280, height=800)
PHONE = Size(width=375, height=667)
_PREFERENCES = [  # and not those of the machine
    {"name": "prefers-color-scheme", "value": "light"},
    {"name": "prefers-reduced-motion", "value": "no-preference"},
    {"name": "prefers-contrast", "value": "no-preference"},
    {"name": "forced-colors", "value": "none"},
]
_STORAGE = "local_storage,indexeddb,cache_storage,service_workers,file_systems"
_LEFT = re.compile("context was destroyed|Cannot find context|navigated or closed|No frame for")
_VISITS_PER_COLLECTION = 2  # a tab that is never idle keeps the pages that it has left
_MOST_REDIRECTS = 10  # by script or refresh; Chromium limits those by status


class Tab(Window):
    visits = 0

    async def open(self) -> None:
        await self._open()
        session = self._session
        self._traffic = Traffic(session, self._main_frame, self.visitor.proxy)
        self._gate = Gate(session, self._main_frame, self.visitor.credentials)
        session.on("Page.javascriptDialogOpening", self._dismiss)
        await install_scripts(session)
        await self._gate.open()
        await session.send("Emulation.setFocusEmulationEnabled", {"enabled": True})
        await session.send("Emulation.setEmulatedMedia", {"features": _PREFERENCES})

    def _dismiss(self, dialog: Message) -> None:
        self._session.post("Page.handleJavaScriptDialog", {"accept": dialog["type"] == "beforeunload"})

    async def visit(self, view: View) -> Visit:
        """Raises `PageFault`."""
        visit = await unless(self._crashed, unless(self._traffic.flooded, self._visit(view)))
        if self._traffic.flooded.is_set():
            raise PageFault(f"The page, or a file that it loads, has more than {traffic.MOST_BYTES // 10**6} MB.")
        return visit or Visit(view.url, error="The tab crashed on this page.")

    async def _visit(self, view: View) -> Visit:
        self.visits += 1
        self._gate.expect(view.document)
        await resize(self._session, *view.size)
        visitor = {"userAgent": self.visitor.user_agent, "acceptLanguage": view.language}
        await self._session.send("Emulation.setUserAgentOverride", visitor)
        if failure := (await self._session.send("Page.navigate", {"url": view.url})).get("errorText"):
            await self._traffic.received()
            answer = self._traffic.answer
            return (answer and Visit.without_page(answer)) or Visit(view.url, error=reason(failure))
        for _ in range(_MOST_REDIRECTS + 1):
            self._traffic.moved_on.clear()
            try:
                if visit := await unless(self._traffic.moved_on, self._look(view)):
                    return visit
            except ProtocolError as error:
                if not _LEFT.search(str(error)):
                    raise
        return Visit(view.url, error="The page keeps redirecting or reloading.")

    async def forget(self) -> None:
        """Leaves the page and drops all that it stored. Only the cache of files stays."""
        if self._traffic.answer:
            for frame_id in await frame_ids(self._session):
                with contextlib.suppress(ProtocolError):
                    await (await Document.of(self._session, frame_id)).call("forgetOnLeaving")
        await self._session.send("Page.navigate", {"url": BLANK})
        while (await self._session.send("Page.getFrameTree"))["frameTree"]["frame"]["url"] != BLANK:
            await asyncio.sleep(0.01)
        for origin in list(self._traffic.origins):
            await self._session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": _STORAGE})
        await self._session.send("Network.clearBrowserCookies")
        self._traffic.reset()
        if self.visits % _VISITS_PER_COLLECTION == 0:
            await self._session.send("HeapProfiler.collectGarbage")

    async def _look(self, view: View) -> Visit:
        traffic = self._traffic
        await traffic.answered()
        if not (answer := traffic.answer):
            return Visit(view.url, error=reason(traffic.failure or "No answer"))
        if visit := Visit.without_page(answer):
            return visit
        url = view.url if answer.url == urldefrag(view.url).url else answer.url  # `#/contact` is a page
        if url != view.url and not view.wanted(url):
            return Visit(url, answer.status)
        await traffic.received()
        if traffic.failure:
            return Visit(view.url, error=reason(traffic.failure))
        page = await Document.of(self._session, self._main_frame)
        waiting = Waiting(page, traffic)
        checking = Checking(url, page, view, waiting, self.visitor)
        results = await steps.see(page, waiting, checking, self._gate, self.visitor.opened)
        traffic.check_essentials(only_overdue=False)
        is_repeatable = view.document and traffic.documents == 1 and not checking.lacks_pictures
        return Visit(
            url,
            answer.status,
            results={"url": url, "platform": await page.call("platform"), **results},
            links=await page.call("links"),
            sources=traffic.sources if is_repeatable else None,
            outline=Outline(**await page.call("outline")),
        )


def reason(message: str) -> str:
    """Chromium's name for a network error, or else the first line of the message."""
    if traffic.BLOCKED in message:
        return "The page leads on to an address that looks like an action, such as logging out."
    if code := re.search(r"net::\w+", message):
        return page_errors.NOT_LOADED % {"cause": code[0]}
    first_line = message.partition("\n")[0]
    return f"The page could not be assessed: {first_line[:200]}"
