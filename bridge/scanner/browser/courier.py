"""Fetches files without showing them: robots.txt, sitemaps, and each page before it takes a tab.

It is a window of Chromium's, so a site's certificate or firewall treats it as it treats the tabs.
"""

import asyncio
import itertools
import json
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass, field, replace
from urllib.parse import urldefrag

from bridge.scanner.browser.document import script
from bridge.scanner.browser.gate import as_answer, is_for
from bridge.scanner.browser.protocol import Message, ProtocolError
from bridge.scanner.browser.visit import Response
from bridge.scanner.browser.window import Window, resize, unless
from bridge.scans import page_errors

_HOME = "http://courier.invalid"  # its own page, which may read any other
_ACCEPT = "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"
_LONGEST_DELAY = 2  # seconds by which the network's events may follow the script's answer


@dataclass
class _Errand:
    head: Response
    has_ended: asyncio.Event = field(default_factory=asyncio.Event)
    failure: str | None = None


class Courier(Window):
    async def open(self) -> None:
        await self._open(originsWithUniversalNetworkAccess=[_HOME])
        await resize(self._session, 1, 1)
        session = self._session
        self._numbers = itertools.count()
        self._errands: dict[str, _Errand] = {}  # by their address's fragment, and then by their request's id
        self._early: dict[str, Message] = {}  # headers that came before their request was known
        home = as_answer(Response(_HOME, 200, {"content-type": "text/html"}, b'<link rel="icon" href="data:,">'))
        session.on("Fetch.requestPaused", lambda e: session.post("Fetch.fulfillRequest", home | _id_of(e)))
        await session.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})
        await session.send("Page.navigate", {"url": _HOME})
        await session.send("Runtime.evaluate", {"expression": script("courier")})
        await session.send("Fetch.disable")
        session.on("Network.requestWillBeSent", self._started)
        session.on("Network.responseReceivedExtraInfo", self._answered)
        session.on("Network.loadingFailed", self._failed)

    async def fetch(self, url: str, *, most_bytes: int, seconds: float, language: str) -> Response:
        """Follows no redirect. Raises `ProtocolError` if the window is gone."""
        mark, errand = f"#{next(self._numbers)}", _Errand(Response(url))
        self._errands[mark] = errand
        headers = {"Accept": _ACCEPT, "Accept-Language": language}
        if (login := self.visitor.credentials) and is_for(login, url):
            headers["Authorization"] = "Basic " + b64encode(f"{login.user}:{login.password}".encode()).decode()
        arguments = json.dumps([urldefrag(url).url + mark, headers, most_bytes, round(seconds * 1000)])
        call = {"expression": f"fetchFile(...{arguments})", "awaitPromise": True, "returnByValue": True}
        try:
            if not (answer := await unless(self._crashed, self._session.send("Runtime.evaluate", call))):
                raise ProtocolError("The window has crashed.")
            file = answer["result"].get("value") or {"error": "Failed"}
            if file.get("error") == "TimeoutError":
                return Response(url, error=f"The answer did not come within {seconds:g} seconds.")
            await asyncio.wait_for(errand.has_ended.wait(), _LONGEST_DELAY)
        except TimeoutError:
            return Response(url, error="The address is none that a browser opens.")
        finally:
            self._errands = {key: one for key, one in self._errands.items() if one is not errand}
        if "error" in file and not errand.head.location:
            return Response(url, error=page_errors.NOT_LOADED % {"cause": errand.failure or file["error"]})
        return replace(errand.head, body=b64decode(file.get("base64", "")), is_cut=file.get("is_cut", False))

    def _started(self, event: Message) -> None:
        if "redirectResponse" in event and not event["redirectHasExtraInfo"]:  # Chromium knows that a host wants HTTPS
            headers = {"location": event["request"]["url"]}
            self._answered({"requestId": event["requestId"], "statusCode": 308, "headers": headers})
        elif errand := self._errands.pop(event["request"].get("urlFragment", ""), None):
            self._errands[event["requestId"]] = errand
            if early := self._early.pop(event["requestId"], None):
                self._answered(early)

    def _answered(self, event: Message) -> None:
        if not (errand := self._errands.get(event["requestId"])):
            self._early[event["requestId"]] = event
            return
        headers = {name.lower(): _as_sent(value) for name, value in event["headers"].items()}
        errand.head = replace(errand.head, status=event["statusCode"], headers=headers)
        errand.has_ended.set()

    def _failed(self, event: Message) -> None:
        # A redirect that is not followed counts as aborted, as does a file that is not read to its end.
        if (errand := self._errands.get(event["requestId"])) and event["errorText"] != "net::ERR_ABORTED":
            errand.failure = event["errorText"]
            errand.has_ended.set()


def _as_sent(header: str) -> str:
    """Chromium reads a header as Latin-1, but follows a redirect to `/über-uns/` as UTF-8."""
    with suppress(UnicodeError):
        return header.encode("latin-1").decode()
    return header


def _id_of(event: Message) -> Message:
    return {"requestId": event["requestId"]}
