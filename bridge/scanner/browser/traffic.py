"""What a tab has asked for and what came back."""

import asyncio
import time
from dataclasses import dataclass, field
from urllib.parse import urldefrag

from bridge.scanner import links
from bridge.scanner.browser.gate import MOST_REQUESTS
from bridge.scanner.browser.protocol import Message, Session
from bridge.scanner.browser.visit import PageFault, Response, Source
from bridge.scanner.proxy import Proxy
from bridge.scans import notes

MOST_BYTES = 30_000_000  # of one answer
BLOCKED = "net::ERR_BLOCKED_BY_CLIENT"  # by the gate
_SOURCES = {"Document", "Script", "Stylesheet", "XHR", "Fetch"}
_BRINGS_CONTENT = {*_SOURCES, "Font"}
_STALE_SECONDS = 5  # a request that is open for longer is a long poll, or lost
_LONGEST_FOR_ESSENTIALS = 30  # seconds
_MOST_PATIENCE = 15  # seconds that one page's other requests are waited for, in all
_POLL = 0.005  # seconds
_ACKNOWLEDGEMENT = 50  # bytes
_GIVEN_UP = ("net::ERR_ABORTED", "net::ERR_BLOCKED_BY_ORB")


@dataclass
class Request:
    url: str
    method: str
    kind: str
    is_essential: bool  # a style sheet or the site's own script: without it, the page is not what visitors see
    since: float = field(default_factory=time.monotonic)
    status: int | None = None
    size: int = 0
    failure: str | None = None


