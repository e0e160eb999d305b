"""Decides on each request that a tab makes, and answers a site's demand for a password."""

import re
from base64 import b64encode

from bridge.scanner import links
from bridge.scanner.browser.protocol import Message, Session
from bridge.scanner.browser.visit import Credentials, Response

MOST_REQUESTS = 1000  # of one page
_OF_THE_TRANSFER = ("content-encoding", "content-length", "transfer-encoding")
_HEADER_NAME = re.compile(r"[a-z0-9_-]+")


class Gate:
    def __init__(self, session: Session, main_frame: str, credentials: Credentials | None) -> None:
        self._session, self._main_frame, self._credentials = session, main_frame, credentials
        self.expect(None)
        session.on("Fetch.requestPaused", self._decide)
        session.on("Fetch.authRequired", self._sign_in)

    async def open(self) -> None:
        await self._session.send("Fetch.enable", {"handleAuthRequests": True, "patterns": [{"urlPattern": "*"}]})

    def expect(self, document: Response | None) -> None:
        """Before each page. The tab gets this document without asking the site again."""
        self.only_reading = False  # once controls are pressed, nothing is sent, whatever they do
        self.requests = 0
        self._document = document
        self._challenged: set[str] = set()

    def _decide(self, event: Message) -> None:
        paused, request = {"requestId": event["requestId"]}, event["request"]
        self.requests += 1
        is_page = event["resourceType"] == "Document" and event.get("frameId") == self._main_frame
        if is_page and self._document:
            document, self._document = self._document, None
            self._session.post("Fetch.fulfillRequest", paused | as_answer(document))
        elif self._lets_pass(request, is_page=is_page):
            self._session.post("Fetch.continueRequest", paused)
        else:
            self._session.post("Fetch.failRequest", paused | {"errorReason": "BlockedByClient"})

    def _lets_pass(self, request: Message, *, is_page: bool) -> bool:
        is_for_a_later_page = any(name.lower() in ("purpose", "sec-purpose") for name in request["headers"])
        if self.requests > MOST_REQUESTS or is_for_a_later_page or (self.only_reading and request["method"] != "GET"):
            return False
        return not ((is_page or self.only_reading) and links.is_action(request["url"]))

    def _sign_in(self, event: Message) -> None:
        """Once for each request, so that a wrong password ends in its 401."""
        request, login, response = event["requestId"], self._credentials, {"response": "CancelAuth"}
        if login and is_for(login, event["authChallenge"]["origin"]) and request not in self._challenged:
            response = {"response": "ProvideCredentials", "username": login.user, "password": login.password}
        self._challenged.add(request)
        self._session.post("Fetch.continueWithAuth", {"requestId": request, "authChallengeResponse": response})


def is_for(login: Credentials, url: str) -> bool:
    return links.origin_of(url) == links.origin_of(login.origin)


def as_answer(document: Response) -> Message:
    headers = [
        {"name": name, "value": value}
        for name, lines in document.headers.items()
        if name not in _OF_THE_TRANSFER and _HEADER_NAME.fullmatch(name)
        for value in lines.split("\n")
    ]
    body = b64encode(document.body).decode()
    return {"responseCode": document.status, "responsePhrase": "OK", "responseHeaders": headers, "body": body}
