"""What a tab has asked for and what came back."""

import asyncio
import time
from dataclasses import dataclass
from urllib.parse import urldefrag, urlsplit

from bridge.scanner.browser.protocol import Message, Session

_BRINGS_CONTENT = {"Document", "Script", "Stylesheet", "Font", "XHR", "Fetch"}
_STALE_SECONDS = 5  # a request that is open for longer is a long poll, or lost


@dataclass(frozen=True)
class Response:
    url: str
    status: int
    headers: dict[str, str]  # with names in lower case


class Traffic:
    def __init__(self, session: Session, main_frame: str) -> None:
        self.answer: Response | None = None  # the latest one for the page itself
        self.failure: str | None = None  # why the latest request for the page itself failed
        self.moved_on = asyncio.Event()  # set by each new request for the page itself
        self.origins: set[str] = set()  # of all documents, which may have stored something
        self._main_frame = main_frame
        self._for_page: str | None = None  # the id of the latest request for the page itself
        self._shown: Response | None = None
        self._decided = asyncio.Event()
        self._received = asyncio.Event()
        self._open: dict[str, float] = {}
        session.on("Network.requestWillBeSent", self._started)
        session.on("Network.responseReceived", self._answered)
        session.on("Network.loadingFinished", self._ended)
        session.on("Network.loadingFailed", self._ended)
        session.on("Page.frameNavigated", self._navigated)

    def reset(self) -> None:
        self.answer = self.failure = self._shown = self._for_page = None
        self.origins.clear()
        self._open.clear()

    async def answered(self) -> None:
        """Waits until the latest request for the page has shown a document, or has failed."""
        await self._decided.wait()

    async def received(self) -> None:
        """Waits until that request, if there is one, has ended."""
        if self._for_page:
            await self._received.wait()

    @property
    def is_quiet(self) -> bool:
        now = time.monotonic()
        return all(now - since > _STALE_SECONDS and request != self._for_page for request, since in self._open.items())

    def _started(self, event: Message) -> None:
        request, kind = event["requestId"], event.get("type")
        if kind in _BRINGS_CONTENT and event["loaderId"]:  # a worker's script has no loader, and ends elsewhere
            self._open[request] = time.monotonic()
        if kind != "Document" or request != event["loaderId"]:
            return
        if (url := event["request"]["url"]).startswith("http"):
            parts = urlsplit(url)
            self.origins.add(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}")
        if event.get("frameId") == self._main_frame:
            self.moved_on.set()
            self._decided.clear()
            self._received.clear()
            self.answer = self.failure = None
            # What the document before it left open is never reported as ended.
            self._for_page, self._open = request, {request: time.monotonic()}

    def _answered(self, event: Message) -> None:
        if event["requestId"] == self._for_page:
            response = event["response"]
            headers = {name.lower(): value for name, value in response["headers"].items()}
            self.answer = Response(urldefrag(response["url"]).url, response["status"], headers)

    def _ended(self, event: Message) -> None:
        if not (self._open.pop(event["requestId"], None) and event["requestId"] == self._for_page):
            return
        self._received.set()
        if not (failure := event.get("errorText")):
            return
        if self._shown and failure == "net::ERR_ABORTED":
            self.answer = self._shown  # a script started a download or a mail, and the page stays
        else:
            self.failure = failure
        self._decided.set()

    def _navigated(self, event: Message) -> None:
        if event["frame"]["id"] == self._main_frame and self.answer:
            self._shown = self.answer
            self._decided.set()
