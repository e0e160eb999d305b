"""What a tab has asked for and what came back."""

import asyncio
import time
from urllib.parse import urlsplit

from playwright.async_api import Frame, Page, Request, Response

_BRINGS_CONTENT = {"document", "script", "stylesheet", "font", "xhr", "fetch"}
_PATIENCE = 5  # seconds; a request that is open for longer is a long poll, or lost


class Traffic:
    def __init__(self, page: Page) -> None:
        self.answer: Response | None = None  # the latest one for the page itself
        self.failure: str | None = None  # why the latest request for the page itself failed
        self.moved_on = asyncio.Event()  # set by each new request for the page itself
        self.origins: set[str] = set()  # of all documents, which may have stored something
        self._page = page
        self._shown: Response | None = None
        self._decided = asyncio.Event()
        self._received = asyncio.Event()
        self._open: dict[Request, float] = {}
        page.on("request", self._started)
        page.on("response", self._answered)
        page.on("requestfinished", self._ended)
        page.on("framenavigated", self._navigated)
        page.on("requestfailed", self._ended)

    def reset(self) -> None:
        self.answer = self.failure = self._shown = None
        self.origins.clear()
        self._open.clear()

    async def answered(self) -> None:
        """Waits until the latest request for the page has shown a document, or has failed."""
        await self._decided.wait()

    async def received(self) -> None:
        """Waits until that request has ended."""
        await self._received.wait()

    @property
    def is_quiet(self) -> bool:
        now = time.monotonic()
        return all(now - since > _PATIENCE and not self._is_for_page(request) for request, since in self._open.items())

    def _is_for_page(self, request: Request) -> bool:
        return request.is_navigation_request() and request.frame == self._page.main_frame

    def _started(self, request: Request) -> None:
        if request.resource_type in _BRINGS_CONTENT:
            self._open[request] = time.monotonic()
        if request.is_navigation_request():
            parts = urlsplit(request.url)
            self.origins.add(f"{parts.scheme}://{parts.netloc}")
        if self._is_for_page(request):
            self.moved_on.set()
            self._decided.clear()
            self._received.clear()
            self.answer = self.failure = None
            # What the document before it left open is never reported as ended.
            self._open = {request: time.monotonic()}

    def _answered(self, response: Response) -> None:
        if self._is_for_page(response.request):
            self.answer = response

    def _ended(self, request: Request) -> None:
        if not (self._open.pop(request, None) and self._is_for_page(request)):
            return
        self._received.set()
        if not request.failure:
            return
        if self._shown and request.failure == "net::ERR_ABORTED":
            self.answer = self._shown  # a script started a download or a mail, and the page stays
        else:
            self.failure = request.failure
        self._decided.set()

    def _navigated(self, frame: Frame) -> None:
        if frame == self._page.main_frame and self.answer:
            self._shown = self.answer
            self._decided.set()
