"""Answers a site's request for a user name and password."""

from bridge.scanner.browser.protocol import Message, Session
from bridge.scanner.browser.visit import Credentials


async def answer_challenges(session: Session, credentials: Credentials | None) -> None:
    """Only the credentials' own origin gets them, and once for each request, so a wrong password ends in its 401."""
    if not credentials:
        return
    default_port = ":443" if credentials.origin.startswith("https:") else ":80"
    origin = credentials.origin.rstrip("/").removesuffix(default_port).lower()
    login = {"response": "ProvideCredentials", "username": credentials.user, "password": credentials.password}
    answered: set[str] = set()

    def go_on(event: Message) -> None:
        session.post("Fetch.continueRequest", {"requestId": event["requestId"]})

    def answer(event: Message) -> None:
        request, challenge = event["requestId"], event["authChallenge"]
        response = login if challenge["origin"] == origin and request not in answered else {"response": "CancelAuth"}
        answered.add(request)
        session.post("Fetch.continueWithAuth", {"requestId": request, "authChallengeResponse": response})

    session.on("Fetch.authRequired", answer)
    session.on("Fetch.requestPaused", go_on)
    await session.send("Fetch.enable", {"handleAuthRequests": True, "patterns": [{"urlPattern": "*"}]})
