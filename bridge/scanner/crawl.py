"""One scan: finds a site's pages and has each assessed."""

import re
from dataclasses import replace

from protego import Protego

from bridge.scanner import choice, report, sitemaps
from bridge.scanner.browser import Browser, Tabs
from bridge.scanner.fetch import Fetcher
from bridge.scanner.guard import Guard
from bridge.scanner.pace import BUSY, Pace
from bridge.scanner.plan import NAME, USER_AGENT, Outcome, Plan
from bridge.scanner.proxy import Proxy
from bridge.scanner.scope import Scope, origin_of
from bridge.scanner.visits import AT_ONCE, GONE, MOST_LINKS, Progress, Visits
from bridge.scans.report import EXCLUDED, REDIRECTED
from bridge.sites import addresses

ROBOTS_BYTES = 512 * 1024
MOST_CLICKS = 20  # from the start page
_LIKE_A_START_PAGE = re.compile(r"/([a-z]{2}([-_][a-z]{2})?|home|start(seite)?|index)(\.\w+)?$", re.IGNORECASE)


async def crawl(
    plan: Plan, guard: Guard, on_progress: Progress = lambda done, total: None, tabs: Tabs | None = None
) -> Outcome:
    """A site's faults are part of the outcome. Raises BrowserError if Chromium does not start.

    Scans that are given the same `tabs` share one Chromium.
    """
    tabs = tabs or Tabs(AT_ONCE)
    async with (
        Proxy(guard) as proxy,
        Browser(proxy=proxy.url, user_agent=USER_AGENT, credentials=plan.credentials, tabs=tabs) as browser,
    ):
        pace = Pace()
        scope = Scope(addresses.canonical_url(plan.url, plan.url), plan.exclude, plan.other_hosts)
        visits = Visits(browser, proxy, pace, scope, on_progress)
        visits.phone_pages = {scope.key(scope.url)} if plan.phone else set()
        fetcher = Fetcher(proxy, pace, plan.credentials)
        if plan.pages is None:
            return await _WholeSite(plan, visits, fetcher, pace).scan()
        return await _only([addresses.canonical_url(url, plan.url) for url in plan.pages], visits, fetcher)


async def _only(pages: list[str], visits: Visits, fetcher: Fetcher) -> Outcome:
    scope = visits.scope
    # If the start page leads to one of these, its barriers at a phone's width must not look fixed.
    if visits.phone_pages and any(_LIKE_A_START_PAGE.search(scope.key(url)) for url in pages):
        visits.phone_pages.add(scope.key((await fetcher.get(scope.url, 0)).url))
    await visits.open_all(visits.unseen(pages))
    outcome = _outcome(visits)
    if not outcome.entries:
        return Outcome.failure(pages[0] if pages else scope.url, "The address is not a web page.")
    return replace(outcome, error=outcome.failed[0]["error"]) if outcome.failed and not outcome.assessed else outcome


def _outcome(visits: Visits) -> Outcome:
    return Outcome([entry for _, entry in sorted(visits.entries.items())])