class Traffic:
    def __init__(self, session: Session, main_frame: str, proxy: Proxy) -> None:
        self.moved_on = asyncio.Event()  # set by each new request for the page itself
        self.flooded = asyncio.Event()  # set when an answer passes MOST_BYTES
        self.count = 0  # of the requests that bring content
        self._main_frame, self._proxy = main_frame, proxy
        self._decided = asyncio.Event()
        self._received = asyncio.Event()
        self.reset()
        session.on("Network.requestWillBeSent", self._started)
        session.on("Network.responseReceived", self._answered)
        session.on("Network.responseReceivedExtraInfo", self._answered_unseen)
        session.on("Network.dataReceived", self._grew)
        session.on("Network.loadingFinished", self._ended)
        session.on("Network.loadingFailed", self._ended)
        session.on("Page.frameNavigated", self._navigated)

    def reset(self) -> None:
        self.answer: Response | None = None  # the latest one for the page itself
        self.failure: str | None = None  # why the latest request for the page itself failed
        self.origins: set[str] = set()  # of all documents, which may have stored something
        self.requests: dict[str, Request] = {}  # of the latest document, by their ids
        self.documents = 0  # requests for the page itself
        self._open: dict[str, Request] = {}
        self._unseen_statuses: dict[str, int] = {}
        self._for_page: str | None = None  # the id of the latest request for the page itself
        self._shown: Response | None = None
        self._patience: float = _MOST_PATIENCE

    async def answered(self) -> None:
        """Waits until the latest request for the page has shown a document, or has failed."""
        await self._decided.wait()

    async def received(self) -> None:
        """Waits until that request, if there is one, has ended."""
        if self._for_page:
            await self._received.wait()

    async def quiet(self, *, with_pictures: bool = False) -> None:
        """Waits while content is on its way."""
        while awaited := [one for one in self._open.values() if self._is_awaited(one, with_pictures)]:
            began = time.monotonic()
            await asyncio.sleep(_POLL)
            if not any(one.is_essential for one in awaited):
                self._patience -= time.monotonic() - began

    @property
    def sources(self) -> list[Source]:
        """What the page was made from. A statistics service answers with next to nothing, which is no data."""
        loaded = (one for key, one in self.requests.items() if one.kind in _SOURCES and key != self._for_page)
        return [
            Source(one.url, one.method, one.status)
            for one in loaded
            if one.failure != BLOCKED and (one.method == "GET" or one.size > _ACKNOWLEDGEMENT)
        ]

    @property
    def missing_pictures(self) -> list[str]:
        """Not those that every visitor lacks, such as one that answers 404."""
        pictures = ((key, one) for key, one in self.requests.items() if one.kind == "Image")
        return [one.url for key, one in pictures if key in self._open or one.failure or _is_passing(one.status)]

    def check_essentials(self, *, only_overdue: bool) -> None:
        """Raises `PageFault` if a style sheet or one of the site's own scripts is missing."""
        for key, request in self.requests.items():
            is_open = key in self._open
            if not request.is_essential or (only_overdue and not is_open):
                continue
            if cause := self._why_missing(request, is_open):
                file = "style sheet" if request.kind == "Stylesheet" else "script"
                raise PageFault(f"Its {file} {request.url[:200]} {cause}.", notes.FILES_FAILED)

    def _why_missing(self, request: Request, is_open: bool) -> str | None:
        if is_open:
            return None if self._is_awaited(request, False) else "got no answer"
        if self._proxy.is_out_of_reach(request.url):  # for visitors too, and not just today
            return None
        if request.failure == BLOCKED:
            return f"lies past the {MOST_REQUESTS:,} requests that a page may make" if self._is_greedy else None
        if _is_passing(request.status):
            return "got no answer" if self._proxy.failure(request.url) else f"answered with status {request.status}"
        return "got no answer" if request.failure else None

    @property
    def _is_greedy(self) -> bool:
        return len(self.requests) >= MOST_REQUESTS

    def _is_awaited(self, request: Request, with_pictures: bool) -> bool:
        age = time.monotonic() - request.since
        if request.is_essential:
            return age < _LONGEST_FOR_ESSENTIALS
        matters = request.kind in _BRINGS_CONTENT or (with_pictures and request.kind == "Image")
        return matters and age < _STALE_SECONDS and self._patience > 0

    def _started(self, event: Message) -> None:
        key, kind, url = event["requestId"], event.get("type", ""), event["request"]["url"]
        # A worker's script has no loader, and ends elsewhere.
        if not (event["loaderId"] and url.startswith("http")):
            return
        is_top = event.get("frameId") == self._main_frame
        if kind == "Document" and key == event["loaderId"]:
            self.origins.add(links.origin_of(url))
            if is_top:
                self.documents += 1
                self.moved_on.set()
                self._decided.clear()
                self._received.clear()
                self.answer = self.failure = None
                # What the document before it left open is never reported as ended.
                self._for_page, self._open, self.requests = key, {}, {}
        is_own = bool(self._shown and links.is_same_site(url, self._shown.url))
        is_essential = (kind == "Stylesheet" and (is_top or is_own)) or (kind == "Script" and is_own)
        if key not in self.requests and (is_essential or not self._is_greedy):  # a redirect keeps its id
            self.count += kind in _BRINGS_CONTENT
            self.requests[key] = self._open[key] = Request(url, event["request"]["method"], kind, is_essential)

    def _answered(self, event: Message) -> None:
        response = event["response"]
        if request := self.requests.get(event["requestId"]):
            request.status = response["status"]
        if event["requestId"] == self._for_page:
            headers = {name.lower(): value for name, value in response["headers"].items()}
            self.answer = Response(urldefrag(response["url"]).url, response["status"], headers)

    def _answered_unseen(self, event: Message) -> None:
        """Another site's error page is kept from the page, which learns only that its request failed."""
        if event["statusCode"] >= 400:  # this event can come before the request's own
            self._unseen_statuses[event["requestId"]] = event["statusCode"]

    def _grew(self, event: Message) -> None:
        if request := self.requests.get(event["requestId"]):
            request.size += event["dataLength"]
            if request.size > MOST_BYTES and request.kind != "Media":
                self.flooded.set()

    def _ended(self, event: Message) -> None:
        if not (request := self._open.pop(event["requestId"], None)):
            return
        failure = event.get("errorText")
        if event["requestId"] != self._for_page:
            request.failure = _failure_of_file(event)
            request.status = (
                self._unseen_statuses.pop(event["requestId"], request.status) if failure else request.status
            )
            return
        self._received.set()
        if not failure:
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


def _is_passing(status: int | None) -> bool:
    """An error that may be over at the next try."""
    return bool(status and (status >= 500 or status == 429))


def _failure_of_file(event: Message) -> str | None:
    """None also where the browser or the page itself gave the file up, as it does for every visitor."""
    failure: str = event.get("errorText", "")
    if failure.startswith(BLOCKED):
        return BLOCKED
    is_given_up = event.get("blockedReason") or event.get("corsErrorStatus") or failure in _GIVEN_UP
    return None if is_given_up else failure or None
