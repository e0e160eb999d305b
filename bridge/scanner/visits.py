"""Opens pages, each once, and notes what became of them: assessed, failed or gone."""

import asyncio
from collections.abc import Callable, Iterable
from itertools import islice

from bridge.scanner import report
from bridge.scanner.browser import Browser, Visit
from bridge.scanner.pace import Pace
from bridge.scanner.plan import Entry
from bridge.scanner.proxy import Proxy
from bridge.scanner.scope import Scope, origin_of
from bridge.scans.report import REDIRECTED
from bridge.sites import addresses

AT_ONCE = 2
GONE = (404, 410)
MOST_LINKS = 50_000

Progress = Callable[[int, int], object]  # pages done, and pages known so far


class Visits:
    def __init__(self, browser: Browser, proxy: Proxy, pace: Pace, scope: Scope, on_progress: Progress) -> None:
        self._browser, self._proxy, self._pace, self._on_progress = browser, proxy, pace, on_progress
        self.scope = scope
        self.entries: dict[str, Entry] = {}
        self.links: set[str] = set()
        self.phone_pages: set[str] = set()  # keys of those that are also assessed at a phone's width
        self._claimed: set[str] = set()
        self._done = self._planned = 0

    @property
    def counted(self) -> int:
        """The pages that count towards `max_pages`."""
        return sum("gone" not in entry for entry in self.entries.values())

    def unseen(self, urls: Iterable[str]) -> list[str]:
        """One address for each page that has not been opened."""
        pages: dict[str, str] = {}
        for url in urls:
            pages.setdefault(self.scope.key(url), url)
        return [url for key, url in pages.items() if key not in self._claimed]

    async def open_all(self, urls: list[str]) -> None:
        self._plan(urls)
        waiting = iter(urls)

        async def work() -> None:
            for url in waiting:
                await self._open(url)

        workers = [asyncio.create_task(work()) for _ in range(AT_ONCE)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)

    async def open_start(self) -> Visit:
        """The start page counts wherever on its host it leads."""
        self._plan([self.scope.url])
        return await self._open(self.scope.url)

    def _plan(self, urls: list[str]) -> None:
        self._claimed.update(map(self.scope.key, urls))
        self._planned += len(urls)
        self._on_progress(self._done, self._planned)

    async def _open(self, url: str) -> Visit:
        scope = self.scope
        is_start = scope.key(url) == scope.key(scope.url)
        own, phone = {scope.key(url)}, scope.key(url) in self.phone_pages

        def belongs(target: str) -> bool:
            return scope.key(target) in own or scope.is_on_site(target) or (is_start and scope.is_own_host(target))

        def wanted(target: str) -> bool:
            key = scope.key(target)
            if key not in self._claimed and belongs(target) and (is_start or scope.page(target)):
                self._claimed.add(key)
                own.add(key)
            return key in own

        if self._pace.given_up:
            visit = Visit(url, error="The site kept answering that it is busy, so this page was not asked for.")
        else:
            visit = await self._pace.ask(lambda: self._browser.visit(url, phone=phone, wanted=wanted))
        self._note(url, visit, belongs(visit.url), scope.key(visit.url) in own)
        self._done += 1
        self._on_progress(self._done, self._planned)
        return visit

    def _note(self, url: str, visit: Visit, on_site: bool, is_own: bool) -> None:
        key, final_key = self.scope.key(url), self.scope.key(visit.url)
        if error := self._error(visit, on_site):
            self.entries[key] = {"url": url, "error": error}
            if is_own and final_key != key:  # its target was claimed, so nothing else will speak for it
                self.entries[final_key] = {"url": visit.url, "error": error}
            return
        if visit.status in GONE or final_key != key:
            self.entries[key] = report.gone(url, None if final_key == key else REDIRECTED)
        if visit.results and is_own:
            final = addresses.url_of(addresses.path_of(visit.url), visit.url)
            self.entries[final_key] = report.entry(final, visit.results)
            self.links.update(islice(filter(self.scope.is_own_host, visit.links), MOST_LINKS - len(self.links)))

    def _error(self, visit: Visit, on_site: bool) -> str | None:
        if (visit.error or visit.status == 502) and (cause := self._proxy.failure(visit.url)):
            return cause
        if "ERR_TUNNEL_CONNECTION_FAILED" in (visit.error or ""):  # Chromium does not say where it was sent
            return "The page redirects to an address that is internal or cannot be reached."
        if not on_site and addresses.host_of(visit.url):
            return f"The page redirects to {addresses.canonical_url(visit.url, '')[:200]}, which is not on the site."
        if visit.status == 401:
            return f"{origin_of(visit.url)} asks for a user name and password (status 401)."
        if visit.status and visit.status >= 400:
            return None if visit.status in GONE else f"The page answered with status {visit.status}."
        return visit.error