class _WholeSite:
    def __init__(self, plan: Plan, visits: Visits, fetcher: Fetcher, pace: Pace) -> None:
        self._plan, self._visits, self._fetcher, self._pace = plan, visits, fetcher, pace
        self._gaps: list[str] = []
        self._left_out: set[str] = set()
        self._variants = choice.Variants()
        self._known = [addresses.canonical_url(url, plan.url) for url in plan.known_pages]
        # Pages on the site's other hosts are not searched for, and must not look removed.
        self._is_part = plan.is_part or any(addresses.host_of(url) in plan.other_hosts for url in self._known)

    @property
    def _scope(self) -> Scope:
        return self._visits.scope

    async def scan(self) -> Outcome:
        if error := await self._enter():
            return Outcome.failure(self._scope.url, error)
        listing = await sitemaps.find(self._fetcher, self._scope)
        self._gaps += listing.gaps
        if listing.groups:
            await self._open(choice.in_turns(listing.groups))
        else:
            await self._follow_links()
        # Neither links nor sitemaps name every page: a noindex one may be known from a scan of its own.
        await self._check_known_pages(from_links=not listing.groups)
        return self._finish()

    async def _enter(self) -> str | None:
        """Reads robots.txt and opens the start page. Says why, if there is no use in going on."""
        robots = await self._fetcher.get(f"{origin_of(self._scope.url)}/robots.txt", ROBOTS_BYTES)
        is_down = robots.status is None or robots.status >= 500 or robots.status in BUSY
        if is_down:
            self._gaps.append("robots.txt could not be read.")
        elif robots.status == 200:
            rules = Protego.parse(robots.body.decode("utf-8-sig", errors="replace"))
            self._visits.scope = replace(self._scope, robots=rules)
            self._pace.crawl_delay = rules.crawl_delay(NAME) or 0
        if not self._scope.robots_allow(self._scope.url):
            return f"robots.txt forbids the scan. To allow it, add the lines “User-agent: {NAME}” and “Allow: /”."

        start = await self._visits.open_start()
        error: str | None = self._visits.entries.get(self._scope.key(self._scope.url), {}).get("error")
        if self._scope.is_own_host(start.url):
            self._visits.scope = replace(
                self._scope, url=addresses.url_of(addresses.path_of(self._scope.url), start.url)
            )
            return error if is_down or start.status == 401 else None
        return error

    async def _open(self, urls: list[str]) -> None:
        """As many as `max_pages` has room for. One that turns out to be gone makes room for the next."""
        waiting, tries = self._visits.unseen(urls), 2 * self._plan.max_pages
        while waiting and (room := min(self._plan.max_pages - self._visits.counted, tries)) > 0:
            await self._visits.open_all(waiting[:room])
            waiting, tries = self._visits.unseen(waiting[room:]), tries - room
        self._left_out.update(map(self._scope.key, waiting))

    async def _follow_links(self) -> None:
        """Level by level, so that the choice does not depend on which page loads faster."""
        for _ in range(MOST_CLICKS):
            links, self._visits.links = self._visits.links, set()
            if len(links) >= MOST_LINKS:
                self._gaps.append("The pages have too many links to follow them all.")
            if not (pages := list(filter(self._variants.admit, self._new_pages(list(links))))):
                break
            await self._open(pages)
        else:
            self._gaps.append(f"Links were followed only {MOST_CLICKS} clicks deep.")
        if _outcome(self._visits).failed:
            self._gaps.append("The links on failed pages could not be followed.")

    async def _check_known_pages(self, *, from_links: bool) -> None:
        """Those that were not found this time are assessed if there is room, and else asked whether they exist."""
        pages = self._new_pages(self._known)
        self._is_part |= any(map(self._is_off_limits, self._known))
        if from_links and not self._gaps:
            pages = list(filter(self._variants.admit, pages))
        await self._open(pages)
        for url in self._visits.unseen(pages)[: self._plan.max_pages]:
            if self._pace.given_up:
                break
            answer, key = await self._fetcher.get(url, 0), self._scope.key(url)
            is_redirected = self._scope.key(answer.url) != key
            if self._scope.is_on_site(answer.url) and (
                answer.status in GONE or (answer.status == 200 and is_redirected)
            ):
                self._visits.entries[key] = report.gone(url, REDIRECTED if is_redirected else None)
                self._left_out.discard(key)

    def _is_off_limits(self, url: str) -> bool:
        """Such a page, as one that robots.txt forbids, is not opened and must not look removed."""
        scope = self._scope
        is_unseen = scope.key(url) not in self._visits.entries
        return is_unseen and scope.is_on_site(url) and not scope.excludes(url) and not scope.page(url)

    def _new_pages(self, urls: list[str]) -> list[str]:
        pages = self._visits.unseen(choice.in_order(filter(None, map(self._scope.page, urls))))
        return [url for url in pages if self._scope.key(url) not in self._left_out]

    def _finish(self) -> Outcome:
        # The start page is opened even if it is excluded, for its links.
        outcome = Outcome([one for one in _outcome(self._visits).entries if not self._scope.excludes(one["url"])])
        if outcome.assessed:
            left_out = len(self._left_out - self._visits.entries.keys())
            whole_site = not (self._gaps or left_out or self._is_part)
            excluded = () if self._plan.is_part else filter(self._scope.excludes, self._known)
            entries = [*outcome.entries, *(report.gone(url, EXCLUDED) for url in excluded)]
            return Outcome(entries, whole_site, left_out, notes=list(dict.fromkeys(self._gaps)))
        if outcome.failed:
            return Outcome(outcome.failed, error=outcome.failed[0]["error"])
        cause = "it answers that there is none (404)" if outcome.entries else "it is excluded, or not a web page"
        return Outcome.failure(self._scope.url, f"No page was found at this address: {cause}.")
