"""One tab with cookies and storage of its own. It shows page after page, each as to a first-time visitor."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Coroutine
from typing import Self
from urllib.parse import urldefrag

from playwright.async_api import BrowserContext, CDPSession, Error, Page, ViewportSize

from bridge.scanner.browser.assessment import assess, load, settle
from bridge.scanner.browser.document import Document, frame_ids, install_scripts
from bridge.scanner.browser.traffic import Traffic
from bridge.scanner.browser.visit import Visit

DESKTOP = ViewportSize(width=1280, height=800)
PHONE = ViewportSize(width=375, height=667)
_HTML = ("text/html", "application/xhtml+xml")
_STORAGE = "local_storage,indexeddb,cache_storage,service_workers,file_systems"
_LEFT = re.compile("context was destroyed|Cannot find context|navigated or closed|No frame for")
_VISITS_PER_COLLECTION = 4  # a tab that is never idle keeps the pages that it has left
_MOST_REDIRECTS = 10  # by script or refresh; Chromium limits those by status


class Tab:
    def __init__(self, page: Page, session: CDPSession) -> None:
        self.visits = 0
        self._crashed = asyncio.Event()
        self._page, self._session = page, session
        self._traffic = Traffic(page)
        page.on("crash", lambda _: self._crashed.set())
        page.on("close", lambda _: self._crashed.set())

    @classmethod
    async def open(cls, context: BrowserContext) -> Self:
        page = await context.new_page()
        session = await context.new_cdp_session(page)
        await install_scripts(session)
        return cls(page, session)

    @property
    def has_crashed(self) -> bool:
        return self._crashed.is_set()

    @property
    def context(self) -> BrowserContext:
        return self._page.context

    async def visit(self, url: str, size: ViewportSize, wanted: Callable[[str], bool]) -> Visit:
        # A call into a crashed tab is never answered.
        visit = await _unless(self._crashed, self._visit(url, size, wanted))
        return visit or Visit(url, error="The tab crashed on this page.")

    async def _visit(self, url: str, size: ViewportSize, wanted: Callable[[str], bool]) -> Visit:
        self.visits += 1
        if self._page.viewport_size != size:
            await self._page.set_viewport_size(size)
        try:
            await self._page.goto(url, wait_until="commit", timeout=0)
        except Error as error:
            if "interrupted by another navigation" not in error.message:
                return self._without_page() or Visit(url, error=reason(error.message))
        for _ in range(_MOST_REDIRECTS + 1):
            self._traffic.moved_on.clear()
            try:
                if visit := await _unless(self._traffic.moved_on, self._look(url, wanted)):
                    return visit
            except Error as error:
                if not _LEFT.search(error.message):
                    raise
        return Visit(url, error="The page keeps redirecting or reloading.")

    async def forget(self) -> None:
        """Leaves the page and drops all that it stored. Only the cache of files stays."""
        if self._traffic.answer:
            for frame_id in await frame_ids(self._session):
                with contextlib.suppress(Error):
                    await (await Document.of(self._session, frame_id)).call("forgetOnLeaving")
        await self._page.goto("about:blank")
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
    """Chromium's name for a network error, without Playwright's log of the call."""
    if code := re.search(r"net::\w+", message):
        return f"The page did not load: {code[0]}"
    first_line = message.partition("\n")[0]
    return f"The page could not be assessed: {first_line[:200]}"
