"""The way of one page: it is fetched, compared with its last scan, and opened if it has changed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bridge.scanner import links, stand_ins, unchanged
from bridge.scanner.browser import Browser, Response, Visit
from bridge.scanner.fetch import Fetcher
from bridge.scanner.files import Files, LinkedFiles
from bridge.scanner.pace import BUSY, Pace
from bridge.scanner.plan import Fingerprint
from bridge.scanner.proxy import Proxy
from bridge.scanner.scope import Scope
from bridge.scanner.unchanged import Fingerprints
from bridge.scans import notes, page_errors

GONE = (404, 410)
# A firewall may answer these to all but a tab.
_REFUSALS = (400, 403, 405, 406)
_NOTES = {401: notes.NEEDS_LOGIN, **dict.fromkeys(BUSY, notes.BUSY)}


@dataclass(frozen=True)
class Seen:
    visit: Visit
    is_temporary: bool = False  # its redirect
    is_unchanged: bool = False
    fingerprint: Fingerprint | None = None


@dataclass(frozen=True)
class Pages:
    browser: Browser
    proxy: Proxy
    pace: Pace
    fetcher: Fetcher
    files: Files
    fingerprints: Fingerprints | None

    async def see(
        self,
        url: str,
        scope: Scope,
        *,
        phone: bool,
        changed_at: int,
        belongs: Callable[[str], bool],
        wanted: Callable[[str], bool],
    ) -> Seen:
        """A redirect is followed while it `belongs` to the site, and its target is assessed if it is `wanted`."""
        if links.is_action(url):
            return Seen(Visit(url, error="The address looks like an action, such as logging out, and is not opened."))
        if self.pace.given_up:
            error = "The site kept answering that it is busy, so this page was not asked for."
            return Seen(Visit(url, error=error, note=notes.BUSY))

        def may_follow(target: str) -> bool:
            return belongs(target) and not links.is_action(target)

        arrival = await self.fetcher.page(url, may_follow)
        response = await self.fetcher.since(changed_at, arrival)
        language = ",".join(dict.fromkeys([arrival.language, arrival.language[:2]]))
        linked = LinkedFiles(self.files, scope)
        visit = partial(self.browser.visit, language=language, phone=phone, wanted=wanted, examine=linked.examine)
        if response.location and not may_follow(response.location):
            seen = Seen(Visit(response.location))
        elif response.location or response.status in _REFUSALS or (response.is_cut and not response.is_file):
            seen = Seen(await self.pace.ask(partial(visit, url)))  # endless redirects may end for one who takes cookies
        elif answer := _without_page(response):
            seen = Seen(answer)
        elif not wanted(response.url):
            seen = Seen(Visit(response.url, response.status))
        elif self.fingerprints and await self.fingerprints.is_as_before(response, phone=phone):
            seen = Seen(Visit(response.url, response.status, links=unchanged.links_in(response)), is_unchanged=True)
        else:
            await linked.fetch_ahead(response)
            seen = Seen(await visit(response.url, document=response))
            if self.fingerprints and seen.visit.sources is not None and not linked.has_missed_one:
                seen = replace(
                    seen, fingerprint=await self.fingerprints.take(response, seen.visit.sources, phone=phone)
                )
        is_by_script = seen.visit.url not in (response.url, response.location)
        return replace(seen, visit=self._judged(seen.visit), is_temporary=arrival.is_temporary or is_by_script)

    def _judged(self, visit: Visit) -> Visit:
        """Gives an error to each answer that is not the page, unless it says that there is none."""
        if visit.note:
            return visit
        if visit.status == stand_ins.CHALLENGED or stand_ins.is_stand_in(visit):
            return Visit(visit.url, visit.status, error=page_errors.STAND_IN, note=notes.STAND_IN)
        if error := self._error(visit):
            return Visit(visit.url, visit.status, error=error, note=_NOTES.get(visit.status or 0))
        return visit

    def _error(self, visit: Visit) -> str | None:
        if (visit.error or visit.status == 502) and (cause := self.proxy.failure(visit.url)):
            return cause
        if "ERR_TUNNEL_CONNECTION_FAILED" in (visit.error or ""):  # Chromium does not say where it was sent
            return "The page redirects to an address that is internal or cannot be reached."
        if visit.status == 401:
            return page_errors.NEEDS_LOGIN % {"site": links.origin_of(visit.url)}
        if visit.status and visit.status >= 400 and visit.status not in GONE:
            return page_errors.STATUS % {"status": visit.status}
        return visit.error


def _without_page(response: Response) -> Visit | None:
    if response.error or response.status == stand_ins.CHALLENGED:
        return Visit(response.url, response.status, error=response.error)
    return Visit.without_page(response)
