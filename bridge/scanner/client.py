"""Posts a scan to the service, through the same API as any other scanner."""

import json
import re
import ssl
import uuid
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import urlencode

import certifi
from urllib3 import BaseHTTPResponse, PoolManager, Retry, Timeout
from urllib3.exceptions import HTTPError

from bridge.scanner import report
from bridge.scanner.plan import NAME, USER_AGENT, Entry, Outcome, scanner_version

RETRY = Retry(
    total=5,
    other=0,  # a certificate does not get better
    backoff_factor=0.5,
    status_forcelist=(408, 429, 500, 502, 503, 504),
    allowed_methods=None,
    raise_on_status=False,
)
_TIMEOUT = Timeout(connect=10, read=120)
_LONGEST_NOTES = 1000  # characters; they travel in the address


class ServiceError(Exception):
    """The service refused or could not be reached. `status` is None in the second case."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Client:
    base_url: str
    token: str = field(repr=False)
    ca_bundle: str | None = None

    def post(self, outcome: Outcome, *, preview: bool = False) -> list[Any]:
        """Returns the scan as the API shows it, or the several scans that it has taken to hold all pages."""
        parts = list(report.parts(outcome.entries, _itself, report.MOST_BARRIERS))
        if len(list(report.parts(outcome.entries, _itself, report.MOST_ELEMENTS))) == 1:
            try:
                return [self._post(outcome, preview)]
            except ServiceError as error:
                if error.status != 422 or len(parts) == 1:  # else it may have too many different barriers
                    raise
        return [self._post(Outcome(part, notes=outcome.notes), preview) for part in parts]

    def _post(self, outcome: Outcome, preview: bool) -> Any:
        query = {
            "scanner": NAME,
            "scanner_version": scanner_version(),
            "whole_site": json.dumps(outcome.whole_site),
            "pages_left_out": outcome.left_out,
            "notes": "\n".join(outcome.notes)[:_LONGEST_NOTES],
            "preview": preview and "true",
        }
        route = "/sites/current/scan-reports?" + urlencode({name: value for name, value in query.items() if value})
        return self.request("POST", route, report.encode(outcome.entries))

    def known_pages(self) -> list[Any]:
        """The pages that the site has results for, as the API shows them."""
        pages: list[Any] = []
        cursor: dict[str, str] = {}
        while True:
            answer = self.request("GET", "/sites/current/pages?" + urlencode({"limit": 100, **cursor}))
            pages += answer["data"]
            if not answer["next_cursor"]:
                return pages
            cursor = {"cursor": answer["next_cursor"]}

    def request(self, method: str, route: str, body: bytes | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}", "User-Agent": USER_AGENT}
        if body is not None:  # the key keeps a second try from making a second scan
            headers |= {"Content-Type": "application/json", "Idempotency-Key": uuid.uuid4().hex}
        url = re.sub(r"(/v1)?/*$", "", self.base_url, count=1) + "/v1" + route
        try:
            with PoolManager(ssl_context=_tls(self.ca_bundle), timeout=_TIMEOUT) as pool:
                return _read(pool.request(method, url, body=body, headers=headers, retries=RETRY, redirect=False))
        except HTTPError as error:
            is_tls = "SSLError" in str(error)
            cause = "has no trusted TLS certificate" if is_tls else "could not be reached"
            raise ServiceError(f"The service {cause}.") from None


@cache
def _tls(ca_bundle: str | None) -> ssl.SSLContext:
    """Each running scan calls every two seconds, and reading the certificates is most of a call's work."""
    tls = ssl.create_default_context()
    for file in filter(None, (certifi.where(), ca_bundle)):
        tls.load_verify_locations(file)
    return tls


def _itself(entry: Entry) -> Entry:
    return entry


def _read(response: BaseHTTPResponse) -> Any:
    if target := response.get_redirect_location():
        raise ServiceError(f"The service's address redirects to {target}. Use the final address.", response.status)
    try:
        answer = json.loads(response.data or b"{}")
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise ServiceError(f"The answer (status {response.status}) is not from an a11y-bridge.", response.status)
    if response.status >= 400:
        raise ServiceError(f"The service refused (status {response.status}): {answer.get('detail')}", response.status)
    return answer
